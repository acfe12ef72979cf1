//! Each command as a menu row or a button.

use tanchi_rules::{Direction, Mode};

use crate::app::App;
use crate::command::{Command, Menu, Prompt, Screen};
use crate::input::Key;
use crate::keymap::Action;
use crate::play::Assist;
use crate::settings::{Choice, Setting};
use crate::view::{Backdrop, Item};

impl App {
    /// A command's label, shortcut, tick and enablement. Running it obeys the same answer.
    pub fn item(&self, command: Command) -> Item {
        let shortcut = self.shortcut(command).map(|key| self.language().key(key));
        Item { shortcut, disabled: self.why_not(command), ..self.describe(command) }
    }

    /// A setting as a row: a switch, or the way to its list of choices.
    pub(crate) fn setting_item(&self, setting: Setting) -> Item {
        let current = self.settings.get(setting);
        match setting.choices(self.face).into_iter().find(|&other| other != current) {
            Some(opposite) if current.switch().is_some() => self.item(Command::Choose(opposite)),
            _ => self.item(Command::Open(Screen::Menu(Menu::Choices(setting)))),
        }
    }

    fn describe(&self, command: Command) -> Item {
        let language = self.language();
        let item = |label| Item::new(command, label);
        let assist = self.play.as_ref().map(|play| play.assist());
        let is_match = self.play.as_ref().is_some_and(|play| play.field().rules().is_versus());
        match command {
            Command::Start => item(self.start_label()),
            Command::Continue => {
                let hint = self.save.as_ref().map(|save| {
                    let mut game = self.caption_of(&save.replay);
                    if !save.replay.recording.rules.is_versus() {
                        game = language.saved_game(game, save.replay.score);
                    }
                    if save.older == 0 { game } else { language.more_saves(game, save.older) }
                });
                Item { hint, ..item(language.continue_game()) }
            }
            Command::Pause if self.is_held() => item(language.resume()),
            Command::Pause => item(language.pause()),
            Command::EndGame if is_match => item(language.end_match()),
            Command::EndGame => item(language.end_game()).with_hint(language.end_game_hint()),
            Command::Restart => item(language.restart()).with_hint(language.end_game_hint()),
            Command::Hint => item(language.hint())
                .with_tick(assist == Some(Assist::Hint))
                .with_hint(language.assist_hint()),
            Command::Autopilot => item(language.autopilot())
                .with_tick(assist == Some(Assist::Autopilot))
                .with_hint(language.assist_hint()),
            Command::StartVersus => item(language.start_match()),
            Command::StartDaily | Command::StartLevel(_) | Command::StartOwnLevel(_) => {
                item(language.start())
            }
            Command::WatchAutopilot => {
                item(language.watch_autopilot()).with_hint(language.watch_autopilot_hint())
            }
            Command::Open(screen) => self.describe_screen(screen),
            Command::Back if self.screens.top().screen == Screen::Backdrop(Backdrop::Play) => {
                item(language.menu())
            }
            Command::Back if self.screens.top().screen == Screen::Backdrop(Backdrop::Editor) => {
                item(language.menu())
            }
            Command::Back => item(language.back()),
            Command::Leaf { forward: true } => item(language.next_sheet()),
            Command::Leaf { forward: false } => item(language.previous_sheet()),
            Command::Accept => item(language.accept()),
            Command::Title if self.backdrop() == Backdrop::Editor => item(language.close_editor()),
            Command::Title if self.editor.is_some() => item(language.back_to_editor()),
            Command::Title if self.is_in_progress() => item(language.save_and_leave()),
            Command::Title => item(language.title_screen()),
            Command::Quit | Command::QuitNow => item(language.quit()),
            Command::Choose(choice) => self.describe_choice(choice),
            Command::Adjust { setting, .. } => item(language.setting(setting)),
            Command::ToggleTwist(twist) => item(language.twist(twist))
                .with_tick(self.twists().has(twist))
                .with_hint(language.twist_hint(twist)),
            Command::ResetKeys => item(language.reset_keys()),
            Command::WatchEntry(_) | Command::WatchLastGame | Command::Seek(_) => {
                item(language.watch_replay())
            }
            Command::Nudge { forward: true } => item(language.step_forward()),
            Command::Nudge { forward: false } => item(language.step_back()),
            Command::Speed { faster: true } => item(language.faster()),
            Command::Speed { faster: false } => item(language.slower()),
            Command::RaceGhost => item(language.race_ghost()),
            Command::Export => item(language.export()),
            Command::CopyResult => item(language.copy_result()),
            Command::CopyLink => item(language.copy_link()),
            Command::OpenFile => item(language.open_file()).with_hint(language.open_file_hint()),
            Command::NewLevel => {
                item(language.level_editor()).with_hint(language.level_editor_hint())
            }
            Command::EditOwnLevel(_) => item(language.edit_level()),
            Command::DeleteOwnLevel(_) => item(language.delete_level()),
            Command::Edit(edit) => self.describe_edit(edit),
        }
    }

