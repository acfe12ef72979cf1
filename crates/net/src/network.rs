//! Carries out the app's [`NetworkCall`]s.

use std::sync::Arc;
use std::thread::JoinHandle;

use tanchi_app::{NetworkCall, NetworkNews};
use tanchi_room::Signal;

use crate::flags::Hosting;
use crate::server::Server;
use crate::socket::{Socket, Waker};

pub struct Network {
    hosting: Hosting,
    wake: Waker,
    server: Option<Server>,
    socket: Option<Socket>,
    /// The last socket's thread, which may still be saying goodbye.
    closing: Option<JoinHandle<()>>,
    news: Vec<NetworkNews>,
}

impl Network {
    /// `wake` is called, from any thread, whenever there is [news](Self::take_news).
    pub fn new(hosting: Hosting, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake = Arc::new(wake);
        Self { hosting, wake, server: None, socket: None, closing: None, news: Vec::new() }
    }

    pub fn carry_out(&mut self, call: NetworkCall) {
        match call {
            NetworkCall::Listen => {
                self.server = None;
                let started = Server::start(&self.hosting, 1).map_err(|error| error.to_string());
                let listener = started.map(|server| self.server.insert(server).listener().clone());
                self.tell(NetworkNews::Listening(listener));
            }
            NetworkCall::StopListening => self.server = None,
            NetworkCall::Dial(address) => {
                self.socket = Socket::dial(address, self.wake.clone()).ok();
                if self.socket.is_none() {
                    self.tell(NetworkNews::Socket(Signal::Closed));
                }
            }
            NetworkCall::Send(text) if let Some(socket) = &self.socket => socket.send(text),
            NetworkCall::HangUp if let Some(socket) = self.socket.take() => {
                self.closing = Some(socket.hang_up());
            }
            // Only a page is asked to visit another.
            NetworkCall::Send(_) | NetworkCall::HangUp | NetworkCall::Visit(_) => {}
        }
    }

    pub fn take_news(&mut self) -> Vec<NetworkNews> {
        let signals = self.socket.iter_mut().flat_map(Socket::take_signals);
        self.news.drain(..).chain(signals.map(NetworkNews::Socket)).collect()
    }

    fn tell(&mut self, news: NetworkNews) {
        self.news.push(news);
        (self.wake)();
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        // The others should hear that the player has left, and not wait for them to come back.
        let _ = self.closing.take().map(JoinHandle::join);
    }
}
