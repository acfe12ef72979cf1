//! The stack of screens, and moving about in it.

use crate::app::App;
use crate::command::{Command, Menu, Screen};
use crate::prompts::Typing;
use crate::view::Backdrop;

/// A screen, and where the player is in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer {
    pub(crate) screen: Screen,
    pub(crate) selected: usize,
    pub(crate) sheet: usize,
}

/// The title is always at the bottom, so there is always something to go back to.
pub(crate) struct Screens {
    title: Layer,
    above: Vec<Layer>,
}

impl Layer {
    fn new(screen: Screen) -> Self {
        Self { screen, selected: 0, sheet: 0 }
    }
}

impl Default for Screens {
    fn default() -> Self {
        Self { title: Layer::new(Screen::Backdrop(Backdrop::Title)), above: Vec::new() }
    }
}

impl Screens {
    pub(crate) fn top(&self) -> Layer {
        *self.above.last().unwrap_or(&self.title)
    }

    pub(crate) fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.title)
    }

    pub(crate) fn backdrop(&self) -> Backdrop {
        let backdrop = |layer: &Layer| match layer.screen {
            Screen::Backdrop(backdrop) => Some(backdrop),
            _ => None,
        };
        self.above.iter().rev().find_map(backdrop).unwrap_or(Backdrop::Title)
    }

    pub(crate) fn contains(&self, screen: Screen) -> bool {
        self.above.iter().any(|layer| layer.screen == screen)
    }

    /// Puts `screen` on top. If it is already open, everything over it is closed instead.
    pub(crate) fn raise(&mut self, screen: Screen) {
        if screen == self.title.screen {
            self.above.clear();
        } else if let Some(place) = self.above.iter().position(|layer| layer.screen == screen) {
            self.above.truncate(place + 1);
        } else {
            self.above.push(Layer::new(screen));
        }
    }

    pub(crate) fn pop(&mut self) {
        self.above.pop();
    }
}

impl App {
    /// Opens a page over whatever is there. That pauses the game.
    pub(crate) fn open(&mut self, screen: Screen) {
        self.pause_game();
        // A question that is covered up has been left.
        while matches!(
            self.screens.top().screen,
            Screen::Rebind(_) | Screen::ConfirmQuit | Screen::ConfirmDelete(_)
        ) {
            self.screens.pop();
        }
        if let Screen::Prompt(prompt) = screen {
            self.typing = Typing { text: self.offer(prompt), is_offer: true };
        }
        self.screens.raise(screen);
        self.load_page();
    }

    pub(crate) fn back(&mut self) {
        match self.screens.top().screen {
            Screen::Backdrop(Backdrop::Title) => self.run(Command::Quit),
            Screen::Backdrop(Backdrop::Play) => self.open(Screen::Menu(Menu::Pause)),
            Screen::Backdrop(Backdrop::Editor) => self.open(Screen::Menu(Menu::Editor)),
            Screen::Menu(Menu::Pause) if self.is_paused() => self.toggle_pause(),
            Screen::Results => self.go_home(),
            Screen::Prompt(_) | Screen::Rebind(_) => {
                self.notices.dismiss_reply();
                self.screens.pop();
            }
            _ => self.screens.pop(),
        }
    }

    /// Leaves for the title, or for the editor if the game was a try of its level.
    pub(crate) fn go_home(&mut self) {
        if self.backdrop() == Backdrop::Editor {
            self.close_editor();
        } else {
            self.leave_game();
        }
    }

    pub(crate) fn leave_game(&mut self) {
        self.put_game_away();
        self.save = self.store.latest_save();
        self.screens.top_mut().selected = 0;
    }

    /// Saves any game in progress, and closes every screen down to the editor or the title.
    pub(crate) fn put_game_away(&mut self) {
        self.pause_game();
        self.save_game();
        (self.play, self.outcome, self.viewer, self.watched) = (None, None, None, None);
        let home = if self.editor.is_some() { Backdrop::Editor } else { Backdrop::Title };
        self.screens.raise(Screen::Backdrop(home));
    }
}