    fn describe_screen(&self, screen: Screen) -> Item {
        let language = self.language();
        let item = Item::new(Command::Open(screen), language.screen(screen));
        match screen {
            Screen::Menu(Menu::Choices(setting)) => {
                let current = match setting {
                    Setting::Mode => Choice::Mode(self.mode_in_force()),
                    _ => self.settings.get(setting),
                };
                Item {
                    hint: language.choice_hint(current),
                    ..item.with_value(language.choice(current))
                }
            }
            Screen::Menu(Menu::Twists) => item
                .with_value(language.twist_count(self.twists()))
                .with_hint(language.twists_hint()),
            Screen::Menu(Menu::Versus) => item.with_hint(language.versus_hint()),
            Screen::Campaign => item.with_hint(language.campaign_hint()),
            Screen::Daily => item.with_hint(language.daily_hint()),
            Screen::HallOfFame => item.with_hint(language.hall_of_fame_hint()),
            Screen::OwnLevels => item.with_hint(language.workshop_hint()),
            Screen::Rebind(action) => item.with_value(self.key_list(action)),
            Screen::Prompt(Prompt::PlayerName | Prompt::Number(_)) => item,
            Screen::Prompt(Prompt::LevelSize) if let Some(editor) = &self.editor => {
                item.with_value(language.board(editor.level().layout.size))
            }
            Screen::Prompt(prompt) => {
                let value = self.editor.as_ref().map(|editor| editor.property(prompt));
                item.with_value(
                    value.filter(|value| !value.is_empty()).unwrap_or_else(|| language.none()),
                )
            }
            _ => item,
        }
    }

    /// A resumed game, or a level, may be in another mode than the settings say.
    fn mode_in_force(&self) -> Mode {
        let playing = self.play.as_ref().filter(|_| self.is_in_progress());
        let playing = playing.or(self.play_with_own_rules());
        playing.map_or_else(|| self.settings.solo_rules().mode, |play| play.field().rules().mode)
    }

    fn describe_choice(&self, choice: Choice) -> Item {
        let (language, setting) = (self.language(), choice.setting());
        let current = self.settings.get(setting);
        let item = match current.switch() {
            Some(on) => Item::new(Command::Choose(choice), language.setting(setting)).with_tick(on),
            None => Item::new(Command::Choose(choice), language.choice(choice))
                .with_tick(choice == current),
        };
        let item = match choice {
            // Larger cells make a smaller board, which nobody would guess.
            Choice::Size(size) => item.with_value(language.board(size.board())),
            _ => item,
        };
        Item { hint: language.choice_hint(choice), ..item }
    }

    fn start_label(&self) -> String {
        let language = self.language();
        match &self.play {
            Some(play) if play.can_skip() => language.skip_round(),
            Some(_) if self.is_between_rounds() => language.next_round(),
            Some(play) if self.outcome.is_some() && play.field().rules().is_versus() => {
                language.rematch()
            }
            Some(_) if self.outcome.is_some() => language.play_again(),
            _ => language.start(),
        }
    }

    /// Every key of an action, as a list to read.
    pub(crate) fn key_list(&self, action: Action) -> String {
        let keys = self.settings.keymap.keys(action).map(|key| self.language().key(key));
        keys.collect::<Vec<_>>().join("  ")
    }

    fn shortcut(&self, command: Command) -> Option<Key> {
        let keymap = &self.settings.keymap;
        let bound = Action::general().find(|&action| self.command_of(action) == Some(command));
        let in_replay = self.screens.top().screen == Screen::Backdrop(Backdrop::Replay);
        match command {
            Command::Start if self.screens.top().screen == Screen::Backdrop(Backdrop::Play) => {
                Some(Key::Enter)
            }
            // On a page, Enter runs whatever is selected.
            Command::Start => keymap.keys(Action::Start).last(),
            Command::Back => Some(Key::Escape),
            Command::Accept => Some(Key::Enter),
            Command::RaceGhost if in_replay => Some(Key::Enter),
            Command::Export if in_replay => Some(Key::Tab),
            Command::Nudge { forward } => {
                Some(Key::Arrow(if forward { Direction::Right } else { Direction::Left }))
            }
            Command::Speed { faster } => {
                Some(Key::Arrow(if faster { Direction::Up } else { Direction::Down }))
            }
            Command::Edit(edit) => edit.shortcut(keymap),
            _ => keymap.keys(bound?).next(),
        }
    }
}
