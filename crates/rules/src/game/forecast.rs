//! A guess at steps that are not yet certain, for a game whose referee is far away.

use super::Game;
use crate::board::Ahead;
use crate::event::Event;
use crate::field::Field;
use crate::grid::{Cell, Direction};
use crate::snake::{Segment, Snake};

/// A game that has been run ahead, to be drawn and thrown away. Nothing happens in it that would
/// hurt to take back: no snake eats, scores or dies, and no round ends.
#[derive(Clone, Debug)]
pub struct Forecast {
    game: Game,
    /// Something fateful was left out, so the board no longer agrees with the snakes.
    is_coasting: bool,
}

impl Forecast {
    pub fn new(game: Game) -> Self {
        Self { game, is_coasting: false }
    }

    pub fn field(&self) -> &Field {
        self.game.field()
    }

    /// What the latest step caused. A snake that was held back has [waited](Event::Waited).
    pub fn events(&self) -> &[Event] {
        self.game.events()
    }

    /// Makes the real step if it changes nobody's fortunes. Otherwise the snakes only slide on.
    pub fn step(&mut self, turns: &[Option<Direction>]) {
        if !self.is_coasting {
            let mut next = self.game.clone();
            next.step(turns);
            let is_decided = next.field.is_over() || next.field.round_result.is_some();
            if !is_decided && fortunes(next.field()).eq(fortunes(self.field())) {
                self.game = next;
                return;
            }
        }
        self.is_coasting = true;
        self.coast(turns);
    }

    /// A snake passes over its food, and stops short of whatever would kill it.
    fn coast(&mut self, turns: &[Option<Direction>]) {
        let Game { field, events, .. } = &mut self.game;
        events.clear();
        field.steps += 1;
        field.round_steps += 1;
        for seat in 0..field.snakes().len() {
            let snake = &field.snakes()[seat];
            let heading = snake.heading_after(turns.get(seat).copied().flatten());
            let target = open_cell_ahead(field, snake, heading).filter(|_| snake.is_alive());
            let Some(cell) = target else {
                events.push(Event::Waited { seat });
                continue;
            };
            let snake = &mut field.ground.snakes[seat];
            snake.heading = heading;
            snake.body.push_front(Segment { cell, heading });
            snake.body.pop_back();
        }
    }
}

fn fortunes(field: &Field) -> impl Iterator<Item = (bool, u32, u32, usize)> {
    let fortune = |snake: &Snake| (snake.is_alive(), snake.score, snake.foods, snake.length());
    field.snakes().iter().map(fortune)
}

fn open_cell_ahead(field: &Field, snake: &Snake, heading: Direction) -> Option<Cell> {
    let Ahead::Cell(cell) = field.board().ahead(snake.head(), heading) else { return None };
    // The tiles of bodies are out of date, so the snakes themselves are asked.
    let is_ground = field.ground.meets(cell, heading).is_floor();
    let covers =
        |other: &Snake| other.is_alive() && other.cells().rev().skip(1).any(|it| it == cell);
    (is_ground && !field.snakes().iter().any(covers)).then_some(cell)
}
