//! A page's WebSocket to the rooms of its own server.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::Context;
use tanchi_app::{NetworkCall, NetworkNews};
use tanchi_room::{Address, Signal, limits};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use super::page::Page;

/// A hidden page takes no messages. Past this many bytes it hangs up, and catches up later.
const BACKLOG_BYTES: usize = 16 * limits::REPORT_BYTES;
const KEY: &str = "tanchi/room-key";

/// The secret by which rooms know this tab. It outlasts a reload, and another tab has another.
pub(super) fn room_key(page: &Page, fresh: u64) -> Option<u64> {
    let storage = page.window.session_storage().ok()??;
    let key = storage.get_item(KEY).ok()?.and_then(|key| key.parse().ok()).unwrap_or(fresh);
    storage.set_item(KEY, &key.to_string()).ok().map(|()| key)
}

#[derive(Default)]
struct Inbox {
    signals: Vec<Signal>,
    bytes: usize,
}

struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

#[derive(Default)]
pub(super) struct Network {
    socket: Option<Socket>,
    inbox: Rc<RefCell<Inbox>>,
}

impl Network {
    pub(super) fn carry_out(&mut self, call: NetworkCall, page: &Page, ctx: &Context) {
        match call {
            NetworkCall::Dial(address) => {
                *self = Self::default();
                self.socket = Socket::dial(&address, self.inbox.clone(), ctx.clone());
                self.inbox
                    .borrow_mut()
                    .signals
                    .extend(self.socket.is_none().then_some(Signal::Closed));
                ctx.request_repaint();
            }
            // If the socket has closed, that is reported by itself.
            NetworkCall::Send(text) => {
                self.socket.iter().for_each(|it| _ = it.socket.send_with_str(&text))
            }
            NetworkCall::HangUp => *self = Self::default(),
            // A frame that may not leave its page stays where it is.
            NetworkCall::Visit(link) => _ = page.window.location().assign(&link.to_string()),
            // The app asks only a program to listen.
            NetworkCall::Listen | NetworkCall::StopListening => {}
        }
    }

    pub(super) fn take_news(&self) -> impl Iterator<Item = NetworkNews> + use<> {
        self.inbox.take().signals.into_iter().map(NetworkNews::Socket)
    }
}

impl Socket {
    fn dial(address: &Address, inbox: Rc<RefCell<Inbox>>, ctx: Context) -> Option<Self> {
        let socket = WebSocket::new(&address.socket()).ok()?;
        let own = socket.clone();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let text =
                event.dyn_ref().and_then(|message: &MessageEvent| message.data().as_string());
            let mut inbox = inbox.borrow_mut();
            inbox.bytes += text.as_ref().map_or(0, |text| text.len() + size_of::<Signal>());
            let signal = match (event.type_().as_str(), text) {
                ("open", _) => Signal::Opened,
                ("message", Some(text)) if inbox.bytes <= BACKLOG_BYTES => Signal::Message(text),
                _ => {
                    // Closing a closed socket does nothing.
                    let _ = own.close();
                    Signal::Closed
                }
            };
            inbox.signals.push(signal);
            ctx.request_repaint();
        });
        let function = Some(listener.as_ref().unchecked_ref());
        socket.set_onopen(function);
        socket.set_onmessage(function);
        socket.set_onclose(function);
        Some(Self { socket, _listener: listener })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onopen(None);
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        // It fails only for a code or a reason, and has neither.
        let _ = self.socket.close();
    }
}
