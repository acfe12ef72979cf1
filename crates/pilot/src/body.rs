//! A snake as it would lie after some moves.

use std::collections::VecDeque;

use tanchi_rules::{Field, Rulebook, Skin, Tile, Twist};

use crate::footprint::Footprint;
use crate::knowledge::Effect;
use crate::maze::{Maze, Spot, Stride};

/// A copy of a snake, to try moves on.
#[derive(Clone, Debug)]
pub(crate) struct Body {
    /// Head first, and never empty.
    strides: VecDeque<Stride>,
    max_length: usize,
    flips: bool,
    /// Under Battlesnake's rules a meal doubles the tail, which then stays on the next step.
    grows_late: bool,
    footprint: Footprint,
    /// Under `moult`: how many of the cells that the tail leaves next may turn to stone.
    to_shed: Option<u32>,
    /// Where it last ate, since it was copied.
    meal: Option<Spot>,
}

impl Body {
    pub(crate) fn new(field: &Field, seat: usize, maze: &Maze) -> Self {
        let (snake, rules) = (&field.snakes()[seat], field.rules());
        let mut strides: VecDeque<Stride> = (snake.segments().iter())
            .map(|segment| Stride { spot: maze.spot(segment.cell), way: segment.heading })
            .collect();
        // A current has turned the head already, but the track needs the way that it came in.
        if !snake.is_carried() {
            strides[0].way = snake.heading();
        }
        strides.resize(snake.length(), strides[strides.len() - 1]);
        let grows_late = rules.rulebook == Rulebook::Battlesnake;
        let max_length = rules.max_length.map_or(usize::MAX, |max| max as usize);
        let to_shed = field.gauge(Twist::Moult, seat).map(|gauge| gauge.left);
        Self {
            strides,
            max_length,
            flips: Effect::Flips.is_in(rules),
            grows_late,
            footprint: maze.footprint,
            to_shed,
            meal: None,
        }
    }

    pub(crate) fn head(&self) -> Stride {
        self.strides[0]
    }

    /// Head first.
    #[cfg(test)]
    pub(crate) fn strides(&self) -> impl Iterator<Item = Stride> {
        self.strides.iter().copied()
    }

    /// Whether the body is on `spot`, and would still be after a step on which it `grows` or not.
    pub(crate) fn blocks(&self, spot: Spot, grows: bool) -> bool {
        let staying = self.strides.len() - usize::from(!grows);
        let twin = self.footprint.twin(spot);
        self.strides.range(..staying).any(|stride| stride.spot == spot || stride.spot == twin)
            && !self.footprint.is_hollow(spot)
    }

    pub(crate) fn length(&self) -> u32 {
        self.strides.len() as u32
    }

    pub(crate) fn can_grow(&self) -> bool {
        self.strides.len() < self.max_length
    }

    /// Whether the tail stays where it is on the very step of a meal.
    pub(crate) fn grows_at_once(&self) -> bool {
        self.can_grow() && !self.grows_late
    }

    pub(crate) fn flips(&self) -> bool {
        self.flips
    }

    /// Whether there is food on `spot` that this snake hasn't eaten yet.
    pub(crate) fn finds_food(&self, maze: &Maze, spot: Spot) -> bool {
        let is_eaten = |meal| spot == meal || spot == self.footprint.twin(meal);
        maze.tile(spot) == Tile::Food && !self.meal.is_some_and(is_eaten)
    }

    /// The snake at the end of `route`, where alone there may be food.
    ///
    /// Poison is taken to do nothing: a snake that shrinks has only more room than was planned.
    pub(crate) fn after(&self, maze: &Maze, route: &[Stride]) -> Self {
        let mut body = self.clone();
        for &stride in route {
            let eats = body.finds_food(maze, stride.spot);
            body.advance(stride, eats);
        }
        body
    }

    /// Makes one move.
    pub(crate) fn advance(&mut self, stride: Stride, eats: bool) {
        if !(eats && self.grows_at_once()) {
            self.strides.pop_back();
        }
        self.strides.push_front(stride);
        if eats && self.grows_late {
            self.strides.push_back(self.strides[self.strides.len() - 1]);
        }
        self.to_shed =
            self.to_shed.map(|left| if eats { Skin::LENGTH } else { left.saturating_sub(1) });
        if eats {
            self.meal = Some(stride.spot);
        }
        if eats && self.flips {
            self.flip();
        }
    }

    fn flip(&mut self) {
        let mut onward = self.head().way;
        for stride in &mut self.strides {
            onward = std::mem::replace(&mut stride.way, onward.opposite());
        }
        self.strides.make_contiguous().reverse();
    }

    /// Notes in `opens` the step on which a head may first enter each of the body's cells. That
    /// is step 1 for the tail's, if the tail has no `delay`.
    pub(crate) fn write_timetable(&self, delay: u32, opens: &mut [u32]) {
        for (stride, step) in self.strides.iter().rev().zip(1 + delay..) {
            if !self.footprint.is_hollow(stride.spot) {
                self.footprint.mark(opens, stride.spot, step);
            }
        }
        // A flood knows no headings, and would turn straight back through a hollow neck.
        if let Some(neck) = self.strides.get(1).filter(|it| self.footprint.is_hollow(it.spot)) {
            opens[neck.spot] = 2 + delay;
        }
    }

    /// The cells of the body that may turn to stone as the tail leaves them.
    pub(crate) fn next_skin(&self) -> impl Iterator<Item = Spot> {
        self.strides.iter().rev().take(self.to_shed.unwrap_or(0) as usize).map(|stride| stride.spot)
    }

    /// The cells from which the body's own track leads to the head. A random portal breaks the
    /// track, and so does a one-way portal after a flip.
    pub(crate) fn track(&self, maze: &Maze) -> impl Iterator<Item = Spot> {
        let joined = (self.strides.iter().zip(self.strides.iter().skip(1)))
            .take_while(|(front, back)| maze.next(back.spot, front.way) == Some(front.spot));
        std::iter::once(self.head().spot).chain(joined.map(|(_, back)| back.spot))
    }
}
