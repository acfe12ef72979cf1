//! A question in the strip of screen that a phone's keyboard leaves: its label over one row of the
//! box, the first button and a cross.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use tanchi_app::{Command, Input, View};

use super::text_box;
use crate::art::icons::Icon;
use crate::button::{Button, Ground, icon_button};
use crate::widgets::{Kit, TARGET, announce, put, shrunk};

const WIDEST: f32 = 560.0;
const BUTTON: f32 = 92.0;
const LABEL: f32 = 28.0;
const GAP: f32 = 8.0;

/// Fills `room` with the question of the view's page.
pub(crate) fn show(ui: &mut Ui, kit: &mut Kit, view: &View, room: Rect) {
    let Some(page) = &view.page else { return };
    let (Some(asked), Some(item)) = (page.text_box(), page.items.first()) else { return };
    let chrome = kit.chrome();
    ui.painter().rect_filled(room, 0, chrome.card);

    // Where even this doesn't fit, it is the label that goes.
    let middle = room.center() + Vec2::Y * ((room.height() - TARGET).min(LABEL) / 2.0).max(0.0);
    let width = (room.width() - 2.0 * GAP).clamp(2.0 * BUTTON, WIDEST);
    let row = Rect::from_center_size(middle, vec2(width, TARGET));
    let (row, close) = row.split_left_right_at_x(row.right() - TARGET);
    let (typed, button) = row.split_left_right_at_x(row.right() - BUTTON);

    // A refusal, such as of a number that is too large, has nowhere else to go.
    let words = view.notice.unwrap_or(&asked.label);
    let label = shrunk(ui.painter(), words, 15.5, width);
    let label = put(
        ui.painter(),
        label,
        row.left_top() + vec2(4.0, -4.0),
        Align2::LEFT_BOTTOM,
        chrome.on_card,
    );
    announce(ui, ui.make_persistent_id("label"), label, words);

    text_box::show(ui, kit, asked, typed.with_max_x(typed.right() - GAP));
    let id = ui.make_persistent_id("accept");
    Button { item, ground: Ground::Card, is_lit: true }.show(ui, kit, id, button);
    if icon_button(ui, kit, close, Icon::Close, &kit.language.close()) {
        kit.inputs.push(Input::Command(Command::Back));
    }
}
