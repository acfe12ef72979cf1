//! `shields`: a food can be entered only from its open sides. The others are as solid as walls.

use super::hooks::{Context, Definition, Hooks};
use super::patience::Patience;
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::ground::Ground;
use crate::marking::{Marking, Sides};
use crate::placed::Shield;
use crate::random::Random;
use crate::thing::{Thing, Tile};

pub(super) const DEFINITION: Definition =
    Definition { guards_food: true, hooks: || Box::new(Shields::default()), ..Definition::PLAIN };

/// The shields themselves are markings on the board, where they follow a food that moves.
#[derive(Clone, Debug, Default)]
struct Shields {
    patience: Patience,
}

/// Oldest first.
fn shields(ground: &Ground) -> impl Iterator<Item = Shield> {
    ground.food.iter().filter_map(|&cell| match ground.board.marking(cell) {
        Marking::Shield(open) => Some(Shield { cell, open }),
        _ => None,
    })
}

fn put(ground: &mut Ground, Shield { cell, open }: Shield) {
    ground.put_food(cell);
    ground.board.mark(cell, Marking::Shield(open));
}

/// Half of all shields are cups, and the rest are corners and tunnels.
fn open_sides(random: &mut Random) -> Option<Sides> {
    let side = random.pick(&Direction::ALL)?;
    let other = random.pick(&[side, side, side.clockwise(), side.opposite()])?;
    Some(Sides::from_iter([side, other]))
}

impl Hooks for Shields {
    fn lay_terrain(&mut self, Context { ground, .. }: &mut Context) {
        ground.board.allow_markings();
        for shield in ground.rules.placed().shields.clone() {
            if ground.board.tile(shield.cell) == Tile::Free {
                put(ground, shield);
            }
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        let Context { ground, moves, events, .. } = context;
        let meals = moves.iter().filter(|step| step.finds == Tile::Food && step.death.is_none());
        for cell in meals.filter_map(|step| step.target) {
            if ground.board.marking(cell) != Marking::None {
                ground.board.mark(cell, Marking::None);
                events.push(Event::ShieldFell { cell });
            }
        }
        if self.patience.runs_out(context) {
            let Some(Shield { cell, .. }) = shields(context.ground).next() else { return };
            context.ground.board.mark(cell, Marking::None);
            context.events.push(Event::ShieldFell { cell });
        }
    }

    fn guard(&mut self, Context { ground, dice, .. }: &mut Context, first: Cell) -> Option<()> {
        let open = open_sides(dice.random())?;
        let suits = |cell| ground.suits_a_shield(cell, open);
        let cell = ground.board.free_where(first, dice.random(), suits)?;
        put(ground, Shield { cell, open });
        Some(())
    }

    fn things(&self, ground: &Ground) -> Vec<Thing> {
        shields(ground).map(Thing::Shield).collect()
    }
}
