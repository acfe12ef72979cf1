//! The edge of a piece of wall, which can be sloped, swollen, rounded and ruffled.

use std::f32::consts::PI;

use eframe::egui::{Pos2, Rect, Vec2};

use super::{Piece, Plot};

/// How a scenery shapes the corners of its walls.
#[derive(Clone, Copy)]
pub(crate) struct Corners {
    /// Whether a staircase of cells becomes a slope.
    pub(crate) sloped: bool,
    /// How far from a corner its curve begins.
    pub(crate) round: f32,
}

/// Closed loops, each with the inside on its right.
#[derive(Clone)]
pub(crate) struct Outline {
    pub(super) loops: Vec<Vec<Pos2>>,
}

impl Outline {
    /// The edge of a piece, in straight lines.
    pub(super) fn of(piece: &Piece, sloped: bool) -> Self {
        let steps = Self { loops: piece.loops.clone() };
        if sloped { steps.each_loop(slope) } else { steps }
    }

    /// Moves each straight side outward, by a distance that may depend on the way that it faces.
    pub(super) fn swollen(&self, distance: impl Fn(Vec2) -> f32) -> Self {
        self.each_loop(|points| {
            let corner = |[before, at, after]: [Pos2; 3]| {
                let [one, other] = [at - before, after - at].map(|side| side.normalized().rot90());
                // Where the two moved sides cross.
                let crossing = other.rot90() * distance(one) - one.rot90() * distance(other);
                at + crossing / one.dot(other.rot90())
            };
            with_neighbours(points).map(corner).collect()
        })
    }

    /// Turns each corner into a curve, of so many pieces to a cell's length.
    pub(super) fn rounded(&self, reach: f32, fineness: f32) -> Self {
        self.each_loop(|points| {
            let curve = |[before, at, after]: [Pos2; 3]| {
                let [from, to] = [before - at, after - at]
                    .map(|side| at + side.normalized() * reach.min(side.length() * 0.49));
                let bend = from.lerp(to, 0.5).distance(at);
                let pieces = (bend * fineness).sqrt().ceil().max(1.0);
                (0..=pieces as usize).map(move |piece| {
                    let share = piece as f32 / pieces;
                    from.lerp(at, share).lerp(at.lerp(to, share), share)
                })
            };
            with_neighbours(points).flat_map(curve).collect()
        })
    }

    /// The same edge in scallops of this length and depth, as of leaves, wherever it is `seen`.
    pub(crate) fn ruffled(&self, length: f32, depth: f32, seen: Rect) -> Self {
        const POINTS: usize = 4;
        self.each_loop(|points| {
            let marks = marks(points, length, POINTS);
            if !marks.iter().any(|&(at, _)| seen.contains(at)) {
                return points.to_vec();
            }
            let lift = |place: usize| (PI * (place % POINTS) as f32 / POINTS as f32).sin() - 0.6;
            let marks = marks.into_iter().enumerate();
            marks.map(|(place, (at, outward))| at + outward * depth * lift(place)).collect()
        })
    }

    /// The same edge in uneven facets of about this length and depth, as of rock.
    pub(crate) fn chipped(&self, length: f32, depth: f32) -> Self {
        let chip = |(at, outward): (Pos2, Vec2)| {
            at + outward * depth * (2.0 * Plot::new(at).luck(0) - 1.0)
        };
        self.each_loop(|points| marks(points, length, 1).into_iter().map(chip).collect())
    }

    pub(crate) fn moved(&self, to: impl Fn(Pos2) -> Pos2) -> Self {
        self.each_loop(|points| points.iter().map(|&at| to(at)).collect())
    }

    /// Places along the edge about `spacing` apart, each with the unit vector outward.
    pub(crate) fn every(&self, spacing: f32) -> Vec<(Pos2, Vec2)> {
        self.loops.iter().flat_map(|points| marks(points, spacing, 1)).collect()
    }

    fn each_loop(&self, change: impl Fn(&[Pos2]) -> Vec<Pos2>) -> Self {
        Self { loops: self.loops.iter().map(|points| change(points)).collect() }
    }
}

/// Each point of a loop, between the one before it and the one after.
pub(super) fn with_neighbours(points: &[Pos2]) -> impl Iterator<Item = [Pos2; 3]> {
    let count = points.len();
    (0..count).map(move |place| [count - 1, 0, 1].map(|step| points[(place + step) % count]))
}

/// Cuts across both corners of every step of one cell. No cut reaches the middle of a cell.
fn slope(points: &[Pos2]) -> Vec<Pos2> {
    let corners: Vec<_> = with_neighbours(points).collect();
    let turn = |[before, at, after]: [Pos2; 3]| (at - before).rot90().dot(after - at);
    let mut cut = Vec::new();
    for (place, &corner @ [before, at, after]) in corners.iter().enumerate() {
        let is_step = |offset: usize| {
            let other = corners[(place + offset) % corners.len()];
            other[1].distance(at) < 1.5 && turn(other) * turn(corner) < 0.0
        };
        if is_step(1) || is_step(corners.len() - 1) {
            cut.extend([before, after].map(|end| at + (end - at).normalized() / 2.0));
        } else {
            cut.push(at);
        }
    }
    cut.dedup();
    if cut.first() == cut.last() {
        cut.pop();
    }
    with_neighbours(&cut).filter(|&corner| turn(corner) != 0.0).map(|[_, at, _]| at).collect()
}

/// Divides a loop evenly into stretches of about `length`, and marks `each` places in every one.
fn marks(points: &[Pos2], length: f32, each: usize) -> Vec<(Pos2, Vec2)> {
    let sides = || with_neighbours(points).map(|[_, from, to]| (from, to - from));
    let whole: f32 = sides().map(|(_, side)| side.length()).sum();
    let count = (whole / length).round().max(1.0) as usize * each;
    let (mut marks, mut passed) = (Vec::new(), 0.0);
    for (from, side) in sides() {
        let next = |marks: &Vec<_>| whole * marks.len() as f32 / count as f32 - passed;
        while marks.len() < count && next(&marks) < side.length() {
            marks.push((from + side.normalized() * next(&marks), side.normalized().rot90()));
        }
        passed += side.length();
    }
    marks
}
