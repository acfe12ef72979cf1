//! A request to stop, as at logging out, closes the window, and so saves the game.

use std::{io, thread};

use eframe::egui::{Context, ViewportCommand};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

pub(super) fn close_on_signal(ctx: Context) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        signals.forever().for_each(|_| ctx.send_viewport_cmd(ViewportCommand::Close));
    })?;
    Ok(())
}
