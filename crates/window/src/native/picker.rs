//! The system's dialog for choosing a file.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use eframe::egui::Context;

/// `rfd` reports a dialog that it couldn't show as cancelled. Nobody cancels one this soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

#[derive(PartialEq)]
pub(super) enum Answer {
    File(PathBuf),
    NoDialog,
}

/// Waits for the dialog on another thread, so that the window goes on drawing.
#[derive(Default)]
pub(super) struct Picker {
    answer: Option<Receiver<Answer>>,
}

impl Picker {
    /// Shows the dialog, unless it is showing already.
    pub(super) fn open(&mut self, ctx: &Context) {
        if self.answer.is_some() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        let (dialog, ctx) = (rfd::AsyncFileDialog::new().pick_file(), ctx.clone());
        self.answer = Some(receiver);
        std::thread::spawn(move || {
            let asked = Instant::now();
            let file = pollster::block_on(dialog).map(|file| Answer::File(file.path().to_owned()));
            let failure = (asked.elapsed() < QUICKEST_CANCEL).then_some(Answer::NoDialog);
            if let Some(answer) = file.or(failure) {
                // The window may have closed since.
                let _ = sender.send(answer);
            }
            drop(sender);
            ctx.request_repaint();
        });
    }

    /// What came of the dialog, once. One that was cancelled has no answer.
    pub(super) fn take_answer(&mut self) -> Option<Answer> {
        let answer = self.answer.as_ref()?.try_recv();
        if answer != Err(TryRecvError::Empty) {
            self.answer = None;
        }
        answer.ok()
    }
}
