//! Lays out a whole frame: the bar, the board with its figures and buttons, and any page on top.

mod banner;
mod canvas;
mod layout;
mod panel;
mod timeline;
mod title;

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Mesh, Painter, Rect, Sense, Ui, WidgetInfo};
use tanchi_app::{Backdrop, PageKind, View};

use crate::board::{self, Camera, Stage};
use crate::page;
use crate::widgets::Kit;
use layout::Places;

/// Draws everything below the menu bar. Returns where the board is, if one is being played on.
pub(crate) fn show(
    ui: &mut Ui,
    kit: &mut Kit,
    view: &View,
    room: Rect,
    may_turn: bool,
) -> Option<Camera> {
    let mut camera = None;
    if view.backdrop == Backdrop::Title {
        title::backdrop(ui.painter(), kit, view, room);
    } else {
        gradient(ui.painter(), room, kit.chrome().backdrop);
        camera = play(ui, kit, view, room, may_turn);
    }
    let celebration = view.scene.as_ref().and_then(|scene| scene.celebration);
    if let Some(age) = celebration.filter(|_| !kit.look.reduced_motion) {
        board::confetti(ui.painter(), room, age, &kit.palette);
    }
    match &view.page {
        Some(page) if page.kind == PageKind::Title => title::menu(ui, kit, page, room),
        Some(page) => {
            let crash = camera
                .zip(view.scene.as_ref())
                .and_then(|(camera, scene)| board::crash_site(camera, scene));
            let board = camera.map_or(room, |camera| camera.window);
            page::show(ui, kit, page, room, board, crash);
        }
        None => {}
    }
    if let Some(notice) = view.notice {
        banner::notice(ui, kit, notice, room);
    }
    camera
}

/// The board or the editor's canvas, and what stands round it.
fn play(ui: &mut Ui, kit: &mut Kit, view: &View, room: Rect, may_turn: bool) -> Option<Camera> {
    let of_scene = view.scene.as_ref().map(|scene| scene.field.board().size());
    let size = of_scene.or(view.canvas.as_ref().map(|canvas| canvas.layout.size))?;
    let places = Places::new(kit, view, size, room, may_turn, ui.pixels_per_point());
    let stage = stage(kit, places.camera);
    if let Some(scene) = &view.scene {
        stage.paint_game(ui.painter(), scene);
        let board =
            ui.interact(places.camera.window, ui.make_persistent_id("board"), Sense::hover());
        board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &view.caption));
    }
    if let Some(canvas) = &view.canvas {
        canvas::show(ui, kit, canvas, stage, &view.caption);
    }
    panel::stats(ui, kit, view, places.stats, places.is_sidebar);
    panel::buttons(ui, kit, &view.buttons, places.buttons, places.button_columns);
    if let Some(timeline) = view.timeline {
        timeline::show(ui, kit, timeline, places.timeline);
    }
    if let Some(banner) = view.banner.as_ref().filter(|_| view.page.is_none()) {
        banner::show(ui, kit, banner, view.backdrop, places.camera.window, places.strip);
    }
    Some(places.camera)
}

fn stage(kit: &Kit, camera: Camera) -> Stage {
    Stage { camera, palette: kit.palette, look: kit.look, seconds: kit.seconds }
}

/// Shades from one colour down to another.
fn gradient(painter: &Painter, rect: Rect, [top, bottom]: [Color32; 2]) {
    let corners = [
        (rect.min, top),
        (rect.right_top(), top),
        (rect.left_bottom(), bottom),
        (rect.max, bottom),
    ];
    let mut mesh = Mesh::default();
    corners.into_iter().for_each(|(at, colour)| mesh.colored_vertex(at, colour));
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    painter.add(mesh);
}
