//! Items in columns, as in the hall of fame.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Ui, vec2};
use tanchi_app::Item;

use super::Cursor;
use crate::fonts;
use crate::widgets::{Kit, fitted, put};

const PADDING: f32 = 10.0;

/// One column's width, and whether it holds figures, which line up on the right.
type Column = (f32, bool);

pub(super) fn show(
    ui: &mut Ui,
    kit: &mut Kit,
    cursor: &Cursor,
    headings: &[String],
    items: &[Item],
) {
    if items.is_empty() {
        return;
    }
    let (painter, chrome) = (ui.painter().clone(), kit.chrome());
    let (small, font) = (fonts::bold(12.5), fonts::bold(if kit.is_compact { 13.5 } else { 15.5 }));
    let columns =
        columns(&painter, headings, items, [&small, &font], ui.available_width() - 2.0 * PADDING);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    cells(&painter, rect, &columns, headings, &small, chrome.faint_on_card);
    for (place, item) in items.iter().enumerate() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), kit.row_height()));
        let response = kit.control(ui, cursor.id(place), rect, item, Role::Button);
        cursor.follow(kit, place, &response);
        let (fill, colour) = match place {
            _ if cursor.is_on(place) => (chrome.accent, chrome.on_accent),
            _ if place % 2 == 0 => (chrome.well, chrome.on_card),
            _ => (chrome.card, chrome.on_card),
        };
        painter.rect_filled(rect, 10, fill);
        cells(&painter, rect, &columns, &item.columns, &font, colour);
    }
}

/// As many columns as fit, from the left, sharing out what is left over.
fn columns(
    painter: &Painter,
    headings: &[String],
    items: &[Item],
    [small, font]: [&FontId; 2],
    width: f32,
) -> Vec<Column> {
    let measure = |text: &String, font: &FontId| {
        fitted(painter, text, font.clone(), width * 0.36).size().x + PADDING
    };
    let column = |place: usize| {
        let cells = || items.iter().filter_map(move |item| item.columns.get(place));
        let heading = headings.get(place).map_or(0.0, |heading| measure(heading, small));
        let is_figure =
            |cell: &String| cell.chars().all(|c| c.is_ascii_digit() || ":-".contains(c));
        (
            cells().map(|cell| measure(cell, font)).fold(heading, f32::max),
            place > 0 && cells().all(is_figure),
        )
    };
    let mut columns: Vec<Column> = (0..items[0].columns.len()).map(column).collect();
    let spare = |columns: &[Column]| width - columns.iter().map(|column| column.0).sum::<f32>();
    while spare(&columns) < 0.0 && columns.pop().is_some() {}
    let share = spare(&columns) / (columns.len() as f32 - 1.0).max(1.0);
    columns.iter_mut().skip(1).for_each(|column| column.0 += share);
    columns
}

fn cells(
    painter: &Painter,
    row: Rect,
    columns: &[Column],
    texts: &[String],
    font: &FontId,
    colour: Color32,
) {
    let mut left = row.left() + PADDING;
    for (&(width, is_figure), text) in columns.iter().zip(texts) {
        let cell = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        let anchor = if is_figure { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        put(
            painter,
            fitted(painter, text, font.clone(), width - PADDING + 1.0),
            anchor.pos_in_rect(&cell),
            anchor,
            colour,
        );
        left += width;
    }
}
