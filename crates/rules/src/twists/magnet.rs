//! `magnet`: food drifts toward the nearest head, slowly from afar and fast from close by.

use std::cmp::Ordering;

use super::hooks::{Context, Definition, Hooks};
use crate::board::Ahead;
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::ground::Ground;

/// Within this many cells of a mouth, a food moves at every step.
const STRONG_PULL: u32 = 3;
const STEPS_A_WEAK_PULL: u64 = 4;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Magnet { steps: 0 }), ..Definition::PLAIN };

#[derive(Clone, Debug)]
struct Magnet {
    steps: u64,
}

impl Hooks for Magnet {
    fn every_step(&mut self, Context { ground, events, effort, .. }: &mut Context) {
        self.steps += 1;
        **effort += ground.food.len() as u64;
        for place in 0..ground.food.len() {
            let food = ground.food[place];
            let Some((seat, mouth)) = nearest_mouth(ground, food) else { continue };
            if food.distance(mouth) > STRONG_PULL && !self.steps.is_multiple_of(STEPS_A_WEAK_PULL) {
                continue;
            }
            events.extend(ways_toward(food, mouth).find_map(|way| ground.nudge_food(place, way)));
            if food != mouth && ground.food[place] == mouth {
                events.push(Event::FoodDrawnIn { seat });
            }
        }
    }
}

/// The cell in front of the nearest head, and its seat. Between two equal pulls a food stays put,
/// so that no seat is favoured.
fn nearest_mouth(ground: &Ground, food: Cell) -> Option<(usize, Cell)> {
    let living = ground.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
    let mouths =
        living.map(|(seat, snake)| match ground.board.ahead(snake.head(), snake.heading) {
            Ahead::Cell(mouth) => (seat, mouth),
            Ahead::Border | Ahead::Anywhere => (seat, snake.head()),
        });
    let weave = ground.board.weave();
    let mouths = mouths.flat_map(|(seat, mouth)| weave.images(mouth).map(move |it| (seat, it)));
    let least = mouths.clone().map(|(_, mouth)| mouth.distance(food)).min()?;
    let mut nearest = mouths.filter(|(_, mouth)| mouth.distance(food) == least);
    nearest.next().filter(|_| nearest.next().is_none())
}

/// The ways that lead nearer, along the wider gap first.
pub(super) fn ways_toward(from: Cell, to: Cell) -> impl Iterator<Item = Direction> {
    let way = |from: u16, to: u16, onward: Direction| match to.cmp(&from) {
        Ordering::Greater => Some(onward),
        Ordering::Equal => None,
        Ordering::Less => Some(onward.opposite()),
    };
    let (across, down) = (way(from.x, to.x, Direction::Right), way(from.y, to.y, Direction::Down));
    let is_wide = from.x.abs_diff(to.x) >= from.y.abs_diff(to.y);
    if is_wide { [across, down] } else { [down, across] }.into_iter().flatten()
}
