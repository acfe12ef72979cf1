//! Health, growth and new food under Battlesnake's rules.

use super::{FOOD_PERCENT, FULL_HEALTH};
use crate::collisions::Move;
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::random::Random;
use crate::snake::Death;
use crate::thing::Tile;
use crate::twists::Gauge;

/// A snake is warned at this health, and again each time that it has halved.
const FIRST_WARNING: u32 = 16;
const STARVED: Gauge = Gauge { left: 0, full: FULL_HEALTH };

/// What follows once the heads have moved.
#[inline(never)]
pub(crate) fn feed(ground: &mut Ground, moves: &[Move], events: &mut Vec<Event>, mut dice: Random) {
    for step in moves {
        match step.death {
            None => nourish(ground, step, events),
            Some(Death::Starved) => ground.snakes[step.seat].health = Some(STARVED),
            Some(_) => clear_last_meal(ground, step),
        }
    }
    let lacking = usize::from(ground.rules.foods).saturating_sub(ground.food.len());
    let falling = if lacking > 0 { lacking } else { (dice.below(100) < FOOD_PERCENT).into() };
    for _ in 0..falling {
        let Some(cell) = room_for_food(ground, &mut dice) else { return };
        ground.put_food(cell);
    }
}

fn nourish(ground: &mut Ground, step: &Move, events: &mut Vec<Event>) {
    let (snake, ate) = (&mut ground.snakes[step.seat], step.finds == Tile::Food);
    snake.stacked = snake.stacked.saturating_sub(1) + usize::from(ate);
    let Some(health) = &mut snake.health else { return };
    health.left = if ate { health.full } else { health.left - 1 };
    if health.left <= FIRST_WARNING && health.left.is_power_of_two() {
        events.push(Event::Famished { seat: step.seat });
    }
}

/// Heads that meet on a food eat it even if none of them survives.
fn clear_last_meal(ground: &mut Ground, step: &Move) {
    if let Some(cell) = step.target
        && ground.board.tile(cell) == Tile::Food
    {
        ground.board.set(cell, Tile::Free);
        ground.food.retain(|&other| other != cell);
    }
}

/// A free cell that isn't beside a head, each as likely as the next. A head has only four cells
/// beside it, so neither search is long.
fn room_for_food(ground: &Ground, dice: &mut Random) -> Option<Cell> {
    let heads = || ground.snakes.iter().filter(|snake| snake.is_alive()).map(|snake| snake.head());
    // Across a border that wraps, Battlesnake counts nothing as beside.
    let suits = |cell: &Cell| heads().all(|head| head.distance(*cell) > 1);
    ground.board.free_cells().find(suits)?;
    std::iter::from_fn(|| ground.board.random_free(dice)).find(suits)
}
