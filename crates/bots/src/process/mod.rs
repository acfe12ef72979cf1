//! A bot's process. No call here waits past its deadline, and nothing that the process starts
//! outlives this program.

mod family;
mod log;
#[cfg(unix)]
mod polled;
#[cfg(any(test, not(unix)))]
mod threaded;

use std::io;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use self::family::Family;
pub use self::family::end_all_bots;
pub(crate) use self::log::Log;
#[cfg(unix)]
use self::polled::Pipes;
#[cfg(not(unix))]
use self::threaded::Pipes;

/// Enough for a note, and for a mark on every cell of a large board.
const LONGEST_LINE: usize = 1 << 20;
/// How much is read from a pipe at once.
const CHUNK: usize = 4096;
/// The time that a bot has to save its work and exit, once its input has ended.
const FAREWELL: Duration = Duration::from_secs(2);
/// The time that a dying process has to finish its error message.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Silence {
    TimedOut,
    Closed,
    Flooded,
}

pub(crate) struct Process {
    family: Family,
    pipes: Pipes,
    /// What has been read, and isn't yet a whole line or hasn't been asked for.
    unread: Vec<u8>,
    /// The last line of its standard error, which comes once that is closed.
    last_error: Receiver<String>,
}

impl Process {
    pub(crate) fn start(program: &str, arguments: &[String], log: &Arc<Log>) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments);
        // Python on Windows would otherwise read and write its pipes in the system's code page.
        if cfg!(windows) && std::env::var_os("PYTHONIOENCODING").is_none() {
            command.env("PYTHONIOENCODING", "utf-8");
        }
        let (family, input, output, errors) = Family::start(command)?;
        let (pipes, last_error) = (Pipes::new(input, output)?, log.follow(errors)?);
        Ok(Self { family, pipes, unread: Vec::new(), last_error })
    }

    /// A process that doesn't take the line can't answer it, which the next read finds out.
    pub(crate) fn send(&mut self, line: Vec<u8>, deadline: Instant) {
        self.pipes.write(line, deadline);
    }

    /// The next line, trimmed. One that is already there is given even after the deadline.
    pub(crate) fn read_line(&mut self, deadline: Instant) -> Result<String, Silence> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.unread[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(text_of(self.unread.drain(..=searched + end).as_slice()));
            }
            searched = self.unread.len();
            if searched > LONGEST_LINE {
                return Err(Silence::Flooded);
            }
            self.pipes.read(&mut self.unread, deadline)?;
        }
    }

    /// What it has written since its last line end.
    pub(crate) fn unfinished_line(&self) -> String {
        text_of(&self.unread)
    }

    pub(crate) fn close_input(&mut self) {
        self.pipes.close_input();
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.family.has_ended()
    }

    /// Ends it and all that it has started.
    pub(crate) fn kill(&mut self) {
        self.family.kill();
    }

    /// The exit code and the last error of a process that is ending by itself.
    pub(crate) fn last_words(&mut self) -> (Option<i32>, String) {
        let said = self.last_error.recv_timeout(LAST_WORDS);
        let code = self.family.kill();
        // A child of the bot may have kept the pipe open until now.
        (code, said.or_else(|_| self.last_error.recv_timeout(LAST_WORDS)).unwrap_or_default())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input();
        let deadline = Instant::now() + FAREWELL;
        while !self.has_ended() && Instant::now() < deadline {
            // Its output is read, so that a full pipe can't keep it from its end.
            self.unread.clear();
            let _ = self.pipes.read(&mut self.unread, Instant::now());
            std::thread::sleep(Duration::from_millis(2));
        }
        self.kill();
        // The log is whole once this has come.
        let _ = self.last_error.recv_timeout(LAST_WORDS);
    }
}

/// Windows' tools may begin with a byte order mark.
fn text_of(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().to_owned()
}
