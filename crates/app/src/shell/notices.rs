//! Passing messages, shown one after another.

use std::collections::VecDeque;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

/// More than this would keep the screen busy for minutes.
const MOST_WAITING: usize = 24;

#[derive(Default)]
pub(crate) struct Notices {
    reply: Option<String>,
    /// The first is on screen unless a reply is, and stays here until it has had its time.
    warnings: VecDeque<String>,
    /// When the message on screen goes.
    until: Option<Duration>,
}

impl Notices {
    /// Answers something that the player has just done, so it is shown at once.
    pub(crate) fn reply(&mut self, text: String) {
        (self.reply, self.until) = (Some(text), None);
    }

    /// Takes down a reply that no longer applies.
    pub(crate) fn dismiss_reply(&mut self) {
        (self.reply, self.until) = (None, None);
    }

    /// Tells of a problem, when its turn comes.
    pub(crate) fn warn(&mut self, text: String) {
        if self.warnings.len() < MOST_WAITING {
            self.warnings.push_back(text);
        }
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        if self.until.take_if(|until| *until <= now).is_some() && self.reply.take().is_none() {
            self.warnings.pop_front();
        }
        let reading_time = |text: &str| Duration::from_millis(2000 + 45 * text.width() as u64);
        self.until = self.until.or(self.shown().map(|text| now + reading_time(text)));
    }

    pub(crate) fn shown(&self) -> Option<&str> {
        self.reply.as_ref().or(self.warnings.front()).map(String::as_str)
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        self.until
    }

    /// The warnings that haven't had their time on screen.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.until = None;
        self.warnings.drain(..).collect()
    }
}
