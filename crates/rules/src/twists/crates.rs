//! `crates`: a crate that is pushed onto a mark becomes a food.
//!
//! One that can't give way breaks, and its food falls again elsewhere, so no crate is ever deadly
//! or stuck. Only among fixed foods is it as solid as a wall.

use std::collections::BTreeSet;

use super::hooks::{Context, Definition, Hooks};
use super::patience::Patience;
use crate::board::{Ahead, Board};
use crate::collisions::Move;
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::ground::Ground;
use crate::marking::Marking;
use crate::random::Random;
use crate::rules::limits;
use crate::snake::Death;
use crate::thing::{Thing, Tile};

/// A new mark is at most this many pushes along, and fewer across, from its crate.
const LONGEST_LEG: usize = 4;
const TRIES: usize = 8;

pub(super) const DEFINITION: Definition = Definition {
    guards_food: true,
    walks_to_a_meal: 2,
    hooks: || Box::new(Crates::default()),
    ..Definition::PLAIN
};

#[derive(Clone, Debug, Default)]
struct Crates {
    /// Oldest first. Any crate fits any mark, and there is a food for each pair.
    crates: Vec<Cell>,
    marks: Vec<Cell>,
    /// Each crate that a head is about to push, and where it lands unless it is blocked.
    pushes: Vec<(Cell, Option<Cell>)>,
    patience: Patience,
}

impl Crates {
    fn foods(&self) -> usize {
        self.crates.len().min(self.marks.len())
    }

    /// Makes a change to the lists, and keeps the ground's count of hidden food right.
    fn change(&mut self, ground: &mut Ground, change: impl FnOnce(&mut Self, &mut Board)) {
        ground.food_shut_away -= self.foods();
        change(self, &mut ground.board);
        ground.food_shut_away += self.foods();
    }

    fn add(&mut self, ground: &mut Ground, crates: &[Cell], marks: &[Cell]) {
        self.change(ground, |this, board| {
            crates.iter().for_each(|&cell| board.set(cell, Tile::Crate));
            marks.iter().for_each(|&cell| board.mark(cell, Marking::Mark));
            this.crates.extend(crates);
            this.marks.extend(marks);
        });
    }

    /// Takes a crate away, and the nearest mark with it if `with_mark`.
    fn remove(&mut self, ground: &mut Ground, cell: Cell, with_mark: bool) {
        self.change(ground, |this, board| {
            let weave = board.weave();
            this.crates.retain(|&other| !weave.is_same(other, cell));
            if board.tile(cell) == Tile::Crate {
                board.set(cell, Tile::Free);
            }
            let nearest = this.marks.iter().copied().min_by_key(|&mark| weave.distance(mark, cell));
            if let Some(mark) = nearest.filter(|_| with_mark) {
                this.marks.retain(|&other| other != mark);
                board.mark(mark, Marking::None);
            }
        });
    }

    fn smash(&mut self, Context { ground, events, .. }: &mut Context, cell: Cell) {
        self.remove(ground, cell, self.crates.len() <= self.marks.len());
        events.push(Event::Smashed { cell });
    }

    /// Turns a crate into its food.
    fn deliver(&mut self, Context { ground, events, .. }: &mut Context, cell: Cell) {
        self.remove(ground, cell, true);
        ground.put_food(cell);
        events.push(Event::Delivered { cell });
    }

    fn slide(&mut self, context: &mut Context, from: Cell, to: Cell) {
        let weave = context.ground.board.weave();
        self.crates.iter_mut().filter(|it| weave.is_same(**it, from)).for_each(|it| *it = to);
        let pushes = weave.images(from).zip(weave.images(to));
        context.events.extend(pushes.map(|(from, to)| Event::Pushed { from, to }));
        let Ground { board, rules, .. } = context.ground;
        board.set(to, Tile::Crate);
        if board.marking(to) == Marking::Mark {
            self.deliver(context, to);
        } else if !rules.has_fixed_food() && is_cornered(board, to) {
            self.smash(context, to);
        }
    }
}

fn is_pushing(step: &&Move) -> bool {
    step.finds == Tile::Crate && step.death.is_none()
}

/// Whether something that never goes keeps a crate from moving, both across and along.
fn is_cornered(board: &Board, cell: Cell) -> bool {
    let is_shut = |way| match board.ahead(cell, way) {
        Ahead::Cell(next) => matches!(board.tile(next), Tile::Wall | Tile::Brick),
        Ahead::Border | Ahead::Anywhere => true,
    };
    [Direction::Up, Direction::Right].into_iter().all(|way| is_shut(way) || is_shut(way.opposite()))
}

