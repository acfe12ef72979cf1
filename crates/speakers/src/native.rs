//! Sound on a desktop: a thread of its own does everything that might have to wait.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use tanchi_sound::Sound;

use crate::device;
use crate::keeper::Keeper;

/// How often an open device is looked at.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// Time for the mixer to fade out and the device to play that, so that quitting does not click.
const LAST_FADE: Duration = Duration::from_millis(150);
/// The longest that quitting waits for the thread, which a dead sound server can hold for ever.
const PATIENCE: Duration = Duration::from_millis(200);

/// Sends requests to the thread, which the first of them starts.
#[derive(Default)]
pub(crate) struct Player(Option<Worker>);

struct Worker {
    requests: Sender<Sound>,
    /// Carries nothing, and disconnects when the thread ends.
    running: Receiver<()>,
}

impl Player {
    /// Queues a request.
    pub(crate) fn play(&mut self, sound: Sound) {
        // This fails only if the thread could not start, and then there is silence.
        let _ = self.0.get_or_insert_with(Worker::start).requests.send(sound);
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Some(Worker { requests, running }) = self.0.take() {
            drop(requests);
            let _ = running.recv_timeout(PATIENCE);
        }
    }
}

impl Worker {
    fn start() -> Self {
        let (requests, inbox) = channel();
        let (alive, running) = channel();
        let _ = thread::Builder::new().name("sound".into()).spawn(move || {
            serve(&inbox);
            drop(alive);
        });
        Self { requests, running }
    }
}

fn serve(inbox: &Receiver<Sound>) {
    let mut keeper = Keeper::new(device::open);
    loop {
        let request = if keeper.is_open() {
            inbox.recv_timeout(CHECK_INTERVAL)
        } else {
            inbox.recv().map_err(RecvTimeoutError::from)
        };
        match request {
            Ok(sound) => keeper.play(sound, Instant::now()),
            Err(RecvTimeoutError::Timeout) => keeper.check(Instant::now()),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if keeper.mute() {
        thread::sleep(LAST_FADE);
    }
}
