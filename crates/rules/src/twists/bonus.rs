//! `bonus`: every few foods a creature visits, for long enough to cross the board.

use super::hooks::{Context, Definition, Hooks};
use crate::event::Event;
use crate::ground::Ground;
use crate::thing::{Bonus, Thing, Tile};

const FOODS_BETWEEN_VISITS: u32 = 4;
/// A bonus that is caught at once is worth this many foods, and at the last moment one.
const WORTH: u32 = 10;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Visits { visitor: None }), ..Definition::PLAIN };

#[derive(Clone, Debug)]
struct Visits {
    visitor: Option<Bonus>,
}

impl Visits {
    fn end(&mut self, ground: &mut Ground) {
        if let Some(gone) = self.visitor.take() {
            ground.board.set(gone.cell, Tile::Free);
        }
    }
}

impl Hooks for Visits {
    /// The sooner the catch, the more it scores. The snake doesn't grow.
    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        let caught = self.visitor.take_if(|_| found == Tile::Bonus);
        let Some(Bonus { cell, steps_left, steps }) = caught else { return };
        let Ground { rules, snakes, .. } = context.ground;
        let points = (WORTH * steps_left).div_ceil(steps) * rules.mode.row().points_a_food;
        snakes[seat].score = snakes[seat].score.saturating_add(points);
        context.events.push(Event::CaughtBonus { seat, cell, points });
    }

    fn every_step(&mut self, context: &mut Context) {
        let Some(bonus) = &mut self.visitor else { return };
        bonus.steps_left -= 1;
        if bonus.steps_left == 0 {
            self.end(context.ground);
        }
    }

    fn after_a_meal(&mut self, Context { ground, events, dice, .. }: &mut Context) {
        let is_due = |event: &Event| {
            matches!(event, Event::Ate { seat, .. }
                if ground.snakes[*seat].foods.is_multiple_of(FOODS_BETWEEN_VISITS))
        };
        if self.visitor.is_none()
            && events.iter().any(is_due)
            && let Some(cell) = ground.board.random_free(dice.random())
        {
            let steps = u32::from(ground.board.size().width + ground.board.size().height);
            ground.board.set(cell, Tile::Bonus);
            self.visitor = Some(Bonus { cell, steps_left: steps, steps });
        }
    }

    fn make_room(&mut self, context: &mut Context) {
        self.end(context.ground);
    }

    fn things(&self, _: &Ground) -> Vec<Thing> {
        self.visitor.map(Thing::Bonus).into_iter().collect()
    }
}
