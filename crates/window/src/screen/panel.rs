//! The figures and the buttons that go with a board.

use eframe::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};
use tanchi_app::{Command, Stat, View};

use crate::art::ink::Ink;
use crate::button::{Button, Ground};
use crate::widgets::{Kit, TARGET, announce, fitted, grid_cell, grid_height, put, shrunk};
use crate::{board, fonts};

pub(super) const GAP: f32 = 8.0;
/// A figure under its label, in a strip above the board.
const TILE: f32 = 46.0;
const TILES_A_ROW: usize = 6;
const PADDING: f32 = 12.0;

/// The heights of the first figure in a sidebar, and of each of the others.
fn line_heights(view: &View, is_compact: bool) -> (f32, f32) {
    let line = if is_compact { 23.0 } else { 34.0 };
    let has_headline =
        !is_compact && view.scene.is_some() && view.stats.iter().all(|stat| stat.seat.is_none());
    (if has_headline { 92.0 } else { line }, line)
}

fn tile_columns(view: &View) -> usize {
    let count = view.stats.len().max(1);
    count.div_ceil(count.div_ceil(TILES_A_ROW))
}

pub(super) fn stats_height(view: &View, is_sidebar: bool, is_compact: bool) -> f32 {
    let (first, line) = line_heights(view, is_compact);
    match view.stats.len() {
        0 => 0.0,
        count if is_sidebar => first + line * (count - 1) as f32 + 1.5 * PADDING,
        count => grid_height(count, tile_columns(view), TILE, 0.0),
    }
}

pub(super) fn buttons_height(count: usize, columns: usize) -> f32 {
    grid_height(count, columns, TARGET, GAP)
}

pub(super) fn stats(ui: &Ui, kit: &Kit, view: &View, room: Rect, is_sidebar: bool) {
    ui.painter().rect_filled(room, 14, kit.chrome().panel.gamma_multiply(0.6));
    let (first, line) = line_heights(view, kit.is_compact);
    let mut rest = room.shrink2(vec2(PADDING + 2.0, 0.75 * PADDING));
    // In a low window the lines close up, so that the buttons stay in sight.
    let squeeze = rest.height() / (stats_height(view, true, kit.is_compact) - 1.5 * PADDING);
    for (place, stat) in view.stats.iter().enumerate() {
        let rect = if is_sidebar {
            let height = squeeze * if place == 0 { first } else { line };
            rest.min.y += height;
            rest.with_max_y(rest.top()).with_min_y(rest.top() - height)
        } else {
            grid_cell(room, tile_columns(view), TILE, 0.0, place)
        };
        match rect.height() {
            _ if !is_sidebar => tile(ui, kit, view, stat, rect, (12.0, 19.0)),
            height if height > TILE => tile(ui, kit, view, stat, rect, (15.0, 52.0)),
            _ => self::line(ui, kit, view, stat, rect),
        }
        announce(
            ui,
            ui.make_persistent_id(("stat", place)),
            rect,
            &format!("{} {}", stat.label, stat.value),
        );
    }
}

/// A figure under its label, in type of these two sizes.
fn tile(ui: &Ui, kit: &Kit, view: &View, stat: &Stat, rect: Rect, (small, large): (f32, f32)) {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let top = rect.center_top() + Vec2::Y * (5.0 + small / 2.0);
    if !swatch(ui, kit, view, stat, top, 13.0) {
        let label = shrunk(painter, &stat.label, small, rect.width() - 4.0);
        put(painter, label, top, Align2::CENTER_CENTER, chrome.faint_on_backdrop);
    }
    let value = shrunk(painter, &stat.value, large, rect.width() - 4.0);
    let colour = if rect.height() > TILE { chrome.accent } else { chrome.on_backdrop };
    put(
        painter,
        value,
        top + Vec2::Y * (small * 0.75 + large / 2.0),
        Align2::CENTER_CENTER,
        colour,
    );
}

/// A label on the left, and its figure on the right.
fn line(ui: &Ui, kit: &Kit, view: &View, stat: &Stat, mut rect: Rect) {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    if swatch(ui, kit, view, stat, rect.left_center() + Vec2::X * 18.0, 14.0) {
        rect.min.x += 46.0;
    }
    let value = fitted(
        painter,
        &stat.value,
        fonts::bold(if kit.is_compact { 15.0 } else { 18.0 }),
        rect.width() * 0.7,
    );
    rect.max.x =
        put(painter, value, rect.right_center(), Align2::RIGHT_CENTER, chrome.on_backdrop).left();
    let label = fitted(painter, &stat.label, fonts::regular(15.0), rect.width() - GAP);
    put(painter, label, rect.left_center(), Align2::LEFT_CENTER, chrome.faint_on_backdrop);
}

/// Shows which snake a figure is about. Returns whether it is about one.
fn swatch(ui: &Ui, kit: &Kit, view: &View, stat: &Stat, centre: Pos2, unit: f32) -> bool {
    let look = stat.seat.zip(view.scene.as_ref()).and_then(|(seat, scene)| scene.snakes.get(seat));
    let Some(look) = look else { return false };
    let ground = Rect::from_center_size(centre, vec2(3.4, 1.35) * unit);
    ui.painter().rect_filled(ground, 9, kit.palette.field[0]);
    Ink::paint(ui.painter(), |ink| {
        board::swatch(
            &mut ink.pen(centre, unit),
            kit.palette.snake(look.colour),
            look.pattern,
            &kit.palette,
        );
    });
    true
}

pub(super) fn buttons(ui: &Ui, kit: &mut Kit, view: &View, room: Rect, columns: usize) {
    for (place, item) in view.buttons.iter().enumerate() {
        let is_next =
            item.command == Command::Start && item.disabled.is_none() && view.page.is_none();
        let button =
            Button { item, ground: Ground::Backdrop, is_lit: is_next || item.ticked == Some(true) };
        let rect = grid_cell(room, columns, TARGET, GAP, place);
        let response = button.show(ui, kit, ui.make_persistent_id(("button", place)), rect);
        // A small button has no room for its key, and at times none for its whole label.
        let key = item.shortcut.as_ref().filter(|_| columns > 1);
        let named_key = key.map(|key| kit.language.fact(&item.label, key));
        // egui keeps a tooltip open while the pointer rests, whatever has opened under it.
        let is_covered = view.page.is_some() || kit.is_menu_open;
        if let Some(words) = item.explanation().or(named_key.as_ref()).filter(|_| !is_covered) {
            response.on_hover_text(words);
        }
    }
}
