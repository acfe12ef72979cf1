//! The level editor's board, which the pointer paints on.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use tanchi_app::{Canvas, Command, Edit, Input};
use tanchi_rules::Cell;

use crate::board::{self, Easel};
use crate::widgets::Kit;

pub(super) fn show(ui: &Ui, kit: &mut Kit, canvas: &Canvas, mut easel: Easel, name: &str) {
    // A tap that begins and ends within one frame is a click, and no drag.
    let sense = Sense::click_and_drag();
    let response = ui.interact(easel.camera.window, ui.make_persistent_id("canvas"), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    // A large level scrolls with the cursor, but not from under a stroke that is being painted.
    let is_painting = response.is_pointer_button_down_on();
    let anchor = ui.data_mut(|data| {
        let anchor = data.get_temp_mut_or(response.id, (canvas.cursor, canvas.cursor));
        if !is_painting && anchor.1 != canvas.cursor {
            anchor.0 = canvas.cursor;
        }
        anchor.1 = canvas.cursor;
        anchor.0
    });
    easel.camera = easel.camera.following(board::centre(anchor));
    easel.look.grid = true;
    easel.paint_level(ui.painter(), canvas.layout, canvas.second_material);

    let (camera, palette) = (easel.camera, &easel.palette);
    let painter = ui.painter_at(camera.window.expand(3.0));
    let square = |cell: Cell| Rect::from_center_size(camera.centre(cell), Vec2::splat(camera.cell));
    for &cell in canvas.problems {
        painter.rect_filled(
            square(cell).shrink(1.0),
            3,
            palette.tint_on_field(0xE0303C).gamma_multiply(0.55),
        );
    }
    if let Some(cell) = response.hover_pos().and_then(|pointer| camera.cell_at(pointer)) {
        painter.rect_filled(square(cell), 3, palette.guide.gamma_multiply(0.3));
    }
    for (width, colour) in [(4.0, palette.chrome.outline), (2.0, palette.chrome.accent)] {
        painter.rect_stroke(
            square(canvas.cursor),
            3,
            Stroke::new(width, colour),
            StrokeKind::Middle,
        );
    }

    if let Some(cell) = response.interact_pointer_pos().and_then(|pointer| camera.cell_at(pointer))
    {
        if ui.input(|input| input.pointer.any_pressed()) {
            kit.inputs.push(Input::Command(Command::Edit(Edit::Press(cell))));
        } else if cell != canvas.cursor {
            kit.inputs.push(Input::Command(Command::Edit(Edit::Drag(cell))));
        }
    }
    response.on_hover_cursor(CursorIcon::Crosshair);
}
