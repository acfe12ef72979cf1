//! Paints a game: the ground, what lies on it, the snakes, and the decoration above them.

mod auras;
mod border;
mod camera;
mod effects;
mod fittings;
mod goals;
mod grid;
mod land;
mod night;
mod pickups;
mod portrait;
mod snake;
mod spine;

pub(crate) use border::FRAME;
pub(crate) use camera::{Camera, way};
pub(crate) use effects::confetti;
use eframe::egui::{Painter, Pos2, Rect, Vec2};
use grid::Signs;
pub(crate) use snake::swatch;
use spine::Spine;
use tanchi_app::{Canvas, Look, Pattern, Scene, Thumbnail};
use tanchi_rules::{Cell, Direction, Layout, Twist};

use crate::art::ink::Ink;
use crate::art::land::Plan;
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
        let board = scene.field.board();
        let is_zen = scene.field.rules().twists.has(Twist::Zen);
        if is_zen {
            self.palette = self.palette.sandy();
        }
        let walls: Vec<Cell> = board.walls().collect();
        let (size, wraps, second_material) = (board.size(), board.wraps(), scene.second_material);
        let plan = Plan { size, wraps, walls: &walls, second_material };
        self.framed(painter, plan, |painter| match grid::screen(self.look.theme) {
            Some(paint) => paint(painter, &self, &Signs::of_scene(plan, scene)),
            None => {
                land::paint(painter, &self, plan, is_zen);
                Ink::paint(painter, |ink| {
                    fittings::floor(ink, &self, scene.field.things());
                    pickups::portals(ink, &self, board.portals());
                    auras::below(ink, &self, scene);
                    pickups::all(ink, &self, scene);
                    snake::all(ink, &self, scene);
                    if scene.field.rules().may_show(Twist::Night) {
                        night::paint(ink, &self, scene);
                    }
                    // On top, since a path may run over food, or where the body has yet to leave.
                    pickups::hint(ink, &self, scene.hint);
                    auras::above(ink, &self, scene);
                });
                goals::numbered(painter, &self, scene.field.unripe());
            }
        });
        auras::marks(&painter.with_clip_rect(self.camera.window), &self, scene);
        effects::all(painter, &self, scene);
    }

    /// Paints the title screen's game, on ground that runs on to fill `room`.
    pub(crate) fn paint_demo(&self, painter: &Painter, scene: &Scene, room: Rect) {
        let open = |size| Plan { size, wraps: true, walls: &[], second_material: &[] };
        let wide = Self { camera: self.camera.extended(room), ..*self };
        if let Some(paint) = grid::screen(self.look.theme) {
            painter.rect_filled(room, 0, self.palette.field[0]);
            return paint(painter, self, &Signs::of_scene(open(self.camera.size()), scene));
        }
        land::paint(&painter.with_clip_rect(room), &wide, open(wide.camera.size()), false);
        Ink::paint(painter, |ink| {
            pickups::all(ink, self, scene);
            snake::all(ink, self, scene);
        });
        effects::all(painter, self, scene);
    }

    /// Paints a level before any game, with its border, for the editor.
    pub(crate) fn paint_level(&self, painter: &Painter, canvas: &Canvas) {
        let plan = plan_of(canvas.layout, canvas.second_material);
        self.framed(painter, plan, |painter| {
            self.layout(painter, plan, canvas.layout);
            goals::numbered(painter, self, canvas.numbered_food());
        });
    }

    fn layout(&self, painter: &Painter, plan: Plan, layout: &Layout) {
        if let Some(paint) = grid::screen(self.look.theme) {
            return paint(painter, self, &Signs::of_layout(plan, layout, self.look.snake_colour));
        }
        land::paint(painter, self, plan, false);
        Ink::paint(painter, |ink| {
            pickups::portals(ink, self, &layout.portals);
            if let Some(cell) = layout.exit {
                crate::art::goals::exit(&mut self.pen(ink, cell), 1.0, 0.0, &self.palette);
            }
            fittings::placed(ink, self, &layout.placed);
            for &cell in &layout.first_food {
                things::food(&mut self.pen(ink, cell), 0, &self.palette);
            }
            layout.starts.iter().for_each(|start| snake::start(ink, self, start));
        });
    }

    /// Has `paint` fill the board and the strip round it, and then finishes the border.
    fn framed(&self, painter: &Painter, plan: Plan, paint: impl FnOnce(&Painter)) {
        border::shadow(painter, self);
        paint(&painter.with_clip_rect(border::reach(&self.camera)));
        border::arrows(painter, self, plan);
        border::bezel(painter, self);
    }

    /// Where the board's first corner is on the screen.
    fn origin(&self) -> Pos2 {
        self.camera.point(Pos2::ZERO)
    }

    /// Whether a snake moves a whole cell at a time.
    fn is_stepwise(&self) -> bool {
        self.look.reduced_motion || grid::screen(self.look.theme).is_some()
    }

    fn spine<'a>(&self, scene: &'a Scene, seat: usize) -> Spine<'a> {
        let look = scene.look(seat);
        let glide = if look.moved { self.glide(scene) } else { 1.0 };
        Spine::new(scene.snake(seat), look.vacated, glide)
    }

    fn glide(&self, scene: &Scene) -> f32 {
        if self.is_stepwise() { 1.0 } else { scene.glide.clamp(0.0, 1.0) }
    }

    /// An upright pen in the middle of a cell, with the cell as its unit.
    fn pen<'a>(&self, ink: &'a mut Ink, cell: Cell) -> Pen<'a> {
        ink.pen(self.camera.centre(cell), self.camera.cell)
    }

    fn way(&self, direction: Direction) -> Vec2 {
        self.camera.vector(camera::way(direction))
    }
}

/// Paints a level small, in its own scenery and with nothing moving. Returns where in `room` it is.
pub(crate) fn thumbnail(painter: &Painter, room: Rect, thumbnail: &Thumbnail, look: Look) -> Rect {
    let Thumbnail { layout, second_material, boss, reward, .. } = thumbnail;
    let look = look.of_thumbnail(thumbnail);
    if reward.is_some() {
        portrait::paint(painter, room, thumbnail, look);
        return room;
    }
    let camera = Camera::fit(layout.size, room, false, painter.pixels_per_point());
    let easel = Easel { camera, palette: Palette::new(look), look, seconds: 0.0 };
    easel.layout(&painter.with_clip_rect(camera.window), plan_of(layout, second_material), layout);
    if let Some(pattern) = boss.map(Pattern::Boss) {
        let (window, palette) = (camera.window, &easel.palette);
        painter.rect_filled(window, 0, palette.field[0].gamma_multiply(0.6));
        Ink::paint(painter, |ink| {
            let mut pen = ink.pen(window.center(), window.width() / 3.6);
            snake::swatch(&mut pen, palette.coat(look.snake_colour, pattern), pattern, palette);
        });
    }
    camera.window
}

/// A level has no border but its own walls.
fn plan_of<'a>(layout: &'a Layout, second_material: &'a [Cell]) -> Plan<'a> {
    Plan { size: layout.size, wraps: true, walls: &layout.walls, second_material }
}
