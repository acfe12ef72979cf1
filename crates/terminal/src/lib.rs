//! Tanchi in a terminal: keys in, cells out, and the commands that need no screen.

mod cli;
mod commands;
mod draw;
mod screen;

use std::ffi::OsString;
use std::process::ExitCode;

pub use cli::command;
use tanchi_host::Flags;

/// Runs the program with these arguments, the first being its name.
pub fn run(arguments: &[OsString]) -> ExitCode {
    let language = tanchi_host::language_of_call(arguments);
    let result = tanchi_host::parse(command(language), arguments, language)
        .and_then(|matches| commands::run(Flags { matches: &matches, language }));
    result.map_or_else(|failure| failure.report("tanchi"), |()| ExitCode::SUCCESS)
}
