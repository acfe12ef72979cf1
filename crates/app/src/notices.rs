//! Passing messages, shown one after another.

use std::collections::VecDeque;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

/// More than this would keep the screen busy for minutes.
const MOST_WAITING: usize = 24;

#[derive(Default)]
pub(crate) struct Notices {
    /// The message on screen, and when it goes.
    shown: Option<(String, Duration)>,
    warnings: VecDeque<String>,
}

impl Notices {
    /// Answers something that the player has just done, so it is shown at once.
    pub(crate) fn reply(&mut self, text: String, now: Duration) {
        let reading_time = Duration::from_millis(2000 + 45 * text.width() as u64);
        self.shown = Some((text, now + reading_time));
    }

    /// Tells of a problem, when its turn comes.
    pub(crate) fn warn(&mut self, text: String) {
        if self.warnings.len() < MOST_WAITING {
            self.warnings.push_back(text);
        }
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        self.shown.take_if(|(_, until)| *until <= now);
        if self.shown.is_none()
            && let Some(next) = self.warnings.pop_front()
        {
            self.reply(next, now);
        }
    }

    pub(crate) fn shown(&self) -> Option<&str> {
        self.shown.as_ref().map(|(text, _)| text.as_str())
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        self.shown.as_ref().map(|&(_, until)| until)
    }

    /// The warnings whose turn hasn't come.
    pub(crate) fn take_waiting(&mut self) -> Vec<String> {
        self.warnings.drain(..).collect()
    }
}
