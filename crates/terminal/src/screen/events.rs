//! Everything that can wake the program, on one channel: input, signals, bots and a closed terminal.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use tanchi_app::BotReply;

const CTRL_Z: u8 = 0x1a;

pub(crate) enum Event {
    /// Whatever one read of standard input gave.
    Bytes(Vec<u8>),
    Bots(BotReply),
    /// The network has news waiting.
    Network,
    /// The input has ended, or the program has been told to.
    Closed,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has these signals"))]
    Signal(Signal),
}

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has these signals"))]
pub(crate) enum Signal {
    Resized,
    Suspend,
    Continued,
}

/// Starts listening for signals. The sender is for [`read_input`] and whatever else has news.
/// Each thread sleeps until it has some, so a paused game costs nothing.
pub(crate) fn listen(owns_screen: bool) -> io::Result<(SyncSender<Event>, Receiver<Event>)> {
    // Bounded, so that an endless pipe can't be read faster than it is played.
    let (sender, receiver) = mpsc::sync_channel(16);
    listen_for_signals(sender.clone(), owns_screen)?;
    Ok((sender, receiver))
}

/// Starts reading standard input. The terminal must be in its mode already: on Windows, a read
/// that began before raw mode did waits for Enter.
pub(crate) fn read_input(sender: SyncSender<Event>, is_raw: bool) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            let event = match io::stdin().read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                // Rust reads Ctrl-Z on a console as the end of input, even in raw mode.
                Ok(0) if cfg!(windows) && is_raw => Event::Bytes(vec![CTRL_Z]),
                Ok(0) | Err(_) => return sender.send(Event::Closed),
                Ok(count) => Event::Bytes(buffer[..count].to_vec()),
            };
            sender.send(event)?;
        }
    })?;
    Ok(())
}

#[cfg(unix)]
fn listen_for_signals(sender: SyncSender<Event>, owns_screen: bool) -> io::Result<()> {
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };

    let for_screen = [SIGWINCH, SIGTSTP, SIGCONT].into_iter().filter(|_| owns_screen);
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(for_screen);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGWINCH => sender.send(Event::Signal(Signal::Resized)),
            SIGTSTP => sender.send(Event::Signal(Signal::Suspend)),
            SIGCONT => sender.send(Event::Signal(Signal::Continued)),
            // Caught, a limit on file sizes fails the write instead of killing the game.
            SIGXFSZ => Ok(()),
            _ => sender.send(Event::Closed),
        })
    })?;
    Ok(())
}

#[cfg(windows)]
fn listen_for_signals(sender: SyncSender<Event>, _owns_screen: bool) -> io::Result<()> {
    crate::console::on_request_to_stop(move || _ = sender.send(Event::Closed))
}
