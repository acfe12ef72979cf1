//! Walls, which join up with their neighbours, and the bricks that a twist raises.

use eframe::egui::{Pos2, Rect, Vec2, vec2};
use tanchi_app::Scene;
use tanchi_rules::{Cell, Event, Tile, Twist};

use super::Stage;
use crate::art::ink::Ink;
use crate::art::{ease, things};

/// The height of the side of a wall that faces the viewer, in cells.
const SIDE: f32 = 0.22;
const CORNER: f32 = 0.26;
const RISING_SECONDS: f32 = 0.35;

pub(super) fn of_game(ink: &mut Ink, stage: &Stage, scene: &Scene) {
    let (board, rules) = (scene.field.board(), scene.field.rules());
    let is_wall = |cell| board.tile(cell) == Tile::Wall;
    if !rules.twists.has(Twist::Bricks) {
        return solid(ink, stage, is_wall);
    }
    let size = board.size();
    let mut is_terrain = vec![false; size.area()];
    for &cell in rules.arena.layout().into_iter().flat_map(|layout| &layout.walls) {
        is_terrain[size.index(cell)] = true;
    }
    solid(ink, stage, |cell| is_terrain[size.index(cell)]);
    for cell in board.walls().filter(|&cell| !is_terrain[size.index(cell)]) {
        let raised =
            scene.moments.iter().find(|moment| moment.event == Event::BrickRaised { cell });
        let raised = raised.filter(|_| !stage.look.reduced_motion);
        let scale =
            raised.map_or(1.0, |moment| ease::pop(moment.age.as_secs_f32() / RISING_SECONDS));
        things::brick(&mut stage.pen(ink, cell).part((0.0, 0.0), scale, 0.0), &stage.palette);
    }
}

/// Draws the walls as one mass, rounded wherever a corner sticks out.
pub(super) fn solid(ink: &mut Ink, stage: &Stage, is_wall: impl Fn(Cell) -> bool) {
    let Stage { camera, palette, .. } = stage;
    let [top, side] = palette.wall;
    let wall_at = |at: Pos2| camera.cell_at(at).is_some_and(&is_wall);
    for at in camera.centres_in_view().filter(|&at| wall_at(at)) {
        let open = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
            .map(|way| camera.cell_at(at + way * camera.cell).is_some_and(|cell| !is_wall(cell)));
        let radii = [0, 1, 2, 3]
            .map(|corner| if open[corner] && open[(corner + 3) % 4] { CORNER } else { 0.0 });
        let foot = if open[2] { SIDE } else { 0.0 };
        if radii == [0.0; 4] {
            let whole = Rect::from_center_size(at, Vec2::splat(camera.cell));
            ink.block(whole, side);
            ink.block(whole.with_max_y(whole.bottom() - foot * camera.cell), top);
        } else {
            let mut pen = ink.pen(at, camera.cell);
            pen.slab((-0.5, -0.5 + foot), (0.5, 0.5), radii, side);
            pen.slab((-0.5, -0.5), (0.5, 0.5 - foot), radii, top);
        }
        if open[2] && !open[1] && !open[3] {
            let below = at + vec2(-0.5, 0.5) * camera.cell;
            ink.block(Rect::from_min_size(below, vec2(1.0, 0.12) * camera.cell), palette.shadow);
        }
        if camera.cell >= 12.0 {
            let face = Rect::from_center_size(
                at - Vec2::Y * 0.1 * camera.cell,
                vec2(0.52, 0.36) * camera.cell,
            );
            ink.block(face, top.lerp_to_gamma(palette.field[0], 0.13));
        }
    }
}
