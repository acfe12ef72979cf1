//! One game in a room: who plays it, on which board, and how they stand.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tanchi_rules::Field;

use crate::protocol::{MemberId, Name};
use crate::setup::{Kind, Setup};

/// All that is settled before the first step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    /// It counts the room's games, from 1.
    pub number: u32,
    pub setup: Setup,
    pub seed: u64,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` is a rival.
    pub member: Option<MemberId>,
    pub name: Name,
    pub colour: u8,
    /// Neither a rival nor, by its own word, a bot.
    pub is_person: bool,
}

/// How one entrant has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub entrant: usize,
    /// From 1. Equals share a place.
    pub place: usize,
    pub score: u32,
    /// The rounds won, in a match.
    pub wins: u8,
    /// A rival drove for some of it.
    pub was_driven: bool,
}

impl Fixture {
    pub fn boards(&self) -> usize {
        if self.setup.kind() == Kind::Match { 1 } else { self.entrants.len() }
    }

    /// An entrant's board, and its seat there.
    pub fn seat_of(&self, entrant: usize) -> (usize, usize) {
        if self.setup.kind() == Kind::Match { (0, entrant) } else { (entrant, 0) }
    }

    pub(crate) fn entrant_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.member == Some(member))
    }

    /// The best first. A match goes by rounds won. A race goes to whoever met its goal in the
    /// fewest steps, and then by score.
    pub(crate) fn standings<'a>(&self, field: impl Fn(usize) -> &'a Field) -> Vec<Standing> {
        let merit = |entrant| {
            let (board, seat) = self.seat_of(entrant);
            let field = field(board);
            let is_race = self.setup.kind() == Kind::Race;
            let finish = (is_race && field.winner().is_some()).then(|| Reverse(field.steps()));
            (finish, field.wins()[seat], field.snakes()[seat].score())
        };
        let merits: Vec<_> = (0..self.entrants.len()).map(merit).collect();
        let standing = |(entrant, own @ &(_, wins, score))| {
            let place = 1 + merits.iter().filter(|&other| other > own).count();
            Standing { entrant, place, score, wins, was_driven: false }
        };
        let mut standings: Vec<Standing> = merits.iter().enumerate().map(standing).collect();
        standings.sort_by_cached_key(|standing| standing.place);
        standings
    }
}
