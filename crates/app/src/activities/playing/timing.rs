//! When a game steps: starting, pausing, deadlines and the grace before a crash.

use std::time::Duration;

use tanchi_rules::Direction;
use tanchi_sound::Cue;

use super::clock::Clock;
use super::play::{Assist, Play};
use super::session::Session;
use crate::game::next_deadline;

/// How long a fatal step waits for a turn that saves the snake.
const GRACE: Duration = Duration::from_millis(80);
/// A step this late means that the player has seen a frozen game.
const STALL: Duration = Duration::from_millis(500);
/// A step that has waited this long for a bot is worth a word.
const LAG: Duration = Duration::from_millis(200);
const RESUME_BEAT: Duration = Duration::from_millis(333);
/// Slower, because everyone has to find their snake.
const ROUND_BEAT: Duration = Duration::from_millis(800);
const SKIPPED_STEPS_A_TICK: u32 = 5;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The board is shown, and nothing has moved.
    Waiting,
    /// `number` has been shown since `since`.
    Countdown {
        number: u8,
        since: Duration,
    },
    Running,
    Paused,
    /// The game, or a round of a match, has been decided.
    Ended {
        at: Duration,
    },
}

/// The clock of a live game.
pub(super) struct Timing {
    phase: Phase,
    clock: Clock,
    /// The reading of `clock` at which the next step falls.
    due: Duration,
    /// The step that is due is being held for a saving turn.
    in_grace: bool,
    skipping: bool,
}

