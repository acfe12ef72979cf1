//! What lies on the board, and the tile by which a cell records it.

use crate::grid::Cell;
use crate::placed::{Current, Shield};
use crate::quest::{Exit, Unripe};
use crate::twists::{Cracker, Skin};
use crate::weave::Weave;

/// Something that lies on the board, as opposed to its terrain and its snakes.
///
/// Whatever shows or reports a game matches on this with no default arm, so that the compiler
/// finds every place that a new thing has to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Food(Cell),
    Unripe(Unripe),
    Exit(Exit),
    Poison(Cell),
    Bonus(Bonus),
    Brick(Cell),
    Skin(Skin),
    Cracker(Cracker),
    /// It opens the lock of the same `pair`, which is listed next.
    Key {
        cell: Cell,
        pair: u8,
    },
    /// A food that is shut in.
    Lock {
        cell: Cell,
        pair: u8,
    },
    Crate(Cell),
    /// Where a crate belongs. Like a current, it stays while a snake lies on it.
    Mark(Cell),
    Current(Current),
    /// It is listed after the food that it guards.
    Shield(Shield),
}

/// The creature of the `bonus` twist, while it visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    pub steps_left: u32,
    /// The length of the whole visit.
    pub steps: u32,
}

impl Thing {
    pub fn cell(self) -> Cell {
        match self {
            Self::Food(cell) | Self::Poison(cell) | Self::Brick(cell) => cell,
            Self::Unripe(unripe) => unripe.cell,
            Self::Exit(exit) => exit.cell,
            Self::Bonus(bonus) => bonus.cell,
            Self::Skin(skin) => skin.cell,
            Self::Cracker(cracker) => cracker.cell,
            Self::Key { cell, .. } | Self::Lock { cell, .. } => cell,
            Self::Crate(cell) | Self::Mark(cell) => cell,
            Self::Current(current) => current.cell,
            Self::Shield(shield) => shield.cell,
        }
    }

    /// Whether the way to the next meal begins here.
    pub fn is_sought(&self) -> bool {
        matches!(self, Self::Food(_) | Self::Key { .. } | Self::Crate(_))
    }

    /// Under `mirror`, whatever can harm or move a snake is on both sides, so that a player who
    /// watches one head sees every danger. What is worth having lies once, for either head to take.
    pub(crate) fn reflection(self, weave: Weave) -> Option<Self> {
        let cell = weave.reflection(self.cell())?;
        Some(match self {
            Self::Food(_) | Self::Bonus(_) | Self::Key { .. } => return None,
            Self::Unripe(unripe) => Self::Unripe(Unripe { cell, ..unripe }),
            Self::Exit(exit) => Self::Exit(Exit { cell, ..exit }),
            Self::Poison(_) => Self::Poison(cell),
            Self::Brick(_) => Self::Brick(cell),
            Self::Skin(skin) => Self::Skin(Skin { cell, ..skin }),
            Self::Cracker(cracker) => Self::Cracker(Cracker { cell, ..cracker }),
            Self::Lock { pair, .. } => Self::Lock { cell, pair },
            Self::Crate(_) => Self::Crate(cell),
            Self::Mark(_) => Self::Mark(cell),
            Self::Current(Current { way, .. }) => {
                Self::Current(Current { cell, way: way.opposite() })
            }
            Self::Shield(Shield { open, .. }) => {
                Self::Shield(Shield { cell, open: open.reflected() })
            }
        })
    }

    /// Its kind and its state, for the hash that replays store.
    pub(crate) fn numbers(self) -> [u64; 2] {
        match self {
            Self::Food(_) => [1, 0],
            Self::Unripe(unripe) => [20, unripe.number.into()],
            Self::Exit(exit) => [21, exit.is_open.into()],
            Self::Poison(_) => [2, 0],
            Self::Bonus(bonus) => [3, bonus.steps_left.into()],
            Self::Brick(_) => [4, 0],
            Self::Skin(skin) => [5, skin.steps_left.into()],
            Self::Cracker(cracker) => [6, cracker.fuse.unwrap_or(0).into()],
            Self::Key { pair, .. } => [7, pair.into()],
            Self::Lock { pair, .. } => [8, pair.into()],
            Self::Crate(_) => [9, 0],
            Self::Mark(_) => [10, 0],
            Self::Current(current) => [11, current.way as u64],
            Self::Shield(shield) => [12, shield.open.bits().into()],
        }
    }

    /// The tile of the cell that it lies on, while no snake covers it.
    pub fn tile(self) -> Tile {
        match self {
            Self::Food(_) | Self::Shield(_) => Tile::Food,
            Self::Unripe(_) => Tile::Unripe,
            Self::Exit(Exit { is_open: false, .. }) => Tile::Gate,
            Self::Exit(Exit { is_open: true, .. }) => Tile::Exit,
            Self::Poison(_) => Tile::Poison,
            Self::Bonus(_) => Tile::Bonus,
            Self::Brick(_) => Tile::Brick,
            Self::Skin(_) => Tile::Skin,
            Self::Cracker(_) => Tile::Cracker,
            Self::Key { .. } => Tile::Key,
            Self::Lock { .. } => Tile::Lock,
            Self::Crate(_) => Tile::Crate,
            Self::Mark(_) | Self::Current(_) => Tile::Marked,
        }
    }
}

/// What a head would find on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    /// Floor that no snake can reach, so no food goes there.
    Sealed,
    Wall,
    Portal,
    /// Part of the living snake in this seat.
    Body(u8),
    /// Under `gaps`, one or more parts of snakes that a head can pass through.
    Hollow,
    Food,
    Unripe,
    /// The exit, while it is shut.
    Gate,
    Exit,
    Poison,
    Bonus,
    Brick,
    Skin,
    Cracker,
    Key,
    Lock,
    Crate,
    /// Bare floor with a mark or a current on it, where nothing falls.
    Marked,
}

impl Tile {
    /// Whether it is solid for now, and floor later.
    pub fn will_go(self) -> bool {
        matches!(
            self,
            Self::Unripe | Self::Gate | Self::Skin | Self::Cracker | Self::Lock | Self::Crate
        )
    }

    /// Whether a snake could lie here, now or once another has left.
    pub fn is_floor(self) -> bool {
        matches!(
            self,
            Self::Free
                | Self::Body(_)
                | Self::Hollow
                | Self::Food
                | Self::Exit
                | Self::Poison
                | Self::Bonus
                | Self::Key
                | Self::Marked
        )
    }

    /// Whether a head that finds this gets in. A crate gives way, or breaks.
    pub(crate) fn lets_in(self) -> bool {
        self.is_floor() || self == Self::Crate
    }
}
