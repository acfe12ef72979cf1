//! `night`: only the ground round a head is lit. The light sinks, and a meal brightens it.

use super::hooks::{Context, Definition, Gauge, Hooks};
use crate::board::{Ahead, Board};
use crate::event::Event;
use crate::field::Field;
use crate::grid::{Cell, Direction};
use crate::rules::limits;
use crate::snake::Snake;
use crate::thing::{Thing, Tile};
use crate::twist::Twist;

/// Radii, in tenths of a cell. The least shows three cells ahead, which is time enough to turn.
const LEAST_RADIUS: u32 = 35;
const GREATEST_RADIUS: u32 = 75;
const BEYOND_A_JUMP: u32 = 25;
const GLIMMER: u32 = 15;
/// The radius that is lost at each move.
const FADING: u32 = 2;
const BRIGHT_MOVES: u32 = (GREATEST_RADIUS - LEAST_RADIUS) / FADING;

pub(super) const DEFINITION: Definition = Definition {
    hooks: || Box::new(Night([Gauge::filled(BRIGHT_MOVES); limits::SNAKES])),
    ..Definition::PLAIN
};

#[derive(Clone, Debug)]
struct Night([Gauge; limits::SNAKES]);

impl Hooks for Night {
    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        if found == Tile::Food {
            self.0[seat] = Gauge::filled(BRIGHT_MOVES);
            context.events.push(Event::Brightened { seat });
        } else {
            self.0[seat].run_down();
        }
    }

    fn gauge(&self, seat: usize) -> Option<Gauge> {
        self.0.get(seat).copied()
    }
}

/// What can be seen at night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    /// The middle of each pool of light, and its radius in tenths of a cell.
    pub pools: Vec<(Cell, u32)>,
}

impl Light {
    /// Day breaks when a round ends, to show what happened.
    pub(crate) fn of(field: &Field) -> Option<Self> {
        if field.is_over() || field.round_result().is_some() {
            return None;
        }
        let mut pools = Vec::new();
        for (seat, snake) in field.snakes().iter().enumerate() {
            let radius = LEAST_RADIUS + FADING * field.gauge(Twist::Night, seat)?.left;
            if snake.is_alive() {
                pools.push((snake.head(), radius));
                pools.extend(landings(field.board(), snake).map(|cell| (cell, BEYOND_A_JUMP)));
            }
            // The tail is about to be a head, so its player must see what lies there.
            if snake.is_alive() && field.rules().twists.has(Twist::Flip) {
                pools.push((snake.tail(), BEYOND_A_JUMP));
            }
        }
        let weave = field.board().weave();
        let twins = pools.iter().filter_map(|&(at, radius)| Some((weave.reflection(at)?, radius)));
        pools.extend(Vec::from_iter(twins));
        pools.extend(field.things().filter(glimmers).map(|thing| (thing.cell(), GLIMMER)));
        Some(Self { pools })
    }

    pub fn falls_on(&self, cell: Cell) -> bool {
        self.pools.iter().any(|&(middle, radius)| {
            let gaps = [middle.x.abs_diff(cell.x), middle.y.abs_diff(cell.y)];
            gaps.iter().map(|&gap| (10 * u32::from(gap)).pow(2)).sum::<u32>() <= radius.pow(2)
        })
    }
}

/// What is worth going for, and what is about to go off, can be seen from anywhere.
fn glimmers(thing: &Thing) -> bool {
    match thing {
        Thing::Food(_) | Thing::Unripe(_) | Thing::Exit(_) | Thing::Bonus(_) => true,
        Thing::Key { .. } | Thing::Lock { .. } | Thing::Crate(_) | Thing::Mark(_) => true,
        Thing::Cracker(cracker) => cracker.fuse.is_some(),
        Thing::Poison(_) | Thing::Brick(_) | Thing::Skin(_) | Thing::Current(_) => false,
        // Its food glimmers already.
        Thing::Shield(_) => false,
    }
}

/// Where the head would come out of a border or a portal, within three moves in a straight line.
fn landings(board: &Board, snake: &Snake) -> impl Iterator<Item = Cell> {
    let ways = Direction::ALL.into_iter().filter(|&way| way != snake.heading().opposite());
    ways.flat_map(move |way| {
        let hop = move |from: Cell| match board.ahead(from, way) {
            Ahead::Cell(to) if board.tile(from).is_floor() => Some((from, to)),
            _ => None,
        };
        let hops = std::iter::successors(hop(snake.head()), move |&(_, from)| hop(from));
        hops.take(3).filter(|(from, to)| from.distance(*to) > 1).map(|(_, to)| to)
    })
}
