//! The snake as it would lie after some moves.

use std::collections::VecDeque;

use tanchi_rules::{Field, Tile, Twist};

use crate::maze::{Maze, Spot, Stride};

/// A copy of the lone snake, to try moves on.
#[derive(Clone, Debug)]
pub(super) struct Body {
    /// Head first, and never empty.
    strides: VecDeque<Stride>,
    max_length: usize,
    flips: bool,
    /// Where it has eaten since it was copied.
    meal: Option<Spot>,
}

impl Body {
    pub(super) fn new(field: &Field, maze: &Maze) -> Self {
        let (snake, rules) = (&field.snakes()[0], field.rules());
        let mut strides: VecDeque<Stride> = (snake.segments().iter())
            .map(|segment| Stride { spot: maze.spot(segment.cell), way: segment.heading })
            .collect();
        strides[0].way = snake.heading();
        let max_length = rules.max_length.map_or(usize::MAX, |max| max as usize);
        Self { strides, max_length, flips: rules.twists.has(Twist::Flip), meal: None }
    }

    pub(super) fn head(&self) -> Stride {
        self.strides[0]
    }

    pub(super) fn length(&self) -> u32 {
        self.strides.len() as u32
    }

    pub(super) fn can_grow(&self) -> bool {
        self.strides.len() < self.max_length
    }

    pub(super) fn flips(&self) -> bool {
        self.flips
    }

    /// Whether there is food on `spot` that this snake hasn't eaten yet.
    pub(super) fn finds_food(&self, maze: &Maze, spot: Spot) -> bool {
        maze.tile(spot) == Tile::Food && self.meal != Some(spot)
    }

    /// The snake at the end of `route`, where alone there may be food.
    ///
    /// Poison is taken to do nothing: a snake that shrinks has only more room than was planned.
    pub(super) fn after(&self, maze: &Maze, route: &[Stride]) -> Self {
        let mut body = self.clone();
        for &stride in route {
            let eats = body.finds_food(maze, stride.spot);
            if !(eats && body.can_grow()) {
                body.strides.pop_back();
            }
            body.strides.push_front(stride);
            if eats {
                body.meal = Some(stride.spot);
            }
            if eats && body.flips {
                body.flip();
            }
        }
        body
    }

    fn flip(&mut self) {
        let mut onward = self.head().way;
        for stride in &mut self.strides {
            onward = std::mem::replace(&mut stride.way, onward.opposite());
        }
        self.strides.make_contiguous().reverse();
    }

    /// Fills `opens` with the step on which a head may first enter each cell: 1 for the tail's,
    /// and 0 off the body. The tail is taken to wait `delay` steps before it moves.
    pub(super) fn write_timetable(&self, maze: &Maze, delay: u32, opens: &mut Vec<u32>) {
        opens.clear();
        opens.resize(maze.area(), 0);
        for (stride, step) in self.strides.iter().rev().zip(1 + delay..) {
            opens[stride.spot] = step;
        }
    }

    /// The cells from which the body's own track leads to the head. A random portal breaks the
    /// track, and so does a one-way portal after a flip.
    pub(super) fn track(&self, maze: &Maze) -> impl Iterator<Item = Spot> {
        let joined = (self.strides.iter().zip(self.strides.iter().skip(1)))
            .take_while(|(front, back)| maze.next(back.spot, front.way) == Some(front.spot));
        std::iter::once(self.head().spot).chain(joined.map(|(_, back)| back.spot))
    }
}
