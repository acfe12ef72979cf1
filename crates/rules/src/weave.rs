//! How bodies lie on a board: with a twin opposite, with gaps, or plainly.

use crate::grid::{Cell, Size};

/// Which cells a snake blocks by lying on one. It is small, so that a pilot's search can copy it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weave {
    size: Size,
    pub(crate) is_mirrored: bool,
    pub(crate) has_gaps: bool,
}

impl Weave {
    pub(crate) fn plain(size: Size) -> Self {
        Self { size, is_mirrored: false, has_gaps: false }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Whether a body blocks the cells that it lies on, and no others.
    #[inline]
    pub fn is_plain(self) -> bool {
        !(self.is_mirrored | self.has_gaps)
    }

    /// Under `mirror`, the cell opposite `cell`. The two always have the same tile.
    #[inline]
    pub fn reflection(self, cell: Cell) -> Option<Cell> {
        self.is_mirrored.then(|| self.size.opposite(cell))
    }

    /// `cell`, and its reflection if it has one.
    #[inline]
    pub fn images(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        std::iter::once(cell).chain(self.reflection(cell))
    }

    /// The one cell that stands for both `cell` and its reflection.
    #[inline]
    pub fn fold(self, cell: Cell) -> Cell {
        self.reflection(cell).map_or(cell, |reflection| reflection.min(cell))
    }

    /// Whether the two are one cell, or each the other's reflection.
    #[inline]
    pub fn is_same(self, one: Cell, other: Cell) -> bool {
        one == other || self.reflection(one) == Some(other)
    }

    /// One cell of each pair in a mirror, and otherwise every cell, in reading order.
    pub(crate) fn unreflected_cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.fold(cell) == cell)
    }

    /// How far `one` is from `other` or its reflection, whichever is nearer.
    pub fn distance(self, one: Cell, other: Cell) -> u32 {
        self.images(other).map(|image| image.distance(one)).min().unwrap_or(0)
    }

    /// Whether a body is hollow on `cell`. Such cells alternate like a chessboard's.
    #[inline]
    pub fn is_hollow(self, cell: Cell) -> bool {
        self.has_gaps && self.fold(cell).distance(Cell::default()) % 2 == 1
    }
}
