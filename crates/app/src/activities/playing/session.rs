//! A game and its seats. A step here makes no sound and starts no animation, so a copy can be
//! stepped ahead and thrown away.

use std::time::Duration;

use tanchi_rules::{Field, RecordedGame};

use crate::game::{Seats, UNATTENDED_STEP};
use crate::protocol::Driver;

#[derive(Clone)]
pub(super) struct Session {
    pub(super) game: RecordedGame,
    pub(super) seats: Seats,
}

impl Session {
    pub(super) fn step(&mut self) {
        self.game.step(&self.seats.take_turns(self.game.game().field()));
        self.seats.drop_stale_turns(self.game.game().events());
    }

    pub(super) fn think(&mut self) {
        self.seats.think(self.game.game().field());
    }

    pub(super) fn field(&self) -> &Field {
        self.game.game().field()
    }

    /// Whether the game, or a round of it, has come to its end.
    pub(super) fn is_decided(&self) -> bool {
        self.field().is_over() || self.field().round_result().is_some()
    }

    pub(super) fn is_round_start(&self) -> bool {
        self.field().rules().is_versus() && self.field().round_steps() == 0
    }

    /// The people whose snakes are alive.
    fn steered(&self) -> impl Iterator<Item = usize> {
        self.seats.steered_by(Driver::Person, self.field())
    }

    /// The first living bot whose move hasn't come. No step is made without it.
    pub(super) fn awaited_bot(&self) -> Option<usize> {
        let mut bots = self.seats.steered_by(Driver::Outside, self.field());
        bots.find(|&seat| self.seats.next_turn(seat).is_none())
    }

    /// Whether no person steers a snake that is still alive.
    pub(super) fn is_unattended(&self) -> bool {
        self.steered().next().is_none()
    }

    /// The time between steps, or `None` while keys make them.
    pub(super) fn period(&self) -> Option<Duration> {
        match self.field().step_ms() {
            Some(ms) => Some(Duration::from_millis(ms.into())),
            None => self.is_unattended().then_some(UNATTENDED_STEP),
        }
    }

    /// The first living player who has given no move for the next step.
    pub(super) fn undecided_seat(&self) -> Option<usize> {
        self.steered().find(|&seat| self.seats.next_turn(seat).is_none())
    }

    /// With no clock, the player whose move the others are waiting for.
    pub(super) fn awaited_seat(&self) -> Option<usize> {
        let has_moved = |seat| self.seats.next_turn(seat).is_some();
        let is_waiting = self.period().is_none() && self.steered().any(has_moved);
        self.undecided_seat().filter(|_| is_waiting)
    }

    /// Whether the next step would kill the snake of the person in `seat`.
    pub(super) fn is_doomed(&self, seat: usize) -> bool {
        let (field, snake) = (self.field(), &self.field().snakes()[seat]);
        self.seats.driver(seat) == Driver::Person
            && snake.is_alive()
            && field.is_fatal(seat, snake.heading_after(self.seats.next_turn(seat)))
    }

    pub(super) fn is_anyone_doomed(&self) -> bool {
        (0..self.field().snakes().len()).any(|seat| self.is_doomed(seat))
    }
}
