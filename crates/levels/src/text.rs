//! Lines and rows as people save them, tidied into a rectangle of characters.
//!
//! All three formats come through here, so they forgive the same things.

use tanchi_rules::{Cell, Size, limits};

use crate::error::{Cause, LevelError, Place};
use crate::name::is_invisible;

/// The tab stops that editors use, and a tab typed for one cell.
const TAB_WIDTHS: [usize; 4] = [8, 4, 2, 1];

/// One line of a file, without its line end.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// Splits at Unix, Windows and old Mac line ends, and at Windows ones converted twice.
pub(crate) fn lines(text: &str) -> Vec<Line<'_>> {
    let texts = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    texts.zip(1..).map(|(text, number)| Line { number, text }).collect()
}

/// The ASCII character that was meant by one from an input method or a word processor.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '。' | '｡' | '·' | '・' => '.',
        '￥' | '¥' => '$',
        '、' => ',',
        '《' => '<',
        '》' => '>',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The visible characters of `text`, narrowed, each with its column.
fn characters(text: &str) -> impl Iterator<Item = (char, usize)> {
    let all = text.chars().map(narrow).zip(1..);
    all.filter(|&(character, _)| character == '\t' || !is_invisible(character))
}

/// `text` as a keyword: narrowed, trimmed and in lower case.
pub(crate) fn folded(text: &str) -> String {
    let narrowed: String = characters(text).map(|(character, _)| character).collect();
    narrowed.trim().to_ascii_lowercase()
}

/// A `key = value` line.
pub(crate) struct Setting<'a> {
    /// Already [`folded`].
    pub(crate) key: String,
    pub(crate) value: &'a str,
    pub(crate) key_place: Place,
    pub(crate) value_place: Place,
}

impl<'a> Line<'a> {
    pub(crate) fn place(self, column: usize) -> Place {
        Place { line: self.number, column }
    }

    pub(crate) fn is_blank(self) -> bool {
        characters(self.text).all(|(character, _)| character.is_whitespace())
    }

    /// Refuses the first character that is neither blank nor one of `glyphs`, in either case.
    pub(crate) fn check(self, glyphs: &str) -> Result<(), LevelError> {
        let is_known =
            |glyph: char| glyph.is_whitespace() || glyphs.contains(glyph.to_ascii_lowercase());
        match characters(self.text).find(|&(glyph, _)| !is_known(glyph)) {
            Some((glyph, column)) => Err(self.place(column).error(Cause::UnknownCharacter(glyph))),
            None => Ok(()),
        }
    }

    /// The line up to the `;` that starts a comment.
    pub(crate) fn without_comment(self) -> Self {
        Self { text: self.text.split([';', '；']).next().unwrap_or_default(), ..self }
    }

    pub(crate) fn setting(self) -> Option<Setting<'a>> {
        let (key, value) = self.text.split_once(|sign| matches!(narrow(sign), '=' | ':'))?;
        let start_of = |rest: &str| {
            self.place(self.text.chars().count() - rest.trim_start().chars().count() + 1)
        };
        Some(Setting {
            key: folded(key),
            value: value.trim(),
            key_place: start_of(self.text),
            value_place: start_of(value),
        })
    }
}

/// A row of the board. Each character comes with its column in the file.
#[derive(Clone, PartialEq)]
struct Row {
    line: usize,
    cells: Vec<(char, usize)>,
}

/// The characters of a board. Short rows count as filled up with spaces.
pub(crate) struct Grid {
    pub(crate) size: Size,
    rows: Vec<Row>,
}

impl Grid {
    /// Drops the blanks round the board, and checks its size.
    pub(crate) fn new(lines: &[Line]) -> Result<Self, LevelError> {
        let lines = without_blank_margins(lines);
        let first = lines.first().ok_or(Place::TOP.error(Cause::NoBoard))?;
        let rows = rows(&lines)?;
        let (width, height) = (widest(&rows), rows.len());
        let side = |cells| u16::try_from(cells).ok().filter(|n| limits::BOARD_SIDE.contains(n));
        let (Some(columns), Some(row_count)) = (side(width), side(height)) else {
            return Err(first.place(1).error(Cause::BoardSize { width, height }));
        };
        match lines.iter().find(|line| line.is_blank() && characters(line.text).count() < width) {
            Some(blank) => Err(blank.place(1).error(Cause::AmbiguousBlankRow)),
            None => Ok(Self { size: Size::new(columns, row_count), rows }),
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> char {
        let row = &self.rows[usize::from(cell.y)];
        row.cells.get(usize::from(cell.x)).map_or(' ', |&(character, _)| character)
    }

    /// Where in the file `cell` is drawn.
    pub(crate) fn place(&self, cell: Cell) -> Place {
        let (row, x) = (&self.rows[usize::from(cell.y)], usize::from(cell.x));
        Place { line: row.line, column: row.cells.get(x).map_or(x + 1, |&(_, column)| column) }
    }

    pub(crate) fn error(&self, cell: Cell, cause: Cause) -> LevelError {
        self.place(cell).error(cause)
    }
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
    let tab_in = |line: &Line| {
        let tab = characters(line.text.trim_end()).find(|&(character, _)| character == '\t');
        tab.map(|(_, column)| line.place(column))
    };
    let Some(tab) = lines.iter().find_map(tab_in) else { return Ok(rows_with_tabs_of(1, lines)) };
    let mut readings = Vec::from(TAB_WIDTHS.map(|width| rows_with_tabs_of(width, lines)));
    readings.dedup();
    if readings.len() > 1 {
        let fills = |row: &Row, width| row.cells.is_empty() || row.cells.len() == width;
        readings.retain(|rows| rows.iter().all(|row| fills(row, rows[0].cells.len())));
    }
    <[_; 1]>::try_from(readings).map(|[rows]| rows).map_err(|_| tab.error(Cause::AmbiguousTab))
}

fn rows_with_tabs_of(tab_width: usize, lines: &[Line]) -> Vec<Row> {
    let mut rows: Vec<Row> = lines.iter().map(|&line| row(line, tab_width)).collect();
    let indent_of = |row: &Row| row.cells.iter().position(|&(character, _)| character != ' ');
    let indent = rows.iter().filter_map(indent_of).min().unwrap_or(0);
    for row in &mut rows {
        row.cells.drain(..indent.min(row.cells.len()));
    }
    rows
}

fn row(line: Line, tab_width: usize) -> Row {
    let mut cells = Vec::new();
    for (character, column) in characters(line.text) {
        match character {
            '\t' => cells.resize((cells.len() + 1).next_multiple_of(tab_width), (' ', column)),
            _ => cells.push((character, column)),
        }
    }
    while cells.pop_if(|(character, _)| *character == ' ').is_some() {}
    Row { line: line.number, cells }
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
