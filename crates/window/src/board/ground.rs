//! The field and its frame.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shadow, Vec2, vec2};

use super::Easel;
use crate::art::ease::scatter;
use crate::art::ink::Ink;

/// The room that a frame needs on each side of the board, in points.
pub(crate) const FRAME: f32 = 10.0;
/// Smaller cells are left without grass or ripples, which would only be noise.
const DECORATED_CELL: f32 = 18.0;

/// A border that kills is a wall like any other. Where there is none, the frame is a thin dark one.
pub(super) fn frame(painter: &Painter, easel: &Easel, is_solid: bool) {
    let (board, window, palette) = (easel.camera.board, easel.camera.window, &easel.palette);
    let thin = window.expand(FRAME / 2.0);
    let shadow =
        Shadow { offset: [0, 8], blur: 24, spread: 0, color: Color32::from_black_alpha(80) };
    painter.add(shadow.as_shape(if is_solid { window.expand(FRAME) } else { thin }, 14));
    painter.rect_filled(thin, 7, palette.chrome.panel);
    if is_solid {
        // Where a board scrolls on, the edge of the view mustn't look like a wall.
        let reach = |hidden: f32| if hidden < 1.0 { FRAME + 1.0 } else { 0.0 };
        let (before, after) = (window.min - board.min, board.max - window.max);
        let painter = painter.with_clip_rect(Rect::from_min_max(
            window.min - vec2(reach(before.x), reach(before.y)),
            window.max + vec2(reach(after.x), reach(after.y)),
        ));
        let outer = board.expand(FRAME);
        painter.rect_filled(outer, 14, palette.wall[1]);
        painter.rect_filled(outer.with_max_y(outer.bottom() - 3.0), 14, palette.wall[0]);
        painter.rect_filled(board.expand(2.0), 4, palette.wall[1]);
    }
}

/// Arrows that drift outward all round a board that wraps.
pub(super) fn open_edge(ink: &mut Ink, easel: &Easel) {
    let (board, window) = (easel.camera.board, easel.camera.window);
    let drift = FRAME + 1.5 * (easel.seconds * 3.0).sin();
    for outward in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
        let along = outward.rot90();
        let side = board.size().dot(along).abs();
        let middle = board.center() + outward * board.size() / 2.0;
        let arrows = (side / 70.0).ceil();
        for arrow in 0..arrows as usize {
            let at = middle + along * side * ((arrow as f32 + 0.5) / arrows - 0.5);
            if window.expand(1.0).contains(at) {
                let mut pen = ink.pen(at + outward * drift, 1.0).facing(outward);
                let colour = easel.palette.chrome.faint_on_backdrop;
                pen.lines(&[(-2.0, -5.0), (2.0, 0.0), (-2.0, 5.0)], 2.2, colour);
            }
        }
    }
}

/// The chequers, with grass or raked sand on them, and the grid if it is wanted.
pub(super) fn lawn(ink: &mut Ink, easel: &Easel, is_sand: bool) {
    let Easel { camera, palette, .. } = easel;
    ink.block(camera.window, palette.field[0]);
    let cells = || camera.centres_in_view().filter_map(|at| Some((at, camera.cell_at(at)?)));
    for (at, _) in cells().filter(|(_, cell)| (cell.x + cell.y) % 2 == 1) {
        ink.block(Rect::from_center_size(at, Vec2::splat(camera.cell)), palette.field[1]);
    }
    if is_sand {
        ripples(ink, easel);
    } else if palette.is_garden() && camera.cell >= DECORATED_CELL {
        cells().for_each(|(at, cell)| plant(ink, easel, at, camera.size().index(cell) as u32));
    }
    if easel.look.grid {
        grid(ink, easel);
    }
}

/// Now and then a tuft of grass or a daisy, too faint to be taken for food.
fn plant(ink: &mut Ink, easel: &Easel, at: Pos2, place: u32) {
    let luck = scatter(place, 0);
    if luck > 0.06 {
        return;
    }
    let nudge = vec2(scatter(place, 1) - 0.5, scatter(place, 2) - 0.5) * 0.4;
    let unit = easel.camera.cell.min(40.0);
    let mut pen = ink.pen(at + nudge * easel.camera.cell, unit);
    if luck < 0.012 {
        for petal in 0..5 {
            let mut petal = pen.part((0.0, 0.0), 1.0, petal as f32 * 1.257);
            petal.disc((0.085, 0.0), 0.06, easel.palette.tint(0xEFF8D8));
        }
        pen.disc((0.0, 0.0), 0.045, easel.palette.tint(0xE3D977));
    } else {
        for (lean, height) in [(-1.0, 0.06), (0.0, 0.13), (1.0, 0.06)] {
            let blade = [(0.06 * lean, 0.1), (0.14 * lean, -height)];
            pen.stroke(&blade, 0.055, easel.palette.tint(0xAED67A));
        }
    }
}

fn ripples(ink: &mut Ink, easel: &Easel) {
    let board = easel.camera.board;
    let colour = easel.palette.grid.gamma_multiply(0.4);
    for (x, y, rings) in [(0.2, 0.3, 5), (0.78, 0.68, 6), (0.62, 0.12, 3), (0.36, 0.88, 3)] {
        let mut pen = ink.pen(board.lerp_inside(vec2(x, y)), board.size().min_elem() / 22.0);
        (1..=rings).for_each(|ring| pen.ring((0.0, 0.0), ring as f32, 0.14, colour));
    }
}

fn grid(ink: &mut Ink, easel: &Easel) {
    let Easel { camera, palette, .. } = easel;
    let (board, extent) = (camera.board, camera.extent());
    for (lines, step, size) in [
        (extent.x, Vec2::X, vec2(1.0, board.height())),
        (extent.y, Vec2::Y, vec2(board.width(), 1.0)),
    ] {
        for line in 1..lines as usize {
            let corner = board.min + step * camera.cell * line as f32;
            ink.block(Rect::from_min_size(corner, size), palette.grid);
        }
    }
}
