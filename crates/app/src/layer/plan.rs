//! Every way for a game to begin.

use jiff::civil::Date;
use tanchi_levels::campaign::CampaignLevel;
use tanchi_levels::{Decor, Level, daily};
use tanchi_pilot::Strength;
use tanchi_rules::{Arena, Mode, Rules, Size, Twists};

use crate::settings::Settings;
use crate::store::{Day, Friend, Occasion, Replay};

/// A game that is about to be set up.
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) decor: Decor,
    /// `None` asks for a fresh one.
    pub(crate) seed: Option<u64>,
    pub(crate) occasion: Occasion,
    pub(crate) ghost: Option<Box<Replay>>,
    pub(crate) friend: Option<Friend>,
    /// `None` leaves the rivals' strength to the settings.
    pub(crate) strength: Option<Strength>,
    /// The next game takes its rules from the settings too, and not from this one.
    pub(crate) follows_settings: bool,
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
            friend: None,
            strength: None,
            follows_settings: false,
            starts_at_once: false,
        }
    }

    pub(crate) fn with_decor(self, decor: &Decor) -> Self {
        Self { decor: decor.clone(), ..self }
    }

    /// A game by the player's own settings.
    pub(crate) fn free(rules: Rules, settings: &Settings) -> Self {
        Self {
            decor: settings.decor_of(&rules),
            follows_settings: true,
            ..Self::new(rules, settings.seed, Occasion::Free)
        }
    }

    /// A level as its author made it, so without the player's own twists or extra foods.
    pub(crate) fn on_level(level: &Level, settings: &Settings) -> Self {
        let rules = level.rules(Rules { twists: Twists::NONE, foods: 1, ..settings.plain_rules() });
        Self::new(rules, settings.seed, Occasion::Free).with_decor(&level.decor)
    }

    /// A swipe takes longer than a key, so a finger is given more time.
    pub(crate) fn quick(uses_touch: bool) -> Self {
        let rules = Rules {
            arena: Arena::Open(Size::new(17, 15)),
            constant_step_ms: Some(if uses_touch { 175 } else { 135 }),
            ..Rules::new(Mode::Steady)
        };
        Self::new(rules, None, Occasion::Free)
    }

    pub(crate) fn campaign(level: &CampaignLevel) -> Self {
        Self::new(level.rules(), None, Occasion::Campaign(level.board.id.to_owned()))
    }

    pub(crate) fn daily(date: Date) -> Self {
        let (rules, seed) = daily::challenge(date.year(), date.month(), date.day());
        let occasion = Occasion::Daily(Day::on_time(date));
        Self::new(rules, Some(seed), occasion).with_decor(&daily::decor(date))
    }

    /// Any day's challenge. One that has come only for a friend further east counts for no day.
    pub(crate) fn day(date: Date, today: Date) -> Self {
        let day = Occasion::Daily(Day { date, is_late: date < today });
        let occasion = if date > today { Occasion::Challenge } else { day };
        Self { occasion, ..Self::daily(date) }
    }

    /// A challenge with the board and the seed of today's daily one is that one.
    pub(crate) fn counted_on(self, today: Date) -> Self {
        let is_todays = self.occasion == Occasion::Challenge && {
            let daily = Self::daily(today);
            (&self.rules, self.seed) == (&daily.rules, daily.seed)
        };
        let occasion = Occasion::Daily(Day::on_time(today));
        if is_todays { Self { occasion, ..self } } else { self }
    }

    /// The game of a replay again, with its snake running alongside.
    pub(crate) fn race(ghost: Replay) -> Self {
        let (rules, seed) = (ghost.recording.rules.clone(), ghost.recording.seed);
        let plan = Self::new(rules, Some(seed), Occasion::Challenge).with_decor(&ghost.notes.decor);
        Self { ghost: Some(Box::new(ghost)), ..plan }
    }
}
