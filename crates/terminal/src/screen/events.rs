//! Everything that can wake the program, on one channel: input, signals, bots and a closed terminal.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use tanchi_app::BotReply;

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

/// Starts listening. Both threads sleep until there is news, so a paused game costs nothing.
/// The sender is for whatever else has news.
pub(crate) fn listen(owns_screen: bool) -> io::Result<(SyncSender<Event>, Receiver<Event>)> {
    // Bounded, so that an endless pipe can't be read faster than it is played.
    let (sender, receiver) = mpsc::sync_channel(16);
    listen_for_signals(sender.clone(), owns_screen)?;
    let spare = sender.clone();
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            let event = match io::stdin().read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return sender.send(Event::Closed),
                Ok(count) => Event::Bytes(buffer[..count].to_vec()),
            };
            sender.send(event)?;
        }
    })?;
    Ok((spare, receiver))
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

#[cfg(not(unix))]
fn listen_for_signals(_sender: SyncSender<Event>, _owns_screen: bool) -> io::Result<()> {
    Ok(())
}
