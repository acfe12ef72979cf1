//! `currents`: a head on an arrow goes where it points, and none can come in against it.
//!
//! The arrows lie in short streams. At each meal the oldest dries up, and another rises.

use super::hooks::{Context, Definition, Hooks};
use crate::board::Board;
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::ground::Ground;
use crate::marking::Marking;
use crate::placed::Current;
use crate::thing::{Thing, Tile};
use crate::twist::Twist;

const STREAM_LENGTH: usize = 3;
const CELLS_A_STREAM: usize = 50;
const FEWEST: usize = 2;
const MOST: usize = 16;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Currents::default()), ..Definition::PLAIN };

/// A level's own currents are terrain, and not among the streams.
#[derive(Clone, Debug, Default)]
struct Currents {
    /// The first arrow of each stream, oldest first.
    streams: Vec<Current>,
    wanted: usize,
}

fn cells_of(board: &Board, Current { cell, way }: Current) -> [Cell; STREAM_LENGTH] {
    let mut line = board.line(cell, way);
    std::array::from_fn(|_| line.next().unwrap_or(cell))
}

/// In open ground, with two cells beyond its end in which to turn, and away from every head.
fn suits(ground: &Ground, stream @ Current { cell, way }: Current) -> bool {
    let board = &ground.board;
    let is_clear = |cell| board.tile(cell) == Tile::Free && !ground.would_startle(cell);
    board.line(cell, way).take(STREAM_LENGTH + 1).all(|cell| board.is_in_the_open(cell))
        && cells_of(board, stream).into_iter().all(is_clear)
}

fn dry_up(board: &mut Board, stream: Current) {
    cells_of(board, stream).into_iter().for_each(|cell| board.mark(cell, Marking::None));
}

fn carry_heads(Context { ground, events, .. }: &mut Context) {
    let living = ground.snakes.iter_mut().enumerate().filter(|(_, snake)| snake.is_alive());
    for (seat, snake) in living {
        let way = ground.board.carries(snake.head(), snake.body[0].heading);
        snake.is_carried = way.is_some();
        if let Some(way) = way.filter(|&way| way != snake.heading) {
            snake.heading = way;
            events.push(Event::Carried { seat });
        }
    }
}

impl Currents {
    fn rise(&mut self, Context { ground, dice, .. }: &mut Context) {
        let way = Direction::ALL[dice.random().below(Direction::ALL.len())];
        let suits = |cell| suits(ground, Current { cell, way });
        let Some(cell) = ground.board.random_free_where(dice.random(), suits) else { return };
        let stream = Current { cell, way };
        for cell in cells_of(&ground.board, stream) {
            ground.board.mark(cell, Marking::Current(way));
        }
        self.streams.push(stream);
    }
}

impl Hooks for Currents {
    fn lay_things(&mut self, context: &mut Context) {
        let Ground { rules, board, .. } = context.ground;
        if rules.twists.has(Twist::Currents) && !rules.has_fixed_food() {
            self.wanted = (board.free_count() / CELLS_A_STREAM).clamp(FEWEST, MOST);
            self.streams.reserve(self.wanted);
            board.allow_markings();
        }
        (0..self.wanted).for_each(|_| self.rise(context));
    }

    fn every_step(&mut self, context: &mut Context) {
        carry_heads(context);
    }

    /// A stream that a snake is in, or may be counting on, stays.
    fn after_a_meal(&mut self, context: &mut Context) {
        let ground = &mut *context.ground;
        let is_idle = |cell| ground.board.tile(cell) == Tile::Marked && !ground.would_startle(cell);
        let can_go = |&stream: &Current| cells_of(&ground.board, stream).into_iter().all(is_idle);
        if self.streams.len() == self.wanted
            && let Some(place) = self.streams.iter().position(can_go)
        {
            dry_up(&mut ground.board, self.streams.remove(place));
        }
        if self.streams.len() < self.wanted {
            self.rise(context);
        }
    }

    fn make_room(&mut self, context: &mut Context) {
        self.streams.drain(..).for_each(|stream| dry_up(&mut context.ground.board, stream));
        carry_heads(context);
    }

    fn things(&self, Ground { board, .. }: &Ground) -> Vec<Thing> {
        let arrow = |cell| match board.marking(cell) {
            Marking::Current(way) => Some(Thing::Current(Current { cell, way })),
            _ => None,
        };
        board.weave().unreflected_cells().filter_map(arrow).collect()
    }
}
