//! A guest's copy of the game in its room.

use std::time::Duration;

use tanchi_rules::{Direction, Event, RecordedGame};

use super::board::Board;
use super::clock::Clock;
use super::outlook::Outlook;
use crate::fixture::{Fixture, Standing};
use crate::protocol::{Advance, MemberId, Turn};

/// What can be wrong with a report.
#[derive(Debug)]
pub(super) enum Trouble {
    Nonsense,
    Diverged,
}

pub struct Replica {
    fixture: Fixture,
    entrant: Option<usize>,
    boards: Vec<Board>,
    outlook: Outlook,
    events: Vec<(Event, u64)>,
    result: Option<Vec<Standing>>,
    /// It no longer agrees with the authority, and waits to be replaced.
    has_diverged: bool,
}

impl Replica {
    pub(super) fn new(
        fixture: Fixture,
        member: MemberId,
        runs_ahead: bool,
        now: Duration,
    ) -> Result<Self, Trouble> {
        if !(2..=fixture.setup.seats()).contains(&fixture.entrants.len()) {
            return Err(Trouble::Nonsense);
        }
        let game = RecordedGame::new(fixture.setup.rules(fixture.entrants.len()), fixture.seed);
        let board = Board::new(game.map_err(|_| Trouble::Nonsense)?);
        let entrant = fixture.entrant_of(member);
        let seat = entrant.map(|entrant| fixture.seat_of(entrant).1);
        Ok(Self {
            entrant,
            outlook: Outlook::new(&board, seat, runs_ahead, now),
            boards: vec![board; fixture.boards()],
            events: Vec::new(),
            result: None,
            has_diverged: false,
            fixture,
        })
    }

    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// The guest's own place among the entrants, unless it is watching.
    pub fn entrant(&self) -> Option<usize> {
        self.entrant
    }

    /// The board that the [outlook](Self::outlook) is of: the guest's own, or else the first.
    pub fn board_in_sight(&self) -> usize {
        self.entrant.map_or(0, |entrant| self.fixture.seat_of(entrant).0)
    }

    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    /// A board, as far as it is certain.
    pub fn game(&self, board: usize) -> &RecordedGame {
        &self.boards[board].game
    }

    /// How long a board's steps have taken.
    pub fn played(&self, board: usize) -> Duration {
        self.boards[board].played
    }

    /// Whether all that the authority has done on a board has arrived.
    pub fn has_caught_up(&self, board: usize) -> bool {
        self.boards[board].prospect.is_some()
    }

    pub fn has_stopped(&self, board: usize) -> bool {
        self.boards[board].prospect.as_ref().is_some_and(|prospect| prospect.due.is_none())
    }

    /// The authority's word, once the game is over.
    pub fn result(&self) -> Option<&[Standing]> {
        self.result.as_deref()
    }

    /// The result, or else how the entrants stand so far.
    pub fn standings(&self) -> Vec<Standing> {
        let so_far = || self.fixture.standings(|board| self.boards[board].field());
        self.result.clone().unwrap_or_else(so_far)
    }

    pub(super) fn take_events(&mut self) -> Vec<(Event, u64)> {
        std::mem::take(&mut self.events)
    }

    pub(super) fn advance(
        &mut self,
        boards: Vec<Advance>,
        taken: u32,
        now: Duration,
    ) -> Result<(), Trouble> {
        if self.has_diverged {
            return Ok(());
        }
        if !boards.is_sorted_by(|one, next| one.board < next.board) {
            return Err(Trouble::Nonsense);
        }
        let in_sight = self.board_in_sight();
        for advance in boards {
            let place = advance.board;
            let board = self.boards.get_mut(place).ok_or(Trouble::Nonsense)?;
            let events = board.advance(advance).inspect_err(|_| self.has_diverged = true)?;
            if place == in_sight {
                self.events.extend(events);
                self.outlook.correct(board, taken, now);
            }
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, standings: Vec<Standing>) -> Result<(), Trouble> {
        let count = self.fixture.entrants.len();
        if standings.len() != count || standings.iter().any(|standing| standing.entrant >= count) {
            return Err(Trouble::Nonsense);
        }
        self.result = Some(standings).filter(|_| !self.has_diverged);
        Ok(())
    }

    /// The board in sight, while it can be trusted and may still move.
    fn live_board(&self) -> Option<usize> {
        (!self.has_diverged && self.result.is_none()).then(|| self.board_in_sight())
    }

    pub(super) fn steer(&mut self, way: Direction, number: u32) -> Option<Turn> {
        let board = &self.boards[self.live_board()?];
        self.outlook.steer(board, way, number)
    }

    pub(super) fn tick(&mut self, clock: &Clock, now: Duration) {
        if let Some(board) = self.live_board() {
            self.outlook.tick(&self.boards[board], clock, now);
        }
    }

    pub(super) fn next_step(&self, clock: &Clock) -> Option<Duration> {
        self.outlook.next_step(&self.boards[self.live_board()?], clock)
    }

    pub(super) fn round_starts(&self, clock: &Clock) -> Option<Duration> {
        let due = self.boards[self.live_board()?].prospect.as_ref()?.due?;
        clock.last_chance(due).filter(|_| self.outlook.field().round_steps() == 0)
    }
}
