//! Every way for a game to begin.

use jiff::civil::Date;
use tanchi_levels::campaign::CampaignLevel;
use tanchi_levels::{Decor, Level, daily};
use tanchi_rules::Rules;

use crate::settings::Settings;
use crate::store::{Occasion, Replay};

/// A game that is about to be set up.
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) decor: Decor,
    /// `None` asks for a fresh one.
    pub(crate) seed: Option<u64>,
    pub(crate) occasion: Occasion,
    pub(crate) ghost: Option<Box<Replay>>,
    /// The board doesn't wait for a first key.
    pub(crate) starts_at_once: bool,
}

impl Plan {
    pub(crate) fn new(rules: Rules, seed: Option<u64>, occasion: Occasion) -> Self {
        Self {
            decor: Decor::of_built_in(&rules),
            rules,
            seed,
            occasion,
            ghost: None,
            starts_at_once: false,
        }
    }

    pub(crate) fn with_decor(self, decor: &Decor) -> Self {
        Self { decor: decor.clone(), ..self }
    }

    /// A game by the player's own settings.
    pub(crate) fn free(rules: Rules, settings: &Settings) -> Self {
        Self { decor: settings.decor_of(&rules), ..Self::new(rules, settings.seed, Occasion::Free) }
    }

    pub(crate) fn on_level(level: &Level, settings: &Settings) -> Self {
        Self::free(level.rules(settings.plain_rules()), settings).with_decor(&level.decor)
    }

    pub(crate) fn campaign(level: &CampaignLevel) -> Self {
        Self::new(level.rules(), None, Occasion::Campaign(level.board.id.to_owned()))
    }

    pub(crate) fn daily(date: Date) -> Self {
        let (rules, seed) = daily::challenge(date.year(), date.month(), date.day());
        Self::new(rules, Some(seed), Occasion::Daily(date)).with_decor(&daily::decor(date))
    }

    /// The game of a replay again, with its snake running alongside.
    pub(crate) fn race(ghost: Replay) -> Self {
        let (rules, seed) = (ghost.recording.rules.clone(), ghost.recording.seed);
        let plan = Self::new(rules, Some(seed), Occasion::Challenge).with_decor(&ghost.notes.decor);
        Self { ghost: Some(Box::new(ghost)), ..plan }
    }
}
