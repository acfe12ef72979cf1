//! Running commands.

use tanchi_rules::{Twist, Twists};

use crate::app::App;
use crate::command::{Command, Menu, Prompt, Screen};
use crate::input::{Effect, half_width};
use crate::keymap::Keymap;
use crate::play::Help;
use crate::settings::{Change, Choice, Setting};
use crate::tempo::Tempo;
use crate::view::Backdrop;

impl App {
    /// Runs a command, or says why it can't be run.
    pub(crate) fn run(&mut self, command: Command) {
        if let Some(reason) = self.why_not(command) {
            return self.reply(reason);
        }
        let now = self.now;
        match command {
            Command::Start => self.start(),
            Command::Continue => self.continue_saved_game(),
            Command::Pause => self.toggle_pause(),
            Command::EndGame => self.end_game(),
            Command::Hint => self.toggle_help(Help::Hint),
            Command::Autopilot => self.toggle_help(Help::Autopilot),
            Command::StartVersus => self.start_match(),
            Command::StartDaily => self.start_daily(),
            Command::StartLevel(place) => self.start_campaign_level(place),
            Command::StartOwnLevel(place) => self.start_own_level(place),
            Command::WatchAutopilot => self.watch_autopilot(self.settings.solo_rules()),

            Command::Open(screen) => self.open(screen),
            Command::Back => self.back(),
            Command::Leaf { forward } => self.leaf(forward),
            Command::Accept => self.accept(),
            Command::Title => self.go_home(),
            Command::Quit => self.open(Screen::ConfirmQuit),
            Command::QuitNow => self.quit(),

            Command::Choose(choice) => {
                self.choose(choice);
                self.close_choices(choice.setting());
            }
            Command::Adjust { setting, forward } => self.adjust(setting, forward),
            Command::ToggleTwist(twist) => self.toggle_twist(twist),
            Command::ResetKeys => {
                self.settings.keymap = Keymap::default();
                self.store.save_setting(Change::DefaultKeys);
            }

            Command::WatchEntry(row) => self.watch_entry(row),
            Command::WatchLastGame => self.watch_last_game(),
            Command::Seek(step) => self.viewer.iter_mut().for_each(|viewer| viewer.seek(step)),
            Command::Nudge { forward } => {
                self.viewer.iter_mut().for_each(|viewer| viewer.nudge(forward, now))
            }
            Command::Speed { faster } => {
                self.tempo_mut().into_iter().for_each(|tempo| tempo.change(faster))
            }
            Command::RaceGhost => self.race_ghost(),
            Command::Export => self.export(),
            Command::CopyResult => self.copy_daily_result(),
            Command::CopyLink => self.copy_link(),
            Command::OpenFile => {
                self.pause_game();
                self.effects.push(Effect::PickFile);
            }

            Command::NewLevel => self.edit_own_level(None),
            Command::EditOwnLevel(place) => self.edit_own_level(Some(place)),
            Command::Edit(edit) => self.edit(edit),
        }
    }

    pub(crate) fn toggle_pause(&mut self) {
        let (now, is_paused) = (self.now, self.is_paused());
        match (self.screens.backdrop(), &mut self.viewer, &mut self.watched) {
            (Backdrop::Replay, Some(viewer), _) => viewer.toggle(now),
            (Backdrop::Watch, _, Some(demo)) => demo.tempo.toggle(now),
            _ if is_paused => self.go(),
            _ => self.pause_game(),
        }
    }

    pub(crate) fn pause_game(&mut self) {
        if self.is_in_progress() && !self.is_paused() {
            self.play.iter_mut().for_each(|play| play.pause(self.now));
            // A pause is often the last that is seen of a player, or of a browser's tab.
            self.save_game();
        }
    }

