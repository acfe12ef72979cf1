//! A game among a room's members, on one board or on many.

use std::time::Duration;

use tanchi_pilot::{Rival, Strength};
use tanchi_rules::Field;

use super::roster::Roster;
use super::table::Table;
use crate::fixture::{Fixture, Standing};
use crate::limits;
use crate::protocol::{MemberId, Turn};
use crate::setup::Kind;

pub(super) struct Contest {
    fixture: Fixture,
    tables: Vec<Table>,
    rival: Rival,
    /// It drives for whoever is away: well enough to stay alive, and not so well that leaving pays.
    stand_in: Rival,
    result: Option<Vec<Standing>>,
}

impl Contest {
    pub(super) fn new(fixture: Fixture, now: Duration) -> Option<Self> {
        let game = fixture.setup.game(fixture.entrants.len(), fixture.seed).ok()?;
        Some(Self {
            tables: (0..fixture.boards()).map(|_| Table::new(game.clone(), now)).collect(),
            rival: Rival::new(fixture.setup.strength()),
            stand_in: Rival::new(Strength::Medium),
            result: None,
            fixture,
        })
    }

    pub(super) fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    pub(super) fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub(super) fn result(&self) -> Option<&[Standing]> {
        self.result.as_deref()
    }

    pub(super) fn next_step(&self) -> Option<Duration> {
        self.tables.iter().filter_map(Table::due).min()
    }

    /// The seat comes from who the member is, so nobody can steer another's snake.
    fn seat_of(&mut self, member: MemberId) -> Option<(&mut Table, usize)> {
        let (board, seat) = self.fixture.seat_of(self.fixture.entrant_of(member)?);
        Some((&mut self.tables[board], seat))
    }

    pub(super) fn take_turn(&mut self, member: MemberId, game: u32, turn: Turn) {
        if game == self.fixture.number
            && let Some((table, seat)) = self.seat_of(member)
        {
            table.take_turn(seat, turn);
        }
    }

    /// A guest who comes back counts its turns afresh.
    pub(super) fn forget_turns(&mut self, member: MemberId) {
        self.seat_of(member).into_iter().for_each(|(table, seat)| table.forget_turns(seat));
    }

    /// Makes the steps that are due.
    pub(super) fn play(&mut self, now: Duration, roster: &Roster) {
        if self.result.is_some() {
            return;
        }
        self.steer_for_the_absent(now, roster);
        let is_hurried = !self.has_member_in_play(roster);
        for table in
            self.tables.iter_mut().filter(|table| table.due().is_some_and(|due| due <= now))
        {
            table.step(now, is_hurried);
        }
        // Guests are told a rival's move a step ahead, so they needn't guess it.
        self.steer_for_the_absent(now, roster);
        let is_race = self.fixture.setup.kind() == Kind::Race;
        if self.next_step().is_none() || (is_race && !self.has_member_in_play(roster)) {
            self.finish();
        }
    }

    fn steer_for_the_absent(&mut self, now: Duration, roster: &Roster) {
        for (place, entrant) in self.fixture.entrants.iter().enumerate() {
            let (board, seat) = self.fixture.seat_of(place);
            let driver = match entrant.member.map(|member| roster.get(member)) {
                // Rivals with boards of their own would all play alike, so each starts later.
                None if is_waiting(self.tables[board].field(), board) => None,
                None => Some(&mut self.rival),
                Some(Some(person)) if !person.is_at_the_wheel(now) => Some(&mut self.stand_in),
                // The snake of someone who has left for good is left to crash.
                Some(_) => None,
            };
            self.tables[board].set_driver(seat, driver);
        }
    }

    fn has_member_in_play(&self, roster: &Roster) -> bool {
        self.fixture.entrants.iter().enumerate().any(|(place, entrant)| {
            let (board, seat) = self.fixture.seat_of(place);
            let is_member = entrant.member.is_some_and(|member| roster.get(member).is_some());
            is_member && self.tables[board].is_in_play(seat)
        })
    }

    /// Ends the game where it stands.
    pub(super) fn finish(&mut self) {
        self.tables.iter_mut().for_each(Table::stop);
        let mut standings = self.fixture.standings(|board| self.tables[board].field());
        for standing in &mut standings {
            let (board, seat) = self.fixture.seat_of(standing.entrant);
            let is_member = self.fixture.entrants[standing.entrant].member.is_some();
            standing.was_driven = is_member && self.tables[board].was_driven(seat);
        }
        self.result = Some(standings);
    }
}

fn is_waiting(field: &Field, board: usize) -> bool {
    let steps = 2 * (board % limits::RIVALS) as u64;
    field.steps() < steps && field.is_safe(0, field.snakes()[0].heading())
}
