//! Windows' requests to stop: Ctrl-C, Ctrl-Break and the closing of the console.

use std::future::poll_fn;
use std::task::Poll;
use std::{io, thread};

use tokio::runtime::Builder;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

/// Calls `tell` at the first request, in place of ending the program. A second one does end it.
/// When the console closes, Windows leaves the program five seconds to end by itself.
pub(crate) fn on_request_to_stop(tell: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = Builder::new_current_thread().build()?;
    let _entered = runtime.enter();
    let (mut interrupts, mut breaks, mut closings) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    let request = poll_fn(move |cx| {
        let polls = [interrupts.poll_recv(cx), breaks.poll_recv(cx), closings.poll_recv(cx)];
        polls.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
    });
    thread::Builder::new().spawn(move || {
        runtime.block_on(request);
        tell();
    })?;
    Ok(())
}
