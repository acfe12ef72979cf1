//! Stopping a game and setting it going, by hand or with the autopilot.

use crate::app::App;
use crate::command::{Menu, Screen};
use crate::play::Assist;
use crate::view::Backdrop;

impl App {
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

    pub(crate) fn toggle_assist(&mut self, assist: Assist) {
        let from_menu = self.screens.top().screen == Screen::Menu(Menu::Pause);
        self.screens.raise(Screen::Backdrop(Backdrop::Play));
        if self.play.as_ref().is_some_and(|play| !play.notes.assisted) {
            self.reply(self.language().now_assisted());
        }
        self.play.iter_mut().for_each(|play| play.toggle(assist, self.now));
        if from_menu && self.is_paused() {
            self.go();
        }
    }
}
