//! Lays out all below the menu bar: the board with its figures and buttons, and any page on top.

mod banner;
mod bot_lines;
mod canvas;
mod layout;
mod panel;
mod phone;
mod pointer;
mod race;
mod set_up;
mod shelves;
mod timeline;
mod title;

use eframe::egui::{Color32, Mesh, Painter, Rect, StrokeKind, Ui, Vec2};
use layout::Places;
pub(crate) use pointer::live_board;
use tanchi_app::{Backdrop, PageKind, View};

use crate::board::{self, Camera, Easel};
use crate::page;
use crate::touch::Touch;
use crate::widgets::Kit;

/// Draws everything below the menu bar. Returns where the board is, if one is being played on.
pub(crate) fn show(
    ui: &mut Ui,
    kit: &mut Kit,
    view: &View,
    room: Rect,
    touch: &mut Touch,
) -> Option<Camera> {
    let mut camera = None;
    if view.backdrop == Backdrop::Title {
        title::backdrop(ui.painter(), kit, view, room);
    } else {
        gradient(ui.painter(), room, kit.chrome().backdrop);
        if view.backdrop == Backdrop::SetUp {
            set_up::preview(ui, kit, view, room);
        } else if view.scene.is_none() && !view.small_boards.is_empty() {
            race::alone(ui, kit, view, room);
        } else {
            let room = race::beside(ui, kit, view, room);
            camera = play(ui, kit, view, room, touch);
        }
    }
    let celebration = view.scene.as_ref().and_then(|scene| scene.celebration);
    if let Some(age) = celebration.filter(|_| !kit.look.reduced_motion) {
        board::confetti(ui.painter(), room, age, &kit.palette);
    }
    match &view.page {
        Some(page) if page.kind == PageKind::Title => {
            title::menu(ui, kit, page, room, view.notice.is_some())
        }
        Some(page) if page.kind == PageKind::SetUp => set_up::show(ui, kit, page, room),
        Some(page) => {
            let crashes = camera.map_or_else(Vec::new, |camera| heads(view, camera));
            let board = camera.map_or(room, |camera| camera.window);
            page::show(ui, kit, page, room, board, &crashes);
        }
        None => {}
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        ui.painter().rect_stroke(
            room.shrink(6.0),
            16,
            (5.0, kit.chrome().accent),
            StrokeKind::Inside,
        );
    }
    if let Some(notice) = view.notice {
        banner::notice(ui, kit, notice, room);
    }
    camera
}

/// The board or the editor's canvas, and what stands round it.
fn play(ui: &mut Ui, kit: &mut Kit, view: &View, room: Rect, touch: &mut Touch) -> Option<Camera> {
    let of_scene = view.scene.as_ref().map(|scene| scene.field.board().size());
    let size = of_scene.or(view.canvas.as_ref().map(|canvas| canvas.layout.size))?;
    let places = Places::new(kit, view, size, room, touch.is_in_use, ui.pixels_per_point());
    let mut easel = easel(kit, places.camera);
    if let Some(scene) = &view.scene {
        easel.follow(scene);
        easel.paint_game(ui.painter(), scene);
        pointer::steer(ui, kit, view, scene, easel.camera);
    }
    if let Some(canvas) = &view.canvas {
        easel.camera = easel.camera.through(canvas.viewport);
        canvas::show(ui, canvas, easel, &view.caption);
    }
    touch.show_pad(ui, kit, places.pad);
    panel::stats(ui, kit, view, places.stats, places.is_sidebar);
    panel::buttons(ui, kit, view, &places);
    bot_lines::show(ui, kit, view, places.bot_lines);
    if let Some(timeline) = view.timeline {
        timeline::show(ui, kit, timeline, places.timeline);
    }
    if let Some(banner) = view.banner.as_ref().filter(|_| view.page.is_none()) {
        banner::show(ui, kit, banner, view, easel.camera, &places);
    } else if kit.is_compact && view.backdrop != Backdrop::Play {
        banner::caption(ui, kit, &view.caption, places.strip);
    }
    Some(easel.camera)
}

/// The heads that a card should leave in sight: those that have crashed, or else all of them.
fn heads(view: &View, camera: Camera) -> Vec<Rect> {
    let Some(scene) = &view.scene else { return Vec::new() };
    let shown = || scene.shown().map(|seat| scene.snake(seat));
    let has_crash = shown().any(|snake| !snake.is_alive());
    shown()
        .filter(|snake| snake.is_alive() != has_crash)
        .map(|snake| {
            Rect::from_center_size(camera.centre(snake.head()), Vec2::splat(1.5 * camera.cell))
        })
        .collect()
}

fn easel(kit: &Kit, camera: Camera) -> Easel {
    Easel { camera, palette: kit.palette, look: kit.look, seconds: kit.seconds }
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
