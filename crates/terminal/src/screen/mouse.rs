//! From the terminal's mouse to the app's inputs.

use std::time::Duration;

use ratatui_core::layout::Position;
use tanchi_app::{Command, DOUBLE_CLICK, Edit, Input, Key, Viewport};
use tanchi_rules::{Cell, Direction};
use termina::event::MouseEventKind::{
    Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp,
};
use termina::event::{Modifiers, MouseButton, MouseEvent};

use crate::draw::{Placement, Target, Targets};

/// How far a notch of the wheel pans the editor, in cells.
const NOTCH: f32 = 3.0;

#[derive(Default)]
pub(super) struct Mouse {
    /// What the latest press began on the editor's canvas.
    grip: Option<Grip>,
    /// Where and when the latest press was, unless it was on the canvas.
    press_elsewhere: Option<(Position, Duration)>,
}

#[derive(Clone, Copy)]
enum Grip {
    Painting,
    /// This cell stays under the pointer.
    Panning(Cell),
}

impl Mouse {
    /// What an event means, given where the last frame drew things.
    pub(super) fn follow(
        &mut self,
        event: MouseEvent,
        now: Duration,
        targets: &Targets,
    ) -> Vec<Input> {
        let at = Position::new(event.column, event.row);
        let target = targets.at(at);
        if let Down(button) = event.kind {
            self.press(button, at, now, target);
        }
        match (event.kind, target) {
            (_, Some(Target::Canvas(placement, viewport))) => {
                self.on_canvas(event, at, placement, viewport).into_iter().collect()
            }
            (Down(MouseButton::Left), Some(Target::Item { place, command, .. })) => {
                vec![Input::Point(place), Input::Command(command)]
            }
            (Moved, Some(Target::Item { place, hovers: true, .. })) => vec![Input::Point(place)],
            (ScrollUp, Some(Target::Item { .. })) => vec![Input::Key(Key::Arrow(Direction::Up))],
            (ScrollDown, Some(Target::Item { .. })) => {
                vec![Input::Key(Key::Arrow(Direction::Down))]
            }
            (Down(MouseButton::Left), Some(Target::Button(command))) => {
                vec![Input::Command(command)]
            }
            (Down(MouseButton::Left) | Drag(MouseButton::Left), Some(Target::Step(step))) => {
                vec![Input::Command(Command::Seek(step))]
            }
            _ => Vec::new(),
        }
    }

    fn press(&mut self, button: MouseButton, at: Position, now: Duration, target: Option<Target>) {
        let first = self.press_elsewhere.take();
        // The second half of the double click that opened the editor.
        let is_second_click =
            first.is_some_and(|(first, then)| first == at && now < then + DOUBLE_CLICK);
        self.grip = match target {
            Some(Target::Canvas(..)) if is_second_click => None,
            Some(Target::Canvas(..)) if button == MouseButton::Left => Some(Grip::Painting),
            Some(Target::Canvas(placement, _)) => placement.cell_at(at).map(Grip::Panning),
            _ => {
                self.press_elsewhere = Some((at, now));
                None
            }
        };
    }

    fn on_canvas(
        &self,
        event: MouseEvent,
        at: Position,
        placement: Placement,
        viewport: Viewport,
    ) -> Option<Input> {
        let (cell, middle) = (placement.cell_at(at)?, placement.middle());
        let edit = |edit| Input::Command(Command::Edit(edit));
        let pan = |x: f32, y: f32| {
            let centre = (f32::from(middle.x) + x, f32::from(middle.y) + y);
            Input::Viewport(Viewport { centre, ..viewport })
        };
        let notch = if matches!(event.kind, ScrollUp | ScrollLeft) { -NOTCH } else { NOTCH };
        Some(match (event.kind, self.grip) {
            (Down(_), Some(Grip::Painting)) => edit(Edit::Press(cell)),
            (Drag(_), Some(Grip::Painting)) => edit(Edit::Drag(cell)),
            (Drag(_), Some(Grip::Panning(held))) => {
                pan(f32::from(held.x) - f32::from(cell.x), f32::from(held.y) - f32::from(cell.y))
            }
            (ScrollUp | ScrollDown, _) if event.modifiers.contains(Modifiers::CONTROL) => {
                edit(Edit::Zoom { closer: event.kind == ScrollUp })
            }
            (ScrollUp | ScrollDown, _) if event.modifiers.is_empty() => pan(0.0, notch),
            (ScrollUp | ScrollDown | ScrollLeft | ScrollRight, _) => pan(notch, 0.0),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use ratatui_core::buffer::Buffer;
    use ratatui_core::layout::Rect;
    use tanchi_app::{App, FrontEnd, Language, Launch, Memory};

    use super::*;
    use crate::draw::{Depth, Display, draw};

    #[test]
    fn only_a_press_that_is_meant_for_the_canvas_paints() {
        let launch = Launch::new(FrontEnd::Terminal, Language::English);
        let mut app = App::new(Memory::default(), launch).unwrap();
        app.handle(Duration::ZERO, Input::Command(Command::NewLevel));
        let display = Display { depth: Depth::detect(), has_half_blocks: true };
        let editor =
            draw(&app.view(), display, &mut Buffer::empty(Rect::new(0, 0, 80, 24))).targets;
        let mut mouse = Mouse::default();
        let mut paints = |kind, ms, targets: &Targets| {
            let event = MouseEvent { kind, column: 40, row: 10, modifiers: Modifiers::NONE };
            let inputs = mouse.follow(event, Duration::from_millis(ms), targets);
            matches!(inputs[..], [Input::Command(Command::Edit(_))])
        };
        let (left, right) = (MouseButton::Left, MouseButton::Right);
        assert!(!paints(Down(left), 0, &Targets::default()));
        assert!(!paints(Down(left), 200, &editor), "a double click that opened the editor");
        assert!(!paints(Drag(left), 250, &editor));
        assert!(!paints(Down(right), 1000, &editor));
        assert!(paints(Down(left), 1200, &editor) && paints(Drag(left), 1250, &editor));
    }
}
