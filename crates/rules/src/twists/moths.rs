//! `moths`: food flutters along the diagonals, and bounces off whatever it meets.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::ground::Reach;

/// At half a snake's speed, a moth can always be run down.
const STEPS_A_MOVE: u64 = 2;
/// A moth this close to a head keeps still, so that a good aim is never cheated.
const FREEZES_WITHIN: Reach = Reach { any_way: 1, straight_on: 2 };

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Moths::default()), ..Definition::PLAIN };

#[derive(Clone, Debug, Default)]
struct Moths {
    /// In the order of the food.
    moths: Vec<Moth>,
    steps: u64,
}

#[derive(Clone, Copy, Debug)]
struct Moth {
    cell: Cell,
    /// The two ways that make up its diagonal. It takes them in turn, the first one next.
    ways: [Direction; 2],
}

impl Moths {
    /// Follows the food that was eaten, has fallen, or was moved by another twist.
    fn catch_up(&mut self, Context { ground, events, dice, .. }: &mut Context) {
        for event in events.iter() {
            match *event {
                Event::Ate { cell, .. } => self.moths.retain(|moth| moth.cell != cell),
                Event::FoodMoved { from, to } => {
                    let moved = self.moths.iter_mut().filter(|moth| moth.cell == from);
                    moved.for_each(|moth| moth.cell = to);
                }
                _ => {}
            }
        }
        for &cell in ground.food.iter().skip(self.moths.len()) {
            let way = Direction::ALL[dice.random().below(Direction::ALL.len())];
            self.moths.push(Moth { cell, ways: [way, way.clockwise()] });
        }
    }
}

impl Hooks for Moths {
    fn lay_things(&mut self, context: &mut Context) {
        self.moths.reserve(context.ground.food.capacity());
    }

    fn every_step(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.steps += 1;
        if !self.steps.is_multiple_of(STEPS_A_MOVE) {
            return;
        }
        let Context { ground, events, effort, .. } = context;
        **effort += self.moths.len() as u64;
        for (place, moth) in self.moths.iter_mut().enumerate() {
            let has_moved =
                |event: &Event| matches!(*event, Event::FoodMoved { to, .. } if to == moth.cell);
            if ground.is_within(FREEZES_WITHIN, moth.cell) || events.iter().any(has_moved) {
                continue;
            }
            let [mut way, other] = moth.ways;
            let mut flight = ground.nudge_food(place, way);
            if flight.is_none() {
                way = way.opposite();
                flight = ground.nudge_food(place, way);
                events.extend(flight.map(|_| Event::Bounced { cell: ground.food[place] }));
            }
            events.extend(flight);
            *moth = Moth { cell: ground.food[place], ways: [other, way] };
        }
    }
}
