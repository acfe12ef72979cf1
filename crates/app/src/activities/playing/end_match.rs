//! The question before a match is ended between rounds, where a late turn can move the selection.

use crate::layer::{Dialog, Layer, PageBuilder};
use crate::protocol::{Command, Page, Screen};

pub(super) struct ConfirmEndMatch;

impl Dialog for ConfirmEndMatch {
    fn screen(&self) -> Screen {
        Screen::ConfirmEndMatch
    }
}

impl Layer for ConfirmEndMatch {
    /// Back comes first, so that a second hurried Enter ends nothing either.
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let question = builder.cx.language().really_end_match();
        Some(builder.dialog([question], [Command::Back, Command::EndGame]))
    }
}
