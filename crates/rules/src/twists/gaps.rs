//! `gaps`: every second cell of a body is hollow, and any head can cross there.
//!
//! The gaps stay where they are on the board while the body slides through them, so a player can
//! aim for one. Crossing is worth a detour, since the first after each meal scores.

use super::hooks::{Context, Definition, Hooks};
use crate::board::Board;
use crate::event::Event;
use crate::rules::limits;
use crate::thing::Tile;

pub(super) const DEFINITION: Definition = Definition {
    shape_board: Board::open_gaps,
    hooks: || Box::new(Gaps { has_scored: [false; limits::SNAKES] }),
    ..Definition::PLAIN
};

#[derive(Clone, Debug)]
struct Gaps {
    /// Whether each snake has crossed a body since its last meal.
    has_scored: [bool; limits::SNAKES],
}

impl Hooks for Gaps {
    /// A snake that crosses itself can grow longer than the board has cells.
    fn lay_things(&mut self, Context { ground, .. }: &mut Context) {
        let area = ground.board.size().area();
        ground.snakes.iter_mut().for_each(|snake| snake.body.reserve(2 * area));
    }

    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        let Context { ground, events, .. } = context;
        let snake = &mut ground.snakes[seat];
        if found == Tile::Food {
            self.has_scored[seat] = false;
        } else if ground.board.layers(snake.head()) > 1 {
            let is_first = !std::mem::replace(&mut self.has_scored[seat], true);
            let points = if is_first { ground.rules.mode.row().points_a_food } else { 0 };
            snake.score = snake.score.saturating_add(points);
            events.push(Event::Crossed { seat, cell: snake.head(), points });
        }
    }
}
