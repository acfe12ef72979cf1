//! What a scenery paints with. Places are in cells from the board's top left corner.

use eframe::egui::{Color32, Pos2, Rangef, Rect, Vec2, pos2, vec2};

use super::outline::with_neighbours;
use super::sweep::trapezoids;
use super::{Corners, Outline, Piece, Terrain};
use crate::art::ease::{self, scatter};
use crate::art::ink::Ink;
use crate::art::pen::Pen;

/// On cells of fewer pixels than this, small details would only be noise.
const DETAILED_CELL: f32 = 4.5;
/// More cells of wall than this go without them too, to bound the cost of a frame.
const DETAILED_WALLS: usize = 1500;
/// On a board no larger than this, a puzzle's above all, every corner of a cell must be plain to see.
const SMALL_BOARD: f32 = 12.0;
/// The side of the squares that large and moving things are spread over.
const DISTRICT: f32 = 8.0;

/// Paints a [`Terrain`] with [`Ink`].
pub(crate) struct Brush<'a> {
    ink: &'a mut Ink,
    pub(crate) terrain: &'a Terrain,
    origin: Pos2,
    /// What one cell to the right is on the screen.
    right: Vec2,
}

/// A place with luck of its own, so that what grows there is the same on every frame.
#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub(crate) at: Pos2,
    seed: u32,
}

/// Bands that repeat across a shape.
#[derive(Clone, Copy)]
pub(crate) struct Stripes {
    pub(crate) is_upright: bool,
    pub(crate) period: f32,
    /// The part of each period that is painted, from 0 to 1.
    pub(crate) part: [f32; 2],
    /// The colour at each end of that part.
    pub(crate) colours: [Color32; 2],
}

impl Plot {
    pub(crate) fn new(at: Pos2) -> Self {
        let [x, y] = [at.x, at.y].map(|along| (along * 8.0) as i32 as u32);
        Self { at, seed: x.wrapping_add(y << 13) }
    }

    /// From 0 to 1, and different for each `trait_of_it`.
    pub(crate) fn luck(&self, trait_of_it: u32) -> f32 {
        scatter(self.seed, trait_of_it)
    }

    pub(crate) fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[(self.luck(20) * choices.len() as f32) as usize]
    }

    /// A place up to `reach` away, across and down.
    pub(crate) fn near(&self, reach: f32) -> Pos2 {
        self.at + (vec2(self.luck(21), self.luck(22)) * 2.0 - Vec2::splat(1.0)) * reach
    }
}

impl Stripes {
    pub(crate) fn upright(period: f32, part: [f32; 2], colour: Color32) -> Self {
        Self { is_upright: true, period, part, colours: [colour; 2] }
    }

    pub(crate) fn level(period: f32, part: [f32; 2], colour: Color32) -> Self {
        Self { is_upright: false, ..Self::upright(period, part, colour) }
    }

    pub(crate) fn fading_to(self, colour: Color32) -> Self {
        Self { colours: [self.colours[0], colour], ..self }
    }
}

impl<'a> Brush<'a> {
    pub(crate) fn new(ink: &'a mut Ink, terrain: &'a Terrain, origin: Pos2, right: Vec2) -> Self {
        Self { ink, terrain, origin, right }
    }

