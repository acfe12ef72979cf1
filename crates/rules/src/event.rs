//! What a step reports.

use crate::grid::Cell;

/// Something that a step caused, for sounds and animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ate {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    CaughtBonus {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    /// `points` is what it cost.
    Poisoned {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    Crashed {
        seat: usize,
    },
    /// Under `zen`, a fatal move was not made.
    Waited {
        seat: usize,
    },
    Flipped {
        seat: usize,
    },
    BrickRaised {
        cell: Cell,
    },
    StageRose {
        stage: u32,
    },
    RoundStarted,
}
