//! One snake's turns, at about a byte each, so that a replay in memory is no larger than its file.

use std::sync::Arc;

use crate::grid::Direction;

/// A byte holds a direction in its low two bits, and the steps since the last byte in the rest.
/// This many steps, the most that fit, mean that they passed with no turn.
const LONG_WAIT: u64 = 63;

/// A change of heading. Going straight on isn't written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// How many steps came before it.
    pub step: u64,
    pub direction: Direction,
}

/// The turns of one seat, in order. Copies share their memory until one of them grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    bytes: Arc<Vec<u8>>,
    count: u64,
    last_step: u64,
}

/// How far a list of [`Turns`] has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bookmark {
    place: usize,
    step: u64,
}

impl Turns {
    /// Adds a turn, which must come after all the others.
    pub fn push(&mut self, turn: Turn) {
        let bytes = Arc::make_mut(&mut self.bytes);
        let steps = turn.step - self.last_step;
        bytes.extend((0..steps / LONG_WAIT).map(|_| (LONG_WAIT as u8) << 2));
        bytes.push(((steps % LONG_WAIT) as u8) << 2 | turn.direction as u8);
        self.count += 1;
        self.last_step = turn.step;
    }

    pub fn iter(&self) -> impl Iterator<Item = Turn> {
        let mut bookmark = Bookmark::default();
        std::iter::from_fn(move || self.take_due(&mut bookmark, u64::MAX))
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    /// Reads the next turn, if it comes no later than `step`.
    pub(crate) fn take_due(&self, bookmark: &mut Bookmark, step: u64) -> Option<Turn> {
        loop {
            let byte = *self.bytes.get(bookmark.place)?;
            let wait = u64::from(byte >> 2);
            if bookmark.step + wait > step {
                return None;
            }
            *bookmark = Bookmark { place: bookmark.place + 1, step: bookmark.step + wait };
            if wait < LONG_WAIT {
                let direction = Direction::ALL[usize::from(byte & 3)];
                return Some(Turn { step: bookmark.step, direction });
            }
        }
    }
}
