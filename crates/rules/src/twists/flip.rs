//! `flip`: at every meal the tail becomes the head, and leaves the way that it came.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::thing::Tile;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Flip), ..Definition::PLAIN };

#[derive(Clone, Debug)]
struct Flip;

impl Hooks for Flip {
    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        if found != Tile::Food {
            return;
        }
        let snake = &mut context.ground.snakes[seat];
        // Backwards, a cell is entered against the way that its neighbour was.
        let mut neighbours = snake.body[0].heading;
        for segment in &mut snake.body {
            neighbours = std::mem::replace(&mut segment.heading, neighbours.opposite());
        }
        snake.body.make_contiguous().reverse();
        snake.heading = snake.body[0].heading;
        *context.effort += snake.length() as u64;
        context.events.push(Event::Flipped { seat });
    }
}
