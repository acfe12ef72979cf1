//! The blanks round a board, and the tabs in it.

use super::{Row, widest};
use crate::error::{Cause, LevelError};
use crate::text::{Line, Mark};

/// The tab stops that editors use, and a tab typed for one cell.
const TAB_WIDTHS: [usize; 4] = [8, 4, 2, 1];

/// The rows of `lines`, without the blank lines round them, their indent and their trailing blanks.
pub(crate) fn trimmed_rows(lines: &[Line]) -> Result<Vec<Row>, LevelError> {
    let lines = without_blank_margins(lines);
    let rows = rows(&lines)?;
    check_indent(&rows)?;
    let width = widest(&rows);
    match lines.iter().find(|line| line.is_blank() && line.marks().count() < width) {
        Some(blank) => Err(blank.place(1).error(Cause::AmbiguousBlankRow)),
        None => Ok(rows),
    }
}

/// Copying often misses the indent of the first line, which then sticks out of a rectangle.
fn check_indent(rows: &[Row]) -> Result<(), LevelError> {
    let [top, second, rest @ ..] = rows else { return Ok(()) };
    let span = |row: &Row| indent_of(row).map(|indent| (indent, row.marks.len() - indent));
    let (Some((top_indent, top_width)), Some((indent, width))) = (span(top), span(second)) else {
        return Ok(());
    };
    let is_rectangle =
        !rest.is_empty() && rest.iter().all(|row| span(row) == Some((indent, width)));
    if is_rectangle && top_width == width && top_indent != indent {
        return Err(top.place(top_indent).error(Cause::ShiftedRow));
    }
    Ok(())
}

fn indent_of(row: &Row) -> Option<usize> {
    row.marks.iter().position(|mark| !mark.is_blank())
}

/// Leaves out blank lines above and below, and those of a board that was pasted double-spaced.
fn without_blank_margins<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    let mut lines = lines[first..end].to_vec();
    if lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty()) {
        lines = lines.into_iter().step_by(2).collect();
    }
    lines
}

/// Tabs are as wide as makes the board a rectangle, unless their width makes no difference.
fn rows(lines: &[Line]) -> Result<Vec<Row>, LevelError> {
    let tab_in = |&line: &Line| {
        let tab =
            Line { text: line.text.trim_end(), ..line }.marks().find(|mark| mark.glyph == '\t');
        tab.map(|tab| line.place(tab.column))
    };
    let Some(tab) = lines.iter().find_map(tab_in) else { return Ok(rows_with_tabs_of(1, lines)) };
    let mut readings = Vec::from(TAB_WIDTHS.map(|width| rows_with_tabs_of(width, lines)));
    readings.dedup();
    if readings.len() > 1 {
        let fills = |row: &Row, width| row.marks.is_empty() || row.marks.len() == width;
        readings.retain(|rows| rows.iter().all(|row| fills(row, rows[0].marks.len())));
    }
    <[_; 1]>::try_from(readings).map(|[rows]| rows).map_err(|_| tab.error(Cause::AmbiguousTab))
}

fn rows_with_tabs_of(tab_width: usize, lines: &[Line]) -> Vec<Row> {
    let mut rows: Vec<Row> = lines.iter().map(|&line| row(line, tab_width)).collect();
    let indent = rows.iter().filter_map(indent_of).min().unwrap_or(0);
    for row in &mut rows {
        row.marks.drain(..indent.min(row.marks.len()));
    }
    rows
}

fn row(line: Line, tab_width: usize) -> Row {
    let mut marks = Vec::new();
    for mark in line.marks() {
        match mark.glyph {
            '\t' => marks
                .resize((marks.len() + 1).next_multiple_of(tab_width), Mark { glyph: ' ', ..mark }),
            _ => marks.push(mark),
        }
    }
    while marks.pop_if(|mark| mark.is_blank()).is_some() {}
    Row { line: line.number, marks }
}
