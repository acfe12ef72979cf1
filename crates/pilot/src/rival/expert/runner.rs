//! A snake in the expert's model.

use tanchi_rules::{Field, Gauge, Segment};

use crate::maze::{Maze, Stride};
use crate::rival::position::INJURY_COST;

/// A snake, as the end of the trail that it has left.
#[derive(Clone)]
pub(super) struct Runner {
    pub(super) seat: usize,
    /// Every cell that it has lain on, oldest first. The cells before the tail are kept, so that
    /// a step can be taken back.
    pub(super) trail: Vec<Stride>,
    pub(super) state: State,
}

/// All that a step changes in a snake, but for the new cells of its trail.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) is_alive: bool,
    /// The tail's place in the trail.
    tail: u32,
    /// The spare segments on the tail's cell. The tail waits a step for each.
    pub(super) stacked: u32,
    /// In a game where snakes can starve.
    pub(super) health: Option<Gauge>,
    /// The step of its first meal.
    pub(super) ate_on: Option<u32>,
    /// The step on which it first took a key or pushed a crate.
    pub(super) ran_errand_on: Option<u32>,
    /// How often it has crossed poison or a lit fuse's ground.
    pub(super) injuries: u32,
}

impl Runner {
    pub(super) fn new(field: &Field, seat: usize, maze: &Maze) -> Self {
        let snake = &field.snakes()[seat];
        let stride = |it: &Segment| Stride { spot: maze.spot(it.cell), way: it.heading };
        let mut trail: Vec<Stride> = snake.segments().iter().map(stride).collect();
        if !snake.is_carried() {
            trail[0].way = snake.heading();
        }
        trail.reverse();
        let state = State {
            is_alive: snake.is_alive(),
            tail: 0,
            stacked: snake.stacked() as u32,
            health: field.health(seat),
            ate_on: None,
            ran_errand_on: None,
            injuries: 0,
        };
        Self { seat, trail, state }
    }

    pub(super) fn head(&self) -> Stride {
        self.trail[self.trail.len() - 1]
    }

    /// The cells that it lies on, tail first.
    pub(super) fn body(&self) -> &[Stride] {
        &self.trail[self.state.tail as usize..]
    }

    /// Its length, as it would count at the step limit.
    pub(super) fn standing(&self) -> i32 {
        self.length() as i32 - INJURY_COST * self.state.injuries as i32
    }

    pub(super) fn length(&self) -> u32 {
        self.body().len() as u32 + self.state.stacked
    }

    /// Whether it will still lie on that place of its trail after its next move.
    pub(super) fn will_cover(&self, place: u32) -> bool {
        let State { is_alive, tail, stacked, .. } = self.state;
        is_alive && place >= tail + u32::from(stacked == 0)
    }

    /// Whether its next move is its last, unless that finds food.
    pub(super) fn is_starving(&self) -> bool {
        self.state.health.is_some_and(|health| health.left <= 1)
    }

    /// Makes one move. An injury is only counted: a snake that shrinks has more room than planned.
    pub(super) fn advance(&mut self, next: Stride, is_hurt: bool) {
        self.trail.push(next);
        let state = &mut self.state;
        state.injuries += u32::from(is_hurt);
        if state.stacked > 0 {
            state.stacked -= 1;
        } else {
            state.tail += 1;
        }
        if let Some(health) = &mut state.health {
            health.left = health.left.saturating_sub(1);
        }
    }

    /// Lays the body down again from the head to the tail, which so becomes the head.
    pub(super) fn flip(&mut self) {
        let (end, mut onward) = (self.trail.len(), self.head().way);
        for place in (self.state.tail as usize..end).rev() {
            let Stride { spot, way } = self.trail[place];
            self.trail.push(Stride { spot, way: onward.opposite() });
            onward = way;
        }
        self.state.tail = end as u32;
    }

    pub(super) fn eat(&mut self, step: u32) {
        self.state.ate_on.get_or_insert(step);
        if let Some(health) = &mut self.state.health {
            health.left = health.full;
        }
    }
}
