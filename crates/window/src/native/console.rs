//! On Windows the program has no console of its own, so what it prints would be lost.

use std::io;
use std::os::windows::io::AsRawHandle;

use tanchi_host::Failure;
use winsafe::{AttachConsole, PidParent};

use super::PROGRAM;

/// Borrows the console that the program was started from. It is for last words only, since closing
/// that console would from then on end the game.
pub(super) fn borrow() {
    // This fails after a double click, when there is none.
    let _ = AttachConsole(PidParent::Parent);
}

/// Makes sure that the report of `failure` is seen: on a console, or else in a message box.
pub(super) fn make_seen(failure: &Failure) {
    borrow();
    let (message, stream) = match failure {
        Failure::Answered(text) => (text, io::stdout().as_raw_handle()),
        Failure::BadCall(text) | Failure::Failed(text) => (text, io::stderr().as_raw_handle()),
        Failure::Done => return,
    };
    if stream.is_null() {
        rfd::MessageDialog::new().set_title(PROGRAM).set_description(message).show();
    }
}
