//! What passes between the app and the bots that a front end runs for it. The app knows only
//! their names, so nothing that it reads can start one.

use std::sync::Arc;

use tanchi_rules::{Direction, Game};

use crate::store::{Commentary, Remark};
use crate::text::Language;

/// A game as it stands, to put to its bots.
#[derive(Clone, Debug)]
pub struct BotCall {
    pub id: u64,
    pub game: Arc<Game>,
    /// Who sits where. It comes with the first call of each round.
    pub roster: Option<Commentary>,
    /// The round is over, so no reply is wanted.
    pub is_last: bool,
    /// The one to describe faults in.
    pub language: Language,
}

impl PartialEq for BotCall {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// What came of a [`BotCall`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BotReply {
    pub id: u64,
    /// One for each living bot, whatever it did.
    pub moves: Vec<BotMove>,
    /// The faults that the player hasn't been told of yet.
    pub warnings: Vec<String>,
    /// The game has met the step limit, so there are no moves.
    pub is_stopped: bool,
}

/// What one bot did on one step.
#[derive(Clone, Debug, PartialEq)]
pub struct BotMove {
    pub seat: usize,
    pub turn: Direction,
    pub remark: Remark,
    pub is_fault: bool,
}
