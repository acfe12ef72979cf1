//! All that one screen may know about the others.

use tanchi_levels::Scenery;
use tanchi_rules::{Rules, Twists};

use crate::protocol::{Backdrop, Screen};

/// A summary of what is open. It is made afresh after every change, and never edited.
#[derive(Default)]
pub(crate) struct Situation {
    /// The topmost activity.
    pub(crate) backdrop: Backdrop,
    /// The dialog on top, if there is one.
    pub(crate) dialog: Option<Screen>,
    /// The Versus menu is open, so the settings are being chosen for a match.
    pub(crate) is_setting_up_match: bool,
    pub(crate) game: Option<GameAtHand>,
    pub(crate) level: Option<LevelAtHand>,
}

/// The game that is being played, or that has just ended.
pub(crate) struct GameAtHand {
    pub(crate) rules: Rules,
    pub(crate) known_seed: bool,
    /// It is between its first step and its end.
    pub(crate) is_in_progress: bool,
    pub(crate) is_paused: bool,
    /// It keeps its rules when the settings change, as a campaign level does.
    pub(crate) has_own_rules: bool,
    /// Leaving it now would save it.
    pub(crate) is_worth_saving: bool,
    /// Once it is counted, its place in the hall of fame, from 1.
    pub(crate) rank: Option<usize>,
}

/// The level in the editor.
pub(crate) struct LevelAtHand {
    pub(crate) is_unsaved: bool,
    pub(crate) twists: Twists,
    pub(crate) scenery: Option<Scenery>,
    /// The last word about unsaved work, should the program end now.
    pub(crate) farewell: Option<String>,
}

impl Situation {
    /// Whether this activity is on top, with no dialog over it.
    pub(crate) fn is_uncovered(&self, backdrop: Backdrop) -> bool {
        self.backdrop == backdrop && self.dialog.is_none()
    }

    pub(crate) fn game_in_progress(&self) -> Option<&GameAtHand> {
        self.game.as_ref().filter(|game| game.is_in_progress)
    }

    /// The game at hand if it ignores the settings, unless they are being chosen for a match.
    pub(crate) fn game_with_own_rules(&self) -> Option<&GameAtHand> {
        self.game.as_ref().filter(|game| game.has_own_rules && !self.is_setting_up_match)
    }

    /// The level that the menus are about, while the editor is the topmost activity.
    pub(crate) fn edited_level(&self) -> Option<&LevelAtHand> {
        self.level.as_ref().filter(|_| self.backdrop == Backdrop::Editor)
    }

    pub(crate) fn has_unsaved_level(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.is_unsaved)
    }
}
