//! The menu that Esc opens over a game.

use crate::keyboard::{Action, Key};
use crate::layer::{Context, Cursor, Dialog, Layer, PageBuilder, Request};
use crate::protocol::{Command, Menu, Page, Screen};

pub(super) struct PauseMenu;

fn is_paused(cx: &Context) -> bool {
    cx.situation().game.as_ref().is_some_and(|game| game.is_paused)
}

/// The way back to the board.
fn first_command(cx: &Context) -> Command {
    if cx.situation().game_in_progress().is_some() { Command::Pause } else { Command::Start }
}

impl Dialog for PauseMenu {
    fn screen(&self) -> Screen {
        Screen::PauseMenu
    }
}

impl Layer for PauseMenu {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let mut page = builder.menu([
            first_command(builder.cx),
            Command::EndGame,
            Command::Restart,
            Command::Hint,
            Command::Autopilot,
            Command::SetUp,
            Command::menu(Menu::Settings),
            Command::Open(Screen::HallOfFame),
            Command::Open(Screen::HowToPlay),
            Command::Title,
            Command::Quit,
        ]);
        if is_paused(builder.cx) {
            page.title = builder.cx.language().paused();
        } else {
            page.items.push(builder.item(Command::Back));
        }
        Some(page)
    }

    fn press(&mut self, key: Key, cursor: Cursor, cx: &mut Context) -> bool {
        let goes_on =
            cursor.selected == 0 && cx.settings.keymap.general_action(key) == Some(Action::Pause);
        if goes_on {
            cx.run(first_command(cx));
        }
        goes_on
    }

    fn back(&mut self, cx: &mut Context) {
        cx.ask(if is_paused(cx) { Request::Run(Command::Resume) } else { Request::Close });
    }
}
