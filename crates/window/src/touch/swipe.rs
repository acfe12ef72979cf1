//! Reads turns out of one finger's stroke, while it is being drawn.

use eframe::egui::Pos2;
use tanchi_rules::Direction;

use super::{is_clear, nearest};

/// How far a finger goes, in points, for the first turn of a stroke.
const FIRST_TURN: f32 = 14.0;
/// A finger that slides less than this has still tapped what it landed on.
pub(crate) const TAP_SLIDE: f32 = FIRST_TURN;
/// A later turn takes more, because a thumb hooks as it leaves the glass.
const LATER_TURN: f32 = 22.0;
/// A stroke that lifts before its first turn still counts from this length. Any less is a tap.
const FLICK: f32 = 8.0;

/// One stroke.
pub(super) struct Swipe {
    /// Where the next turn is measured from.
    anchor: Pos2,
    /// The latest turn.
    heading: Option<Direction>,
}

impl Swipe {
    pub(super) fn new(start: Pos2) -> Self {
        Self { anchor: start, heading: None }
    }

    /// The turn that has just become clear.
    pub(super) fn slide(&mut self, to: Pos2) -> Option<Direction> {
        let way = to - self.anchor;
        let (direction, length) = (nearest(way), way.length());
        let is_turn = match self.heading {
            // A slanting stroke is given longer to straighten, and then the benefit of the doubt.
            None => length >= if is_clear(way) { FIRST_TURN } else { 2.0 * FIRST_TURN },
            Some(heading) => direction != heading && length >= LATER_TURN && is_clear(way),
        };
        // The anchor keeps up with the finger, so that a turn is measured from its corner.
        let goes_on = |heading| direction == heading || length >= LATER_TURN;
        if is_turn || self.heading.is_some_and(goes_on) {
            self.anchor = to;
        }
        is_turn.then(|| *self.heading.insert(direction))
    }

    /// The turn of a flick that was over before it could be clear.
    pub(super) fn lift(self, at: Pos2) -> Option<Direction> {
        let way = at - self.anchor;
        (self.heading.is_none() && way.length() >= FLICK).then(|| nearest(way))
    }
}
