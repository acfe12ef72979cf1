//! The computer playing by itself: behind the title screen, and as a screensaver.

use std::time::Duration;

use tanchi_pilot::Strength;
use tanchi_rules::{Field, Game, Rules, RulesError};

use super::motion::Motion;
use super::seats::Seats;
use super::tempo::Tempo;
use crate::protocol::{Driver, View};

/// How long a finished board is shown before the next game.
const BOW: Duration = Duration::from_secs(3);

pub(crate) struct Demo {
    pub(crate) tempo: Tempo,
    game: Game,
    seats: Seats,
    motion: Motion,
}

impl Demo {
    pub(crate) fn new(rules: Rules, seed: u64, strength: Strength) -> Result<Self, RulesError> {
        let game = Game::new(rules, seed)?;
        let seats = Seats::new(game.field().rules(), Driver::Computer, strength);
        Ok(Self { tempo: Tempo::stopped(), game, seats, motion: Motion::default() })
    }

    pub(crate) fn field(&self) -> &Field {
        self.game.field()
    }

    pub(crate) fn show<'a>(&'a self, view: &mut View<'a>, now: Duration) {
        self.motion.show(view, self.field(), self.seats.seating(), now);
    }

    /// Stops it, or sets it going if it has stopped.
    pub(crate) fn set_running(&mut self, should_run: bool, now: Duration) {
        if should_run != self.tempo.due().is_some() {
            self.tempo.toggle(now);
        }
    }

    /// When [`Self::tick`] next has something to do.
    pub(crate) fn next_wake(&self, now: Duration) -> Option<Duration> {
        let due = self.tempo.due()?;
        Some(self.seats.next_thought(self.field(), now).map_or(due, |thought| thought.min(due)))
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        let Some((steps, period)) = self.tempo.take_due(self.game.field(), now) else {
            return self.seats.think(self.game.field());
        };
        if self.field().is_over() {
            return self.start_again();
        }
        for _ in 0..self.seats.steps_in_a_frame(self.field(), steps) {
            let tails = self.field().tails();
            self.game.step(&self.seats.take_turns(self.game.field()));
            self.motion.record(tails, &self.game, now, Some(period));
            if self.field().is_over() || self.field().round_result().is_some() {
                return self.tempo.start(now + BOW);
            }
        }
    }

    fn start_again(&mut self) {
        if let Ok(game) = Game::new(self.field().rules().clone(), self.game.seed().wrapping_add(1))
        {
            self.game = game;
            self.motion = Motion::default();
        }
    }
}
