//! Playing time: a stopwatch that runs only while the game does.

use std::time::Duration;

/// Steps are due at readings of this clock, so a pause shifts them all by exactly its length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub(super) fn stopped_at(played: Duration) -> Self {
        Self { banked: played, running_since: None }
    }

    pub(super) fn read(self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub(super) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.read(now));
    }

    /// The moment at which the clock will read `reading`, if it is running.
    pub(super) fn when(self, reading: Duration) -> Option<Duration> {
        Some(self.running_since? + reading.saturating_sub(self.banked))
    }
}
