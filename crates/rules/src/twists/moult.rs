//! `moult`: after a meal the tail leaves a skin of stone behind it, which later crumbles.

use std::collections::VecDeque;

use super::hooks::{Context, Definition, Gauge, Hooks};
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::rules::limits;
use crate::thing::{Thing, Tile};

/// The most cells of skin on a board, so that a step never has a long list to go over.
const MOST: usize = 96;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Moult::default()), ..Definition::PLAIN };

/// One cell of a skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub cell: Cell,
    pub steps_left: u32,
}

impl Skin {
    /// The cells that one meal leaves.
    pub const LENGTH: u32 = 6;

    /// Whether it is soon to crumble, and looks it.
    pub fn is_cracked(self) -> bool {
        self.steps_left <= 12
    }
}

#[derive(Clone, Debug, Default)]
struct Moult {
    /// Each cell with the step on which it crumbles, oldest first.
    skins: VecDeque<(Cell, u64)>,
    to_shed: [Gauge; limits::SNAKES],
    /// Where the tails of the moulting snakes lay before this step.
    tails: [Option<Cell>; limits::SNAKES],
    steps: u64,
}

impl Moult {
    /// Skin is left only where it leaves time to turn, and room to go round.
    fn shed(&mut self, ground: &mut Ground, cell: Cell) {
        let size = ground.board.size();
        if self.skins.len() < MOST
            && ground.board.tile(cell) == Tile::Free
            && ground.board.can_spare(cell)
            && !ground.would_startle(cell)
        {
            ground.board.set(cell, Tile::Skin);
            self.skins.push_back((cell, self.steps + 2 * u64::from(size.width + size.height)));
        }
    }
}

fn crumble(context: &mut Context, cell: Cell) {
    context.ground.board.set(cell, Tile::Free);
    let images = context.ground.board.weave().images(cell);
    context.events.extend(images.map(|cell| Event::Crumbled { cell }));
}

impl Hooks for Moult {
    fn lay_things(&mut self, _: &mut Context) {
        self.skins.reserve(MOST);
    }

    fn before_moving(&mut self, Context { ground, .. }: &mut Context) {
        self.tails = std::array::from_fn(|seat| {
            let snake = ground.snakes.get(seat).filter(|snake| snake.is_alive())?;
            (self.to_shed[seat].left > 0).then(|| snake.tail())
        });
    }

    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        if found == Tile::Food {
            self.to_shed[seat] = Gauge::filled(Skin::LENGTH);
            context.events.push(Event::Moulted { seat });
        } else {
            self.to_shed[seat].run_down();
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        self.steps += 1;
        while let Some(&(cell, _)) = self.skins.front().filter(|(_, end)| *end <= self.steps) {
            self.skins.pop_front();
            crumble(context, cell);
        }
        // One skin can leave no room for the next, and that mustn't depend on the seats.
        self.tails.sort_unstable();
        self.tails.into_iter().flatten().for_each(|cell| self.shed(context.ground, cell));
    }

    /// A tail that has just become a head is facing the skin that it left.
    fn after_a_meal(&mut self, context: &mut Context) {
        if context.events.iter().any(|event| matches!(event, Event::Flipped { .. })) {
            *context.effort += self.skins.len() as u64;
            self.skins.retain(|&(cell, _)| {
                let is_in_the_way = context.ground.would_startle(cell);
                if is_in_the_way {
                    crumble(context, cell);
                }
                !is_in_the_way
            });
        }
    }

    fn make_room(&mut self, context: &mut Context) {
        self.skins.drain(..).for_each(|(cell, _)| crumble(context, cell));
    }

    fn things(&self, _: &Ground) -> Vec<Thing> {
        let skin =
            |&(cell, end): &(Cell, u64)| Skin { cell, steps_left: (end - self.steps) as u32 };
        self.skins.iter().map(skin).map(Thing::Skin).collect()
    }

    fn gauge(&self, seat: usize) -> Option<Gauge> {
        self.to_shed.get(seat).copied()
    }
}
