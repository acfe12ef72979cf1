//! Settings as shelves of pictures. Short shelves share a line, and a long one takes several.

use std::ops::Range;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Id, Painter, Rect, Ui, Vec2, vec2};
use tanchi_app::{Input, Item, Page};

use crate::art::icons::Icon;
use crate::page::Cursor;
use crate::row::Row;
use crate::sample;
use crate::widgets::{Kit, TARGET, grid_cell, is_pointing, paint_icon, put, shrunk};

const NAME: f32 = 22.0;
const TILE: f32 = 62.0;
/// Round the tiles of a shelf.
const PADDING: f32 = 3.0;
const LABEL: f32 = 12.0;

/// Shows the page's items at these `places`. Returns the choice that was last pointed at or
/// tapped, while its shelf is the selected one.
pub(super) fn show<'a>(
    ui: &mut Ui,
    kit: &mut Kit,
    cursor: &Cursor,
    page: &'a Page,
    mut places: Range<usize>,
) -> Option<&'a Item> {
    let (width, painter) = (ui.available_width(), ui.painter().clone());
    let least = if kit.is_compact { TARGET } else { 1.2 * TARGET };
    let need = |place: usize| match page.items[place].choices.len() {
        0 => 230.0,
        count => count as f32 * tile_width(&painter, &page.items[place], least) + 2.0 * PADDING,
    };
    while !places.is_empty() {
        let fits = |end: &usize| (places.start..*end).map(need).sum::<f32>() <= width;
        let end =
            (places.start + 1..=places.end).take_while(fits).last().unwrap_or(places.start + 1);
        let line = places.start..end;
        let stretch = width / line.clone().map(need).sum::<f32>();
        let first = &page.items[line.start];
        let most = ((width - 2.0 * PADDING) / tile_width(&painter, first, least)) as usize;
        let rows = first.choices.len().div_ceil(most.max(1)).max(1);
        let has_tiles = line.clone().any(|place| !page.items[place].choices.is_empty());
        let height = if has_tiles { NAME + rows as f32 * TILE + PADDING } else { TARGET };
        let (_, mut rest) = ui.allocate_space(vec2(width, height));
        for place in line {
            let rect;
            (rect, rest) = rest.split_left_right_at_x(rest.left() + need(place) * stretch);
            shelf(ui, kit, cursor, (place, &page.items[place]), rect, rows);
        }
        places.start = end;
    }
    let (place, choice): (usize, usize) = ui.data(|data| data.get_temp(last_touched()))?;
    let choice = page.items.get(place).filter(|_| place == page.selected)?.choices.get(choice)?;
    let is_current = choice.is_switch() || choice.ticked == Some(true) || ui.ui_contains_pointer();
    is_current.then_some(choice)
}

fn last_touched() -> Id {
    Id::unique("last touched choice")
}

/// The least that leaves every label of a shelf legible.
fn tile_width(painter: &Painter, item: &Item, least: f32) -> f32 {
    let label = |choice: &Item| shrunk(painter, &choice.label, LABEL, f32::INFINITY).size().x;
    item.choices.iter().map(|choice| 0.8 * label(choice) + 6.0).fold(least, f32::max)
}

fn shelf(
    ui: &Ui,
    kit: &mut Kit,
    cursor: &Cursor,
    (place, item): (usize, &Item),
    rect: Rect,
    rows: usize,
) {
    let (painter, chrome, is_selected) = (ui.painter(), kit.chrome(), cursor.is_on(place));
    let response = kit.control(ui, cursor.id(place), rect, item, Role::Button);
    cursor.follow(kit, place, &response);
    if item.choices.is_empty() {
        let row = Row { item, is_selected, leads_on: false, has_icons: false, shows_hint: false };
        return row.paint(
            painter,
            kit,
            rect.with_min_y(rect.top().max(rect.bottom() - TILE)).shrink(2.0),
        );
    }
    if is_selected {
        painter.rect_filled(rect, 12, chrome.well);
    }
    let name = shrunk(painter, &item.label, 13.5, rect.width() - 16.0);
    let colour = if is_selected { chrome.positive } else { chrome.faint_on_card };
    put(painter, name, rect.min + vec2(8.0, NAME / 2.0 + 1.0), Align2::LEFT_CENTER, colour);
    let room = rect.with_min_y(rect.top() + NAME).shrink2(vec2(PADDING, 0.0));
    for (order, choice) in item.choices.iter().enumerate() {
        let rect = grid_cell(room, item.choices.len().div_ceil(rows), TILE, 0.0, order);
        let response = kit.control(ui, cursor.id(place).with(order), rect, choice, Role::Button);
        if is_pointing(&response) || response.clicked() {
            ui.data_mut(|data| data.insert_temp(last_touched(), (place, order)));
            if !is_selected {
                kit.inputs.insert(0, Input::Point(place));
            }
        }
        if ui.is_rect_visible(rect) {
            tile(painter, kit, choice, rect.shrink(1.5), is_selected);
        }
    }
}

fn tile(painter: &Painter, kit: &Kit, choice: &Item, rect: Rect, is_on_selected_shelf: bool) {
    let chrome = kit.chrome();
    let is_chosen = choice.ticked == Some(true);
    let (ground, colour) = match is_chosen {
        true => (chrome.accent, chrome.on_accent),
        false if is_on_selected_shelf => (chrome.well, chrome.on_card),
        false => (chrome.card, chrome.on_card),
    };
    painter.rect_filled(rect, 7, ground);
    let (picture, label) = rect.shrink(3.0).split_top_bottom_at_y(rect.bottom() - 18.0);
    sample::paint_rounded(painter, choice, kit.look, picture, ground);
    let text = shrunk(painter, &choice.label, LABEL, rect.width());
    put(painter, text, label.center() + Vec2::Y, Align2::CENTER_CENTER, colour);
    // The tick tells the choice without colour.
    if is_chosen {
        let badge = rect.right_top() + vec2(-7.0, 7.0);
        painter.circle(badge, 7.0, chrome.on_accent, (1.5, chrome.accent));
        paint_icon(painter, Icon::Tick, badge, 5.5, chrome.accent);
    }
    if choice.disabled.is_some() {
        painter.rect_filled(rect, 7, chrome.card.gamma_multiply(0.65));
    }
}
