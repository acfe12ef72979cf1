//! Menus and dialogs: the app's [`Page`], on a card.

mod blocks;
mod button_grid;
mod cursor;
mod gallery;
mod sheet;
pub(crate) mod strip;
mod table;
mod text_box;

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect, Sense, Ui, UiBuilder, Vec2, pos2, vec2};
use tanchi_app::{Page, PageKind};

pub(crate) use self::button_grid::ButtonGrid;
pub(crate) use self::cursor::Cursor;
use self::sheet::Sheet;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::text_box::TYPE_SIZE;
use crate::widgets::Kit;

const TALLEST_SHEET: f32 = 700.0;

/// Shows the page in the middle of `room`. Results stand on the `board`, clear of the `crash`.
pub(crate) fn show(
    ui: &mut Ui,
    kit: &mut Kit,
    page: &Page,
    room: Rect,
    board: Rect,
    crash: Option<Pos2>,
) {
    let is_results = page.kind == PageKind::Results;
    // Results leave the board in sight, and the buttons beside it in use.
    if !is_results {
        ui.painter().rect_filled(room, 0, kit.chrome().outline.gamma_multiply(0.55));
        block_clicks(ui, "veil", room);
    }
    let room = room.shrink(if kit.is_compact { 8.0 } else { 18.0 });
    let sheet = Sheet::new(kit, page, room.size());
    // The card is as tall as its content was on the last pass, and redrawn at once if that is wrong.
    let measure = ui.make_persistent_id("content height");
    let content = ui.data(|data| data.get_temp(measure)).unwrap_or(0.0);
    let size = vec2(sheet.width, (sheet.head + content + sheet.foot).min(room.height()));
    let card = if is_results {
        // Off the figures beside the board, if that doesn't put it on the crash.
        let to_the_left =
            room.with_max_x(board.right().max(room.left() + size.x).min(room.right()));
        let shows_crash =
            |card: &Rect| crash.is_none_or(|crash| !card.expand(30.0).contains(crash));
        Some(clear_of(crash, size, board, to_the_left))
            .filter(shows_crash)
            .unwrap_or_else(|| clear_of(crash, size, board, room))
    } else if page.pager.is_some() {
        // Sheets differ in height, and the arrows must stay under the pointer.
        let top = (room.center().y - TALLEST_SHEET.max(size.y) / 2.0).max(room.top());
        Rect::from_min_size(pos2(room.center().x - size.x / 2.0, top), size)
    } else {
        Rect::from_center_size(room.center(), size)
    };
    let card = Rect::from_min_size(card.min.round(), size);
    kit.card(ui.painter(), card, 20);
    block_clicks(ui, "card", card);

    let cursor = Cursor::new(ui, page, size.y);
    let builder = UiBuilder::new().id_salt(cursor.page).max_rect(card);
    let mut ui =
        ui.new_child(builder.accessibility_role(Role::Dialog).accessibility_label(&page.title));
    if size.y < room.height() {
        // Or the pass that finds the height would leave a scroll bar to fade out.
        ui.spacing_mut().scroll.floating_width = 0.0;
    }
    let measured = sheet.fill(&mut ui, kit, &cursor, card);
    if (measured - content).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(measure, measured));
        ui.ctx().request_discard("the page changed its height");
        ui.ctx().request_repaint();
    }
}

fn block_clicks(ui: &Ui, name: &str, rect: Rect) {
    ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK | Sense::DRAG);
}

/// In the middle of the board if that leaves the crash in sight, or else as little aside as does.
pub(crate) fn clear_of(crash: Option<Pos2>, size: Vec2, board: Rect, room: Rect) -> Rect {
    const CLEARANCE: f32 = 70.0;
    let within = |centre: Pos2| {
        // A card larger than the room stays in the middle.
        let room = room.union(Rect::from_center_size(room.center(), size));
        Rect::from_center_size(centre.min(room.max - size / 2.0).max(room.min + size / 2.0), size)
    };
    let middle = within(board.center());
    let Some(crash) = crash.filter(|&crash| middle.distance_to_pos(crash) < CLEARANCE) else {
        return middle;
    };
    let (reach, Pos2 { x, y }) = (size / 2.0 + Vec2::splat(CLEARANCE), middle.center());
    let places = [
        (crash.x - reach.x, y),
        (crash.x + reach.x, y),
        (x, crash.y - reach.y),
        (x, crash.y + reach.y),
    ];
    let merit = |card: &Rect| {
        card.distance_to_pos(crash).min(CLEARANCE) - card.center().distance(middle.center()) / 100.0
    };
    let cards = places.map(|place| within(place.into()));
    cards.into_iter().max_by(|one, other| merit(one).total_cmp(&merit(other))).unwrap_or(middle)
}
