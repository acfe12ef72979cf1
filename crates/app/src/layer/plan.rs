//! Every way for a game to begin.

use jiff::civil::Date;
use tanchi_levels::campaign::CampaignLevel;
use tanchi_levels::{Level, daily};
use tanchi_rules::Rules;

use crate::settings::Settings;
use crate::store::{Occasion, Replay};

/// A game that is about to be set up.
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    /// `None` asks for a fresh one.
    pub(crate) seed: Option<u64>,
    pub(crate) occasion: Occasion,
    pub(crate) ghost: Option<Box<Replay>>,
    /// The board doesn't wait for a first key.
    pub(crate) starts_at_once: bool,
}

impl Plan {
    pub(crate) fn new(rules: Rules, seed: Option<u64>, occasion: Occasion) -> Self {
        Self { rules, seed, occasion, ghost: None, starts_at_once: false }
    }

    /// A game by the player's own settings.
    pub(crate) fn free(rules: Rules, settings: &Settings) -> Self {
        Self::new(rules, settings.seed, Occasion::Free)
    }

    pub(crate) fn on_level(level: &Level, settings: &Settings) -> Self {
        Self::free(level.rules(settings.plain_rules()), settings)
    }

    pub(crate) fn campaign(level: &CampaignLevel) -> Self {
        Self::new(level.rules(), None, Occasion::Campaign(level.board.id.to_owned()))
    }

    pub(crate) fn daily(date: Date) -> Self {
        let (rules, seed) = daily::challenge(date.year(), date.month(), date.day());
        Self::new(rules, Some(seed), Occasion::Daily(date))
    }

    /// The game of a replay again, with its snake running alongside.
    pub(crate) fn race(ghost: Replay) -> Self {
        let (rules, seed) = (ghost.recording.rules.clone(), ghost.recording.seed);
        Self { ghost: Some(Box::new(ghost)), ..Self::new(rules, Some(seed), Occasion::Challenge) }
    }
}
