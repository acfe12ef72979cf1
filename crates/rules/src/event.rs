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
    /// Under `hunger`, a warning that health is low.
    Famished {
        seat: usize,
    },
    FoodMoved {
        from: Cell,
        to: Cell,
    },
    /// Under `magnet`, a food has been pulled right in front of a head.
    FoodDrawnIn {
        seat: usize,
    },
    /// Under `night`, a meal has made a light bright again.
    Brightened {
        seat: usize,
    },
    /// Under `moths`, a food has turned back from something, onto `cell`.
    Bounced {
        cell: Cell,
    },
    /// Under `moult`, a snake begins to leave a skin.
    Moulted {
        seat: usize,
    },
    Crumbled {
        cell: Cell,
    },
    FuseLit {
        cell: Cell,
    },
    Banged {
        cell: Cell,
    },
    /// A blast caught a body. `points` is what it cost.
    Singed {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    ExitOpened {
        cell: Cell,
    },
    /// The lock on `cell` has opened, and its key is gone.
    Unlocked {
        cell: Cell,
        key: Cell,
        pair: u8,
    },
    /// A crate has moved.
    Pushed {
        from: Cell,
        to: Cell,
    },
    /// A crate has become a food.
    Delivered {
        cell: Cell,
    },
    /// A crate has broken, and its food is lost.
    Smashed {
        cell: Cell,
    },
    /// A food has lost its shield, most often by being eaten.
    ShieldFell {
        cell: Cell,
    },
    /// A current has turned a snake.
    Carried {
        seat: usize,
    },
    /// Under `mirror`, the meal of this step was the twin's.
    TwinAte,
    /// Under `gaps`, a head is passing through a body.
    Crossed {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    StageRose {
        stage: u32,
    },
    RoundStarted,
}
