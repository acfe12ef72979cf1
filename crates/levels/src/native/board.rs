//! From the lines that hold a board to its cells.

use super::comments::Comments;
use super::spacing::{SCREEN_GLYPHS, without_spacing};
use super::{GLYPHS, code, numbers};
use crate::error::{Cause, LevelError};
use crate::grid::{Grid, Row, one_mark_a_cell, trimmed_rows};
use crate::text::{Line, Mark};

/// A board that is drawn as it looks.
pub(super) fn drawn(mut lines: Vec<Line>) -> Result<Grid, LevelError> {
    let size_line = numbers::take_size_line(&mut lines)?;
    // Before the board is measured, so that a stray line of prose is blamed and not the board.
    lines.iter().try_for_each(|&line| check(line))?;
    let grid = Grid::new(cells(trimmed_rows(&lines)?)?)?;
    size_line.map_or(Ok(()), |line| numbers::check_size(line, grid.size))?;
    Ok(grid)
}

/// A board that is an array in a program.
pub(super) fn in_code(lines: &[Line], comments: &mut Comments) -> Result<Grid, LevelError> {
    let rows = cells(code::quoted_rows(lines, comments)?)?;
    match rows.iter().find(|row| row.marks.len() != rows[0].marks.len()) {
        Some(uneven) => Err(uneven.place(0).error(Cause::UnevenRow)),
        None => Grid::new(rows),
    }
}

/// Refuses the first character that no board is drawn with.
pub(super) fn check(line: Line) -> Result<(), LevelError> {
    check_marks(line.number, line.marks().filter(|mark| !SCREEN_GLYPHS.contains(&mark.glyph)))
}

fn cells(rows: Vec<Row>) -> Result<Vec<Row>, LevelError> {
    let rows = without_spacing(one_mark_a_cell(rows)?)?;
    rows.iter().try_for_each(|row| check_marks(row.line, row.marks.iter().copied()))?;
    Ok(rows)
}

fn check_marks(line: usize, mut marks: impl Iterator<Item = Mark>) -> Result<(), LevelError> {
    match marks.find(|mark| !mark.is_blank() && !GLYPHS.contains(mark.glyph.to_ascii_lowercase())) {
        Some(Mark { glyph, column, .. }) => {
            Err(LevelError { line, column, cause: Cause::UnknownCharacter(glyph) })
        }
        None => Ok(()),
    }
}
