//! A month of days, each with its score.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use tanchi_app::{Item, Page};

use super::Cursor;
use crate::art::ink::Ink;
use crate::widgets::{Kit, TARGET, grid_cell, grid_height, put, shrunk};

const HEADING: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, kit: &mut Kit, cursor: &Cursor, page: &Page, blanks: usize) {
    let (columns, gap) = (page.headings.len(), if kit.is_compact { 2.0 } else { 4.0 });
    let (_, top) = ui.allocate_space(vec2(ui.available_width(), HEADING));
    for (place, heading) in page.headings.iter().enumerate() {
        let rect = grid_cell(top, columns, HEADING, gap, place);
        let name = shrunk(ui.painter(), heading, 12.5, rect.width());
        put(ui.painter(), name, rect.center(), Align2::CENTER_CENTER, kit.chrome().faint_on_card);
    }
    let height = grid_height(blanks + page.days().len(), columns, TARGET, gap);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    for (place, item) in page.days().iter().enumerate() {
        let rect = grid_cell(room, columns, TARGET, gap, blanks + place);
        let response = kit.control(ui, cursor.id(place), rect, item, Role::Button);
        cursor.follow(kit, place, &response);
        day(ui, kit, item, rect);
        if cursor.is_on(place) {
            kit.ring(ui.painter(), rect.shrink(2.0), 8);
        }
    }
}

fn day(ui: &Ui, kit: &Kit, item: &Item, rect: Rect) {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let (fill, colour) = match (item.stars, &item.value) {
        _ if item.disabled.is_some() => (chrome.card, chrome.on_card.gamma_multiply(0.35)),
        (Some(_), _) => (chrome.positive, chrome.card),
        (None, Some(_)) => (chrome.well.lerp_to_gamma(chrome.positive, 0.25), chrome.on_card),
        (None, None) => (chrome.well, chrome.on_card),
    };
    painter.rect_filled(rect, 9, fill);
    let write = |text, size, lift: Vec2| {
        let text = shrunk(painter, text, size, rect.width() - 6.0);
        put(painter, text, rect.center() - lift, Align2::CENTER_CENTER, colour)
    };
    let Some(score) = &item.value else {
        write(&item.label, 15.0, Vec2::ZERO);
        return;
    };
    write(score, 15.0, vec2(0.0, -7.0));
    let date = write(&item.label, 11.0, vec2(if item.stars.is_some() { 6.0 } else { 0.0 }, 10.0));
    if item.stars.is_some() {
        let at = date.right_center() + Vec2::X * 8.0;
        Ink::paint(painter, |ink| ink.pen(at, 6.0).star((0.0, 0.0), 1.0, colour));
    }
}
