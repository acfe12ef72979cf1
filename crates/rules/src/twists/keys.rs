//! `keys`: each food is shut in a block until its key is taken.

use super::hooks::{Context, Definition, Hooks};
use super::patience::Patience;
use crate::board::Board;
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::placed::Lock;
use crate::random::Random;
use crate::thing::{Thing, Tile};

/// A key lies at least this far from its lock, so that fetching it is a trip of its own.
const APART: u32 = 4;
/// And at most this far each way, so that a large board doesn't make it a trek.
const REACH: u16 = 6;
const TRIES: usize = 24;

pub(super) const DEFINITION: Definition = Definition {
    guards_food: true,
    walks_to_a_meal: 2,
    hooks: || Box::new(Keys::default()),
    ..Definition::PLAIN
};

#[derive(Clone, Debug, Default)]
struct Keys {
    /// Each with the number of its pair, oldest first.
    locks: Vec<(Lock, u8)>,
    patience: Patience,
}

impl Keys {
    fn shut(&mut self, ground: &mut Ground, lock: Lock) {
        let is_unused = |pair: &u8| self.locks.iter().all(|(_, used)| used != pair);
        let pair = (0..u8::MAX).find(is_unused).unwrap_or_default();
        ground.board.set(lock.cell, Tile::Lock);
        ground.board.set(lock.key, Tile::Key);
        ground.food_shut_away += 1;
        self.locks.push((lock, pair));
    }
}

fn open(Context { ground, events, .. }: &mut Context, (Lock { cell, key }, pair): (Lock, u8)) {
    if ground.board.tile(key) == Tile::Key {
        ground.board.set(key, Tile::Free);
    }
    ground.free_food(cell);
    events.push(Event::Unlocked { cell, key, pair });
}

fn key_for(board: &Board, lock: Cell, random: &mut Random) -> Option<Cell> {
    let mut near =
        |at: u16| (at + random.below(usize::from(2 * REACH + 1)) as u16).checked_sub(REACH);
    let key = Cell::new(near(lock.x)?, near(lock.y)?);
    let is_free = board.size().contains(key) && board.tile(key) == Tile::Free;
    (is_free && board.weave().distance(key, lock) >= APART).then_some(key)
}

impl Hooks for Keys {
    fn lay_terrain(&mut self, Context { ground, .. }: &mut Context) {
        let locks = ground.rules.placed().locks.clone();
        self.locks.reserve(locks.len() + ground.food_wanted);
        for lock in locks {
            if [lock.cell, lock.key].iter().all(|&cell| ground.board.tile(cell) == Tile::Free)
                && !ground.board.weave().is_same(lock.cell, lock.key)
            {
                self.shut(ground, lock);
            }
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        if context.moves.iter().any(|step| step.finds == Tile::Key) {
            *context.effort += self.locks.len() as u64;
            self.locks.retain(|&(lock, pair)| {
                let is_taken = context.ground.board.tile(lock.key) != Tile::Key;
                if is_taken {
                    open(context, (lock, pair));
                }
                !is_taken
            });
        }
        if self.patience.runs_out(context) && !self.locks.is_empty() {
            open(context, self.locks.remove(0));
        }
    }

    fn make_room(&mut self, context: &mut Context) {
        self.locks.drain(..).for_each(|lock| open(context, lock));
    }

    fn guard(&mut self, Context { ground, dice, .. }: &mut Context, first: Cell) -> Option<()> {
        let (board, random) = (&ground.board, dice.random());
        let cell = board.free_where(first, random, |cell| ground.suits_an_obstacle(cell))?;
        let key = (0..TRIES).find_map(|_| key_for(board, cell, random))?;
        self.shut(ground, Lock { cell, key });
        Some(())
    }

    fn things(&self, _: &Ground) -> Vec<Thing> {
        self.locks.iter().flat_map(|&(lock, pair)| lock.things(pair)).collect()
    }
}
