//! Menus and dialogs: the app's [`Page`], on a card.

mod blocks;
mod button_grid;
mod calendar;
mod cursor;
mod gallery;
mod lobby;
mod results;
mod sheet;
pub(crate) mod strip;
mod table;
mod text_box;

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, UiBuilder, pos2, vec2};
use tanchi_app::{Page, PageKind};

use self::button_grid::ButtonGrid;
pub(crate) use self::cursor::Cursor;
pub(crate) use self::gallery::is_narrow;
use self::sheet::Sheet;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::text_box::TYPE_SIZE;
use crate::widgets::{Kit, clear_of};

const TALLEST_SHEET: f32 = 700.0;

/// Shows the page in the middle of `room`. Results stand on the `board`, clear of any `crashes`.
pub(crate) fn show(
    ui: &mut Ui,
    kit: &mut Kit,
    page: &Page,
    room: Rect,
    board: Rect,
    crashes: &[Rect],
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
        Some(clear_of(crashes, size, board, to_the_left))
            .filter(|card| crashes.iter().all(|crash| !card.intersects(*crash)))
            .unwrap_or_else(|| clear_of(crashes, size, board, room))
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
