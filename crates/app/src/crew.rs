//! The computer's moves: the autopilot for a lone snake, and rivals where there are several.

use tanchi_pilot::{Autopilot, Rival, Strength};
use tanchi_rules::{Cell, Direction, Field, limits};

/// Steers the snakes that no person is steering.
#[derive(Clone)]
pub struct Crew {
    autopilot: Autopilot,
    rival: Rival,
}

impl Crew {
    pub fn new(strength: Strength) -> Self {
        Self { autopilot: Autopilot::new(), rival: Rival::new(strength) }
    }

    /// The moves of the seats from `first_seat` on. The others are left going straight.
    pub fn turns(
        &mut self,
        field: &Field,
        first_seat: usize,
    ) -> [Option<Direction>; limits::SNAKES] {
        std::array::from_fn(|seat| {
            let can_move = seat >= first_seat && field.round_result().is_none();
            field.snakes().get(seat).filter(|snake| can_move && snake.is_alive())?;
            Some(if field.rules().is_versus() {
                self.rival.choose(field, seat)
            } else {
                self.autopilot.choose(field)
            })
        })
    }

    /// The path that the autopilot suggests to a lone snake.
    pub(crate) fn hint(&mut self, field: &Field) -> Vec<Cell> {
        self.autopilot.path(field)
    }
}
