//! What the player has chosen.

mod choice;
mod file;
mod look;
mod syntax;

pub use choice::{Choice, Setting};
pub(crate) use file::Change;
pub(crate) use file::SettingsFault;
pub use look::{FoodColour, SnakeColour, Theme};
use tanchi_levels::{Level, arenas};
use tanchi_pilot::Strength;
use tanchi_rules::{Arena, CellSize, Difficulty, Mode, Rules, Size, Twists};

use crate::keymap::Keymap;
use crate::text::Language;

const ROUNDS_TO_WIN: u8 = 3;

/// Which front end the app is running under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Terminal,
    Window,
    Web,
}

/// The saved settings, with this run's flags laid over them. Only what the player changes is
/// written back, so flags are never saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) mode: Mode,
    pub(crate) difficulty: Difficulty,
    pub(crate) step_ms: Option<u32>,
    pub(crate) stage: u32,
    pub(crate) max_length: Option<u32>,
    pub(crate) size: CellSize,
    pub(crate) twists: Twists,

    pub(crate) snake_colour: SnakeColour,
    pub(crate) food_colour: FoodColour,
    pub(crate) theme: Theme,
    pub(crate) grid: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) pad: bool,
    pub(crate) sound: u8,
    pub(crate) music: u8,
    pub(crate) mute: bool,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,

    pub(crate) players: usize,
    pub(crate) rivals: usize,
    pub(crate) strength: Strength,
    /// A place in the list of built-in arenas. `None` is the open board.
    pub(crate) arena: Option<usize>,

    pub(crate) name: String,
    pub(crate) keymap: Keymap,

    // The rest come from flags, and have no place in `settings.toml`.
    pub(crate) board: Option<Size>,
    pub(crate) level: Option<Level>,
    pub(crate) seed: Option<u64>,
}

impl Settings {
    pub(crate) fn new(face: Face) -> Self {
        Self {
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            step_ms: None,
            stage: 1,
            max_length: None,
            size: CellSize::default(),
            twists: Twists::NONE,
            snake_colour: SnakeColour::Green,
            food_colour: FoodColour::Orange,
            theme: Theme::Garden,
            grid: false,
            reduced_motion: false,
            pad: false,
            sound: 80,
            music: if face == Face::Terminal { 0 } else { 60 },
            mute: false,
            language: None,
            players: 1,
            rivals: 1,
            strength: Strength::default(),
            arena: None,
            name: String::new(),
            keymap: Keymap::default(),
            board: None,
            level: None,
            seed: None,
        }
    }

    /// The rules of a game for one on an open board. A setting that the mode has no use for is
    /// left out.
    pub(crate) fn plain_rules(&self) -> Rules {
        let mode = self.mode;
        Rules {
            difficulty: self.difficulty,
            arena: Arena::Open(self.board.unwrap_or(mode.board(self.size))),
            first_stage: if mode.offers_stages() { self.stage } else { 1 },
            constant_step_ms: self.step_ms.filter(|_| mode.is_timed()),
            max_length: self.max_length,
            twists: self.twists,
            ..Rules::new(mode)
        }
    }

    /// The rules of a game for one, on the level if a flag gave one.
    pub(crate) fn solo_rules(&self) -> Rules {
        match &self.level {
            Some(level) => level.rules(self.plain_rules()),
            None => self.plain_rules(),
        }
    }

    /// The rules of a match. The twists that are for one snake are left out.
    pub(crate) fn versus_rules(&self) -> Rules {
        let solo = self.solo_rules();
        let arena = self.arena.filter(|_| self.level.is_none() && self.board.is_none());
        let arena = arena.and_then(|place| arenas().get(place));
        Rules {
            arena: arena.map_or(solo.arena.clone(), |arena| Arena::Level(arena.level().layout)),
            twists: solo.twists.iter().filter(|twist| twist.suits_versus()).collect(),
            goal: None,
            players: self.players,
            rivals: self.rivals,
            rounds_to_win: ROUNDS_TO_WIN,
            ..solo
        }
    }
}
