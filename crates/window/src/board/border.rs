//! The strip round a board. It shows a wall where leaving kills, and arrows where it wraps.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Vec2};
use tanchi_rules::{Cell, Direction};

use super::Easel;
use super::camera::{Camera, centre, way};
use crate::art::ink::Ink;
use crate::art::land::{Brush, Plan};

/// The room that the border needs on each side of the board, in points.
pub(crate) const FRAME: f32 = 10.0;
const BEZEL: f32 = 3.0;
/// The most points from one arrow to the next.
const ARROW_SPACING: f32 = 56.0;

/// The board in view, and its border on each side where it doesn't scroll on.
pub(super) fn reach(camera: &Camera) -> Rect {
    let (board, window) = (camera.board, camera.window);
    let strip = |hidden: Vec2| {
        Vec2::from([hidden.x, hidden.y].map(|by| if by < 1.0 { FRAME } else { 0.0 }))
    };
    Rect::from_min_max(
        window.min - strip(window.min - board.min),
        window.max + strip(board.max - window.max),
    )
}

pub(super) fn shadow(painter: &Painter, easel: &Easel) {
    let shadow =
        Shadow { offset: [0, 8], blur: 24, spread: 0, color: Color32::from_black_alpha(80) };
    painter.add(shadow.as_shape(reach(&easel.camera), 8));
}

/// A thin line round it all, which rounds off the picture's corners.
pub(super) fn bezel(painter: &Painter, easel: &Easel) {
    let stroke = Stroke::new(BEZEL, easel.palette.chrome.outline);
    painter.rect_stroke(reach(&easel.camera).expand(BEZEL - 1.0), 7, stroke, StrokeKind::Inside);
}

/// Darkens the ground outside the board, so that the last cell is plain to see, and the arrows too.
pub(super) fn dusk(brush: &mut Brush, easel: &Easel) {
    let board = brush.terrain.board;
    let (all, shade) = (board.expand(2.0), easel.palette.chrome.backdrop[1].gamma_multiply(0.8));
    let level = all.with_min_x(board.left()).with_max_x(board.right());
    for strip in [
        all.with_max_x(board.left()),
        all.with_min_x(board.right()),
        level.with_max_y(board.top()),
        level.with_min_y(board.bottom()),
    ] {
        brush.block(strip, shade);
    }
}

/// Arrows that point outward wherever a head may leave the board.
pub(super) fn arrows(painter: &Painter, easel: &Easel, plan: Plan) {
    let (camera, colour) = (&easel.camera, easel.palette.arrows);
    let sways = !easel.look.reduced_motion && easel.palette.is_garden();
    let drift = FRAME / 2.0 - 0.5 + if sways { (easel.seconds * 3.0).sin() } else { 0.0 };
    Ink::paint(painter, |ink| {
        for (direction, [first, last]) in gaps(plan) {
            let (outward, cells) = (easel.way(direction), first.distance(last) + 1.0);
            let count = (cells * camera.cell / ARROW_SPACING).ceil().min(cells);
            for arrow in 0..count as usize {
                let along = (arrow as f32 + 0.5) / count * cells - 0.5;
                let at = camera.point(first + (last - first).normalized() * along);
                if camera.window.expand(1.0).contains(at) {
                    let mut pen = ink.pen(at + outward * drift, 1.0).facing(outward);
                    pen.lines(&[(-2.0, -5.0), (2.0, 0.0), (-2.0, 5.0)], 2.4, colour);
                }
            }
        }
    });
}

/// Each stretch of the edge that leads to floor on the far side: its way out, and its two ends.
fn gaps(plan: Plan) -> Vec<(Direction, [Pos2; 2])> {
    if !plan.wraps {
        return Vec::new();
    }
    let (size, materials) = (plan.size, plan.materials());
    let column = |x| (0..size.height).map(|y| Cell::new(x, y)).collect::<Vec<_>>();
    let row = |y| (0..size.width).map(|x| Cell::new(x, y)).collect::<Vec<_>>();
    let mut gaps = Vec::new();
    for (direction, edge) in [
        (Direction::Up, row(0)),
        (Direction::Right, column(size.width - 1)),
        (Direction::Down, row(size.height - 1)),
        (Direction::Left, column(0)),
    ] {
        let is_shut = |&cell: &Cell| {
            let ends = [cell, size.beside_wrapping(cell, direction)];
            ends.iter().any(|&end| materials[size.index(end)].is_some())
        };
        for gap in edge.split(is_shut).filter(|gap| !gap.is_empty()) {
            let ends = [gap[0], gap[gap.len() - 1]];
            gaps.push((direction, ends.map(|end| centre(end) + way(direction) / 2.0)));
        }
    }
    gaps
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;
    use tanchi_rules::Size;

    use super::*;

    #[test]
    fn arrows_stand_only_where_both_sides_are_open() {
        let size = Size::new(8, 6);
        let doors = [(0, 2), (0, 3), (0, 4), (7, 2), (7, 3), (4, 0)].map(|(x, y)| Cell::new(x, y));
        let is_wall = |cell: &Cell| size.is_edge(*cell) && !doors.contains(cell);
        let walls: Vec<Cell> = size.cells().filter(is_wall).collect();
        let plan = Plan { size, wraps: true, walls: &walls, second_material: &[] };
        let door = |x| [pos2(x, 2.5), pos2(x, 3.5)];
        assert_eq!(gaps(plan), [(Direction::Right, door(8.0)), (Direction::Left, door(0.0))]);
        assert_eq!(gaps(Plan { walls: &[], ..plan }).len(), 4);
        assert_eq!(gaps(Plan { walls: &[], wraps: false, ..plan }), []);
    }
}
