//! The settings in force, and the rules that they ask for.

use std::ops::{Deref, DerefMut};

use tanchi_levels::{Decor, Level, Scenery, arenas};
use tanchi_rules::{Arena, Rulebook, Rules, Size, Twists, battlesnake};

use super::look::FrontEnd;
use super::table::Chosen;
use crate::keyboard::Keymap;

const ROUNDS_TO_WIN: u8 = 3;

/// The saved settings, with this run's flags laid over them. Only what the player changes is
/// written back, so flags are never saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    chosen: Chosen,
    pub(crate) twists: Twists,
    pub(crate) name: String,
    pub(crate) keymap: Keymap,

    // The rest come from flags, and have no place in `settings.toml`.
    pub(crate) board: Option<Size>,
    pub(crate) level: Option<Level>,
    pub(crate) seed: Option<u64>,
    pub(crate) asks_name: bool,
    pub(crate) bots: Vec<String>,
    pub(crate) has_server: bool,
}

/// Each row of the table reads as a field: `settings.mode`.
impl Deref for Settings {
    type Target = Chosen;

    fn deref(&self) -> &Chosen {
        &self.chosen
    }
}

impl DerefMut for Settings {
    fn deref_mut(&mut self) -> &mut Chosen {
        &mut self.chosen
    }
}

impl Settings {
    pub(crate) fn new(front_end: FrontEnd) -> Self {
        Self {
            chosen: Chosen::new(front_end),
            twists: Twists::NONE,
            name: String::new(),
            keymap: Keymap::default(),
            board: None,
            level: None,
            seed: None,
            asks_name: true,
            bots: Vec::new(),
            has_server: false,
        }
    }

    /// The look of a game whose `rules` came from these settings.
    pub(crate) fn decor_of(&self, rules: &Rules) -> Decor {
        match &self.level {
            Some(level) if rules.arena.layout() == Some(&*level.layout) => level.decor.clone(),
            _ => Decor::of_built_in(rules),
        }
    }

    /// The scenery to show a board in. The player's choice outranks the board's own.
    pub(crate) fn scenery_for(&self, decor: &Decor) -> Scenery {
        self.scenery.or(decor.scenery).unwrap_or_default()
    }

    /// The rules of a game for one on an open board. A setting that the mode has no use for is
    /// left out.
    pub(crate) fn plain_rules(&self) -> Rules {
        let mode = self.mode;
        Rules {
            difficulty: self.difficulty,
            arena: Arena::Open(self.board.or(self.open_board).unwrap_or(mode.board(self.size))),
            first_stage: if mode.offers_stages() { self.stage } else { 1 },
            constant_step_ms: self.step_ms.filter(|_| mode.is_timed()),
            max_length: self.max_length,
            twists: self.twists,
            foods: self.foods,
            ..Rules::new(mode)
        }
    }

    /// The rules of a game for one, on the level if a flag gave one.
    pub(crate) fn solo_rules(&self) -> Rules {
        match &self.level {
            Some(level) => level.rules(self.plain_rules()),
            None => self.by_the_rulebook(self.plain_rules()),
        }
    }

    /// Battlesnake's rules pass over every setting that they have no use for. A level that a flag
    /// gave outranks them.
    fn by_the_rulebook(&self, rules: Rules) -> Rules {
        if self.rulebook == Rulebook::Tanchi || self.level.is_some() {
            return rules;
        }
        let fitted = battlesnake::fit(rules);
        Rules { arena: self.board.map_or(fitted.arena.clone(), Arena::Open), ..fitted }
    }

    /// The rules of a match. The twists that are for one snake are left out.
    pub(crate) fn versus_rules(&self) -> Rules {
        let solo = self.solo_rules();
        let arena = self.arena.filter(|_| self.level.is_none() && self.board.is_none());
        let arena = arena.and_then(|place| arenas().get(place));
        self.by_the_rulebook(Rules {
            arena: arena.map_or(solo.arena.clone(), |arena| Arena::Level(arena.level().layout)),
            twists: solo.twists.iter().filter(|twist| twist.suits_versus()).collect(),
            goal: None,
            step_limit: None,
            boss: None,
            players: self.players,
            rivals: self.rivals,
            rounds_to_win: ROUNDS_TO_WIN,
            ..solo
        })
    }
}
