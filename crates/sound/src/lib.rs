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
mod room;
mod score;
mod track;
mod tunes;
mod voice;

pub use mixer::Mixer;

/// A short effect that marks something happening in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The snake ate.
    Eat,
    /// The snake ate something worth extra.
    Bonus,
    /// The snake ate something bad.
    Poison,
    /// A boost began.
    Boost,
    /// One tick of the countdown.
    Countdown,
    /// The countdown ended.
    Go,
    /// The snake hit something.
    Crash,
    /// The score is a record.
    Record,
    /// The game is won.
    Win,
}

impl Cue {
    /// Every cue, in the order of declaration.
    pub const ALL: [Self; 9] = [
        Self::Eat,
        Self::Bonus,
        Self::Poison,
        Self::Boost,
        Self::Countdown,
        Self::Go,
        Self::Crash,
        Self::Record,
        Self::Win,
    ];
}

/// A piece of music, which repeats until it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// The title screen's tune.
    Title,
    /// The tune for play. A new stage changes its tempo without restarting it.
    Play {
        /// The game's stage, counted from 1.
        stage: u32,
    },
}

/// Something that the game asks to be heard, or no longer heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Plays an effect once.
    Cue(Cue),
    /// Changes the music. `None` fades it out; the same tune then carries on where it was.
    Music(Option<Tune>),
    /// Sets both volumes, in percent; 0 is off.
    Volumes {
        /// The volume of cues.
        effects: u8,
        /// The volume of tunes.
        music: u8,
    },
}
