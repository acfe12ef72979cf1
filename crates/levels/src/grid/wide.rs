//! Boards that mix full-width characters with ordinary ones.
//!
//! An editor shows `＃` as wide as two spaces. Some people count characters, and others line the
//! rows up by eye, so the reading that makes more rows as long as the first is the one meant.

use std::cmp::Ordering;

use super::Row;
use crate::error::{Cause, LevelError};
use crate::text::Mark;

/// With fewer wide characters than this in its top row, a board is drawn in ordinary ones.
const WIDE_BORDER: usize = 3;

/// The rows as they are, or with each two columns made one cell if they were lined up by eye.
pub(crate) fn one_mark_a_cell(rows: Vec<Row>) -> Result<Vec<Row>, LevelError> {
    let Some(top) = rows.first() else { return Ok(rows) };
    let (by_count, by_eye) = (even_rows(&rows, |row| row.marks.len()), even_rows(&rows, columns));
    let is_drawn_wide = columns(top) - top.marks.len() >= WIDE_BORDER;
    let first_in =
        |row: &Row, is_odd: fn(&Mark) -> bool| Some(row.place(row.marks.iter().position(is_odd)?));
    let doubt = match (by_eye.cmp(&by_count), is_drawn_wide) {
        (Ordering::Greater, true) => return rows.iter().map(paired_up).collect(),
        (Ordering::Equal, true) if by_count < rows.len() => {
            rows.iter().find_map(|row| first_in(row, |mark| mark.is_blank() && !mark.is_wide))
        }
        // A row that meets the right border only by eye has one character standing on two cells.
        (Ordering::Greater, false) => {
            let end = |row: &Row| (columns(row), row.marks.last().map(|mark| mark.glyph));
            let corner = end(top);
            let mut short = rows.iter().filter(|row| row.marks.len() < top.marks.len());
            short.find(|row| end(row) == corner).and_then(|row| first_in(row, |mark| mark.is_wide))
        }
        _ => None,
    };
    doubt.map_or(Ok(rows), |place| Err(place.error(Cause::AmbiguousWidth)))
}

fn columns(row: &Row) -> usize {
    row.marks.iter().map(|mark| 1 + usize::from(mark.is_wide)).sum()
}

/// How many rows are as long as the first.
fn even_rows(rows: &[Row], length: impl Fn(&Row) -> usize) -> usize {
    let first = rows.first().map(&length);
    rows.iter().filter(|row| Some(length(row)) == first).count()
}

/// A cell is one wide character, an ordinary one with a space beside it, or two dots.
fn paired_up(row: &Row) -> Result<Row, LevelError> {
    let mut rest = row.marks.iter().copied().enumerate();
    let mut marks = Vec::new();
    while let Some((x, left)) = rest.next() {
        let right = if left.is_wide { None } else { rest.next().map(|(_, right)| right) };
        marks.push(match right {
            None | Some(Mark { glyph: ' ', is_wide: false, .. }) => left,
            Some(right) if !right.is_wide && left.is_blank() => right,
            Some(Mark { glyph: '.', is_wide: false, .. }) if left.glyph == '.' => left,
            Some(_) => return Err(row.place(x).error(Cause::AmbiguousWidth)),
        });
    }
    Ok(Row { line: row.line, marks })
}
