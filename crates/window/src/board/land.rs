//! The ground and the walls. They never change in a game, so their mesh is made once and kept.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use eframe::egui::cache::{ComputerMut, FrameCache};
use eframe::egui::{Mesh, Painter, Pos2, Rect, Vec2, vec2};

use super::{Easel, border};
use crate::art::ink::Ink;
use crate::art::land::{Brush, Plan, Terrain};

/// A board that scrolls is painted anew each time that it has gone this many cells.
const STRIDE: f32 = 8.0;
/// The cells painted past the edge of the view, which show in the border.
const MARGIN: f32 = 2.0;
/// Walls with more corners than this, or on cells of fewer pixels, are plain squares.
const MOST_CORNERS: usize = 1200;
const SHAPELY_CELL: f32 = 2.5;
/// On cells of fewer points than this, nothing in a scenery moves.
const LIVELY_CELL: f32 = 7.0;

/// Everything that the picture depends on, apart from where on the screen it goes.
#[derive(Clone, Copy)]
struct Order<'a> {
    easel: &'a Easel,
    plan: Plan<'a>,
    is_raked: bool,
    pixels_per_point: f32,
}

struct Picture {
    terrain: Terrain,
    mesh: Arc<Mesh>,
    /// Where the board's corner was on the screen.
    origin: Pos2,
}

#[derive(Default)]
struct Studio;

/// Paints the ground, the walls and the scenery's motion. `zen` has its ground raked.
pub(super) fn paint(painter: &Painter, easel: &Easel, plan: Plan, is_raked: bool) {
    let order = Order { easel, plan, is_raked, pixels_per_point: painter.pixels_per_point() };
    let picture = painter.ctx().memory_mut(|memory| {
        Arc::clone(memory.caches.cache::<FrameCache<Arc<Picture>, Studio>>().get(order))
    });
    let (mut mesh, shift) = (Arc::clone(&picture.mesh), easel.origin() - picture.origin);
    if shift != Vec2::ZERO {
        Arc::make_mut(&mut mesh).translate(shift);
    }
    painter.add(mesh);
    if !easel.look.reduced_motion && easel.camera.cell >= LIVELY_CELL {
        Ink::paint(painter, |ink| {
            (easel.palette.landscape.motion)(
                &mut brush(ink, easel, &picture.terrain),
                easel.seconds,
            )
        });
    }
}

impl Order<'_> {
    /// The cells to paint: those in view, rounded outward so that scrolling seldom changes them.
    fn region(&self) -> Rect {
        let camera = &self.easel.camera;
        let place = |point: Pos2| {
            let seen = (point - self.easel.origin()) / camera.cell / STRIDE;
            [Vec2::X, Vec2::Y].map(|axis| seen.dot(camera.vector(axis))).into()
        };
        let view = Rect::from_two_pos(place(camera.window.min), place(camera.window.max));
        let strides = Rect::from_min_max(view.min.floor(), view.max.ceil()) * STRIDE;
        strides.intersect(self.plan.bounds()).expand(MARGIN)
    }
}

impl Hash for Order<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (Easel { camera, palette, look, .. }, region) = (self.easel, self.region());
        let Plan { size, wraps, walls, second_material } = self.plan;
        (size.width, size.height, wraps, walls, second_material).hash(state);
        (std::ptr::from_ref(palette.landscape), self.is_raked, look.grid, camera.turned)
            .hash(state);
        [region.min.x, region.min.y, region.max.x, region.max.y].map(f32::to_bits).hash(state);
        [camera.cell, self.pixels_per_point].map(f32::to_bits).hash(state);
    }
}

impl ComputerMut<Order<'_>, Arc<Picture>> for Studio {
    fn compute(&mut self, order: Order) -> Arc<Picture> {
        let (easel, terrain) = (order.easel, Terrain::new(&order.plan, order.region()));
        let mut ink = Ink::new(order.pixels_per_point);
        let brush = &mut brush(&mut ink, easel, &terrain);
        let is_shapely = brush.pixels() >= SHAPELY_CELL && terrain.corners() <= MOST_CORNERS;
        chequers(brush, easel);
        if is_shapely {
            (easel.palette.landscape.ground)(brush);
        }
        if order.is_raked {
            rake(brush, easel);
        }
        if easel.look.grid {
            grid(brush, easel);
        }
        border::dusk(brush, easel);
        if is_shapely {
            for piece in &terrain.pieces {
                easel.palette.landscape.walls[piece.material as usize](brush, piece);
            }
        } else {
            squares(brush, easel);
        }
        Arc::new(Picture { terrain, mesh: Arc::new(ink.into_mesh()), origin: easel.origin() })
    }
}

fn brush<'a>(ink: &'a mut Ink, easel: &Easel, terrain: &'a Terrain) -> Brush<'a> {
    Brush::new(ink, terrain, easel.origin(), easel.camera.vector(Vec2::X) * easel.camera.cell)
}

fn chequers(brush: &mut Brush, easel: &Easel) {
    let (terrain, field) = (brush.terrain, easel.palette.field);
    brush.block(terrain.region, field[0]);
    if brush.pixels() >= SHAPELY_CELL {
        for at in terrain.cells().filter(|at| (at.x + at.y).rem_euclid(2.0) < 0.5) {
            brush.block(Rect::from_center_size(at, Vec2::splat(1.0)), field[1]);
        }
    }
}

