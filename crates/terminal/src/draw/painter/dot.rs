//! Where a dot is in its cell.

use tanchi_rules::{Cell, Direction};

/// One dot of a cell that is `size` dots each way. A character is two dots by four.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Dot {
    pub(in crate::draw) cell: Cell,
    pub(in crate::draw) x: u16,
    pub(in crate::draw) y: u16,
    pub(in crate::draw) size: u16,
}

impl Dot {
    /// How many dots lie between this one and the cell's edge on that side.
    pub(super) fn gap_to(self, side: Direction) -> u16 {
        match side {
            Direction::Up => self.y,
            Direction::Right => self.size - 1 - self.x,
            Direction::Down => self.size - 1 - self.y,
            Direction::Left => self.x,
        }
    }

    /// How far it is, across and down together, from the corner that is clockwise of `side`. The
    /// way down counts in twos, because a block can't cut a corner any finer.
    pub(super) fn gap_to_corner(self, side: Direction) -> u16 {
        let gap = |side| match side {
            Direction::Up | Direction::Down => self.gap_to(side) / 2 * 2,
            Direction::Left | Direction::Right => self.gap_to(side),
        };
        gap(side) + gap(side.clockwise())
    }

    /// Whether rounding that corner takes this dot away.
    pub(super) fn is_rounded_off(self, side: Direction) -> bool {
        self.gap_to_corner(side) < self.rounding()
    }

    pub(super) fn rounding(self) -> u16 {
        if self.size >= 10 { 3 } else { 1 }
    }

    pub(super) fn is_in_disc(self) -> bool {
        !Direction::ALL.into_iter().any(|side| self.is_rounded_off(side))
    }

    /// The same place in pixels of two dots by two, which every character can show exactly.
    pub(super) fn pixel(self) -> Self {
        Self { x: self.x / 2, y: self.y / 2, size: self.size / 2, ..self }
    }

    pub(super) fn parity(self) -> usize {
        usize::from((self.cell.x + self.cell.y) % 2)
    }

    /// The column and the row of its character, counted from the corner of the whole picture.
    pub(super) fn character(self) -> (usize, usize) {
        let along = |cell: u16, dot: u16| usize::from(cell * self.size + dot);
        (along(self.cell.x, self.x) / 2, along(self.cell.y, self.y) / 4)
    }

    /// Which of the two characters in the middle of the cell begins with this dot, if either does.
    pub(super) fn place_in_mark(self) -> Option<usize> {
        let is_middle_row = (self.y..self.y + 4).contains(&(self.size / 2));
        let place = (self.x / 2).checked_sub((self.size - 2) / 4)?;
        (is_middle_row && place < 2).then_some(place.into())
    }
}
