//! The program on a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::home::{Home, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const ESC: &str = "\x1b";

pub(crate) struct Terminal {
    pty: Option<Pty>,
    child: Child,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub(crate) output: Vec<u8>,
}

impl Terminal {
    pub(crate) fn open(home: &Home, arguments: &str) -> Self {
        Self::with(home, arguments, &[])
    }

    pub(crate) fn with(home: &Home, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let (pty, pts) = pty_process::blocking::open().expect("a pseudo-terminal");
        pty.resize(Size::new(24, 80)).expect("a size");
        let command = Command::new(PROGRAM)
            .args(arguments.split_whitespace())
            .arg("--mute")
            .current_dir(home.path(""));
        let child = command
            .env_clear()
            .envs(home.environment())
            .envs(variables.iter().copied())
            .spawn(pts)
            .expect("the program starts");
        Self { pty: Some(pty), child, parser: vt100::Parser::new(24, 80, 0), output: Vec::new() }
    }

    fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("an open terminal")
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.pty().write_all(keys.as_bytes()).expect("the terminal takes input");
        self
    }

    /// Clicks on the first place where `text` is shown.
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let rows = self.expect(text).screen().rows(0, 500).enumerate();
        let (x, y) = rows
            .filter_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)))
            .next()
            .expect("the text");
        self.send(&format!("\x1b[<0;{};{}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.max(2), columns.max(2));
        self.pty().resize(Size::new(rows, columns)).expect("a size");
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).expect("the program is running");
        self
    }

    /// Closes the terminal under the program.
    pub(crate) fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    /// Takes in what the program has written, waiting a moment if there is nothing.
    pub(crate) fn read(&mut self) -> usize {
        let mut buffer = [0; 65536];
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        let is_ready = |pty| poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&moment)) == Ok(1);
        let count = self
            .pty
            .as_ref()
            .filter(|&pty| is_ready(pty))
            .and_then(|mut pty| pty.read(&mut buffer).ok())
            .unwrap_or(0);
        self.parser.process(&buffer[..count]);
        self.output.extend(&buffer[..count]);
        count
    }

    #[track_caller]
    pub(crate) fn until(
        &mut self,
        what: &str,
        mut is_so: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let started = Instant::now();
        while !is_so(self) {
            assert!(started.elapsed() < PATIENCE, "never saw {what}:\n{}", self.text());
            if self.read() == 0 {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self
    }

    /// Waits for a whole frame that shows `text`.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| {
            terminal.output.ends_with(b"\x1b[?2026l") && terminal.text().contains(text)
        })
    }

    #[track_caller]
    pub(crate) fn exit(&mut self) -> ExitStatus {
        self.until("the program end", |terminal| {
            terminal.child.try_wait().is_ok_and(|status| status.is_some())
        });
        while self.read() > 0 {}
        self.child.wait().expect("an exit status")
    }

    /// Whether the shell would find the terminal as it left it.
    pub(crate) fn is_restored(&self) -> bool {
        let (screen, text) = (self.screen(), String::from_utf8_lossy(&self.output));
        tcgetattr(self.pty())
            .is_ok_and(|modes| modes.local_modes.contains(LocalModes::ECHO | LocalModes::ICANON))
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && text.rfind("\x1b[?1004l") > text.rfind("\x1b[?1004h")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
