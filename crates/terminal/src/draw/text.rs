//! Laying text out in columns, where a Chinese character takes two.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Frame;

/// Chinese punctuation that never starts a line.
const CLOSERS: &str = "，。、；：？！）”";

/// The space between things in a row, where there is room for it.
pub(super) const GAP: u16 = 3;

/// The width of some things in a row with `gap` between them.
pub(super) fn span(widths: impl Iterator<Item = u16>, gap: u16) -> u16 {
    widths.map(|width| width + gap).sum::<u16>().saturating_sub(gap)
}

pub(super) fn columns(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// An area of that size, or as much of it as fits, in the middle of `outer`.
pub(super) fn centre(outer: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(outer.width), height.min(outer.height));
    Rect::new(
        outer.x + (outer.width - width) / 2,
        outer.y + (outer.height - height) / 2,
        width,
        height,
    )
}

/// Cuts so many rows, or as many as there are, off the top of `area`.
pub(super) fn take(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

pub(super) fn pad(text: &str, width: u16) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text)).into()))
}

/// Breaks `text` into lines: at spaces, between Chinese characters, or failing those anywhere.
pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut last_break = 0;
    for character in text.chars() {
        let is_wide = |character: char| character.width() == Some(2);
        let follows_gap = line.chars().next_back().is_some_and(|last| last == ' ' || is_wide(last));
        if (follows_gap || is_wide(character)) && !CLOSERS.contains(character) {
            last_break = line.len();
        }
        let is_full = line.width() + character.width().unwrap_or(0) > width.into();
        if is_full && character != ' ' && !line.is_empty() {
            let rest = line.split_off(if last_break > 0 { last_break } else { line.len() });
            lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            last_break = 0;
        }
        line.push(character);
    }
    lines.push(line);
    lines
}

/// As many whole words of `text` as fit, with a mark if some don't.
pub(super) fn shorten(text: &str, width: u16) -> String {
    match width {
        _ if columns(text) <= width => text.to_owned(),
        0..8 => String::new(),
        _ => wrap(text, width - 3).swap_remove(0).trim_end_matches([',', '，']).to_owned() + "...",
    }
}

/// Rows of cells as lines whose columns line up. Columns of figures go to the right.
pub(crate) fn table_lines(rows: &[Vec<String>]) -> Vec<String> {
    let column = |place: usize| rows.iter().filter_map(move |row| row.get(place));
    let is_figure = |cell: &String| cell.chars().all(|c| c.is_ascii_digit() || c == ':');
    let measure = |place| {
        let width = column(place).map(|cell| columns(cell)).max().unwrap_or(0);
        (width, column(place).skip(1).all(is_figure) && rows.len() > 1)
    };
    let measures: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(measure).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&measures).map(|(cell, &(width, holds_figures))| {
            if holds_figures { pad("", width - columns(cell)) + cell } else { pad(cell, width) }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

impl Frame<'_> {
    /// Writes from the left of `row`, as much as fits, and returns the rest of the row.
    pub(super) fn write(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let row = row.intersection(self.buffer.area);
        if row.is_empty() {
            return row;
        }
        // Half a Chinese character can't be shown, and would push what follows out of line.
        if let Some(cut) = row.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, row.y)))
            && cut.symbol().width() > 1
        {
            cut.set_char(' ');
        }
        let (end, _) = self.buffer.set_stringn(row.x, row.y, text, row.width.into(), style);
        // The cell under a wide character's right half shows if the character is ever cut.
        self.buffer.set_style(Rect { width: end - row.x, height: 1, ..row }, style);
        Rect { x: end, width: row.right() - end, ..row }
    }

    /// Writes in the middle of `row`, and returns the area that the text took.
    pub(super) fn centred(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let area = centre(row, columns(text), 1);
        self.write(area, text, style);
        area
    }

    pub(super) fn right_aligned(&mut self, row: Rect, text: &str, style: Style) {
        let width = columns(text).min(row.width);
        self.write(Rect { x: row.right() - width, width, ..row }, text, style);
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        let blanks = pad("", area.width);
        for row in area.rows() {
            self.write(row, &blanks, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_breaks_at_spaces_and_inside_a_word_only_if_it_must() {
        assert_eq!(wrap("eat the food", 7), ["eat the", "food"]);
        assert_eq!(wrap("/a/long/path", 5), ["/a/lo", "ng/pa", "th"]);
    }

    #[test]
    fn chinese_breaks_anywhere_but_before_punctuation() {
        assert_eq!(wrap("别撞到墙，快吃", 8), ["别撞到", "墙，快吃"]);
    }

    #[test]
    fn a_table_lines_up_in_both_scripts() {
        let rows = [["Name", "Score"], ["小明", "5"], ["Al", "120"]]
            .map(|row| row.map(String::from).to_vec());
        assert_eq!(table_lines(&rows), ["Name  Score", "小明      5", "Al      120"]);
    }
}
