//! A last act for a command that is told to stop, as by Ctrl-C.

use std::io;

/// Does `work`. If a signal to stop comes meanwhile, another thread does `last_act`, and then the
/// signal ends the program as it otherwise would have. What `last_act` returns is held till then.
#[cfg(unix)]
pub(super) fn guard<T, U>(
    work: impl FnOnce() -> T,
    last_act: impl FnOnce() -> U + Send,
) -> io::Result<T> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    let listening = signals.handle();
    std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, || {
            let signal = signals.forever().next()?;
            let _held = last_act();
            signal_hook::low_level::emulate_default_handler(signal).ok()
        })?;
        let result = work();
        listening.close();
        Ok(result)
    })
}

#[cfg(windows)]
pub(super) fn guard<T, U>(
    work: impl FnOnce() -> T,
    last_act: impl FnOnce() -> U + Send,
) -> io::Result<T> {
    /// The exit code of any program that Windows ends for Ctrl-C.
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    let (ending, was_stopped) = std::sync::mpsc::channel();
    let stopping = ending.clone();
    crate::console::on_request_to_stop(move || _ = stopping.send(true))?;
    std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, move || {
            if was_stopped.recv() == Ok(true) {
                let _held = last_act();
                std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
            }
        })?;
        let result = work();
        let _ = ending.send(false);
        Ok(result)
    })
}
