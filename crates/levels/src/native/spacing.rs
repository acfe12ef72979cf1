//! Boards with blanks between their cells, as people type them to make the cells square, and as
//! the `ascii` theme draws them.

use super::SHORTEST_SIDE;
use crate::error::{Cause, LevelError};
use crate::grid::{Row, widest};

const GAP: char = ':';
const EXIT: char = '_';
/// What the `ascii` theme draws for a gap in the border, and where a one-way portal exits.
pub(super) const SCREEN_GLYPHS: [char; 2] = [GAP, EXIT];

/// So many evenly spaced marks in the top or the bottom row are no chance.
const SPACED_RUN: usize = 3;

/// The rows with one mark a cell.
pub(super) fn without_spacing(rows: Vec<Row>) -> Result<Vec<Row>, LevelError> {
    let rows = without_padding(rows);
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return Ok(rows) };
    let pitch = pitch_of(&rows);
    if pitch > 1 && longest_run(top, pitch).max(longest_run(bottom, pitch)) >= SPACED_RUN {
        // With blanks between the rows as well, it is as likely a field of pillars.
        let touch = |pair: &[Row]| drawn(&pair[0]).any(|x| pair[1].glyph(x) != ' ');
        if !rows.windows(2).any(touch) {
            return Err(top.place(1).error(Cause::AmbiguousSpacing));
        }
        return Ok(closed_up(rows, pitch));
    }
    let pitch = pitch_of([top, bottom]);
    let has_spaced_border = (2..=3).contains(&pitch)
        && longest_run(top, pitch).min(longest_run(bottom, pitch)) >= SHORTEST_SIDE;
    // Two dots side by side show that a cell is one column wide.
    let has_dots = |row: &Row| drawn(row).any(|x| row.glyph(x) == '.' && row.glyph(x + 1) == '.');
    let out_of_line = |row: &Row| Some(row.place(drawn(row).find(|x| x % pitch != 0)?));
    if has_spaced_border
        && !rows.iter().any(has_dots)
        && let Some(place) = rows.iter().find_map(out_of_line)
    {
        return Err(place.error(Cause::AmbiguousSpacing));
    }
    Ok(rows)
}

/// Quotes keep the blank before the first cell of `" * * * *"`, which is spacing as well.
fn without_padding(mut rows: Vec<Row>) -> Vec<Row> {
    let is_spaced = |top: &Row| (0..SHORTEST_SIDE).all(|cell| top.glyph(2 * cell + 1) != ' ');
    if rows.first().is_some_and(is_spaced) && rows.iter().flat_map(drawn).all(|x| x % 2 == 1) {
        rows.iter_mut().for_each(|row| _ = row.marks.drain(..row.marks.len().min(1)));
    }
    rows
}

/// The places in `row` that are not blank.
fn drawn(row: &Row) -> impl Iterator<Item = usize> {
    (0..row.marks.len()).filter(|&x| !row.marks[x].is_blank())
}

/// The widest step that lands on all that is drawn.
fn pitch_of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().flat_map(drawn).fold(0, greatest_common_divisor)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

fn longest_run(row: &Row, pitch: usize) -> usize {
    let cells: Vec<bool> = row.marks.iter().step_by(pitch).map(|mark| mark.is_blank()).collect();
    cells.split(|&is_blank| is_blank).map(<[bool]>::len).max().unwrap_or(0)
}

/// Drops the spacing, and reads the marks that only the `ascii` theme draws.
fn closed_up(mut rows: Vec<Row>, pitch: usize) -> Vec<Row> {
    for row in &mut rows {
        row.marks = row.marks.iter().copied().step_by(pitch).collect();
    }
    let (right, bottom) = (widest(&rows) - 1, rows.len() - 1);
    let has_capital_head = rows.iter().flat_map(|row| &row.marks).any(|mark| mark.glyph == 'H');
    for (y, row) in rows.iter_mut().enumerate() {
        for (x, mark) in row.marks.iter_mut().enumerate() {
            let is_border = x == 0 || y == 0 || x == right || y == bottom;
            mark.glyph = match mark.glyph {
                GAP if is_border => '.',
                EXIT if !is_border => '.',
                // The tail, which `flip` is about to make the head.
                'h' if has_capital_head => 'X',
                other => other,
            };
        }
    }
    rows
}
