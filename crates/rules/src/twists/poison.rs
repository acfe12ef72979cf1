//! `poison`: toadstools that shrink a snake, and move after every meal.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::thing::{Thing, Tile};

const COUNT: usize = 3;

pub(super) const DEFINITION: Definition = Definition {
    hooks: || Box::new(Poison { cells: Vec::with_capacity(COUNT) }),
    ..Definition::PLAIN
};

#[derive(Clone, Debug)]
struct Poison {
    cells: Vec<Cell>,
}

impl Poison {
    fn clear(&mut self, ground: &mut Ground) {
        self.cells.drain(..).for_each(|cell| ground.board.set(cell, Tile::Free));
    }

    fn scatter(&mut self, Context { ground, dice, .. }: &mut Context) {
        self.clear(ground);
        let random = dice.random();
        for _ in 0..COUNT {
            let suits = |cell| ground.suits_a_hazard(cell);
            if let Some(cell) = ground.board.random_free_where(random, suits) {
                ground.board.set(cell, Tile::Poison);
                self.cells.push(cell);
            }
        }
    }
}

impl Hooks for Poison {
    fn lay_things(&mut self, context: &mut Context) {
        self.scatter(context);
    }

    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        if found != Tile::Poison {
            return;
        }
        let cell = context.ground.snakes[seat].head();
        self.cells.retain(|&other| !context.ground.board.weave().is_same(other, cell));
        let points = context.ground.hurt(seat);
        context.events.push(Event::Poisoned { seat, cell, points });
    }

    fn after_a_meal(&mut self, context: &mut Context) {
        self.scatter(context);
    }

    fn make_room(&mut self, context: &mut Context) {
        self.clear(context.ground);
    }

    fn things(&self, _: &Ground) -> Vec<Thing> {
        self.cells.iter().copied().map(Thing::Poison).collect()
    }
}