    /// Closes the pages over the board, and sets the game going.
    pub(crate) fn go(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|_| self.has_room) {
            self.screens.raise(Screen::Backdrop(Backdrop::Play));
            play.go(self.now);
        }
    }

    fn toggle_help(&mut self, help: Help) {
        let from_menu = self.screens.top().screen == Screen::Menu(Menu::Pause);
        self.screens.raise(Screen::Backdrop(Backdrop::Play));
        if self.play.as_ref().is_some_and(|play| !play.notes.assisted) {
            self.reply(self.language().now_assisted());
        }
        self.play.iter_mut().for_each(|play| play.toggle(help, self.now));
        if from_menu && self.is_paused() {
            self.go();
        }
    }

    /// The pace of the replay or the screensaver on screen.
    pub(crate) fn tempo(&self) -> Option<Tempo> {
        match self.backdrop() {
            Backdrop::Replay => Some(self.viewer.as_ref()?.tempo),
            Backdrop::Watch => Some(self.watched.as_ref()?.tempo),
            _ => None,
        }
    }

    fn tempo_mut(&mut self) -> Option<&mut Tempo> {
        match self.backdrop() {
            Backdrop::Replay => Some(&mut self.viewer.as_mut()?.tempo),
            Backdrop::Watch => Some(&mut self.watched.as_mut()?.tempo),
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.settings.set(choice);
        self.store.save_setting(Change::Choice(choice));
        // The player has asked for another board than the flags did.
        if matches!(choice, Choice::Mode(_) | Choice::Size(_) | Choice::Arena(_)) {
            (self.settings.board, self.settings.level) = (None, None);
        }
        match choice {
            Choice::Mute(true) => self.reply(self.language().muted()),
            Choice::Mute(false) => self.reply(self.language().unmuted()),
            _ if choice.setting().is_locked_in_play() => self.refresh_waiting_board(),
            _ => {}
        }
    }

    fn close_choices(&mut self, setting: Setting) {
        if self.screens.top().screen == Screen::Menu(Menu::Choices(setting)) {
            self.screens.pop();
        }
    }

    fn adjust(&mut self, setting: Setting, forward: bool) {
        let choices = setting.choices(self.face);
        let current = choices.iter().position(|&choice| choice == self.settings.get(setting));
        let stride = if forward { 1 } else { choices.len() - 1 };
        self.choose(choices[current.map_or(0, |place| (place + stride) % choices.len())]);
    }

    /// The twists that the Twists menu is about: the level's in the editor, or else the player's.
    pub(crate) fn twists(&self) -> Twists {
        let edited = self.editor.as_ref().filter(|_| self.backdrop() == Backdrop::Editor);
        edited.map_or(self.settings.twists, |editor| editor.level().twists)
    }

    fn toggle_twist(&mut self, twist: Twist) {
        let twists = self.twists().toggled(twist);
        match &mut self.editor {
            Some(editor) if self.screens.backdrop() == Backdrop::Editor => {
                editor.set_twists(twists)
            }
            _ => {
                self.settings.twists = twists;
                self.store.save_setting(Change::Twists(twists));
                self.refresh_waiting_board();
            }
        }
    }

    fn accept(&mut self) {
        let Screen::Prompt(prompt) = self.screens.top().screen else { return };
        let language = self.language();
        let text = self.typing.text.trim().to_owned();
        let figures: String = text.chars().map(half_width).collect();
        let refusal = match (prompt, &mut self.editor) {
            (Prompt::PlayerName, _) => {
                self.name_last_game(text);
                None
            }
            (Prompt::Number(setting), _) => match setting.parse(&figures) {
                Some(choice) => {
                    self.notices.dismiss_reply();
                    self.screens.pop();
                    return self.run(Command::Choose(choice));
                }
                None => Some(language.allowed_values(language.allowed(setting))),
            },
            (Prompt::LevelName, Some(editor)) => editor.set_property(prompt, &text, language).err(),
            (_, Some(editor)) => editor.set_property(prompt, &figures, language).err(),
            (_, None) => None,
        };
        match refusal {
            Some(reason) => self.reply(reason),
            None => {
                self.notices.dismiss_reply();
                self.screens.pop();
            }
        }
    }
}
