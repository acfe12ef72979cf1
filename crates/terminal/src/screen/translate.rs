//! From the terminal's keys to the app's inputs.

use tanchi_app::{Input, Key};
use tanchi_rules::Direction;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers};

/// A key, sorted by who deals with it.
pub(super) enum Press {
    App(Input),
    Suspend,
    Repaint,
}

pub(super) fn key(event: KeyEvent) -> Option<Press> {
    // Some terminals report a key going up as well, and it mustn't act twice.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let key = match (event.code, event.modifiers.contains(Modifiers::CONTROL)) {
        (KeyCode::Char('c'), true) => return Some(Press::App(Input::Close)),
        (KeyCode::Char('z'), true) => return Some(Press::Suspend),
        (KeyCode::Char('l'), true) => return Some(Press::Repaint),
        (KeyCode::Char('j'), true) | (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Char('h'), true) | (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Delete, _) => Key::Delete,
        (KeyCode::Char(character), false) => Key::Char(character),
        (KeyCode::Up, _) => Key::Arrow(Direction::Up),
        (KeyCode::Right, _) => Key::Arrow(Direction::Right),
        (KeyCode::Down, _) => Key::Arrow(Direction::Down),
        (KeyCode::Left, _) => Key::Arrow(Direction::Left),
        (KeyCode::Function(number), _) => Key::Function(number),
        (KeyCode::Escape, _) => Key::Escape,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    };
    Some(Press::App(Input::Key(key)))
}
