//! One snake's choice of a move, somewhere in the search.

use tanchi_rules::Direction;

use super::hunches::Line;
use crate::maze::Stride;

/// The scores that still matter: below `low` we have a better move, above `high` the foes have.
#[derive(Clone, Copy)]
pub(super) struct Window {
    low: i32,
    high: i32,
}

impl Window {
    pub(super) const WHOLE: Self = Self { low: i32::MIN, high: i32::MAX };
}

/// The moves that a snake has yet to try, and the best score of those that it has tried.
#[derive(Clone)]
pub(super) struct Choice {
    /// The snake's place among those whose moves are searched. Ours is the first.
    pub(super) place: usize,
    pub(super) line: Line,
    pub(super) window: Window,
    pub(super) best: i32,
    options: [Option<Stride>; 3],
    count: usize,
    tried: usize,
}

impl Choice {
    pub(super) fn new(
        place: usize,
        line: Line,
        window: Window,
        moves: impl Iterator<Item = Stride>,
    ) -> Self {
        let (mut options, mut count) = ([None; 3], 0);
        for (option, next) in options.iter_mut().zip(moves) {
            *option = Some(next);
            count += 1;
        }
        let best = if place > 0 { i32::MAX } else { i32::MIN };
        // A snake with nowhere to go still has the one option, which is to crash.
        Self { place, line, window, best, options, count: count.max(1), tried: 0 }
    }

    pub(super) fn is_foes(&self) -> bool {
        self.place > 0
    }

    pub(super) fn try_first(&mut self, way: Direction) {
        if let Some(at) = self.options.iter().position(|it| it.is_some_and(|it| it.way == way)) {
            self.options.swap(0, at);
        }
    }

    /// Whether every option has been tried, or the rest can make no difference.
    pub(super) fn is_made(&self) -> bool {
        self.tried == self.count || self.window.low >= self.window.high
    }

    /// The option that is being tried. `None` is a crash.
    pub(super) fn option(&self) -> Option<Stride> {
        self.options[self.tried]
    }

    /// Takes the score of the option that was being tried, and says if it is the best so far.
    pub(super) fn weigh(&mut self, score: i32) -> bool {
        let before = self.best;
        if self.is_foes() {
            self.best = before.min(score);
            self.window.high = self.window.high.min(score);
        } else {
            self.best = before.max(score);
            self.window.low = self.window.low.max(score);
        }
        self.tried += 1;
        self.best != before
    }
}
