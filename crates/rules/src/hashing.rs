//! Hashes of a game's state. Replays store the first two, so what goes into those must never change.

use crate::field::Field;
use crate::grid::Cell;
use crate::random::mix;
use crate::snake::Snake;
use crate::thing::Thing;

/// The counts, the snakes and the food.
pub(crate) fn basics(field: &Field, seed: u64, foods_placed: u64) -> u64 {
    let snake = |hash, snake: &Snake| {
        let facts = [snake.score.into(), snake.heading as u64, snake.is_alive().into()];
        snake.cells().fold(facts.into_iter().fold(hash, mix), mix_cell)
    };
    let counts = [field.steps, foods_placed, field.stage.into()];
    let hash = field.snakes().iter().fold(counts.into_iter().fold(seed, mix), snake);
    field.food().iter().copied().fold(hash, mix_cell)
}

/// Adds the rounds, the meals, the terrain, the gauges and every thing to `hash`.
pub(crate) fn the_rest(field: &Field, hash: u64) -> u64 {
    let meals = field.snakes().iter().map(Snake::foods);
    let wins = field.wins().iter().map(|&wins| wins.into());
    let hash = meals.chain(wins).chain([field.round]).map(u64::from).fold(hash, mix);
    let portals = field.board().portals().iter().map(|portal| portal.cell);
    let hash = field.board().walls().chain(portals).fold(hash, mix_cell);
    let gauges = (0..field.snakes().len()).flat_map(|seat| {
        field.rules().twists.iter().filter_map(move |twist| field.gauge(twist, seat))
    });
    let hash = gauges.map(|gauge| gauge.left.into()).fold(hash, mix);
    let vitals = |snake: &Snake| Some([snake.health?.left.into(), snake.stacked as u64]);
    let hash = field.snakes().iter().filter_map(vitals).flatten().fold(hash, mix);
    field.things().fold(hash, mix_thing)
}

/// All that decides what a puzzle's snake can still do: its body, its health, and the things in
/// whatever order.
pub(crate) fn position(field: &Field) -> u64 {
    let snake = &field.snakes()[0];
    let health = field.health(0).map_or(0, |health| health.left);
    let facts = [snake.heading as u64, snake.is_carried().into(), health.into()];
    // The way that led into the tail's cell is history.
    let ways = snake.body.iter().rev().skip(1).map(|segment| segment.heading as u64);
    let hash = snake.cells().fold(facts.into_iter().chain(ways).fold(0, mix), mix_cell);
    field.things().map(|thing| mix_thing(0, thing)).fold(hash, u64::wrapping_add)
}

fn mix_thing(hash: u64, thing: Thing) -> u64 {
    mix_cell(thing.numbers().into_iter().fold(hash, mix), thing.cell())
}

fn mix_cell(hash: u64, cell: Cell) -> u64 {
    mix(hash, u64::from(cell.x) << 16 | u64::from(cell.y))
}
