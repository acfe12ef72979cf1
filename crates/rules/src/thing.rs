//! What lies on the board, and the tile by which a cell records it.

use crate::grid::Cell;
use crate::quest::{Exit, Unripe};
use crate::twists::{Cracker, Skin};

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
        }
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
        }
    }

    /// The tile of the cell that it lies on.
    pub fn tile(self) -> Tile {
        match self {
            Self::Food(_) => Tile::Food,
            Self::Unripe(_) => Tile::Unripe,
            Self::Exit(Exit { is_open: false, .. }) => Tile::Gate,
            Self::Exit(Exit { is_open: true, .. }) => Tile::Exit,
            Self::Poison(_) => Tile::Poison,
            Self::Bonus(_) => Tile::Bonus,
            Self::Brick(_) => Tile::Brick,
            Self::Skin(_) => Tile::Skin,
            Self::Cracker(_) => Tile::Cracker,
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
}

impl Tile {
    /// Whether it is solid for now, and floor later.
    pub(crate) fn will_go(self) -> bool {
        matches!(self, Self::Unripe | Self::Gate | Self::Skin | Self::Cracker)
    }

    /// Whether a snake could lie here, now or once another has left.
    pub fn is_floor(self) -> bool {
        matches!(
            self,
            Self::Free | Self::Body(_) | Self::Food | Self::Exit | Self::Poison | Self::Bonus
        )
    }
}
