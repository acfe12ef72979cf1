//! Tanchi in a terminal: keys in, cells out, and the commands that need no screen.

mod cli;
mod commands;
#[cfg(windows)]
mod console;
mod draw;
mod screen;

use std::ffi::OsString;
use std::process::ExitCode;

pub use cli::command;
use tanchi_host::Flags;

/// Runs the program with these arguments, the first being its name.
pub fn run(arguments: &[OsString]) -> ExitCode {
    let language = tanchi_host::language_of_call(arguments);
    let command = cli::command_for(language, &|name| arguments.iter().any(|word| word == name));
    let result = tanchi_host::parse(command, &help_as_flag(arguments), language)
        .and_then(|matches| commands::run(Flags { matches: &matches, language }));
    result.map_or_else(|failure| failure.report("tanchi"), |()| ExitCode::SUCCESS)
}

/// Turns `tanchi help sim` into `tanchi sim --help`. clap's own `help` speaks only English.
fn help_as_flag(arguments: &[OsString]) -> Vec<OsString> {
    let mut arguments = arguments.to_vec();
    if arguments.get(1).is_some_and(|word| word == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    arguments
}
