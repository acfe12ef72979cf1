//! A board pasted from a program: an array of strings, or of arrays of characters.
//!
//! The rows are what stands in quotes. The code round them is not understood, only kept as comments.

use super::comments::Comments;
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

/// Whether `line` declares an array, or has a quote at its start or just inside a bracket.
pub(super) fn begins_a_board(line: Line) -> bool {
    let text = folded(line.without_comment().text);
    let is_declaration = text.split_once('=').is_some_and(|(name, value)| {
        name.contains('[')
            || ["{", "[", "\"\"\""].iter().any(|start| value.trim().starts_with(start))
    });
    let before_quote = text.split_once(is_quote).map(|(before, _)| before.trim_end());
    is_declaration
        || before_quote.is_some_and(|before| {
            before.is_empty() || before.ends_with(OPENING) || before.ends_with("<<")
        })
}

/// Whether `line` is code by its look: it has a bracket, or it is words that end in `;`.
pub(super) fn is_statement(line: Line) -> bool {
    let text = folded(line.text);
    let code = folded(line.without_comment().text);
    let name = code.split(['=', ':']).next().unwrap_or_default().trim_end();
    let has_type = name.starts_with(char::is_alphabetic) && name.contains(' ');
    begins_a_board(line)
        || name.contains(OPENING)
        || name.contains(CLOSING)
        || (has_type && text.contains(';'))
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

    /// A string is a row. Single characters make a row between them.
    fn add(&mut self, line: usize, quoted: &[Mark]) {
        let marks = match quoted {
            [row @ .., Mark { glyph: '\\', .. }, Mark { glyph: 'n' | '0', .. }] => row,
            row => row,
        };
        match (marks, self.rows.last_mut()) {
            ([], _) => return,
            (&[cell], Some(row)) if self.is_in_row => row.marks.push(cell),
            _ => self.rows.push(Row { line, marks: marks.to_vec() }),
        }
        self.is_in_row = marks.len() == 1;
    }
}
