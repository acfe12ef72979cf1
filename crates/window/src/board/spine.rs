//! The smooth line that a snake lies along, between one step and the next.
//!
//! Distances along it are in cells: 0 is the middle of the head's cell, 1 of the next, and so on.
//! The line crosses each cell from the middle of one side to the middle of another.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

use eframe::egui::{Pos2, Vec2, emath::Rot2};
use tanchi_rules::{Cell, Segment, Snake};

use super::camera::{centre, way};
use crate::art::ease;

/// A place on the board, and the unit vector there toward the head.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) place: Pos2,
    pub(super) forward: Vec2,
}

/// A snake part of the way through a step.
pub(super) struct Spine<'a> {
    body: &'a VecDeque<Segment>,
    vacated: Option<Segment>,
    glide: f32,
}

impl<'a> Spine<'a> {
    pub(super) fn new(snake: &'a Snake, vacated: Option<Segment>, glide: f32) -> Self {
        Self { body: snake.segments(), vacated, glide }
    }

    /// A body that lies still.
    pub(super) fn at_rest(body: &'a VecDeque<Segment>) -> Self {
        Self { body, vacated: None, glide: 1.0 }
    }

    /// The distance at which the head is.
    pub(super) fn front(&self) -> f32 {
        (1.0 - self.glide).min(self.back())
    }

    /// The distance at which the tail's tip is. A snake that grew left its tail where it was.
    pub(super) fn back(&self) -> f32 {
        let lag = if self.vacated.is_some() { 1.0 - self.glide } else { 0.0 };
        (self.body.len() - 1) as f32 + lag
    }

    fn segment(&self, index: usize) -> Segment {
        self.body.get(index).copied().or(self.vacated).unwrap_or(self.body[self.body.len() - 1])
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        self.segment(index).cell
    }

    /// The ways into and out of a cell.
    fn ways(&self, index: usize) -> (Vec2, Vec2) {
        (way(self.segment(index).heading), way(self.segment(index.saturating_sub(1)).heading))
    }

    pub(super) fn bends_in(&self, index: usize) -> bool {
        self.segment(index).heading != self.segment(index.saturating_sub(1)).heading
    }

    /// Whether a border or a portal lies between this cell and the one nearer the head.
    pub(super) fn breaks_before(&self, index: usize) -> bool {
        index > 0 && self.segment(index).cell.distance(self.segment(index - 1).cell) != 1
    }

    pub(super) fn at(&self, distance: f32) -> Pose {
        self.within(distance.round() as usize, distance)
    }

    /// The pose at `distance`, as the cell at `index` has it. At a break, two cells disagree.
    pub(super) fn within(&self, index: usize, distance: f32) -> Pose {
        let middle = centre(self.segment(index).cell);
        let (into, out) = self.ways(index);
        let past_middle = index as f32 - distance;
        let sharp = middle + if past_middle > 0.0 { out } else { into } * past_middle;
        if into == out {
            return Pose { place: sharp, forward: into };
        }
        let (sin, cos) = ((past_middle + 0.5) * FRAC_PI_2).sin_cos();
        let round = middle + (out * (1.0 - cos) - into * (1.0 - sin)) / 2.0;
        // The head waited in the middle of its cell, so a new corner starts out sharp.
        let roundness = if index == 1 { ease::smooth(self.glide * 1.5) } else { 1.0 };
        Pose { place: sharp.lerp(round, roundness), forward: into * cos + out * sin }
    }

    /// The head, which swings round early in a step so that a turn feels immediate.
    pub(super) fn head(&self) -> Pose {
        let (old, new) = self.ways(1);
        let angle = new.rot90().dot(old).atan2(old.dot(new));
        let forward = Rot2::from_angle(angle * ease::out(self.glide * 1.4)) * old;
        Pose { place: self.at(self.front()).place, forward }
    }

    /// While the head crosses a border or a portal: where it goes in, and where it comes out.
    pub(super) fn crossing(&self) -> Option<[Pose; 2]> {
        let forward = self.ways(0).0;
        let pose = |index: usize| Pose {
            place: centre(self.segment(index).cell) + forward * (index as f32 - self.front()),
            forward,
        };
        (self.glide < 1.0 && self.breaks_before(1)).then(|| [pose(1), pose(0)])
    }
}

#[cfg(test)]
mod tests {
    use tanchi_rules::{Direction, Game, Mode, Rules};

    use super::*;

    #[test]
    fn head_and_tail_never_jump_from_one_step_to_the_next() {
        use Direction::{Down, Left, Right, Up};
        let mut game = Game::new(Rules::new(Mode::Classic), 1).unwrap();
        let ends = |spine: Spine| {
            let head = spine.head();
            [head.place, head.forward.to_pos2(), spine.at(spine.back()).place]
        };
        let mut before = ends(Spine::new(&game.field().snakes()[0], None, 1.0));
        for turn in [Up, Right, Down, Down, Left, Down, Right, Right, Up, Right] {
            let tail = game.field().snakes()[0].segments().back().copied();
            game.step(&[Some(turn)]);
            for twentieth in 0..=20 {
                let glide = twentieth as f32 / 20.0;
                let now = ends(Spine::new(&game.field().snakes()[0], tail, glide));
                let jumps = [0, 1, 2].map(|end| before[end].distance(now[end]));
                assert!(jumps[0] < 0.1 && jumps[1] < 0.35 && jumps[2] < 0.1, "{turn:?} {jumps:?}");
                before = now;
            }
        }
    }
}
