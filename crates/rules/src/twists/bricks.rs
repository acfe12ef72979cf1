//! `bricks`: every meal raises a brick, where one can stand without harm.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::ground::Ground;
use crate::thing::{Thing, Tile};

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Bricks), ..Definition::PLAIN };

/// A brick never moves or goes, so its tile is all the state that it needs.
#[derive(Clone, Debug)]
struct Bricks;

impl Hooks for Bricks {
    fn after_a_meal(&mut self, Context { ground, events, dice, .. }: &mut Context) {
        let suits = |cell| ground.suits_a_hazard(cell);
        if let Some(cell) = ground.board.random_free_where(dice.random(), suits) {
            ground.board.set(cell, Tile::Brick);
            events
                .extend(ground.board.weave().images(cell).map(|cell| Event::BrickRaised { cell }));
        }
    }

    fn things(&self, Ground { board, .. }: &Ground) -> Vec<Thing> {
        let cells = board.weave().unreflected_cells();
        cells.filter(|&cell| board.tile(cell) == Tile::Brick).map(Thing::Brick).collect()
    }
}
