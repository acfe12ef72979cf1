//! Taking the terminal over, and always giving it back.

use std::io::{self, Write};

use ratatui_core::layout::Size;
use termina::{PlatformTerminal, Terminal};

use crate::commands::warn;

/// The other screen, no cursor, no line wrapping, and reports of focus and of the mouse.
const ENTER: &str =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h";
const LEAVE: &str =
    "\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

pub(super) struct Tty {
    terminal: PlatformTerminal,
    /// A warning to print once the terminal has been given back.
    pub(super) parting_words: Option<String>,
}

impl Tty {
    pub(super) fn open() -> io::Result<Self> {
        let mut terminal = PlatformTerminal::new()?;
        terminal.set_panic_hook(|out| _ = out.write_all(LEAVE.as_bytes()));
        Ok(Self { terminal, parting_words: None })
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        self.terminal.enter_raw_mode()?;
        self.send(ENTER)
    }

    fn leave(&mut self) {
        // If the terminal has gone, there is nothing left to restore.
        let _ = self.send(LEAVE);
        let _ = self.terminal.enter_cooked_mode();
    }

    /// `None` if the terminal says that it has no size at all.
    pub(super) fn size(&self) -> Option<Size> {
        self.terminal.get_dimensions().ok().map(|size| Size::new(size.cols, size.rows))
    }

    /// One write, so that a frame is never seen half drawn.
    pub(super) fn send(&mut self, text: &str) -> io::Result<()> {
        self.terminal.write_all(text.as_bytes())?;
        self.terminal.flush()
    }

    /// Hands the terminal to the shell, and stops until the shell continues the program.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            self.leave();
            signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        }
        self.enter()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        // The panic hook has left already, and leaving twice would hide the panic's message.
        if !std::thread::panicking() {
            self.leave();
            self.parting_words.iter().for_each(warn);
        }
    }
}
