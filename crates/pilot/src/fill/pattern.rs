//! The one-way system that the autopilot obeys.
//!
//! Rows run right and left in turn, and columns up and down, so each 2×2 block is a roundabout.
//! Along an odd side, the first blocks are three cells deep. If both sides are odd, the corner
//! block is 3×3, and its centre, the *spare* cell, can stand in for the board's corner.

use tanchi_rules::{Cell, Direction, Size, Snake};

/// The lanes of one board, in one of their four mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    pub(super) size: Size,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Pattern {
    /// The mirror image that the snake breaks least. Every straight row fits one of them.
    pub(super) fn closest(size: Size, snake: &Snake) -> Self {
        let image = |bits: u8| Self { size, mirrors_x: bits & 1 != 0, mirrors_y: bits & 2 != 0 };
        (0..4).map(image).min_by_key(|pattern| pattern.breaches(snake).count()).unwrap_or(image(0))
    }

    /// Whether the whole snake lies along the lanes. This is the autopilot's invariant.
    pub(super) fn carries(self, snake: &Snake) -> bool {
        let covers = |twin| snake.cells().any(|cell| cell == twin);
        self.breaches(snake).next().is_none()
            && !self.twins().is_some_and(|twins| twins.into_iter().all(covers))
    }

    /// The cells that the snake entered against the lanes.
    fn breaches(self, snake: &Snake) -> impl Iterator<Item = Cell> {
        let moves = snake.cells().skip(1).zip(snake.cells());
        moves.filter(move |&(from, to)| !self.allows(from, to)).map(|(_, to)| to)
    }

    /// Whether a lane leads from one cell straight to the other.
    pub(super) fn allows(self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.mirrored(from), self.mirrored(to));
        if self.twins().is_some() && (from == SPARE || to == SPARE) {
            return from == Cell::new(0, 1) && to == SPARE
                || from == SPARE && to == Cell::new(1, 0);
        }
        let Size { width, height } = self.size;
        if from.distance(to) != 1 {
            false
        } else if from.y == to.y {
            let changes_block = starts_block(from.x.max(to.x), width);
            is_first_lane(from.y, height, changes_block) == Some(to.x > from.x)
        } else {
            let changes_block = starts_block(from.y.max(to.y), height);
            is_first_lane(from.x, width, changes_block) == Some(to.y < from.y)
        }
    }

    /// The cells that the lanes lead to from `cell`.
    pub(super) fn exits(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let beside = Direction::ALL.into_iter().filter_map(move |way| self.size.beside(cell, way));
        beside.filter(move |&next| self.allows(cell, next))
    }

    /// The corner and the spare cell of an odd-by-odd board.
    pub(super) fn twins(self) -> Option<[Cell; 2]> {
        let is_odd_by_odd = self.size.width % 2 == 1 && self.size.height % 2 == 1;
        is_odd_by_odd.then(|| [Cell::new(0, 0), SPARE].map(|cell| self.mirrored(cell)))
    }

    fn mirrored(self, Cell { x, y }: Cell) -> Cell {
        Cell::new(
            if self.mirrors_x { self.size.width - 1 - x } else { x },
            if self.mirrors_y { self.size.height - 1 - y } else { y },
        )
    }
}

const SPARE: Cell = Cell::new(1, 1);

/// Whether this row or column, of so many, is the first of its block.
fn starts_block(line: u16, lines: u16) -> bool {
    line == 0 || line > 1 && line % 2 == lines % 2
}

/// Which of a block's two lanes runs along this line, if either. Three-cell blocks have their
/// second lane on the far side, but next to the first between blocks, to keep junctions 2×2.
fn is_first_lane(line: u16, lines: u16, changes_block: bool) -> Option<bool> {
    let empty_line = if changes_block { 2 } else { 1 };
    (lines.is_multiple_of(2) || line != empty_line).then(|| starts_block(line, lines))
}
