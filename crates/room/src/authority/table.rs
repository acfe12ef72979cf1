//! One board, stepped by the authority's clock. It waits for nobody.

use std::collections::VecDeque;
use std::time::Duration;

use tanchi_pilot::Rival;
use tanchi_rules::{Direction, Field, Game};

use crate::limits;
use crate::protocol::{Advance, Move, Prospect, Turn, Way};
use crate::setup::period;

/// How long the end of a round is left on screen.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(2);
/// The time of a step while only rivals are left to watch.
const HURRIED: Duration = Duration::from_millis(40);
/// A turn that is meant for further ahead than this, or that comes later, is passed over.
const REACH: u64 = 16;

#[derive(Default)]
struct Seat {
    /// Each is for a later step than the one before.
    waiting: VecDeque<Turn>,
    /// The number of the latest turn to have been made or passed over.
    taken: u32,
    /// A rival's move for the next step.
    plan: Option<Direction>,
    was_driven: bool,
}

impl Seat {
    fn pass_over_turns(&mut self) {
        self.taken = self.waiting.drain(..).next_back().map_or(self.taken, |turn| turn.number);
    }

    fn take_move(&mut self, step: u64) -> Option<Direction> {
        let (turn, plan) = (self.waiting.pop_front_if(|turn| turn.step <= step), self.plan.take());
        self.taken = turn.map_or(self.taken, |turn| turn.number);
        self.was_driven |= turn.is_none() && plan.is_some();
        turn.map(|turn| turn.way.0).or(plan)
    }
}

pub(super) struct Table {
    game: Game,
    seats: Vec<Seat>,
    /// Every turn that has been made, in order.
    moves: Vec<Move>,
    due: Option<Duration>,
    period: Duration,
    played: Duration,
    check: u32,
    /// It rises whenever guests have something new to learn.
    revision: u64,
}

impl Table {
    pub(super) fn new(game: Game, now: Duration) -> Self {
        Self {
            seats: game.field().snakes().iter().map(|_| Seat::default()).collect(),
            moves: Vec::new(),
            due: Some(now + 3 * limits::COUNT),
            period: period(game.field()),
            played: Duration::ZERO,
            check: game.full_fingerprint() as u32,
            revision: 0,
            game,
        }
    }

    pub(super) fn field(&self) -> &Field {
        self.game.field()
    }

    /// `None` once it has finished.
    pub(super) fn due(&self) -> Option<Duration> {
        self.due
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn taken(&self, seat: usize) -> u32 {
        self.seats[seat].taken
    }

    pub(super) fn was_driven(&self, seat: usize) -> bool {
        self.seats[seat].was_driven
    }

    pub(super) fn is_in_play(&self, seat: usize) -> bool {
        let field = self.field();
        self.due.is_some() && field.round_result().is_none() && field.snakes()[seat].is_alive()
    }

    /// A turn that has missed its step is made at the next one.
    pub(super) fn take_turn(&mut self, seat: usize, turn: Turn) {
        let (steps, is_in_play) = (self.field().steps(), self.is_in_play(seat));
        let round_began = steps - self.field().round_steps();
        let seat = &mut self.seats[seat];
        let step = turn.step.max(seat.waiting.back().map_or(steps, |last| last.step + 1));
        let is_stale = turn.step < round_began.max(steps.saturating_sub(REACH));
        if is_in_play && !is_stale && step <= steps + REACH {
            seat.waiting.push_back(Turn { step, ..turn });
        } else {
            let latest = seat.waiting.back_mut().map_or(&mut seat.taken, |last| &mut last.number);
            *latest = turn.number;
        }
        self.revision += 1;
    }

    pub(super) fn forget_turns(&mut self, seat: usize) {
        self.seats[seat].waiting.clear();
        self.seats[seat].taken = 0;
    }

    /// Has a rival choose the seat's next move, or with `None` leaves the seat to its player.
    pub(super) fn set_driver(&mut self, seat: usize, driver: Option<&mut Rival>) {
        let known = self.seats[seat].plan;
        let driver = driver.filter(|_| self.is_in_play(seat));
        let plan = driver.map(|rival| known.unwrap_or_else(|| rival.choose(self.field(), seat)));
        self.revision += u64::from(plan != known);
        self.seats[seat].plan = plan;
    }

    pub(super) fn step(&mut self, now: Duration, is_hurried: bool) {
        let (steps, snakes) = (self.game.field().steps(), self.game.field().snakes());
        let turn = |(seat, snake): (&mut Seat, &tanchi_rules::Snake)| {
            Some(snake.heading_after(seat.take_move(steps))).filter(|&way| way != snake.heading())
        };
        let turns: Vec<Option<Direction>> = self.seats.iter_mut().zip(snakes).map(turn).collect();
        let made =
            (0..).zip(&turns).filter_map(|(seat, &turn)| Some(Move(steps, seat, Way(turn?))));
        self.moves.extend(made);
        self.game.step(&turns);
        self.check = self.game.full_fingerprint() as u32;
        self.revision += 1;
        self.played += self.period;
        self.schedule(now, is_hurried);
    }

    fn schedule(&mut self, now: Duration, is_hurried: bool) {
        let field = self.game.field();
        let is_out_of_time = !field.rules().is_versus() && self.played >= limits::RACE;
        if field.is_over() || field.steps() >= limits::STEPS || is_out_of_time {
            return self.stop();
        }
        self.period = if is_hurried && field.round_steps() > 0 { HURRIED } else { period(field) };
        let wait = if field.round_result().is_some() {
            self.seats.iter_mut().for_each(Seat::pass_over_turns);
            BETWEEN_ROUNDS
        } else if field.round_steps() == 0 {
            3 * limits::COUNT
        } else {
            self.period
        };
        // After a stall the game goes on from where it was. Nobody could steer through a burst.
        self.due = self.due.map(|due| if due + wait > now { due + wait } else { now + wait });
    }

    pub(super) fn stop(&mut self) {
        self.revision += u64::from(self.due.take().is_some());
    }

    /// What has happened since step `from`, for no more than `most` steps.
    pub(super) fn advance_from(&self, board: usize, from: u64, most: u64) -> Advance {
        let to = self.field().steps().min(from + most);
        let place = |step| self.moves.partition_point(|made| made.0 < step);
        let moves = self.moves[place(from)..place(to)].to_vec();
        let prospect = (to == self.field().steps()).then(|| self.prospect());
        Advance { board, from, to, moves, prospect }
    }

    fn prospect(&self) -> Prospect {
        let steps = self.field().steps();
        let waiting = (0..).zip(&self.seats).flat_map(|(place, seat)| {
            let plan = seat.plan.map(|way| Move(steps, place, Way(way)));
            let turns = seat.waiting.iter().map(move |turn| Move(turn.step, place, turn.way));
            plan.into_iter().chain(turns)
        });
        Prospect {
            check: self.check,
            due: self.due.map(|due| due.as_millis() as u64),
            period_ms: self.period.as_millis() as u16,
            waiting: waiting.collect(),
        }
    }
}
