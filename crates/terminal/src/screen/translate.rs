//! From the terminal's keys and clicks to the app's inputs.

use ratatui_core::layout::Position;
use tanchi_app::{Command, Edit, Input, Key};
use tanchi_rules::Direction;
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::draw::{Target, Targets};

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
        (KeyCode::Char('h'), true) | (KeyCode::Backspace | KeyCode::Delete, _) => Key::Backspace,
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

/// What a mouse event means, given where the last frame drew things.
pub(super) fn mouse(event: MouseEvent, targets: &Targets) -> Vec<Input> {
    const LEFT_DOWN: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
    const LEFT_DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);

    let at = Position::new(event.column, event.row);
    let edit = |edit| Input::Command(Command::Edit(edit));
    match (event.kind, targets.at(at)) {
        (LEFT_DOWN, Some(Target::Item { place, command, .. })) => {
            vec![Input::Point(place), Input::Command(command)]
        }
        (MouseEventKind::Moved, Some(Target::Item { place, hovers: true, .. })) => {
            vec![Input::Point(place)]
        }
        (MouseEventKind::ScrollUp, Some(Target::Item { .. })) => {
            vec![Input::Key(Key::Arrow(Direction::Up))]
        }
        (MouseEventKind::ScrollDown, Some(Target::Item { .. })) => {
            vec![Input::Key(Key::Arrow(Direction::Down))]
        }
        (LEFT_DOWN, Some(Target::Button(command))) => vec![Input::Command(command)],
        (LEFT_DOWN | LEFT_DRAG, Some(Target::Step(step))) => {
            vec![Input::Command(Command::Seek(step))]
        }
        (LEFT_DOWN, Some(Target::Canvas(placement))) => {
            placement.cell_at(at).map(Edit::Press).map(edit).into_iter().collect()
        }
        (LEFT_DRAG, Some(Target::Canvas(placement))) => {
            placement.cell_at(at).map(Edit::Drag).map(edit).into_iter().collect()
        }
        _ => Vec::new(),
    }
}
