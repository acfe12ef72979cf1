//! The way back onto the lanes, from wherever a player has left the snake.
//!
//! The body and a free path from the head to the tail form a loop, which the snake could circle
//! safely for ever. Each move takes the path that breaks the lanes least. So the breaches in the
//! loop never grow in number, and they go whenever the free cells offer a way round them.

use std::collections::VecDeque;

use tanchi_rules::{Cell, Direction, Field, Random, Tile};

use super::pattern::Pattern;

/// A move that keeps the tail in reach and brings the snake nearer to lying along `pattern`,
/// or `None` if the tail is out of reach.
pub(super) fn step(field: &Field, pattern: Pattern) -> Option<Direction> {
    let (snake, size) = (&field.snakes()[0], pattern.size);
    let breaches = breaches_to_tail(field, pattern);
    // A long snake needs its free cells to untangle itself, so it puts off eating.
    let has_room = 3 * snake.length() < size.area();
    let mut random = Random::new(field.steps());
    let rank = |way: Direction| {
        let next = size.beside(snake.head(), way).filter(|_| way != snake.heading().opposite())?;
        let breaches = breaches[size.index(next)]? + u32::from(!pattern.allows(snake.head(), next));
        let to_food = field.food().iter().map(|&food| next.distance(food)).min().unwrap_or(0);
        let (eats_too_soon, to_food) = if has_room { (false, to_food) } else { (to_food == 0, 0) };
        Some((eats_too_soon, breaches, to_food, random.below(256), way))
    };
    Direction::ALL.into_iter().filter_map(rank).min().map(|(.., way)| way)
}

/// For each cell, the fewest moves against the lanes on a free path from there to the tail.
fn breaches_to_tail(field: &Field, pattern: Pattern) -> Vec<Option<u32>> {
    let size = pattern.size;
    let mut breaches = vec![None; size.area()];
    let mut queue: VecDeque<(Cell, u32)> = VecDeque::from([(field.snakes()[0].tail(), 0)]);
    while let Some((cell, count)) = queue.pop_front() {
        if breaches[size.index(cell)].is_some() {
            continue;
        }
        breaches[size.index(cell)] = Some(count);
        for from in Direction::ALL.into_iter().filter_map(|way| size.beside(cell, way)) {
            let is_body = matches!(field.board().tile(from), Tile::Body(_) | Tile::Hollow);
            if breaches[size.index(from)].is_some() || is_body {
                continue;
            }
            if pattern.allows(from, cell) {
                queue.push_front((from, count));
            } else {
                queue.push_back((from, count + 1));
            }
        }
    }
    breaches
}
