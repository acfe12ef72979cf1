//! All that one screen may know about the others.

use tanchi_levels::Scenery;
use tanchi_room::Parting;
use tanchi_rules::{Rules, Twists};

use crate::protocol::{Backdrop, Screen};
use crate::store::{Cause, Link};
use crate::text::Language;

/// A summary of what is open. It is made afresh after every change, and never edited.
#[derive(Default)]
pub(crate) struct Situation {
    /// The topmost activity.
    pub(crate) backdrop: Backdrop,
    /// The dialog on top, if there is one.
    pub(crate) dialog: Option<Screen>,
    /// The Versus menu or a room's is open, so the settings are being chosen for a match.
    pub(crate) is_setting_up_match: bool,
    pub(crate) game: Option<GameAtHand>,
    pub(crate) level: Option<LevelAtHand>,
    pub(crate) room: Option<RoomAtHand>,
}

/// The room that the player is in, is on the way to, or has just lost.
pub(crate) struct RoomAtHand {
    /// `None` until it has a code.
    pub(crate) link: Option<Link>,
    pub(crate) is_hosted_here: bool,
    pub(crate) is_owner: bool,
    /// A game is on, whether or not the player has a part in it.
    pub(crate) is_playing: bool,
    pub(crate) is_in_the_game: bool,
    pub(crate) parting: Option<Parting>,
}

/// The game that is being played, or that has just ended.
pub(crate) struct GameAtHand {
    pub(crate) rules: Rules,
    pub(crate) known_seed: bool,
    /// The link that it came from, if it is a challenge.
    pub(crate) challenge: Option<Link>,
    /// It is between its first step and its end.
    pub(crate) is_in_progress: bool,
    pub(crate) is_paused: bool,
    /// It keeps its rules when the settings change, as a campaign level does.
    pub(crate) has_own_rules: bool,
    /// It is on a level that the player opened, which took its rules from the settings then.
    pub(crate) is_opened_level: bool,
    /// Playing again would repeat its rules, whatever the settings say.
    pub(crate) repeats_its_rules: bool,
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
    /// What came of the latest try at guarding unsaved work.
    pub(crate) spare_copy: Option<SpareCopy>,
}

/// A copy of unsaved work in the editor, among the player's levels.
#[derive(Clone)]
pub(crate) enum SpareCopy {
    Kept {
        path: Option<String>,
        /// False if it lacks the changes that make the level unplayable.
        is_whole: bool,
    },
    NotKept(Cause),
}

impl SpareCopy {
    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::Kept { is_whole: true, .. } => language.level_is_kept(),
            Self::Kept { is_whole: false, .. } => language.level_is_partly_kept(),
            Self::NotKept(cause) => language.level_is_not_kept(cause.describe(language)),
        }
    }

    /// The same for a last word as the program ends, when a path is of more use.
    pub(crate) fn farewell(&self, language: Language) -> String {
        match self {
            Self::Kept { path: Some(path), is_whole: true } => language.level_was_kept(path),
            _ => self.describe(language),
        }
    }
}

impl Situation {
    /// Whether this activity is on top, with no dialog over it.
    pub(crate) fn is_uncovered(&self, backdrop: Backdrop) -> bool {
        self.backdrop == backdrop && self.dialog.is_none()
    }

    pub(crate) fn is_in_room(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.parting.is_none())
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

    pub(crate) fn spare_copy(&self) -> Option<&SpareCopy> {
        self.level.as_ref()?.spare_copy.as_ref()
    }

    pub(crate) fn has_unsaved_level(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.is_unsaved)
    }
}