impl Timing {
    /// A fresh game waits for its first key. One that has steps behind it comes back paused.
    pub(super) fn new(session: &Session, played: Duration) -> Self {
        let phase = if session.field().steps() == 0 { Phase::Waiting } else { Phase::Paused };
        Self {
            phase,
            clock: Clock::stopped_at(played),
            due: played,
            in_grace: false,
            skipping: false,
        }
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    pub(super) fn played(&self, now: Duration) -> Duration {
        self.clock.read(now)
    }

    /// Whether the round is going on with every player out of it.
    pub(super) fn can_skip(&self, session: &Session) -> bool {
        self.phase == Phase::Running && session.is_unattended() && !session.seats.is_on_autopilot()
    }

    /// Sets going a board that waits, a pause, or the next round.
    pub(super) fn go(&mut self, play: &mut Play, now: Duration) {
        if play.field().round_result().is_some() && !play.field().is_over() {
            play.session.seats.clear_turns();
            self.skipping = false;
            self.due = self.played(now);
            // The step after a round's last sets the board up again.
            self.step(play, now);
        }
        match self.phase {
            Phase::Running if self.can_skip(&play.session) => {
                (self.skipping, self.due) = (true, self.played(now))
            }
            Phase::Running | Phase::Countdown { .. } => {}
            _ if play.field().is_over() => {}
            _ if play.session.is_round_start() => self.count(3, play, now),
            Phase::Paused if play.session.period().is_some() => self.count(3, play, now),
            _ => self.run(now),
        }
    }

    pub(super) fn pause(&mut self, now: Duration) {
        if matches!(self.phase, Phase::Running | Phase::Countdown { .. }) {
            self.clock.stop(now);
            self.phase = Phase::Paused;
        }
    }

    /// Takes a turn for `seat`. It may start the game, save a doomed snake, or make a step.
    pub(super) fn steer(&mut self, play: &mut Play, seat: usize, turn: Direction, now: Duration) {
        if matches!(self.phase, Phase::Paused | Phase::Ended { .. }) {
            return;
        }
        let session = &mut play.session;
        // Taking the wheel is the natural way to dismiss the autopilot.
        session.seats.set_autopilot(false);
        let is_reverse = session.field().snakes()[seat].is_backward(turn);
        if session.period().is_none() {
            if !is_reverse {
                session.seats.set_turn(seat, turn);
                self.run(now);
                self.step_if_all_have_moved(play, now);
            }
        } else if self.in_grace && session.is_doomed(seat) {
            if !is_reverse && session.field().is_safe(seat, turn) {
                session.seats.set_turn(seat, turn);
                self.tick(play, now);
            }
        } else {
            session.seats.queue_turn(session.game.game().field(), seat, turn);
            if self.phase == Phase::Waiting {
                self.go(play, now);
            }
        }
    }

    /// With no clock, the step is made once every living player and bot has given a move.
    fn step_if_all_have_moved(&mut self, play: &mut Play, now: Duration) {
        self.due = self.played(now);
        if play.session.undecided_seat().or(play.session.awaited_bot()).is_none() {
            self.step(play, now);
        }
    }

    /// Goes on now that the bots have moved. The time that they took is no stall.
    pub(super) fn bots_moved(&mut self, play: &mut Play, now: Duration) {
        self.due = self.due.max(self.played(now));
        if self.phase == Phase::Running && play.session.period().is_none() {
            self.step_if_all_have_moved(play, now);
        }
    }

    /// The bot that is holding the next step back, and from when that should be said.
    pub(super) fn slow_bot(&self, session: &Session) -> Option<(usize, Duration)> {
        let waits_for_keys = session.period().is_none() && session.undecided_seat().is_some();
        session.awaited_bot().filter(|_| !waits_for_keys).zip(self.clock.when(self.due + LAG))
    }

    /// Turns a kind of assistance on or off. The autopilot brings a clock to a mode that has none.
    pub(super) fn toggle(&mut self, play: &mut Play, assist: Assist, now: Duration) {
        if play.session.period().is_none() {
            self.due = self.played(now);
        }
        play.toggle(assist);
        if play.assist() == Some(Assist::Autopilot) && self.phase == Phase::Waiting {
            self.go(play, now);
        }
    }

    /// When [`Timing::tick`] next has something to do.
    pub(super) fn next_wake(&self, session: &Session, now: Duration) -> Option<Duration> {
        // The time on screen must move on even if the steps are slow, or wait for keys.
        let next_second = Duration::from_secs(self.played(now).as_secs() + 1);
        let wake = match session.period() {
            _ if let Some((_, since)) = self.slow_bot(session).filter(|slow| slow.1 > now) => {
                Some(since)
            }
            Some(period) if period <= SECOND => self.deadline(session),
            _ => self.deadline(session).into_iter().chain(self.clock.when(next_second)).min(),
        };
        let thought = session.seats.next_thought(session.field(), now);
        wake.into_iter().chain(thought.filter(|_| self.phase == Phase::Running)).min()
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        match self.phase {
            Phase::Countdown { since, .. } if session.is_round_start() => Some(since + ROUND_BEAT),
            Phase::Countdown { since, .. } => Some(since + RESUME_BEAT),
            Phase::Running if session.period().is_none() || session.awaited_bot().is_some() => None,
            Phase::Running if self.in_grace => self.clock.when(self.due + GRACE),
            Phase::Running => self.clock.when(self.due),
            _ => None,
        }
    }

    /// Pauses a game that has been frozen, as of the moment when it froze.
    pub(super) fn notice_stall(&mut self, session: &Session, now: Duration) {
        if let Some(deadline) = self.deadline(session).filter(|&deadline| now > deadline + STALL) {
            self.pause(deadline);
        }
    }

    pub(super) fn tick(&mut self, play: &mut Play, now: Duration) {
        let Some(deadline) = self.deadline(&play.session) else { return play.session.think() };
        let is_doomed = play.session.is_anyone_doomed();
        let is_saved = self.phase == Phase::Running && self.in_grace && !is_doomed;
        if now < deadline && !is_saved {
            return play.session.think();
        }
        match self.phase {
            Phase::Countdown { number: 1, .. } => {
                play.cues.push(Cue::Go);
                self.run(now);
            }
            Phase::Countdown { number, .. } => self.count(number - 1, play, deadline),
            _ if is_doomed && !self.in_grace => self.in_grace = true,
            _ if self.skipping => self.skip_some_steps(play, now),
            _ => {
                self.step(play, now);
                let period = play.session.period().unwrap_or_default();
                self.due = next_deadline(self.due, period, self.played(now));
            }
        }
    }

    fn step(&mut self, play: &mut Play, now: Duration) {
        let foods_before = play.field().snakes()[0].foods();
        play.step(now);
        play.splits.note_step(foods_before, play.session.field(), self.played(now));
        self.in_grace = false;
        if play.session.is_decided() {
            self.clock.stop(now);
            self.phase = Phase::Ended { at: now };
        }
    }

    fn skip_some_steps(&mut self, play: &mut Play, now: Duration) {
        for _ in 0..play.session.seats.steps_in_a_frame(play.field(), SKIPPED_STEPS_A_TICK) {
            if self.phase == Phase::Running && play.session.awaited_bot().is_none() {
                self.step(play, now);
            }
        }
        play.cues.clear();
        self.due = self.played(now);
    }

    fn count(&mut self, number: u8, play: &mut Play, now: Duration) {
        self.phase = Phase::Countdown { number, since: now };
        play.cues.push(Cue::Countdown);
    }

    fn run(&mut self, now: Duration) {
        self.phase = Phase::Running;
        self.clock.start(now);
    }
}
