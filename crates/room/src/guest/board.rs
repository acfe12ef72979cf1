//! One board, as far as the authority has confirmed it.

use std::time::Duration;

use tanchi_rules::limits::SNAKES;
use tanchi_rules::{Direction, Event, Field, RecordedGame, Tails};

use super::replica::Trouble;
use crate::limits;
use crate::protocol::{Advance, Move, Prospect};

/// Events from further back than this were missed, and are neither drawn nor heard.
const FRESH_STEPS: u64 = 3;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) game: RecordedGame,
    /// `None` while it is catching up.
    pub(super) prospect: Option<Prospect>,
    /// Where the tails were before the latest step.
    pub(super) tails: Tails,
    pub(super) played: Duration,
}

impl Board {
    pub(super) fn new(game: RecordedGame) -> Self {
        Self { game, prospect: None, tails: Tails::default(), played: Duration::ZERO }
    }

    pub(super) fn field(&self) -> &Field {
        self.game.game().field()
    }

    /// Makes the steps, and returns what the last few caused.
    pub(super) fn advance(&mut self, advance: Advance) -> Result<Vec<(Event, u64)>, Trouble> {
        let Advance { from, to, moves, prospect, .. } = advance;
        if to > limits::STEPS || to.saturating_sub(from) > limits::STEPS_A_REPORT {
            return Err(Trouble::Nonsense);
        }
        if from != self.field().steps() {
            return Err(Trouble::Diverged);
        }
        let (mut moves, mut events) = (moves.as_slice(), Vec::new());
        for step in from..to {
            let (now, later) = moves.split_at(moves.iter().take_while(|it| it.0 == step).count());
            moves = later;
            self.tails = self.field().tails();
            self.played += crate::setup::period(self.field());
            self.game.step(&turns_at(step, now.iter().copied()));
            let caused = self.game.game().events().iter().filter(|_| to - step <= FRESH_STEPS);
            events.extend(caused.map(|&event| (event, step + 1)));
        }
        let agrees = |it: &Prospect| it.check == self.game.game().full_fingerprint() as u32;
        if self.field().steps() != to || !prospect.as_ref().is_none_or(agrees) {
            return Err(Trouble::Diverged);
        }
        self.prospect = prospect;
        Ok(events)
    }
}

/// Each seat's turn on one step. A later move for a seat replaces an earlier one.
pub(super) fn turns_at(
    step: u64,
    moves: impl Iterator<Item = Move>,
) -> [Option<Direction>; SNAKES] {
    let mut turns = [None; SNAKES];
    for Move(_, seat, way) in moves.filter(|made| made.0 == step) {
        turns.get_mut(usize::from(seat)).into_iter().for_each(|turn| *turn = Some(way.0));
    }
    turns
}
