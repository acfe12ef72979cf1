//! When a game steps: starting, pausing, deadlines and the grace before a crash.

use std::time::Duration;

use tanchi_sound::Cue;

use super::turn_queue::TurnQueue;
use super::{Phase, Play, UNATTENDED_STEP, next_deadline};

/// How long a fatal step waits for a turn that saves the snake.
const GRACE: Duration = Duration::from_millis(80);
/// A step this late means that the player has seen a frozen game.
const STALL: Duration = Duration::from_millis(500);
const RESUME_BEAT: Duration = Duration::from_millis(333);
/// Slower, because everyone has to find their snake.
const ROUND_BEAT: Duration = Duration::from_millis(800);
const SKIPPED_STEPS_A_TICK: usize = 5;
const SECOND: Duration = Duration::from_secs(1);

impl Play {
    /// Sets going a board that waits, a pause, or the next round.
    pub(crate) fn go(&mut self, now: Duration) {
        if self.field().round_result().is_some() && !self.field().is_over() {
            self.queues.iter_mut().for_each(TurnQueue::clear);
            self.skipping = false;
            self.due = self.played(now);
            // The step after a round's last sets the board up again.
            self.step(now);
        }
        match self.phase {
            Phase::Running if self.can_skip() => {
                (self.skipping, self.due) = (true, self.played(now))
            }
            Phase::Running | Phase::Countdown { .. } => {}
            _ if self.field().is_over() => {}
            _ if self.is_round_start() => self.count(3, now),
            Phase::Paused if self.period().is_some() => self.count(3, now),
            _ => self.run(now),
        }
    }

    pub(crate) fn pause(&mut self, now: Duration) {
        if matches!(self.phase, Phase::Running | Phase::Countdown { .. }) {
            self.clock.stop(now);
            self.phase = Phase::Paused;
        }
    }

    pub(crate) fn end(&mut self, now: Duration) {
        self.clock.stop(now);
        self.phase = Phase::Ended { at: now };
        self.hint.clear();
    }

    /// When [`Play::tick`] next has something to do.
    pub(crate) fn next_wake(&self, now: Duration) -> Option<Duration> {
        // The time on screen must move on even if the steps are slow, or wait for keys.
        let next_second = Duration::from_secs(self.played(now).as_secs() + 1);
        match self.period() {
            Some(period) if period <= SECOND => self.deadline(),
            _ => self.deadline().into_iter().chain(self.clock.when(next_second)).min(),
        }
    }

    fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Countdown { since, .. } if self.is_round_start() => Some(since + ROUND_BEAT),
            Phase::Countdown { since, .. } => Some(since + RESUME_BEAT),
            Phase::Running if self.period().is_none() => None,
            Phase::Running if self.in_grace => self.clock.when(self.due + GRACE),
            Phase::Running => self.clock.when(self.due),
            _ => None,
        }
    }

    /// Pauses a game that has been frozen, as of the moment when it froze.
    pub(crate) fn notice_stall(&mut self, now: Duration) {
        if let Some(deadline) = self.deadline().filter(|&deadline| now > deadline + STALL) {
            self.pause(deadline);
        }
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        let Some(deadline) = self.deadline() else { return };
        let is_doomed = self.steered_seats().any(|seat| self.is_doomed(seat));
        let is_saved = self.phase == Phase::Running && self.in_grace && !is_doomed;
        if now < deadline && !is_saved {
            return;
        }
        match self.phase {
            Phase::Countdown { number: 1, .. } => {
                self.cues.push(Cue::Go);
                self.run(now);
            }
            Phase::Countdown { number, .. } => self.count(number - 1, deadline),
            _ if is_doomed && !self.in_grace => self.in_grace = true,
            _ if self.skipping => self.skip_some_steps(now),
            _ => {
                self.step(now);
                let period = self.period().unwrap_or_default();
                self.due = next_deadline(self.due, period, self.played(now));
            }
        }
    }

    fn skip_some_steps(&mut self, now: Duration) {
        for _ in 0..SKIPPED_STEPS_A_TICK {
            if self.phase == Phase::Running {
                self.step(now);
            }
        }
        self.cues.clear();
        self.due = self.played(now);
    }

    fn count(&mut self, number: u8, now: Duration) {
        self.phase = Phase::Countdown { number, since: now };
        self.cues.push(Cue::Countdown);
    }

    pub(super) fn run(&mut self, now: Duration) {
        self.phase = Phase::Running;
        self.clock.start(now);
    }

    fn is_round_start(&self) -> bool {
        self.field().rules().is_versus() && self.field().round_steps() == 0
    }

    /// The time between steps, or `None` while keys make them.
    pub(super) fn period(&self) -> Option<Duration> {
        match self.field().step_ms() {
            Some(ms) => Some(Duration::from_millis(ms.into())),
            None => self.steered_seats().next().is_none().then_some(UNATTENDED_STEP),
        }
    }
}
