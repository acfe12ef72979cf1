//! What every kind of bot must do.

use std::time::Duration;

use tanchi_rules::{Cell, Direction, Game};

use crate::fault::Fault;

/// A game as it stands, put to the bot in one seat.
pub(crate) struct Question<'a> {
    pub(crate) game: &'a Game,
    pub(crate) seat: usize,
    /// One a seat.
    pub(crate) names: &'a [String],
    /// No two rounds have the same, even if they are played at once.
    pub(crate) game_id: &'a str,
    /// The time for a move.
    pub(crate) limit: Duration,
}

/// What a bot does on one step.
#[derive(Default)]
pub(crate) struct Answer {
    /// `None` goes straight on.
    pub(crate) turn: Option<Direction>,
    pub(crate) note: String,
    pub(crate) marks: Vec<Cell>,
    pub(crate) fault: Option<Fault>,
}

/// A player that lives for many games. Whatever the program behind it does, each method returns
/// within a bounded time.
pub(crate) trait Bot: Send {
    /// A round opens.
    fn begin(&mut self, _question: &Question) -> Option<Fault> {
        None
    }

    /// Sets the bot thinking, and doesn't wait, so that all the bots of a game think together.
    fn ask(&mut self, _question: &Question) {}

    /// Waits for the move that has been asked for. Only living snakes are asked.
    fn answer(&mut self, question: &Question) -> Answer;

    /// The round is over, or has been stopped.
    fn finish(&mut self, _question: &Question) {}
}
