//! Plays Tanchi's sound on the machine's device.
//!
//! Sound is a luxury, so nothing here fails, prints or keeps the game waiting. The device opens
//! when something is first to be heard and rests during silence. With no device there is silence.

mod feed;

#[cfg_attr(target_os = "linux", path = "device_maudio.rs")]
#[cfg_attr(not(target_os = "linux"), path = "device_cpal.rs")]
mod device;

#[cfg(not(target_arch = "wasm32"))]
mod keeper;

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod platform;

use tanchi_sound::Sound;

/// The game's way to be heard.
#[derive(Default)]
pub struct Speakers(platform::Player);

impl Speakers {
    /// Starts no thread and opens no device.
    pub fn new() -> Self {
        Self::default()
    }

    /// Passes a request on, and returns at once.
    pub fn play(&mut self, sound: Sound) {
        self.0.play(sound);
    }

    /// Call this on every key press, click or tap: a browser allows sound only after one.
    /// Elsewhere it does nothing.
    pub fn wake(&mut self) {
        #[cfg(target_arch = "wasm32")]
        self.0.wake();
    }
}
