//! The board as it stands before the first step under Battlesnake's rules.

use std::cmp::Ordering;

use super::{FULL_HEALTH, USUAL_BOARD};
use crate::board::Board;
use crate::grid::{Cell, Direction, Size};
use crate::ground::Ground;
use crate::layout::Start;
use crate::random::Random;
use crate::rules::Rules;
use crate::snake::Snake;
use crate::thing::Tile;
use crate::twists::{self, Gauge};

const LENGTH: usize = 3;
/// On a board smaller than the usual one, more snakes than this get no food of their own.
const MOST_FED_WHEN_CRAMPED: usize = 4;

/// Lays out snakes and food for `rules`, which have passed their check.
pub(crate) fn ground(rules: Rules, mut dice: Random) -> Ground {
    let size = rules.arena.size();
    let places = &places(size, &mut dice)[..rules.snakes()];
    let mut board = Board::new(size, twists::open_border(&rules));
    places.iter().zip(0..).for_each(|(&cell, seat)| board.set(cell, Tile::Body(seat)));
    let snakes = places.iter().map(|&cell| coiled_snake(cell, size)).collect();
    // Food falls by chance and not to a count, so there may come to be any amount of it.
    let food = Vec::with_capacity(size.area());
    let mut ground = Ground { rules, board, snakes, food, food_wanted: 0, food_shut_away: 0 };

    if size.width >= USUAL_BOARD.width || places.len() <= MOST_FED_WHEN_CRAMPED {
        for &head in places {
            if let Some(cell) = dice.pick(&places_for_food(size, head)) {
                ground.put_food(cell);
            }
        }
    }
    ground.put_food(Cell::new(size.width / 2, size.height / 2));
    ground
}

/// The cells one in from the corners and from the middles of the edges. One kind, chosen by
/// chance, is used up before the other.
fn places(size: Size, dice: &mut Random) -> Vec<Cell> {
    let (near, middle, far) = (1, size.width / 2, size.width - 2);
    let mut kinds = [
        [(near, near), (far, near), (far, far), (near, far)],
        [(middle, near), (far, middle), (middle, far), (near, middle)],
    ];
    kinds.iter_mut().for_each(|kind| dice.shuffle(kind));
    dice.shuffle(&mut kinds);
    kinds.as_flattened().iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

/// It may leave any way. It faces inward, so that a person who is slow to steer has room.
fn coiled_snake(cell: Cell, size: Size) -> Snake {
    let heading = match cell.x.cmp(&(size.width / 2)) {
        Ordering::Less => Direction::Right,
        Ordering::Greater => Direction::Left,
        Ordering::Equal if cell.y < size.height / 2 => Direction::Down,
        Ordering::Equal => Direction::Up,
    };
    Snake {
        stacked: LENGTH - 1,
        health: Some(Gauge { left: FULL_HEALTH, full: FULL_HEALTH }),
        may_turn_back: true,
        ..Snake::new(&Start { body: vec![cell], heading }, size)
    }
}

/// The cells diagonally beside `head` that lie along an edge, and not in a corner.
fn places_for_food(size: Size, head: Cell) -> Vec<Cell> {
    let borders =
        |cell| Direction::ALL.iter().filter(|&&way| size.beside(cell, way).is_none()).count();
    let diagonal = |way: Direction| size.beside(size.beside(head, way)?, way.clockwise());
    Direction::ALL.into_iter().filter_map(diagonal).filter(|&cell| borders(cell) == 1).collect()
}
