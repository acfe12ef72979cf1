//! The level editor's board.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use tanchi_app::Canvas;
use tanchi_rules::Cell;

use crate::board::Easel;

/// The thickness of the marks that say which part of a level is in sight.
const SCROLL_MARK: f32 = 4.0;

pub(super) fn show(ui: &Ui, canvas: &Canvas, mut easel: Easel, name: &str) {
    let response = ui.interact(easel.camera.window, ui.make_persistent_id("canvas"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    easel.look.grid = true;
    easel.paint_level(ui.painter(), canvas);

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
    for mark in scroll_marks(camera.window, camera.board) {
        painter.rect(
            mark,
            2,
            palette.chrome.accent,
            (1.0, palette.chrome.outline),
            StrokeKind::Outside,
        );
    }
    response.on_hover_cursor(CursorIcon::Crosshair);
}

/// A bar along the bottom and one down the right, where the level goes on out of sight.
fn scroll_marks(window: Rect, board: Rect) -> impl Iterator<Item = Rect> {
    let shrink = |point| window.lerp_inside((point - board.min) / board.size());
    let seen = Rect::from_min_max(shrink(window.min), shrink(window.max));
    let across = seen.with_min_y(window.bottom() - SCROLL_MARK).with_max_y(window.bottom());
    let down = seen.with_min_x(window.right() - SCROLL_MARK).with_max_x(window.right());
    let hidden = board.size() - window.size();
    [(hidden.x > 1.0).then_some(across), (hidden.y > 1.0).then_some(down)].into_iter().flatten()
}
