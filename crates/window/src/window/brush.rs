//! Tells a stroke on the editor's canvas from all that only looks like one: a right click, a pinch,
//! and the second half of the double click that opened the editor.

use std::collections::BTreeSet;
use std::time::Duration;

use eframe::egui::{Event, PointerButton, Pos2, TouchId, TouchPhase};
use tanchi_app::{DOUBLE_CLICK, Edit};

use crate::board::Camera;
use crate::touch::TAP_SLIDE;

/// The second finger of a pinch lands within this time of the first.
const PINCH_DELAY: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct Brush {
    stroke: Option<Stroke>,
    fingers: BTreeSet<TouchId>,
    /// Where and when the latest press was, unless it was on the canvas.
    press_elsewhere: Option<(Pos2, Duration)>,
}

struct Stroke {
    start: Pos2,
    since: Duration,
    /// The points that haven't been painted yet. A finger's wait until it is known to be alone.
    waiting: Vec<Pos2>,
    has_slid: bool,
    has_painted: bool,
}

impl Brush {
    /// Follows a frame's events. `canvas` is where the canvas is, while nothing is in front of it.
    pub(super) fn follow(
        &mut self,
        events: &[Event],
        now: Duration,
        canvas: Option<Camera>,
    ) -> Vec<Edit> {
        // A finger is reported as a mouse too.
        let is_mouse = self.fingers.is_empty()
            && !events.iter().any(|event| matches!(event, Event::Touch { .. }));
        let mut edits = Vec::new();
        for event in events {
            match *event {
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                    self.fingers.insert(id);
                    self.press(pos, now, canvas.filter(|_| self.fingers.len() == 1));
                }
                Event::Touch { phase: TouchPhase::Move, pos, .. } => self.slide(pos, TAP_SLIDE),
                Event::Touch { id, phase, .. } => {
                    self.fingers.remove(&id);
                    edits.extend(self.lift(canvas.filter(|_| phase == TouchPhase::End)));
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }
                    if is_mouse =>
                {
                    if pressed {
                        self.press(pos, now, canvas)
                    } else {
                        edits.extend(self.lift(canvas))
                    }
                }
                Event::PointerMoved(pos) if is_mouse => self.slide(pos, 0.0),
                _ => {}
            }
        }
        if let Some((stroke, canvas)) = self.stroke.as_mut().zip(canvas)
            && (is_mouse || (stroke.has_slid && now >= stroke.since + PINCH_DELAY))
        {
            edits.extend(stroke.paint(canvas));
        }
        edits
    }

    fn press(&mut self, at: Pos2, now: Duration, canvas: Option<Camera>) {
        let is_on_canvas = canvas.is_some_and(|canvas| canvas.window.contains(at));
        let is_second_click = self.press_elsewhere.is_some_and(|(first, then)| {
            first.distance(at) < TAP_SLIDE && now < then + DOUBLE_CLICK
        });
        // A pinch that has just ended doesn't hold the next tap back.
        self.press_elsewhere = (!is_on_canvas && self.fingers.len() < 2).then_some((at, now));
        self.stroke = (is_on_canvas && !is_second_click).then(|| Stroke {
            start: at,
            since: now,
            waiting: vec![at],
            has_slid: false,
            has_painted: false,
        });
    }

    /// A stroke stays a dot until it has gone further than `slack`.
    fn slide(&mut self, to: Pos2, slack: f32) {
        if let Some(stroke) = &mut self.stroke {
            stroke.has_slid |= stroke.start.distance(to) > slack;
            stroke.waiting.extend(stroke.has_slid.then_some(to));
        }
    }

    fn lift(&mut self, canvas: Option<Camera>) -> Vec<Edit> {
        self.stroke
            .take()
            .zip(canvas)
            .map_or(Vec::new(), |(mut stroke, canvas)| stroke.paint(canvas))
    }
}

impl Stroke {
    fn paint(&mut self, canvas: Camera) -> Vec<Edit> {
        let in_sight = self.waiting.drain(..).filter(|&point| canvas.window.contains(point));
        let edit = |cell| {
            if std::mem::replace(&mut self.has_painted, true) {
                Edit::Drag(cell)
            } else {
                Edit::Press(cell)
            }
        };
        in_sight.filter_map(|point| canvas.cell_at(point)).map(edit).collect()
    }
}
