//! Changing a setting from a menu.

use tanchi_rules::{Twist, Twists};

use crate::app::App;
use crate::command::{Menu, Screen};
use crate::keymap::Keymap;
use crate::settings::{Change, Choice, Setting};
use crate::view::Backdrop;

impl App {
    pub(crate) fn choose(&mut self, choice: Choice) {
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

    pub(crate) fn close_choices(&mut self, setting: Setting) {
        if self.screens.top().screen == Screen::Menu(Menu::Choices(setting)) {
            self.screens.pop();
        }
    }

    pub(crate) fn adjust(&mut self, setting: Setting, forward: bool) {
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

    pub(crate) fn toggle_twist(&mut self, twist: Twist) {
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

    pub(crate) fn reset_keys(&mut self) {
        self.settings.keymap = Keymap::default();
        self.store.save_setting(Change::DefaultKeys);
    }
}
