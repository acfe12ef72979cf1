//! Laying a page out as lines of a given width.

use std::ops::Range;

use tanchi_app::{Block, Item, Page, PageKind, Pager, TextBox};

use super::lettering::{self, DIGIT_ROWS};
use super::text::{columns, pad, wrap};
use super::{calendar, gallery};

const NAME_COLUMNS: u16 = tanchi_levels::NAME_COLUMNS as u16;

/// One row of a panel.
pub(super) enum Line<'a> {
    Blank,
    Text(String),
    Quiet(String),
    Highlight(String),
    /// The first row of a figure in large digits, or of three large stars.
    LargeFigure(&'a str),
    LargeStars(u8),
    /// A further row of either.
    Taken,
    Fact {
        label: String,
        value: String,
    },
    Input(&'a TextBox),
    Pager(&'a Pager),
    /// The item at this place, and its text if it is a table's row.
    Item(usize, Option<String>),
    Weekdays,
    /// A week of a calendar, by the place of its first day.
    Week(isize),
    /// One row of a band of thumbnails.
    Band {
        items: Range<usize>,
        row: u16,
    },
}

/// How much of a result is drawn large.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Large {
    Nothing,
    Figure,
    FigureAndStars,
}

/// The lines to show, of `count`, so that `selected` is among them.
pub(super) fn scroll_window(count: usize, selected: usize, rows: u16) -> Range<usize> {
    let rows = count.min(rows.into());
    let first = selected.saturating_sub(rows / 2).min(count - rows);
    first..first + rows
}

/// A box is as wide as a name can be, and grows for a link.
pub(super) fn field_columns(asked: &TextBox) -> u16 {
    columns(&asked.text).max(NAME_COLUMNS)
}

pub(super) fn stars(earned: u8) -> String {
    (0..3).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// The width that a page's lines would like.
pub(super) fn natural_width(page: &Page, table: &[String]) -> u16 {
    let item = |item: &Item| {
        columns(&item.label)
            + item.value.as_ref().or(item.shortcut.as_ref()).map_or(0, |text| columns(text))
            + 12
    };
    let block = |block: &Block| match block {
        Block::Text(text) | Block::Highlight(text) => {
            columns(text).min(if page.kind == PageKind::Results { 32 } else { 66 })
        }
        Block::Facts(facts) => {
            label_width(facts)
                + facts.iter().map(|(_, value)| columns(value)).max().unwrap_or(0).min(56)
        }
        Block::TextBox(asked) => columns(&asked.label).max(field_columns(asked) + 4),
        Block::Headline { label, value } => columns(label) + columns(value) + 2,
        Block::Stars(earned) => columns(&stars(*earned)),
        Block::Invitation(_) | Block::Roster(_) => 0,
    };
    let least = match page.kind {
        PageKind::Gallery if page.pager.is_some() => gallery::WIDTH,
        PageKind::Calendar { .. } => calendar::WIDTH,
        // Its sheets differ, and the panel shouldn't jump as they turn.
        PageKind::Dialog | PageKind::Table if page.pager.is_some() => 68,
        PageKind::Menu | PageKind::SetUp => page
            .items
            .iter()
            .filter_map(Item::explanation)
            .map(|hint| columns(hint).min(56))
            .fold(42, u16::max),
        _ => 30,
    };
    (page.items.iter().filter(|item| item.columns.is_empty() && item.thumbnail.is_none()).map(item))
        .chain(page.body.iter().map(block))
        .chain(table.iter().map(|line| columns(line) + 3))
        .chain(page.pager.iter().map(|pager| columns(&pager.label) + 14))
        .fold(least.max(columns(&page.title) + 2), u16::max)
}

fn label_width(facts: &[(String, String)]) -> u16 {
    facts.iter().map(|(label, _)| columns(label) + 2).max().unwrap_or(0)
}

fn block_lines(block: &Block, width: u16, large: Large) -> Vec<Line<'_>> {
    let taken = || (1..DIGIT_ROWS).map(|_| Line::Taken);
    match block {
        Block::Headline { label, value }
            if large >= Large::Figure && lettering::fits(value, width) =>
        {
            // It is in plain text too, for a screen reader.
            let words = Line::Highlight(format!("{label}  {value}"));
            [words, Line::LargeFigure(value)].into_iter().chain(taken()).collect()
        }
        Block::Stars(earned) if large == Large::FigureAndStars => {
            [Line::LargeStars(*earned)].into_iter().chain(taken()).collect()
        }
        Block::Text(text) => wrap(text, width).into_iter().map(Line::Text).collect(),
        Block::Highlight(text) => wrap(text, width).into_iter().map(Line::Highlight).collect(),
        Block::Headline { label, value } => vec![Line::Highlight(format!("{label}  {value}"))],
        Block::Stars(earned) => vec![Line::Highlight(stars(*earned))],
        Block::TextBox(asked) => vec![Line::Text(asked.label.clone()), Line::Input(asked)],
        // The lobby lays itself out.
        Block::Invitation(_) | Block::Roster(_) => Vec::new(),
        Block::Facts(facts) => {
            let indent = label_width(facts);
            let fact = |(label, value): &(String, String)| {
                let labels =
                    std::iter::once(pad(label, indent)).chain(std::iter::repeat(pad("", indent)));
                labels
                    .zip(wrap(value, width.saturating_sub(indent)))
                    .map(|(label, value)| Line::Fact { label, value })
                    .collect::<Vec<_>>()
            };
            facts.iter().flat_map(fact).collect()
        }
    }
}

/// Every line of a page but its hint. `table` has the headings, then one line a row.
pub(super) fn lines<'a>(
    page: &'a Page,
    table: &[String],
    width: u16,
    large: Large,
) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> =
        page.pager.iter().flat_map(|pager| [Line::Pager(pager), Line::Blank]).collect();
    for block in &page.body {
        lines.extend(block_lines(block, width, large).into_iter().chain([Line::Blank]));
    }
    lines.extend(table.first().map(|headings| Line::Quiet(format!("   {headings}"))));
    let pictures = if width >= gallery::WIDTH || page.pager.is_none() {
        gallery::bands(page)
    } else {
        Vec::new()
    };
    let rest = pictures.last().map_or(page.days().len(), |band| band.end);
    if let PageKind::Calendar { blanks } = page.kind {
        let firsts = (-isize::from(blanks)..rest as isize).step_by(page.headings.len());
        lines.extend([Line::Weekdays, Line::Blank]);
        lines.extend(firsts.flat_map(|first| [Line::Week(first), Line::Blank]));
    }
    for items in pictures {
        lines.extend((0..gallery::BAND_ROWS).map(|row| Line::Band { items: items.clone(), row }));
    }
    lines.extend(
        (rest..page.items.len()).map(|place| Line::Item(place, table.get(place + 1).cloned())),
    );
    lines
}
