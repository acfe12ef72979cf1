//! The mixer, shared between whoever makes requests and the device that draws samples.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tanchi_sound::{Mixer, Sound};

/// The rate to use unless the device has its own.
pub(crate) const USUAL_RATE: u32 = 48_000;
/// Seconds of silence before the device rests: enough to stay open from one cue to the next.
const LINGER: usize = 2;

/// A handle on the mixer. Clones share it.
#[derive(Clone)]
pub(crate) struct Feed(Arc<Mutex<State>>);

struct State {
    mixer: Mixer,
    sample_rate: u32,
    /// Frames drawn since the last that could be heard.
    silent_frames: usize,
    buffers_drawn: u64,
    is_device_outdated: bool,
}

impl Default for Feed {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(State {
            mixer: Mixer::new(USUAL_RATE),
            sample_rate: USUAL_RATE,
            silent_frames: 0,
            buffers_drawn: 0,
            is_device_outdated: false,
        })))
    }
}

impl Feed {
    /// Gets ready for a device that is about to start.
    pub(crate) fn prepare(&self, sample_rate: u32) {
        let mut state = self.lock();
        state.sample_rate = sample_rate;
        state.mixer.set_sample_rate(sample_rate);
    }

    /// See [`Mixer::play`].
    pub(crate) fn play(&self, sound: Sound) {
        self.lock().mixer.play(sound);
    }

    /// See [`Mixer::forget_cues`].
    pub(crate) fn forget_cues(&self) {
        self.lock().mixer.forget_cues();
    }

    /// See [`Mixer::is_silent`].
    pub(crate) fn is_silent(&self) -> bool {
        self.lock().mixer.is_silent()
    }

    /// Hands the device its next buffer.
    pub(crate) fn fill(&self, out: &mut [f32], channels: usize) {
        let mut state = self.lock();
        state.buffers_drawn += 1;
        if state.mixer.is_silent() {
            state.silent_frames += out.len() / channels.max(1);
        } else {
            state.silent_frames = 0;
        }
        state.mixer.fill(out, channels);
    }

    /// A count that stands still unless a device is playing.
    pub(crate) fn buffers_drawn(&self) -> u64 {
        self.lock().buffers_drawn
    }

    /// Notes that the system now prefers another device, such as headphones just plugged in.
    #[cfg(any(test, not(target_os = "linux")))]
    pub(crate) fn outdate_device(&self) {
        self.lock().is_device_outdated = true;
    }

    /// Whether the device has been outdated since this was last asked.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser reroutes by itself"))]
    pub(crate) fn take_outdated(&self) -> bool {
        std::mem::take(&mut self.lock().is_device_outdated)
    }

    /// Whether the device has played silence for long enough to rest.
    pub(crate) fn is_idle(&self) -> bool {
        let state = self.lock();
        state.mixer.is_silent() && state.silent_frames >= LINGER * state.sample_rate as usize
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
