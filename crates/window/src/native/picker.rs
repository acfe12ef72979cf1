//! The system's dialog for choosing a file.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui::Context;

/// Waits for the dialog on another thread, so that the window goes on drawing.
#[derive(Default)]
pub(super) struct Picker {
    answer: Option<Receiver<PathBuf>>,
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
            if let Some(file) = pollster::block_on(dialog) {
                // The window may have closed since.
                let _ = sender.send(file.path().to_owned());
            }
            drop(sender);
            ctx.request_repaint();
        });
    }

    /// The file that was chosen, once.
    pub(super) fn take_choice(&mut self) -> Option<PathBuf> {
        let answer = self.answer.as_ref()?.try_recv();
        if answer != Err(TryRecvError::Empty) {
            self.answer = None;
        }
        answer.ok()
    }
}
