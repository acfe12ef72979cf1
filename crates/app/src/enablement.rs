//! Which commands can be run when.

use tanchi_rules::Twist;

use crate::app::App;
use crate::command::{Command, Menu, Prompt, Screen};
use crate::editor::Edit;
use crate::play::{Phase, Play};
use crate::settings::{Face, Setting};
use crate::text::Language;
use crate::view::Backdrop;

impl App {
    /// Why `command` can't be run now, if it can't.
    pub(crate) fn why_not(&self, command: Command) -> Option<String> {
        let language = self.language();
        let unless =
            |possible: bool, reason: fn(Language) -> String| (!possible).then(|| reason(language));
        let play = self.play.as_ref().filter(|_| self.outcome.is_none());
        match command {
            Command::Start => {
                let leads_on = self.is_between_rounds() || play.is_some_and(|play| play.can_skip());
                unless(!self.is_in_progress() || leads_on, Language::game_in_progress)
            }
            Command::Pause if matches!(self.backdrop(), Backdrop::Replay | Backdrop::Watch) => None,
            Command::Pause => {
                unless(self.is_in_progress() && !self.is_between_rounds(), Language::no_game)
            }
            Command::EndGame | Command::Restart => unless(self.is_in_progress(), Language::no_game),
            Command::Hint | Command::Autopilot => {
                match play.filter(|_| self.backdrop() == Backdrop::Play) {
                    Some(play) => unless(!play.field().rules().is_versus(), Language::solo_only),
                    None => Some(language.no_game()),
                }
            }
            Command::Continue => {
                unless(self.save.is_some() && self.play.is_none(), Language::no_saved_game)
            }
            Command::StartVersus => self.why_unplayable(&self.settings.versus_rules()),
            Command::StartLevel(place) => {
                unless(self.loaded.is_unlocked(place), Language::level_locked)
            }
            Command::Choose(choice) => self.why_locked(choice.setting()),
            Command::Adjust { setting, .. }
            | Command::Open(Screen::Prompt(Prompt::Number(setting))) => self.why_locked(setting),
            Command::Open(Screen::Menu(Menu::Choices(setting))) => self.why_locked(setting),
            Command::Open(Screen::Menu(Menu::Twists)) => self.why_rules_are_fixed(),
            Command::Open(Screen::Menu(Menu::Versus)) => {
                unless(!self.is_in_progress(), Language::locked_in_play)
            }
            Command::ToggleTwist(twist) => self.why_no_twist(twist),
            Command::RaceGhost => {
                let is_solo =
                    self.shown_replay().is_some_and(|replay| !replay.recording.rules.is_versus());
                unless(is_solo, Language::solo_only)
            }
            Command::Quit | Command::QuitNow => {
                unless(self.face != Face::Web, Language::close_the_tab)
            }
            Command::NewLevel | Command::EditOwnLevel(_) => {
                unless(!self.has_unsaved_level(), Language::level_unsaved)
            }
            // Nobody could open the link to an unplayable level, or its file.
            Command::CopyLink | Command::Export if self.backdrop() == Backdrop::Editor => {
                self.why_no_edit(Edit::Save)
            }
            Command::Edit(edit) => self.why_no_edit(edit),
            _ => None,
        }
    }

    fn why_locked(&self, setting: Setting) -> Option<String> {
        let (language, mode) = (self.language(), self.settings.mode);
        match setting {
            _ if setting.is_locked_in_play() && self.is_in_progress() => {
                Some(language.locked_in_play())
            }
            _ if setting.is_a_rule()
                && let Some(reason) = self.why_rules_are_fixed() =>
            {
                Some(reason)
            }
            Setting::Speed if !mode.is_timed() => Some(language.no_clock(language.mode(mode))),
            Setting::Stage if !mode.offers_stages() => {
                Some(language.no_stages(language.mode(mode)))
            }
            _ => None,
        }
    }

    fn why_no_twist(&self, twist: Twist) -> Option<String> {
        let language = self.language();
        let is_misplaced = !twist.suits_versus() && self.is_setting_up_match();
        self.why_rules_are_fixed()
            .or_else(|| is_misplaced.then(|| language.twist_is_solo(language.twist(twist))))
    }

    /// Why no setting could change the rules of the board on screen.
    fn why_rules_are_fixed(&self) -> Option<String> {
        if self.is_in_progress() {
            Some(self.language().locked_in_play())
        } else {
            self.play_with_own_rules().map(|_| self.language().has_own_rules())
        }
    }

    /// The game on screen if it ignores the settings, unless they are being chosen for a match.
    pub(crate) fn play_with_own_rules(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| self.has_own_rules(play) && !self.is_setting_up_match())
    }

    fn is_setting_up_match(&self) -> bool {
        self.screens.contains(Screen::Menu(Menu::Versus))
    }

    /// Whether a game is between its start and its end.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.outcome.is_none() && self.phase().is_some_and(|phase| phase != Phase::Waiting)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.phase() == Some(Phase::Paused)
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.outcome.is_none() && matches!(self.phase(), Some(Phase::Ended { .. }))
    }

    pub(crate) fn phase(&self) -> Option<Phase> {
        self.play.as_ref().map(|play| play.phase())
    }

    /// Whether what is on screen has been paused: a game, a replay or the screensaver.
    pub(crate) fn is_held(&self) -> bool {
        self.tempo().map_or(self.is_paused(), |tempo| tempo.due().is_none())
    }
}