    /// A pen at a place, which turns with the board.
    pub(crate) fn pen(&mut self, at: Pos2) -> Pen<'_> {
        let way = self.right.normalized();
        self.upright(at).facing(way)
    }

    /// A pen at a place, for what stands up on the screen even when the board is turned.
    pub(crate) fn upright(&mut self, at: Pos2) -> Pen<'_> {
        self.ink.pen(self.point(at), self.right.length())
    }

    /// A pen in the middle of the board, whose unit reaches the nearer edge of all but a huge one.
    pub(crate) fn middle(&mut self) -> Pen<'_> {
        let board = self.terrain.board;
        let unit = self.right.length() * (board.size().min_elem() / 2.0).min(12.0);
        self.ink.pen(self.point(board.center()), unit)
    }

    /// The way to the foot of the screen, where shadows fall.
    pub(crate) fn down(&self) -> Vec2 {
        self.right.normalized().yx()
    }

    /// The part of the terrain that can come into sight.
    pub(crate) fn seen(&self) -> Rect {
        self.terrain.region.shrink(0.6)
    }

    pub(crate) fn is_floor(&self, at: Pos2) -> bool {
        self.terrain.material(at).is_none()
    }

    /// That share of the floor's cells, for small details. Each `layer` is a different choice.
    pub(crate) fn floor(&self, share: f32, layer: u32) -> Vec<Plot> {
        self.choose(self.terrain.cells().filter(|&cell| self.is_floor(cell)), share, layer)
    }

    /// That share of a piece's cells, for small details.
    pub(crate) fn on(&self, piece: &Piece, share: f32, layer: u32) -> Vec<Plot> {
        let share = if self.terrain.wall_cells > DETAILED_WALLS { 0.0 } else { share };
        self.choose(piece.cells.iter().copied(), share, layer)
    }

    /// Places along an edge for small details, each with the unit vector outward.
    pub(crate) fn along(&self, outline: &Outline, spacing: f32) -> Vec<(Plot, Vec2)> {
        let marks = outline.every(spacing).into_iter().filter(|&(at, _)| self.shows_detail(at));
        marks.map(|(at, outward)| (Plot::new(at), outward)).collect()
    }

    /// Whether there is wall on all four sides of a cell.
    pub(crate) fn is_inland(&self, at: Pos2) -> bool {
        [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].iter().all(|&way| !self.is_floor(at + way))
    }

    /// So many places anywhere in each district of the board, for patches of light and shade.
    pub(crate) fn districts(&self, each: u32) -> Vec<Plot> {
        self.spread(each, |seed| seed).into_iter().map(|(plot, _)| plot).collect()
    }

    /// So many things a district that come and go. Each lives `lifetime` seconds and is then born
    /// elsewhere. It comes with its age, from 0 to 1, and how strongly it shows.
    pub(crate) fn motes(&self, each: u32, lifetime: f32, seconds: f32) -> Vec<(Plot, f32, f32)> {
        let lives = |seed| seconds / lifetime + scatter(seed, lifetime.to_bits());
        let reborn = |seed: u32| scatter(seed ^ lifetime.to_bits(), lives(seed) as u32).to_bits();
        let mote = |(plot, seed)| {
            let age = lives(seed).fract();
            (plot, age, ease::smooth(4.0 * age.min(1.0 - age)))
        };
        self.spread(each, reborn).into_iter().map(mote).collect()
    }

    /// A piece's edge, `swell` outside its cells.
    pub(crate) fn outline(&self, piece: &Piece, corners: Corners, swell: f32) -> Outline {
        self.top(piece, corners, swell, 0.0)
    }

    /// The top of a piece that stands up, leaving a side of this `height` in sight below it.
    pub(crate) fn top(&self, piece: &Piece, corners: Corners, swell: f32, height: f32) -> Outline {
        let distance = |outward: Vec2| swell - height * outward.y.max(0.0);
        let sloped = corners.sloped && self.terrain.board.size().max_elem() > SMALL_BOARD;
        let straight = Outline::of(piece, sloped).swollen(distance);
        straight.rounded((corners.round + swell).max(0.04), self.pixels().min(48.0))
    }

    /// Paints a piece as a raised block with a shadow. Returns the outline of its top, to be filled.
    pub(crate) fn raise(
        &mut self,
        piece: &Piece,
        corners: Corners,
        height: f32,
        [rim, side]: [Color32; 2],
    ) -> Outline {
        let foot = self.outline(piece, corners, 0.0);
        self.shadow(&foot);
        self.fill(&foot, rim);
        self.fill(&self.outline(piece, corners, -0.06), side);
        self.top(piece, corners, -0.06, height)
    }

    pub(crate) fn shadow(&mut self, outline: &Outline) {
        let (fallen, shade) = (self.down() * 0.11, Color32::from_black_alpha(52));
        self.band(&outline.moved(|at| at + fallen), &[(-0.14, shade), (0.0, shade), (0.12, CLEAR)]);
    }

    pub(crate) fn fill(&mut self, outline: &Outline, colour: Color32) {
        for part in trapezoids(outline) {
            let ends = [part.heights.min, part.heights.max].map(|y| part.across(y));
            let ends = ends.map(|end| end.map(|at| (self.point(at), colour)));
            self.ink.strip(ends);
        }
        self.halo(outline, 1.0 / self.pixels(), colour);
    }

    /// A light that fades over `reach`: outward, or inward if it is negative.
    pub(crate) fn halo(&mut self, outline: &Outline, reach: f32, colour: Color32) {
        self.band(outline, &[(0.0, colour), (reach, CLEAR)]);
    }

    pub(crate) fn line(&mut self, outline: &Outline, width: f32, colour: Color32) {
        let (half, blur) = (width / 2.0, 0.5 / self.pixels());
        let (solid, gone) = ((half - blur).max(0.0), half + blur);
        self.band(outline, &[(-gone, CLEAR), (-solid, colour), (solid, colour), (gone, CLEAR)]);
    }

    pub(crate) fn stripes(&mut self, outline: &Outline, all: &[Stripes]) {
        let pixels = self.pixels();
        for &Stripes { is_upright, period, part, colours } in all {
            if period * pixels < 3.0 {
                continue;
            }
            // The sweep cuts level bands, so for upright ones the shape is laid on its side.
            let laid = |at: Pos2| if is_upright { pos2(-at.y, at.x) } else { at };
            let stood = |at: Pos2| if is_upright { pos2(at.y, -at.x) } else { at };
            // Whole pixels keep thin stripes all the same width.
            let width = ((part[1] - part[0]) * period * pixels).round().max(1.0) / pixels;
            for piece in trapezoids(&outline.moved(laid)) {
                let Rangef { min, max } = piece.heights;
                for stripe in (min / period).floor() as i32..(max / period).ceil() as i32 {
                    let start = ((stripe as f32 + part[0]) * period * pixels).round() / pixels;
                    let (from, to) = (start.max(min), (start + width).min(max));
                    let end = |y: f32| {
                        let colour = colours[0].lerp_to_gamma(colours[1], (y - start) / width);
                        piece.across(y).map(|at| (self.point(stood(at)), colour))
                    };
                    if from < to {
                        self.ink.strip([end(from), end(to)]);
                    }
                }
            }
        }
    }

    /// A rectangle with hard edges.
    pub(crate) fn block(&mut self, rect: Rect, colour: Color32) {
        self.ink.block(Rect::from_two_pos(self.point(rect.min), self.point(rect.max)), colour);
    }

    /// The pixels in a cell's side.
    pub(crate) fn pixels(&self) -> f32 {
        self.right.length() / self.ink.pixel()
    }

    /// Shades along an edge, from one distance outside it and its colour to the next.
    fn band(&mut self, outline: &Outline, stops: &[(f32, Color32)]) {
        for points in &outline.loops {
            let knot = |[before, at, after]: [Pos2; 3]| {
                let mean = ((at - before).normalized() + (after - at).normalized()) / 2.0;
                (self.point(at), self.vector(mean.rot90() / mean.length_sq().max(0.4)))
            };
            let knots: Vec<_> = with_neighbours(points).map(knot).collect();
            for pair in stops.windows(2) {
                self.ink.strip(knots.iter().chain(knots.first()).map(|&(at, outward)| {
                    [pair[0], pair[1]].map(|(distance, colour)| (at + outward * distance, colour))
                }));
            }
        }
    }

    fn shows_detail(&self, at: Pos2) -> bool {
        self.pixels() >= DETAILED_CELL && self.seen().contains(at)
    }

    fn choose(&self, cells: impl Iterator<Item = Pos2>, share: f32, layer: u32) -> Vec<Plot> {
        let plots = cells.filter(|&at| self.shows_detail(at)).map(Plot::new);
        let plots = plots.map(|plot| Plot { seed: plot.seed ^ (layer << 27), ..plot });
        let mut chosen: Vec<_> = plots.filter(|plot| plot.luck(30) < share).collect();
        // What is nearer the viewer is painted later.
        let depth = |plot: &Plot| plot.at.to_vec2().dot(self.down()) as i32;
        chosen.sort_unstable_by_key(|plot| (depth(plot), plot.seed));
        chosen
    }

    /// Places in each district, with the seeds that `reseed` made theirs from.
    fn spread(&self, each: u32, reseed: impl Fn(u32) -> u32) -> Vec<(Plot, u32)> {
        let districts = self.terrain.region / DISTRICT;
        let span = |range: Rangef| range.min.floor() as i32..range.max.ceil() as i32;
        let mut plots = Vec::new();
        for y in span(districts.y_range()) {
            for x in span(districts.x_range()) {
                let middle = Plot::new(pos2(x as f32 + 0.5, y as f32 + 0.5) * DISTRICT);
                plots.extend((0..each).map(|one| middle.seed.wrapping_add(one)).map(|seed| {
                    let plot = Plot { seed: reseed(seed), ..middle };
                    (Plot { at: plot.near(DISTRICT / 2.0), ..plot }, seed)
                }));
            }
        }
        plots
    }

    fn vector(&self, way: Vec2) -> Vec2 {
        self.right * way.x - self.right.rot90() * way.y
    }

    fn point(&self, at: Pos2) -> Pos2 {
        self.origin + self.vector(at.to_vec2())
    }
}

const CLEAR: Color32 = Color32::TRANSPARENT;