/// A mark that the crate on `cell` can reach with one turn at most, over ground so open that a
/// snake can always get behind it.
fn mark_for(board: &Board, cell: Cell, random: &mut Random) -> Option<Cell> {
    let along = random.pick(&Direction::ALL)?;
    let across = random.pick(&[along.clockwise(), along.clockwise().opposite()])?;
    let first_leg = std::iter::repeat_n(along, 2 + random.below(LONGEST_LEG - 1));
    let mut route = first_leg.chain(std::iter::repeat_n(across, random.below(LONGEST_LEG)));
    route.try_fold(cell, |at, way| {
        // A route over the edge of a board that wraps would be hard to see.
        let next = board.size().beside(at, way)?;
        let is_clear = board.tile(next) == Tile::Free && !board.weave().is_same(next, cell);
        (is_clear && board.is_in_the_open(next)).then_some(next)
    })
}

impl Hooks for Crates {
    fn lay_terrain(&mut self, Context { ground, .. }: &mut Context) {
        let placed = ground.rules.placed();
        // Two that a mirror sets opposite each other are one.
        let mut taken = BTreeSet::new();
        let mut in_reach = |cells: &[Cell]| -> Vec<Cell> {
            let free = cells.iter().copied().filter(|&cell| ground.board.tile(cell) == Tile::Free);
            free.filter(|&cell| taken.insert(ground.board.weave().fold(cell))).collect()
        };
        let (crates, marks) = (in_reach(&placed.crates), in_reach(&placed.marks));
        self.crates.reserve(crates.len() + ground.food_wanted);
        self.marks.reserve(marks.len() + ground.food_wanted);
        self.pushes.reserve(2 * limits::SNAKES);
        ground.board.allow_markings();
        self.add(ground, &crates, &marks);
    }

    fn before_moving(&mut self, Context { ground, moves, .. }: &mut Context) {
        self.pushes.clear();
        let landing = |step: &Move| ground.board.crate_landing(step.target?, step.heading);
        for step in moves.iter().filter(is_pushing) {
            let is_contested = |cell| {
                moves.iter().any(|other| other.target == Some(cell))
                    || moves
                        .iter()
                        .filter(is_pushing)
                        .filter(|it| landing(it) == Some(cell))
                        .count()
                        > 1
            };
            let landing = landing(step).filter(|&cell| !is_contested(cell));
            self.pushes.extend(step.target.map(|from| (from, landing)));
        }
        // What one push leaves for the next mustn't depend on the seats.
        self.pushes.sort_unstable();
        for step in moves.iter_mut().filter(|_| ground.rules.has_fixed_food()) {
            if step.target.is_some_and(|cell| self.pushes.contains(&(cell, None))) {
                step.death.get_or_insert(Death::Wall);
            }
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        while let Some((from, landing)) = self.pushes.pop() {
            *context.effort += self.crates.len() as u64;
            // Something may have fallen there as the heads arrived.
            let is_bare =
                |&to: &Cell| matches!(context.ground.board.tile(to), Tile::Free | Tile::Marked);
            match landing.filter(is_bare) {
                // The snake died of something else before it could push.
                _ if context.ground.board.tile(from) == Tile::Crate => {}
                Some(to) => self.slide(context, from, to),
                None => self.smash(context, from),
            }
        }
        if self.patience.runs_out(context) && self.foods() > 0 {
            self.deliver(context, self.crates[0]);
        }
    }

    fn make_room(&mut self, context: &mut Context) {
        while let Some(&cell) = self.crates.last() {
            self.smash(context, cell);
        }
    }

    fn guard(&mut self, Context { ground, dice, .. }: &mut Context, first: Cell) -> Option<()> {
        let (board, random) = (&ground.board, dice.random());
        let suits = |cell| board.is_in_the_open(cell) && ground.suits_an_obstacle(cell);
        let cell = board.free_where(first, random, suits)?;
        let mark = (0..TRIES).find_map(|_| mark_for(board, cell, random))?;
        self.add(ground, &[cell], &[mark]);
        Some(())
    }

    /// In order of their cells, since one crate is as good as another.
    fn things(&self, _: &Ground) -> Vec<Thing> {
        let marks = self.marks.iter().copied().map(Thing::Mark);
        let mut things = Vec::from_iter(marks.chain(self.crates.iter().copied().map(Thing::Crate)));
        things[self.marks.len()..].sort_by_key(|thing| thing.cell());
        things
    }
}
