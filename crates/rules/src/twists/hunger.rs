//! `hunger`: health falls at every move, and a meal restores it.
//!
//! Health that is always enough to reach the food seldom runs out, so it is the double points of
//! a quick meal that make each move count.

use super::hooks::{Context, Definition, Gauge, Hooks};
use crate::event::Event;
use crate::rules::limits;
use crate::snake::{Death, Snake};
use crate::thing::Tile;

/// The moves that are allowed for turning round, and for one mistake.
const SLACK: u32 = 10;
const MOVES_BETWEEN_WARNINGS: u32 = 4;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Hunger::default()), ..Definition::PLAIN };

#[derive(Clone, Debug, Default)]
struct Hunger {
    /// The moves from one end of this board to the other, as often as a meal may take.
    longest_walk: u32,
    health: [Gauge; limits::SNAKES],
}

impl Hunger {
    /// Enough to wait for the whole body to get out of the way, and then to cross the board.
    fn feed(&mut self, seat: usize, snake: &Snake) {
        self.health[seat] = Gauge::filled(self.longest_walk + snake.length() as u32 + SLACK);
    }
}

/// Doubles the points of the meal that the snake in `seat` has just had.
fn score_again(Context { ground, events, .. }: &mut Context, seat: usize) {
    for event in events.iter_mut() {
        if let Event::Ate { seat: eater, points, .. } = event
            && *eater == seat
        {
            ground.snakes[seat].score = ground.snakes[seat].score.saturating_add(*points);
            *points *= 2;
        }
    }
}

impl Hooks for Hunger {
    fn lay_things(&mut self, Context { ground, .. }: &mut Context) {
        let board = &ground.board;
        let walk = |snake: &Snake| {
            let (far_end, there) = board.farthest_from(snake.head());
            there.max(board.farthest_from(far_end).1)
        };
        self.longest_walk = ground.snakes.iter().map(walk).max().unwrap_or(0);
        self.longest_walk *= super::walks_to_a_meal(&ground.rules);
        ground.snakes.iter().enumerate().for_each(|(seat, snake)| self.feed(seat, snake));
    }

    fn before_moving(&mut self, Context { ground, moves, .. }: &mut Context) {
        for step in moves.iter_mut().filter(|step| step.death.is_none()) {
            let health = &mut self.health[step.seat];
            if health.left == 1 && step.finds != Tile::Food {
                health.run_down();
                step.death = Some(Death::Starved);
                step.target = Some(ground.snakes[step.seat].head());
            }
        }
    }

    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        if found == Tile::Food {
            if self.health[seat].is_high() {
                score_again(context, seat);
            }
            return self.feed(seat, &context.ground.snakes[seat]);
        }
        let health = &mut self.health[seat];
        health.run_down();
        if health.is_low() && health.left.is_multiple_of(MOVES_BETWEEN_WARNINGS) {
            context.events.push(Event::Famished { seat });
        }
    }

    fn gauge(&self, seat: usize) -> Option<Gauge> {
        self.health.get(seat).copied()
    }
}
