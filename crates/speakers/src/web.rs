//! Sound in a browser, where there are no threads and only a user's gesture may start it.

use std::sync::{Arc, OnceLock};

use cpal::Stream;
use cpal::traits::StreamTrait;
use tanchi_sound::Sound;

use crate::device;
use crate::feed::Feed;

/// Keeps one stream for good and suspends it to rest, as a new one might need a new gesture.
#[derive(Default)]
pub(crate) struct Player {
    feed: Feed,
    stream: Arc<OnceLock<Stream>>,
}

impl Player {
    /// Passes a request to the mixer, and resumes the stream if it is needed.
    pub(crate) fn play(&mut self, sound: Sound) {
        self.feed.play(sound);
        match self.stream.get() {
            None => self.feed.forget_cues(),
            Some(stream) if !self.feed.is_silent() => resume(stream),
            Some(_) => {}
        }
    }

    /// Uses a gesture to start the stream.
    pub(crate) fn wake(&mut self) {
        // Browsers do not count every key as a gesture, so the first try may have been refused.
        let never_ran = self.feed.buffers_drawn() == 0;
        match self.stream.get() {
            None => self.open(),
            Some(stream) if never_ran || !self.feed.is_silent() => resume(stream),
            Some(_) => {}
        }
    }

    fn open(&self) {
        let slot = Arc::downgrade(&self.stream);
        let rest_when_idle = move |feed: &Feed| {
            if feed.is_idle()
                && let Some(stream) = slot.upgrade().as_deref().and_then(OnceLock::get)
            {
                // If this fails the stream plays on in silence, and the next buffer tries again.
                let _ = stream.pause();
            }
        };
        if let Some(stream) = device::open_and_watch(&self.feed, rest_when_idle) {
            self.stream.get_or_init(|| stream);
        }
    }
}

fn resume(stream: &Stream) {
    // A refusal means silence until the next gesture.
    let _ = stream.play();
}
