//! `crackers`: each meal drops a firecracker, and a head that comes near lights its fuse.
//!
//! The blast kills a head in the eight cells round it, and hurts a body there as poison does.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::rules::limits;
use crate::snake::Death;
use crate::thing::{Thing, Tile};

const MOST: usize = 12;
/// How far the blast goes each way, and from how far a head lights the fuse.
const BLAST: u16 = 1;
const NEAR: u16 = 2;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Crackers::default()), ..Definition::PLAIN };

/// A firecracker. It is as solid as a wall until it goes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cracker {
    pub cell: Cell,
    /// Once it is lit: in how many steps it goes off.
    pub fuse: Option<u32>,
}

impl Cracker {
    /// Just long enough for a head that lights it to run straight past.
    pub const FUSE: u32 = 4;

    /// The cells that its blast covers, its own among them.
    pub fn blast(self) -> impl Iterator<Item = Cell> {
        square(self.cell, BLAST)
    }

    fn is_within(self, reach: u16, cell: Cell) -> bool {
        self.cell.x.abs_diff(cell.x).max(self.cell.y.abs_diff(cell.y)) <= reach
    }
}

/// The cells within `reach` of `middle`, which must be that far from the top and the left.
fn square(middle: Cell, reach: u16) -> impl Iterator<Item = Cell> {
    let span = move |centre: u16| centre - reach..=centre + reach;
    span(middle.y).flat_map(move |y| span(middle.x).map(move |x| Cell::new(x, y)))
}

#[derive(Clone, Debug, Default)]
struct Crackers {
    crackers: Vec<Cracker>,
    /// Where each head was before this step.
    heads: [Cell; limits::SNAKES],
}

/// In open ground, away from every head, and where no border or portal lets a head into the blast.
fn suits(ground: &Ground, cell: Cell) -> bool {
    let (board, cracker) = (&ground.board, Cracker { cell, fuse: None });
    let living = ground.snakes.iter().filter(|snake| snake.is_alive());
    let mut heads = living.flat_map(|snake| board.weave().images(snake.head()));
    cell.x.min(cell.y) >= NEAR
        && board.size().contains(Cell::new(cell.x + NEAR, cell.y + NEAR))
        && cracker.blast().all(|near| matches!(board.tile(near), Tile::Free | Tile::Food))
        && !square(cell, NEAR).any(|near| board.is_doorway(near))
        && !heads.any(|head| cracker.is_within(NEAR + 1, head))
        && board.can_spare(cell)
        && !ground.would_startle(cell)
}

fn go_off(Context { ground, events, .. }: &mut Context, cracker: Cracker) {
    let cell = cracker.cell;
    ground.board.set(cell, Tile::Free);
    events.extend(ground.board.weave().images(cell).map(|cell| Event::Banged { cell }));
    for seat in 0..ground.snakes.len() {
        if cracker.blast().any(|near| ground.board.tile(near) == Tile::Body(seat as u8)) {
            events.push(Event::Singed { seat, cell, points: ground.hurt(seat) });
        }
    }
}

impl Hooks for Crackers {
    fn lay_things(&mut self, _: &mut Context) {
        self.crackers.reserve(MOST);
    }

    fn before_moving(&mut self, Context { ground, moves, .. }: &mut Context) {
        for step in moves.iter_mut() {
            let head = ground.snakes[step.seat].head();
            self.heads[step.seat] = head;
            // A head that a random portal throws into the blast had no warning, and is only hurt.
            let walks_to = step.target.filter(|cell| cell.distance(head) == 1);
            let is_struck = |cell| ground.board.weave().images(cell).any(|it| self.strikes(it));
            if walks_to.is_some_and(is_struck) {
                step.death.get_or_insert(Death::Blast);
            }
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        *context.effort += self.crackers.len() as u64;
        self.crackers.retain_mut(|cracker| {
            if cracker.fuse == Some(1) {
                go_off(context, *cracker);
                return false;
            }
            cracker.fuse = cracker.fuse.map(|steps| steps - 1);
            for (snake, before) in context.ground.snakes.iter().zip(self.heads) {
                let mut heads = context.ground.board.weave().images(snake.head());
                let is_near = snake.is_alive() && heads.any(|head| cracker.is_within(NEAR, head));
                // A head that a flip or a portal has put here is given the whole fuse.
                let has_jumped = before.distance(snake.head()) > 1;
                if is_near
                    && (cracker.fuse.is_none() || has_jumped)
                    && cracker.fuse.replace(Cracker::FUSE).is_none()
                {
                    context.events.push(Event::FuseLit { cell: cracker.cell });
                }
            }
            true
        });
    }

    fn after_a_meal(&mut self, Context { ground, dice, .. }: &mut Context) {
        if self.crackers.len() < MOST
            && let Some(cell) =
                ground.board.random_free_where(dice.random(), |cell| suits(ground, cell))
        {
            ground.board.set(cell, Tile::Cracker);
            self.crackers.push(Cracker { cell, fuse: None });
        }
    }

    fn make_room(&mut self, Context { ground, .. }: &mut Context) {
        self.crackers.drain(..).for_each(|cracker| ground.board.set(cracker.cell, Tile::Free));
    }

    fn things(&self, _: &Ground) -> Vec<Thing> {
        self.crackers.iter().copied().map(Thing::Cracker).collect()
    }

    fn strikes(&self, cell: Cell) -> bool {
        self.crackers.iter().any(|it| it.fuse == Some(1) && it.is_within(BLAST, cell))
    }
}
