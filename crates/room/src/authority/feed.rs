//! What one connection has been told. It is always sent whatever it lacks, so a newcomer, a guest
//! who is back and one who has diverged all catch up in the same way.

use super::contest::Contest;
use super::{LineId, Outbox};
use crate::limits;
use crate::protocol::{MemberId, Report};

#[derive(Clone, Copy, Default)]
struct Told {
    steps: u64,
    revision: Option<u64>,
}

pub(super) struct Feed {
    line: LineId,
    /// The number of the game that `boards` is about.
    game: u32,
    boards: Vec<Told>,
    has_result: bool,
}

impl Feed {
    pub(super) fn new(line: LineId) -> Self {
        Self { line, game: 0, boards: Vec::new(), has_result: false }
    }

    pub(super) fn line(&self) -> LineId {
        self.line
    }

    /// Leaves out a game that was over before the member came.
    pub(super) fn skip(&mut self, contest: &Contest) {
        (self.game, self.has_result) = (contest.fixture().number, true);
    }

    /// Sends what is new on the member's own board, and on the others if `is_round_up`. Returns
    /// whether there is more to send.
    pub(super) fn follow(
        &mut self,
        contest: &Contest,
        member: MemberId,
        is_round_up: bool,
        outbox: &mut Outbox,
    ) -> bool {
        let fixture = contest.fixture();
        if self.game != fixture.number {
            let boards = vec![Told::default(); fixture.boards()];
            *self = Self { game: fixture.number, boards, ..Self::new(self.line) };
            outbox.send(self.line, &Report::Began(Box::new(fixture.clone())));
        }
        if self.has_result {
            return false;
        }
        let own = fixture.entrant_of(member).map(|entrant| fixture.seat_of(entrant));
        let is_wanted =
            |board| is_round_up || fixture.boards() == 1 || own.is_some_and(|own| own.0 == board);
        let (mut budget, mut boards, mut is_behind) = (limits::STEPS_A_REPORT, Vec::new(), false);
        for (board, (told, table)) in self.boards.iter_mut().zip(contest.tables()).enumerate() {
            if told.revision != Some(table.revision()) && is_wanted(board) && budget > 0 {
                let advance = table.advance_from(board, told.steps, budget);
                budget -= advance.to - advance.from;
                let revision = advance.prospect.is_some().then(|| table.revision());
                *told = Told { steps: advance.to, revision };
                boards.push(advance);
            }
            is_behind |= told.revision != Some(table.revision());
        }
        if !boards.is_empty() {
            let taken = own.map_or(0, |(board, seat)| contest.tables()[board].taken(seat));
            outbox.send(self.line, &Report::Progress { boards, taken });
        }
        if let Some(standings) = contest.result().filter(|_| !is_behind) {
            outbox.send(self.line, &Report::Finished(standings.to_vec()));
            self.has_result = true;
        }
        is_behind
    }
}
