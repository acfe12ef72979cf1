//! How a program ends badly.

use std::io::{self, Write};
use std::process::ExitCode;

/// Why a program stops, in the player's language.
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// The flags ask for something impossible. Exit code 2.
    BadCall(String),
    /// A bad file, or something that went wrong. Exit code 1.
    Failed(String),
    /// The call asked only for this text: the help or the version.
    Answered(String),
    /// There is nothing more to do or to say, as when the output pipe has closed.
    Done,
}

impl Failure {
    /// Prints the message, and returns the exit code.
    pub fn report(self, program: &str) -> ExitCode {
        let (message, code) = match self {
            Self::BadCall(message) => (message, 2),
            Self::Failed(message) => (message, 1),
            Self::Answered(text) => {
                let _ = write!(io::stdout(), "{text}");
                return ExitCode::SUCCESS;
            }
            Self::Done => return ExitCode::SUCCESS,
        };
        // `eprintln!` would panic if the terminal had gone.
        let _ = writeln!(io::stderr(), "{program}: {message}");
        ExitCode::from(code)
    }
}
