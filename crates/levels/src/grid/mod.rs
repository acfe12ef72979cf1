//! The rows of a board, tidied into a rectangle with one character a cell.

mod margins;
mod wide;

pub(crate) use margins::trimmed_rows;
use tanchi_rules::{Cell, Size, limits};
pub(crate) use wide::one_mark_a_cell;

use crate::error::{Cause, LevelError, Place};
use crate::text::{Line, Mark};

/// A row of the board, and the line of the file that it is on.
#[derive(Clone, PartialEq)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) marks: Vec<Mark>,
}

impl Row {
    pub(crate) fn glyph(&self, x: usize) -> char {
        self.marks.get(x).map_or(' ', |mark| mark.glyph)
    }

    pub(crate) fn place(&self, x: usize) -> Place {
        Place { line: self.line, column: self.marks.get(x).map_or(x + 1, |mark| mark.column) }
    }
}

pub(crate) fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.marks.len()).max().unwrap_or(0)
}

/// The characters of a board. Short rows count as filled up with spaces.
pub(crate) struct Grid {
    pub(crate) size: Size,
    rows: Vec<Row>,
}

impl Grid {
    /// Checks the board's size.
    pub(crate) fn new(rows: Vec<Row>) -> Result<Self, LevelError> {
        let first = rows.first().ok_or(Place::TOP.error(Cause::NoBoard))?;
        let (width, height) = (widest(&rows), rows.len());
        let side = |cells| u16::try_from(cells).ok().filter(|n| limits::BOARD_SIDE.contains(n));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { size: Size::new(width, height), rows }),
            _ => Err(first.place(0).error(Cause::BoardSize { width, height })),
        }
    }

    /// The board that `lines` show, with nothing but blanks round it.
    pub(crate) fn of_lines(lines: &[Line]) -> Result<Self, LevelError> {
        Self::new(one_mark_a_cell(trimmed_rows(lines)?)?)
    }

    pub(crate) fn at(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y)].glyph(cell.x.into())
    }

    /// An error at the place in the file where `cell` is drawn.
    pub(crate) fn error(&self, cell: Cell, cause: Cause) -> LevelError {
        self.rows[usize::from(cell.y)].place(cell.x.into()).error(cause)
    }
}
