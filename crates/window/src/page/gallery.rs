//! Levels as thumbnails with their stars, and rewards with their prices.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Painter, Rect, Ui, Vec2, vec2};
use tanchi_app::{Item, Page};

use super::Cursor;
use crate::art::icons::Icon;
use crate::board;
use crate::widgets::{Kit, grid_cell, grid_height, paint_icon, put, shrunk};

/// Under a thumbnail, for its name and its stars.
const CAPTION: f32 = 48.0;
/// A tile that is lower than this has a smaller caption.
const ROOMY_TILE: f32 = 110.0;
const TIGHT_CAPTION: f32 = 34.0;
/// Tiles shrink as far as this, to do without scrolling.
const LOWEST_TILE: f32 = 64.0;

/// Whether a screen so wide has room for only three tiles in a row.
pub(crate) fn is_narrow(width: f32) -> bool {
    width < 540.0
}

/// `room` is the height that it shares with the text above it.
pub(super) fn show(ui: &mut Ui, kit: &mut Kit, cursor: &Cursor, page: &Page, room: f32) {
    let (items, gap) = (&page.items[..page.pictures()], if kit.is_compact { 5.0 } else { 10.0 });
    let columns = page.gallery_columns(is_narrow(ui.ctx().content_rect().width()));
    let columns = items.len().clamp(1, columns);
    let picture = ui.available_width() / columns as f32 * 0.58;
    let rows = items.len().div_ceil(columns).max(1) as f32;
    let share = (room - ui.min_rect().height() + gap) / rows - gap;
    let height = (picture + CAPTION).min(share).max(LOWEST_TILE).floor();
    let (_, room) = ui
        .allocate_space(vec2(ui.available_width(), grid_height(items.len(), columns, height, gap)));
    for (place, item) in items.iter().enumerate() {
        let rect = grid_cell(room, columns, height, gap, place);
        let response = kit.control(ui, cursor.id(place), rect, item, Role::Button);
        cursor.follow(kit, place, &response);
        if ui.is_rect_visible(rect) {
            tile(ui, kit, item, rect, cursor.is_on(place));
        }
    }
}

fn tile(ui: &Ui, kit: &Kit, item: &Item, rect: Rect, is_selected: bool) {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let colour = chrome.on_card;
    painter.rect_filled(rect, 14, chrome.well);
    if is_selected {
        kit.ring(painter, rect.shrink(2.0), 13);
    }
    let caption = if rect.height() < ROOMY_TILE { TIGHT_CAPTION } else { CAPTION };
    let margin = if kit.is_compact { 4.0 } else { 8.0 };
    let picture = rect.with_max_y(rect.bottom() - caption + 6.0).shrink(margin);
    if let Some(thumbnail) = &item.thumbnail {
        let board = board::thumbnail(painter, picture, thumbnail, kit.look);
        if thumbnail.reward.is_some() {
            badge(painter, kit, item, picture);
        } else if item.disabled.is_some() {
            painter.rect_filled(board, 0, chrome.outline.gamma_multiply(0.6));
            paint_icon(painter, Icon::Lock, picture.center(), 15.0, chrome.on_backdrop);
        }
    }
    let name =
        shrunk(painter, &item.label, if kit.is_compact { 13.0 } else { 15.0 }, rect.width() - 8.0);
    let lift = if item.stars.is_some() || item.value.is_some() { 0.71 } else { 0.5 } * caption;
    put(painter, name, rect.center_bottom() - Vec2::Y * lift, Align2::CENTER_CENTER, colour);
    let under_name = rect.center_bottom() - Vec2::Y * 0.29 * caption;
    if let Some(won) = item.stars {
        kit.stars(painter, under_name, 0.19 * caption, won);
    } else if let Some(price) = &item.value {
        let price = shrunk(painter, price, 14.0, rect.width() - 8.0);
        put(painter, price, under_name, Align2::CENTER_CENTER, chrome.faint_on_card);
    }
}

/// A reward is there to be seen, so its lock or its tick keeps to a corner.
fn badge(painter: &Painter, kit: &Kit, item: &Item, picture: Rect) {
    let (chrome, radius) = (kit.chrome(), if kit.is_compact { 9.0 } else { 13.0 });
    let (icon, fill, colour) = match item.ticked {
        _ if item.disabled.is_some() => (Icon::Lock, chrome.outline, chrome.on_backdrop),
        Some(true) => (Icon::Tick, chrome.positive, chrome.card),
        _ => return,
    };
    let centre = picture.right_top() + vec2(-0.8, 0.8) * radius;
    painter.circle_filled(centre, radius, fill);
    paint_icon(painter, icon, centre, 0.6 * radius, colour);
}
