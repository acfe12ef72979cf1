//! Stops a round in which the bots would go round for ever.

use tanchi_rules::{Field, Snake, limits};

pub(crate) struct StepLimit {
    max_steps: Option<u64>,
    /// The foods that all the snakes have eaten, and the step of the latest.
    meals: (u32, u64),
}

impl StepLimit {
    /// The times that a snake could go over the whole board while nobody eats.
    const HUNGRY_LAPS: u64 = 10;

    /// With no `max_steps`, it stops only a round that is getting nowhere.
    pub(crate) fn new(max_steps: Option<u64>) -> Self {
        Self { max_steps, meals: (0, 0) }
    }

    /// Call it before every step of one round.
    pub(crate) fn is_reached(&mut self, field: &Field) -> bool {
        let (steps, cells) = (field.round_steps(), field.board().size().area() as u64);
        let meals = field.snakes().iter().map(Snake::foods).sum();
        if meals != self.meals.0 {
            self.meals = (meals, steps);
        }
        // A snake that goes over the whole board for each food has filled it by then.
        let longest = (cells * cells).min(limits::REPLAY_STEPS);
        match self.max_steps {
            Some(max_steps) => steps >= max_steps,
            None => steps >= longest || steps - self.meals.1 >= Self::HUNGRY_LAPS * cells,
        }
    }
}
