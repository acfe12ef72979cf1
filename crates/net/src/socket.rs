//! A guest's WebSocket, on a thread of its own.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tanchi_room::{Address, Signal, limits};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// How long last words are given to go out.
pub(crate) const FAREWELL: Duration = Duration::from_millis(200);
/// Past this many unread messages nothing more is read, so a host can't fill the memory.
const BACKLOG: usize = 128;

/// Tells the program, from another thread, that there is news.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

pub(crate) struct Socket {
    outgoing: mpsc::UnboundedSender<String>,
    incoming: mpsc::Receiver<Signal>,
    /// The thread ends soon after this is dropped, whatever it is waiting for.
    _wanted: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Socket {
    pub(crate) fn dial(address: Address, wake: Waker) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let ((signals, incoming), (_wanted, unwanted)) =
            (mpsc::channel(BACKLOG), oneshot::channel());
        let thread = thread::Builder::new().spawn(move || {
            let report = async |signal| {
                // Nobody listens to a socket that has been given up.
                let _ = signals.send(signal).await;
                wake();
            };
            runtime.block_on(async {
                tokio::select! {
                    _ = converse(&address, to_send, &report) => report(Signal::Closed).await,
                    () = async { _ = unwanted.await; sleep(FAREWELL).await } => {}
                }
            });
            // A name that is still being looked up mustn't keep the program from ending.
            runtime.shutdown_background();
        })?;
        Ok(Self { outgoing, incoming, _wanted, thread })
    }

    pub(crate) fn send(&self, text: String) {
        // If the socket has closed, that is reported by itself.
        let _ = self.outgoing.send(text);
    }

    pub(crate) fn take_signals(&mut self) -> impl Iterator<Item = Signal> {
        std::iter::from_fn(|| self.incoming.try_recv().ok()).take(BACKLOG)
    }

    /// Returns the thread, which ends once what was sent has gone out.
    pub(crate) fn hang_up(self) -> JoinHandle<()> {
        self.thread
    }
}

/// Returns when the connection has ended, for whatever reason.
async fn converse(
    address: &Address,
    mut to_send: mpsc::UnboundedReceiver<String>,
    report: &impl AsyncFn(Signal),
) -> Option<()> {
    let has_port = address.authority.rsplit_once(':').is_some_and(|(_, port)| !port.ends_with(']'));
    let place = format!("{}{}", address.authority, if has_port { "" } else { ":80" });
    let stream = TcpStream::connect(place).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let config = Some(limited_to(limits::REPORT_BYTES));
    let (mut socket, _) = client_async_with_config(address.socket(), stream, config).await.ok()?;
    report(Signal::Opened).await;
    loop {
        tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await.ok()?,
                None => break,
            },
            message = socket.next() => {
                if let Message::Text(text) = message?.ok()? {
                    report(Signal::Message(text.to_string())).await;
                }
            }
        }
    }
    close(socket).await;
    Some(())
}

/// The usual buffers would take a quarter of a megabyte for each guest.
pub(crate) fn limited_to(bytes: usize) -> WebSocketConfig {
    let config = WebSocketConfig::default().read_buffer_size(4096).write_buffer_size(0);
    config.max_message_size(Some(bytes)).max_frame_size(Some(bytes))
}

/// Closing with anything unread would reset the connection, and might lose the last message.
pub(crate) async fn close(mut socket: WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>) {
    let closing = async {
        socket.close(None).await.ok()?;
        while socket.next().await?.is_ok() {}
        Some(())
    };
    // The other end has gone already, or is too slow to wait for.
    let _ = timeout(FAREWELL, closing).await;
}
