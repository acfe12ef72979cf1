//! Carries messages between a server's WebSockets and its hub, and keeps the hub's time.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tanchi_room::{Dispatch, Hub, LineId, limits};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::socket::{FAREWELL, limited_to};

/// A guest who falls this many messages behind is dropped, and catches up when it is back.
const BACKLOG: usize = 256;
const AFTER_A_PING: Duration = Duration::from_millis(10);
const LONGEST_WRITE: Duration = Duration::from_secs(10);

struct Switchboard {
    hub: Hub,
    lines: HashMap<LineId, mpsc::Sender<String>>,
}

pub(crate) struct Exchange {
    switchboard: Mutex<Switchboard>,
    started: Instant,
    /// The hub may want waking sooner than it did.
    has_changed: Notify,
}

impl Exchange {
    pub(crate) fn new(most_rooms: usize) -> Self {
        // The standard library keys this hash from the system's source of randomness.
        let (secret, mut drawn) = (RandomState::new(), 0_u64);
        let hub = Hub::new(most_rooms, move || {
            drawn += 1;
            secret.hash_one(drawn)
        });
        let switchboard = Mutex::new(Switchboard { hub, lines: HashMap::new() });
        Self { switchboard, started: Instant::now(), has_changed: Notify::new() }
    }

    /// Acts on the hub, and carries out what it then asks for.
    fn act<T>(&self, act: impl FnOnce(&mut Switchboard, Duration) -> T) -> T {
        let mut switchboard = self.switchboard.lock().unwrap_or_else(PoisonError::into_inner);
        let result = act(&mut switchboard, self.started.elapsed());
        let Switchboard { hub, lines } = &mut *switchboard;
        for dispatch in hub.take_dispatches() {
            match dispatch {
                Dispatch::Send(id, text) => {
                    if lines.get(&id).is_some_and(|line| line.try_send(text).is_err()) {
                        lines.remove(&id);
                    }
                }
                Dispatch::Close(id) => _ = lines.remove(&id),
            }
        }
        result
    }

    pub(crate) async fn keep_time(&self) {
        loop {
            let wake = self.act(|Switchboard { hub, .. }, now| {
                hub.tick(now);
                hub.next_wake()
            });
            match wake.and_then(|wake| self.started.checked_add(wake)) {
                Some(wake) => _ = timeout_at(wake, self.has_changed.notified()).await,
                None => self.has_changed.notified().await,
            }
        }
    }

    /// Serves one guest, until either end closes.
    pub(crate) async fn attend(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin,
        address: IpAddr,
    ) {
        let (sender, mut outgoing) = mpsc::channel(BACKLOG);
        let Some(id) = self.act(|Switchboard { hub, lines }, now| {
            hub.connect(now, address).inspect(|&id| _ = lines.insert(id, sender))
        }) else {
            return;
        };
        let config = Some(limited_to(limits::REQUEST_BYTES));
        let mut socket = WebSocketStream::from_raw_socket(stream, Role::Server, config).await;
        self.has_changed.notify_one();
        loop {
            tokio::select! {
                text = outgoing.recv() => {
                    let Some(text) = text else { break };
                    let sent = timeout(LONGEST_WRITE, socket.send(Message::text(text))).await;
                    if !matches!(sent, Ok(Ok(()))) {
                        break;
                    }
                }
                message = socket.next() => match message {
                    Some(Ok(Message::Text(text))) => {
                        self.act(|switchboard, now| switchboard.hub.receive(now, id, &text));
                        self.has_changed.notify_one();
                    }
                    // Some proxies send these. The hub doesn't count them, so they are slowed here.
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => sleep(AFTER_A_PING).await,
                    _ => break,
                },
            }
        }
        self.act(|Switchboard { hub, lines }, now| {
            lines.remove(&id);
            hub.disconnect(now, id);
        });
        self.has_changed.notify_one();
        crate::socket::close(socket).await;
    }

    /// Tells everyone that the server is stopping, and leaves that a moment to go out.
    pub(crate) async fn close(&self) {
        self.act(|switchboard, _| switchboard.hub.close());
        sleep(FAREWELL).await;
    }
}
