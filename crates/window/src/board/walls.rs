//! Walls, which join up with their neighbours, and the bricks that a twist raises.

use eframe::egui::{Color32, Pos2, Rect, Vec2};
use tanchi_app::Scene;
use tanchi_rules::{Cell, Event, Tile};

use super::Easel;
use crate::art::ease::{self, scatter};
use crate::art::ink::Ink;
use crate::art::things;

/// The height of the side of a wall that faces the viewer, in cells.
const SIDE: f32 = 0.17;
/// Smaller cells, in points, are plain squares.
const STONY_CELL: f32 = 13.0;
const CORNER: f32 = 0.22;
const RISING_SECONDS: f32 = 0.35;

pub(super) fn of_game(ink: &mut Ink, easel: &Easel, scene: &Scene) {
    solid(ink, easel, |cell| scene.field.board().tile(cell) == Tile::Wall);
}

pub(super) fn brick(ink: &mut Ink, easel: &Easel, scene: &Scene, cell: Cell) {
    let raised = scene.moments.iter().find(|moment| moment.event == Event::BrickRaised { cell });
    let raised = raised.filter(|_| !easel.look.reduced_motion);
    let scale = raised.map_or(1.0, |moment| ease::pop(moment.age.as_secs_f32() / RISING_SECONDS));
    things::brick(&mut easel.pen(ink, cell).part((0.0, 0.0), scale, 0.0), &easel.palette);
}

/// Draws the walls as one mass, rounded wherever a corner sticks out.
pub(super) fn solid(ink: &mut Ink, easel: &Easel, is_wall: impl Fn(Cell) -> bool) {
    let camera = &easel.camera;
    for at in camera.centres_in_view() {
        let Some(cell) = camera.cell_at(at).filter(|&cell| is_wall(cell)) else { continue };
        let is_floor =
            |way: Vec2| camera.cell_at(at + way * camera.cell).is_some_and(|cell| !is_wall(cell));
        let open = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(is_floor);
        base(ink, easel, at, open);
        stone(ink, easel, at, open, scatter(camera.size().index(cell) as u32, 7));
    }
}

/// The dark mass that shows between stones, and as the side of a wall. `open` says which sides
/// have floor beside them, clockwise from the top.
fn base(ink: &mut Ink, easel: &Easel, at: Pos2, open: [bool; 4]) {
    let (cell, palette) = (easel.camera.cell, &easel.palette);
    let square = Rect::from_center_size(at, Vec2::splat(cell));
    let radii = [0, 1, 2, 3]
        .map(|corner| if open[corner] && open[(corner + 3) % 4] { CORNER } else { 0.0 });
    let mut pen = ink.pen(at, cell);
    if open[2] && cell >= STONY_CELL {
        pen.slab((-0.5, 0.0), (0.5, 0.64), [0.0, 0.0, radii[2], radii[3]], palette.shadow);
    }
    if radii == [0.0; 4] {
        ink.block(square, palette.wall[1]);
    } else {
        pen.slab((-0.5, -0.5), (0.5, 0.5), radii, palette.wall[1]);
    }
}

/// The top of one cell of wall. `luck` gives each stone a shade of its own.
fn stone(ink: &mut Ink, easel: &Easel, at: Pos2, open: [bool; 4], luck: f32) {
    let (cell, palette) = (easel.camera.cell, &easel.palette);
    let colour = palette.wall[0].lerp_to_gamma(palette.wall[1], 0.22 * luck);
    let foot = if open[2] { SIDE } else { 0.0 };
    if cell < STONY_CELL {
        let square = Rect::from_center_size(at, Vec2::splat(cell));
        return ink.block(square.with_max_y(square.bottom() - foot * cell), colour);
    }
    let [top, right, bottom, left] = open.map(|is_open| if is_open { 0.44 } else { 0.475 });
    let mut pen = ink.pen(at, cell);
    let lit = colour.lerp_to_gamma(Color32::WHITE, 0.22);
    pen.slab((-left, -top), (right, 0.0), [0.17, 0.17, 0.0, 0.0], lit);
    pen.slab((-left, 0.08 - top), (right, bottom - foot), [0.17; 4], colour);
}
