//! Steering by finger: swipes anywhere, and the direction pad.

mod pad;
mod swipe;

use std::collections::BTreeMap;

use eframe::egui::{Event, Pos2, Rect, TouchId, TouchPhase, Ui, Vec2};
pub(crate) use pad::PAD_SIDE;
use pad::Pad;
use swipe::Swipe;
pub(crate) use swipe::TAP_SLIDE;
use tanchi_rules::Direction;

use crate::widgets::Kit;

/// The fingers on the screen.
#[derive(Default)]
pub(crate) struct Touch {
    /// Whether the player steers by touch. Only then may a board be turned, or the pad be shown.
    pub(crate) is_in_use: bool,
    fingers: BTreeMap<TouchId, Finger>,
    /// Where the pad was on the last frame.
    pad: Option<Pad>,
}

/// A finger stays what it landed as, wherever it slides to.
enum Finger {
    Swiping(Swipe),
    OnPad { pad: Pad, key: Option<Direction> },
}

impl Touch {
    /// Follows one event. Returns the turn that it asks for, as it looks on the screen.
    pub(crate) fn follow(&mut self, event: &Event) -> Option<Direction> {
        let &Event::Touch { id, phase, pos, .. } = event else { return None };
        match phase {
            TouchPhase::Start => {
                self.is_in_use = true;
                let finger = match self.pad.filter(|pad| pad.catches(pos)) {
                    Some(pad) => Finger::OnPad { pad, key: None },
                    None => Finger::Swiping(Swipe::new(pos)),
                };
                self.fingers.insert(id, finger);
                self.fingers.get_mut(&id)?.slide(pos)
            }
            TouchPhase::Move => self.fingers.get_mut(&id)?.slide(pos),
            TouchPhase::End | TouchPhase::Cancel => match self.fingers.remove(&id)? {
                Finger::Swiping(swipe) if phase == TouchPhase::End => swipe.lift(pos),
                _ => None,
            },
        }
    }

    /// Makes no more turns of the strokes that have begun.
    pub(crate) fn forget_swipes(&mut self) {
        self.fingers.retain(|_, finger| matches!(finger, Finger::OnPad { .. }));
    }

    /// Draws the pad in its place, if it has one, and takes the next touches there as presses.
    pub(crate) fn show_pad(&mut self, ui: &Ui, kit: &Kit, place: Option<Rect>) {
        self.pad = place.map(Pad);
        if let Some(pad) = self.pad {
            pad.show(ui, kit, self.held_key());
        }
    }

    fn held_key(&self) -> Option<Direction> {
        self.fingers.values().find_map(|finger| match finger {
            Finger::OnPad { key, .. } => *key,
            Finger::Swiping(_) => None,
        })
    }
}

impl Finger {
    fn slide(&mut self, to: Pos2) -> Option<Direction> {
        match self {
            Self::Swiping(swipe) => swipe.slide(to),
            Self::OnPad { pad, key } => {
                let under = pad.key_at(to, *key)?;
                (key.replace(under) != Some(under)).then_some(under)
            }
        }
    }
}

/// The direction nearest to `way`.
fn nearest(way: Vec2) -> Direction {
    match way.x.abs() > way.y.abs() {
        true if way.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if way.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}

/// Whether `way` is well clear of the diagonals: within 30 degrees of a direction.
fn is_clear(way: Vec2) -> bool {
    way.abs().min_elem() <= way.length() / 2.0
}

#[cfg(test)]
mod tests;
