//! The bar that shows where a replay has got to, and moves it.

use eframe::egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};
use tanchi_app::{Command, Input, Timeline};

use crate::widgets::Kit;

pub(super) fn show(ui: &Ui, kit: &mut Kit, Timeline { step, steps }: Timeline, room: Rect) {
    let response = ui.interact(room, ui.make_persistent_id("timeline"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, step as f64, kit.language.timeline()));
    let track = Rect::from_center_size(room.center(), vec2((room.width() - 24.0).max(1.0), 8.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
        let wanted = (f64::from(share) * steps as f64).round() as u64;
        if wanted != step {
            kit.inputs.push(Input::Command(Command::Seek(wanted)));
        }
    }
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let knob = track.lerp_inside(vec2(step as f32 / steps.max(1) as f32, 0.5));
    painter.rect_filled(track, 4, chrome.panel);
    painter.rect_filled(track.with_max_x(knob.x), 4, chrome.accent);
    painter.circle_filled(knob, if response.hovered() { 12.0 } else { 10.0 }, chrome.on_backdrop);
    painter.circle_filled(knob, 4.5, chrome.accent);
    response.on_hover_cursor(CursorIcon::PointingHand);
}