fn rake(brush: &mut Brush, easel: &Easel) {
    let board = brush.terrain.board;
    let (colour, gap) = (easel.palette.grid.gamma_multiply(0.4), board.size().min_elem() / 22.0);
    for (x, y, rings) in [(0.2, 0.3, 5), (0.78, 0.68, 6), (0.62, 0.12, 3), (0.36, 0.88, 3)] {
        let mut pen = brush.pen(board.lerp_inside(vec2(x, y)));
        (1..=rings).for_each(|ring| pen.ring((0.0, 0.0), gap * ring as f32, 0.14 * gap, colour));
    }
}

fn grid(brush: &mut Brush, easel: &Easel) {
    let (region, thin) = (brush.terrain.region, 1.0 / easel.camera.cell);
    for (lines, step, size) in [
        (region.width(), Vec2::X, vec2(thin, region.height())),
        (region.height(), Vec2::Y, vec2(region.width(), thin)),
    ] {
        for line in 1..lines as usize {
            let corner = region.min + step * line as f32;
            brush.block(Rect::from_min_size(corner, size), easel.palette.grid);
        }
    }
}

/// Walls at their plainest, whose cost grows no faster than their number.
fn squares(brush: &mut Brush, easel: &Easel) {
    let terrain = brush.terrain;
    for at in terrain.cells() {
        let Some(material) = terrain.material(at) else { continue };
        let [top, edge] = easel.palette.landscape.materials[material as usize];
        let square = Rect::from_center_size(at, Vec2::splat(1.0));
        if brush.pixels() >= 2.0 * SHAPELY_CELL {
            brush.block(square, edge);
            brush.block(square.shrink(0.15), top);
        } else {
            // With no room for both, a pond must still look like water and stand out from the floor.
            brush.block(square, top.lerp_to_gamma(edge, 0.4));
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Color32;
    use tanchi_app::{FoodColour, Look, Scenery, SnakeColour, Theme};
    use tanchi_rules::{Cell, Size};

    use super::*;
    use crate::art::ease::scatter;
    use crate::art::program_icon::rasterise;
    use crate::board::Camera;
    use crate::palette::{Palette, contrast};

    const CELL: u16 = 10;

    fn picture(scenery: Scenery, plan: Plan) -> Arc<Picture> {
        let look = Look {
            theme: Theme::Garden,
            scenery,
            snake_colour: SnakeColour::Green,
            food_colour: FoodColour::Orange,
            outfit: Default::default(),
            grid: false,
            reduced_motion: false,
            pad: false,
        };
        let camera = Camera::fit(plan.size, plan.bounds() * f32::from(CELL), false, 1.0);
        let easel = Easel { camera, palette: Palette::new(look), look, seconds: 0.0 };
        Studio.compute(Order { easel: &easel, plan, is_raked: false, pixels_per_point: 1.0 })
    }

    /// The palette's own test knows only the chequers. This one has the glows and shadows on them.
    #[test]
    fn every_snake_and_food_stands_out_on_every_painted_cell() {
        let size = Size::new(16, 16);
        let block = |left| (0..12).map(move |cell| Cell::new(left + cell % 4, 6 + cell / 4));
        let walls: Vec<Cell> = block(2).chain(block(9)).collect();
        let plan = Plan { size, wraps: false, walls: &walls, second_material: &walls[12..] };
        let side = usize::from(size.width * CELL);
        for scenery in Scenery::ALL {
            let pixels = rasterise(&picture(scenery, plan).mesh, side);
            let palettes = FoodColour::ALL.map(|food| Palette::of(Theme::Garden, scenery, food));
            let snakes = SnakeColour::ALL.map(|colour| palettes[0].snake(colour));
            for cell in size.cells().filter(|cell| !walls.contains(cell)) {
                let pixel = |place: u16| {
                    let (x, y) = (cell.x * CELL + place % CELL, cell.y * CELL + place / CELL);
                    pixels[usize::from(y) * side + usize::from(x)]
                };
                let mut shades: Vec<Color32> = (0..CELL * CELL).map(pixel).collect();
                shades.sort_by(|one, other| one.intensity().total_cmp(&other.intensity()));
                let ground = shades[shades.len() / 2];
                for skin in snakes.into_iter().chain(palettes.map(|palette| palette.food)) {
                    let best = contrast(skin.body, ground).max(contrast(skin.rim, ground));
                    assert!(best >= 3.0, "{scenery:?} {cell:?}: {skin:?} on {ground:?}: {best}");
                }
            }
        }
    }

    #[test]
    fn any_walls_make_a_sound_mesh_of_bounded_size() {
        for (side, share) in [(14, 0.2), (14, 0.5), (14, 0.9), (14, 1.0), (100, 0.5), (100, 1.0)] {
            let size = Size::new(side, side);
            let luck = |cell: Cell, trait_of_it| scatter(size.index(cell) as u32, trait_of_it);
            let walls: Vec<Cell> = size.cells().filter(|&cell| luck(cell, 0) < share).collect();
            let second: Vec<Cell> =
                size.cells().filter(|&cell| share < 1.0 && luck(cell, 1) < 0.4).collect();
            let plan = Plan { size, wraps: true, walls: &walls, second_material: &second };
            let room = plan.bounds().expand(20.0) * f32::from(CELL);
            for scenery in Scenery::ALL {
                let mesh = &picture(scenery, plan).mesh;
                assert!(
                    mesh.vertices.iter().all(|vertex| room.contains(vertex.pos)),
                    "{scenery:?}"
                );
                assert!(mesh.vertices.len() < 150_000, "{scenery:?}: {}", mesh.vertices.len());
            }
        }
    }
}
