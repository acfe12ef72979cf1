//! The game's own players, as bots. They have no time limit, so their games repeat exactly.

use tanchi_pilot::{Autopilot, Rival, Strength};

use crate::bot::{Answer, Bot, Question};
use crate::fault::Fault;

pub(super) struct RivalBot {
    strength: Strength,
    rival: Rival,
}

impl RivalBot {
    pub(super) fn new(strength: Strength) -> Self {
        Self { strength, rival: Rival::new(strength) }
    }
}

impl Bot for RivalBot {
    /// What it remembers of one game mustn't change the next.
    fn begin(&mut self, _question: &Question) -> Option<Fault> {
        *self = Self::new(self.strength);
        None
    }

    fn answer(&mut self, question: &Question) -> Answer {
        let turn = self.rival.choose(question.game.field(), question.seat);
        Answer { turn: Some(turn), ..Answer::default() }
    }
}

/// The autopilot knows nothing of other snakes, so against them a hard rival stands in for it.
pub(super) struct AutopilotBot {
    alone: Autopilot,
    in_company: RivalBot,
}

impl AutopilotBot {
    pub(super) fn new() -> Self {
        Self { alone: Autopilot::new(), in_company: RivalBot::new(Strength::Hard) }
    }
}

impl Bot for AutopilotBot {
    fn begin(&mut self, _question: &Question) -> Option<Fault> {
        *self = Self::new();
        None
    }

    fn answer(&mut self, question: &Question) -> Answer {
        let field = question.game.field();
        if field.rules().is_versus() {
            return self.in_company.answer(question);
        }
        Answer { turn: Some(self.alone.choose(field)), ..Answer::default() }
    }
}
