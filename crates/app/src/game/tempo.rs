//! The pace of a game that is only being watched.

use std::time::Duration;

use tanchi_rules::Field;

/// The pace of a mode with no clock, while nobody's keys make the steps.
pub(crate) const UNATTENDED_STEP: Duration = Duration::from_millis(120);
/// The rest between two slices of a search, in which a front end takes input and draws.
pub(crate) const BETWEEN_SLICES: Duration = Duration::from_millis(1);

/// Speeds, in quarters of the game's own.
const QUARTERS: [u32; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const NORMAL: usize = 2;
/// Screens show no more than this, so quicker steps are made several at a time.
const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tempo {
    speed: usize,
    /// `None` while stopped.
    due: Option<Duration>,
}

impl Tempo {
    pub(crate) fn stopped() -> Self {
        Self { speed: NORMAL, due: None }
    }

    pub(crate) fn due(self) -> Option<Duration> {
        self.due
    }

    pub(crate) fn start(&mut self, at: Duration) {
        self.due = Some(at);
    }

    pub(crate) fn stop(&mut self) {
        self.due = None;
    }

    pub(crate) fn toggle(&mut self, now: Duration) {
        self.due = self.due.xor(Some(now));
    }

    pub(crate) fn change(&mut self, faster: bool) {
        self.speed = if faster { self.speed + 1 } else { self.speed.saturating_sub(1) }
            .min(QUARTERS.len() - 1);
    }

    pub(crate) fn label(self) -> String {
        format!("{}×", f64::from(QUARTERS[self.speed]) / 4.0)
    }

    /// If steps are due: how many, and how long until the next ones.
    pub(crate) fn take_due(&mut self, field: &Field, now: Duration) -> Option<(u32, Duration)> {
        let due = self.due.filter(|&due| due <= now)?;
        let own = field.step_ms().map_or(UNATTENDED_STEP, |ms| Duration::from_millis(ms.into()));
        let one_step = own * 4 / QUARTERS[self.speed];
        let steps = FRAME.as_micros().div_ceil(one_step.as_micros()) as u32;
        self.due = Some(next_deadline(due, one_step * steps, now));
        Some((steps, one_step * steps))
    }
}

/// The deadline after `due`. It stays on the same beat, unless the step came so late that the
/// next would follow hard on it: a missed step is never made up.
pub(crate) fn next_deadline(due: Duration, period: Duration, now: Duration) -> Duration {
    if now <= due + period / 2 { due + period } else { now + period }
}
