//! Fills an open rectangle, every time. `docs/autopilot.md` has the argument and the figures.
//!
//! Safety and speed are kept apart. A snake that keeps to the one-way lanes of [`pattern`] can't
//! be trapped and can always reach the food. Among the routes on those lanes, [`search`] looks
//! for the one that [`judge`] finds cheapest. A snake that is off the lanes must first [`rejoin`].

mod draft;
mod flood;
mod guide;
mod judge;
mod lanes;
mod pattern;
mod plan;
mod position;
mod proposer;
mod rejoin;
mod search;
#[cfg(test)]
mod tests;

use lanes::Lanes;
use pattern::Pattern;
use plan::Plan;
use tanchi_rules::{Arena, Cell, Direction, Field, Tile};

use crate::knowledge::Effect;

/// After so many steps for each cell of the board without a meal, rejoining is given up.
const REJOIN_PATIENCE: u64 = 40;

/// Plays a lone snake on an open board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filler {
    lanes: Option<Lanes>,
    plan: Option<Plan>,
    rejoining: Option<Rejoining>,
}

/// The attempt to get back on the lanes since the last meal.
#[derive(Clone, Copy, Debug)]
struct Rejoining {
    pattern: Pattern,
    foods: u32,
    first_step: u64,
}

impl Filler {
    /// The next move, or `None` if this game or position is beyond the method.
    pub(crate) fn choose(&mut self, field: &Field) -> Option<Direction> {
        if !is_open_game(field) {
            return None;
        }
        let next = self.cells_ahead(field).and_then(|mut cells| cells.next());
        match next {
            Some(next) => way_to(field, next),
            None => self.rejoin(field),
        }
    }

    /// The cells from the head to the next meal, or `None` unless the snake is on the lanes.
    pub(crate) fn path(&mut self, field: &Field) -> Option<Vec<Cell>> {
        if !is_open_game(field) {
            return None;
        }
        let mut path: Vec<Cell> = self.cells_ahead(field)?.collect();
        let meal = path.iter().position(|&cell| field.board().tile(cell) == Tile::Food)?;
        path.truncate(meal + 1);
        Some(path)
    }

    /// What is left of the plan, made afresh if need be. `None` if the snake is off the lanes.
    fn cells_ahead(&mut self, field: &Field) -> Option<impl Iterator<Item = Cell>> {
        let (snake, size) = (&field.snakes()[0], field.board().size());
        self.lanes.take_if(|lanes| lanes.pattern.size != size);
        let holds = match (&self.lanes, &mut self.plan) {
            (Some(lanes), Some(plan)) => plan.keeps_up_with(lanes, field),
            _ => false,
        };
        if !holds {
            self.plan = None;
            let pattern = Some(Pattern::closest(size, snake)).filter(|it| it.carries(snake))?;
            self.lanes.take_if(|lanes| lanes.pattern != pattern);
            self.plan =
                Some(Plan::new(self.lanes.get_or_insert_with(|| Lanes::new(pattern)), field));
            self.rejoining = None;
        }
        Some(self.plan.as_ref()?.cells(self.lanes.as_ref()?, field))
    }

    fn rejoin(&mut self, field: &Field) -> Option<Direction> {
        let (snake, size) = (&field.snakes()[0], field.board().size());
        self.rejoining.take_if(|it| {
            it.pattern.size != size || it.foods != snake.foods() || it.first_step > field.steps()
        });
        let attempt = self.rejoining.get_or_insert_with(|| Rejoining {
            pattern: Pattern::closest(size, snake),
            foods: snake.foods(),
            first_step: field.steps(),
        });
        let is_patient = field.steps() - attempt.first_step < REJOIN_PATIENCE * size.area() as u64;
        is_patient.then(|| rejoin::step(field, attempt.pattern))?
    }
}

fn way_to(field: &Field, next: Cell) -> Option<Direction> {
    let (head, size) = (field.snakes()[0].head(), field.board().size());
    Direction::ALL.into_iter().find(|&way| size.beside(head, way) == Some(next))
}

/// Whether a lone snake is playing on a bare rectangle, under rules that can't block the lanes.
fn is_open_game(field: &Field) -> bool {
    let (rules, board) = (field.rules(), field.board());
    let taken = || field.snakes()[0].length() + field.things().count();
    !field.is_over()
        && !rules.is_versus()
        && field.health(0).is_none()
        && matches!(rules.arena, Arena::Open(_))
        && rules.twists_in_play().iter().all(|twist| Effect::of(twist) == Effect::Harmless)
        && board.free_count() + taken() == board.size().area()
}
