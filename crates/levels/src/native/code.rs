//! A board pasted from a program: an array of strings, or of arrays of characters.
//!
//! The rows are what stands in quotes. The code round them is not understood, only kept as comments.

use super::comments::Comments;
use super::{GLYPHS, SHORTEST_SIDE};
use crate::error::{Cause, LevelError, Place};
use crate::grid::Row;
use crate::text::{Line, Mark, folded};

/// A word processor turns either kind of quote into its curly pair.
const QUOTES: [&str; 2] = ["\"“”", "'‘’"];
const OPENING: [char; 3] = ['{', '[', '('];
const CLOSING: [char; 3] = ['}', ']', ')'];

fn is_quote(glyph: char) -> bool {
    QUOTES.iter().any(|kind| kind.contains(glyph))
}

/// Whether `line` declares an array, or has a row or a cell in quotes.
pub(super) fn begins_a_board(line: Line) -> bool {
    let code = folded(line.without_comment().text);
    let opens_a_list =
        |value: &str| ["{", "[", "\"\"\""].iter().any(|start| value.trim().starts_with(start));
    let is_declaration =
        code.split_once('=').is_some_and(|(name, value)| name.contains('[') || opens_a_list(value));
    let is_element = |before: &str| before.is_empty() || before.trim_end().ends_with(OPENING);
    let is_row = |quoted: &str| {
        quoted.chars().take_while(|&glyph| glyph == ' ' || GLYPHS.contains(glyph)).count()
            >= SHORTEST_SIDE
    };
    is_declaration
        || code
            .split_once(is_quote)
            .is_some_and(|(before, quoted)| is_element(before) || is_row(quoted))
}

/// Whether `line` is code by its look: it has a bracket, or two words and the end of a statement.
pub(super) fn is_statement(line: Line) -> bool {
    let code = folded(line.without_comment().text);
    let name = code.split(['=', ':']).next().unwrap_or_default().trim_end();
    let has_two_words = name.starts_with(char::is_alphabetic) && name.contains(' ');
    let has_ending = !line.comment().is_empty() || code.ends_with('=') || code.ends_with("\"\"");
    begins_a_board(line)
        || name.contains(OPENING)
        || name.contains(CLOSING)
        || (has_two_words && has_ending)
}

/// The rows of the one array in `lines`.
pub(super) fn quoted_rows(lines: &[Line], comments: &mut Comments) -> Result<Vec<Row>, LevelError> {
    let mut reader = Reader::default();
    // Where code without a row first follows the rows. A row after that is another array's.
    let mut end = None;
    for &line in lines {
        let found = reader.read(line)?;
        let refusal = |place: Place| Err(place.error(Cause::UnquotedRow));
        match (found.has_quotes, end) {
            (true, Some(end)) => return refusal(end),
            (true, None) => {}
            (false, _) if !found.has_code => {}
            (false, _) if !is_statement(line) => return refusal(line.start()),
            (false, _) => end = end.or((!reader.rows.is_empty()).then(|| line.start())),
        }
        let aside = if found.has_quotes { &found.comment } else { line.text };
        if aside.contains(char::is_alphanumeric) {
            comments.add(line.number, aside);
        }
    }
    Ok(reader.rows)
}

#[derive(Default)]
struct Reader {
    rows: Vec<Row>,
    /// The last row is a list of single characters, and its bracket is still open.
    is_in_row: bool,
    is_in_block_comment: bool,
}

/// What one line held.
#[derive(Default)]
struct Found {
    has_quotes: bool,
    has_code: bool,
    comment: String,
}

impl Reader {
    fn read(&mut self, line: Line) -> Result<Found, LevelError> {
        let marks: Vec<Mark> = line.marks().collect();
        let last_quote = marks.iter().rposition(|mark| is_quote(mark.glyph));
        let (mut found, mut at) = (Found::default(), 0);
        while let Some(&Mark { glyph, column, .. }) = marks.get(at) {
            let pair = (glyph, marks.get(at + 1).map_or(' ', |next| next.glyph));
            let ends_the_code = glyph == '#' || (glyph == ';' && Some(at) > last_quote);
            if pair == if self.is_in_block_comment { ('*', '/') } else { ('/', '*') } {
                self.is_in_block_comment = !self.is_in_block_comment;
                at += 1;
            } else if self.is_in_block_comment {
                found.comment.push(glyph);
            } else if pair == ('/', '/') || (found.has_quotes && ends_the_code) {
                found.comment.extend(line.text.chars().skip(column - 1));
                break;
            } else if let Some(kind) = QUOTES.iter().find(|kind| kind.contains(glyph)) {
                let inside = &marks[at + 1..];
                let length = inside.iter().position(|mark| kind.contains(mark.glyph));
                let length = length.ok_or(line.place(column).error(Cause::UnquotedRow))?;
                self.add(line.number, &inside[..length]);
                found.has_quotes = true;
                at += length + 1;
            } else {
                self.is_in_row &= !CLOSING.contains(&glyph);
                found.has_code |= !glyph.is_whitespace();
            }
            at += 1;
        }
        Ok(found)
    }

    /// A string is a row, or several if it has `\n` in it. Single characters make a row between them.
    fn add(&mut self, line: usize, quoted: &[Mark]) {
        if let (&[cell], Some(row), true) = (quoted, self.rows.last_mut(), self.is_in_row) {
            return row.marks.push(cell);
        }
        self.is_in_row = quoted.len() == 1;
        let mut rest = quoted;
        while !rest.is_empty() {
            let is_break =
                |pair: &[Mark]| matches!((pair[0].glyph, pair[1].glyph), ('\\', 'n' | '0'));
            let end = rest.windows(2).position(is_break).unwrap_or(rest.len());
            self.rows.extend((end > 0).then(|| Row { line, marks: rest[..end].to_vec() }));
            rest = rest.get(end + 2..).unwrap_or_default();
        }
    }
}
