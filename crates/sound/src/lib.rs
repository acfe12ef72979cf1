//! Tanchi's music and effects, synthesised from scores. Nothing here does any I/O.
//!
//! ```
//! use tanchi_sound::{Cue, Mixer, Sound};
//!
//! let mut mixer = Mixer::new(48_000);
//! mixer.play(Sound::Cue(Cue::Eat));
//! let mut stereo = [0.0; 1024];
//! mixer.fill(&mut stereo, 2);
//! assert!(stereo.iter().any(|&sample| sample != 0.0));
//! ```

mod cues;
mod fader;
mod instruments;
mod mixer;
mod notation;
mod request;
mod room;
mod score;
mod track;
mod tunes;
mod voice;

pub use mixer::Mixer;
pub use request::{Cue, Song, Sound, Tune};
