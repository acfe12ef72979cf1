//! `zen`: a fatal move isn't made, unless no other is left.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::grid::Direction;
use crate::snake::Death;

pub(super) const DEFINITION: Definition = Definition {
    // Nobody would ever be knocked out of a round.
    suits_versus: false,
    forgives_crashes: true,
    hooks: || Box::new(Zen),
    ..Definition::PLAIN
};

#[derive(Clone, Debug)]
struct Zen;

impl Hooks for Zen {
    fn before_moving(&mut self, Context { ground, moves, events, .. }: &mut Context) {
        moves.retain(|step| {
            let has_way_out = || Direction::ALL.iter().any(|&way| ground.is_safe(step.seat, way));
            let waits = step.death.is_some_and(|death| death != Death::Starved) && has_way_out();
            if waits {
                events.push(Event::Waited { seat: step.seat });
            }
            !waits
        });
    }
}
