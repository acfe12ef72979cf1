//! Paints a game: the ground, what lies on it, the snakes, and the decoration above them.

mod camera;
mod effects;
mod ground;
mod pickups;
mod snake;
mod spine;
mod walls;

pub(crate) use camera::{Camera, centre, way};
pub(crate) use effects::confetti;
use eframe::egui::{Painter, Rect, Vec2};
pub(crate) use ground::FRAME;
pub(crate) use snake::swatch;
use spine::Spine;
use tanchi_app::{Look, Scene};
use tanchi_rules::{Cell, Direction, Layout, Tile, Twist};

use crate::art::ink::Ink;
use crate::art::pen::Pen;
use crate::art::things;
use crate::palette::Palette;

/// What every part of the picture needs to know.
#[derive(Clone, Copy)]
pub(crate) struct Easel {
    pub(crate) camera: Camera,
    pub(crate) palette: Palette,
    pub(crate) look: Look,
    /// The clock of idle animations, which stands still while the game does.
    pub(crate) seconds: f32,
}

impl Easel {
    /// Scrolls a board that is too large to show whole, to keep the first snake in sight.
    pub(crate) fn follow(&mut self, scene: &Scene) {
        let seat = scene.followed_seat();
        self.camera = self.camera.following(self.spine(scene, seat).head().place);
    }

    /// Paints a game in progress, with its border.
    pub(crate) fn paint_game(mut self, painter: &Painter, scene: &Scene) {
        let (field, board) = (scene.field, scene.field.board());
        let is_zen = field.rules().twists.has(Twist::Zen);
        if is_zen {
            self.palette = self.palette.sandy();
        }
        let layout = field.rules().arena.layout();
        let has_open_edge = board.wraps() && layout.is_none();
        ground::frame(painter, &self, !board.wraps());
        let (whole, window) = (self.camera.board, self.camera.window);
        Ink::paint(&painter.with_clip_rect(window), |ink| ground::lawn(ink, &self, is_zen));
        // A leaf may hang over a border, but a snake that wraps or scrolls must be cut off at it.
        let overhang = if board.wraps() || whole != window { 0.0 } else { FRAME };
        Ink::paint(&painter.with_clip_rect(window.expand(overhang)), |ink| {
            walls::of_game(ink, &self, scene);
            pickups::hint(ink, &self, scene.hint);
            pickups::portals(ink, &self, board.portals());
            pickups::all(ink, &self, scene);
            snake::all(ink, &self, scene);
        });
        if has_open_edge {
            Ink::paint(painter, |ink| ground::open_edge(ink, &self));
        }
        effects::all(painter, &self, scene);
    }

    /// Paints the title screen's game, on a lawn that runs on to fill `room`.
    pub(crate) fn paint_demo(&self, painter: &Painter, scene: &Scene, room: Rect) {
        Ink::paint(painter, |ink| {
            ground::lawn(ink, &Self { camera: self.camera.extended(room), ..*self }, false);
            pickups::all(ink, self, scene);
            snake::all(ink, self, scene);
        });
        effects::all(painter, self, scene);
    }

    /// Paints a level before any game, for the editor and for thumbnails.
    pub(crate) fn paint_layout(&self, painter: &Painter, layout: &Layout) {
        let mut tiles = vec![Tile::Free; layout.size.area()];
        layout.walls.iter().for_each(|&cell| tiles[layout.size.index(cell)] = Tile::Wall);
        Ink::paint(&painter.with_clip_rect(self.camera.window), |ink| {
            ground::lawn(ink, self, false);
            walls::solid(ink, self, |cell| tiles[layout.size.index(cell)] == Tile::Wall);
            pickups::portals(ink, self, &layout.portals);
            for &cell in &layout.first_food {
                things::fruit(&mut self.pen(ink, cell), 0, &self.palette);
            }
            layout.starts.iter().for_each(|start| snake::start(ink, self, start));
        });
    }

    /// Paints the thin frame of a board that has no border of its own.
    pub(crate) fn paint_frame(&self, painter: &Painter) {
        ground::frame(painter, self, false);
    }

    fn spine<'a>(&self, scene: &Scene<'a>, seat: usize) -> Spine<'a> {
        let look = &scene.snakes[seat];
        let glide = if look.moved { self.glide(scene) } else { 1.0 };
        Spine::new(&scene.field.snakes()[seat], look.vacated, glide)
    }

    fn glide(&self, scene: &Scene) -> f32 {
        if self.look.reduced_motion { 1.0 } else { scene.glide.clamp(0.0, 1.0) }
    }

    /// An upright pen in the middle of a cell, with the cell as its unit.
    fn pen<'a>(&self, ink: &'a mut Ink, cell: Cell) -> Pen<'a> {
        ink.pen(self.camera.centre(cell), self.camera.cell)
    }

    fn way(&self, direction: Direction) -> Vec2 {
        self.camera.vector(camera::way(direction))
    }
}
