//! One module for each command.

mod backup;
mod batch;
mod interrupt;
mod level;
mod plain;
mod replay;
mod rooms;
mod scores;
mod sim;
mod solve;
mod solve_puzzle;
mod tournament;
mod unattended;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use clap::parser::ValueSource;
use tanchi_app::{FrontEnd, Language, Launch, Notes, Opening, Problem, Replay, Store};
use tanchi_bots::Lineup;
use tanchi_host::{Disk, Failure, Flags};
use tanchi_net::Hosting;
use tanchi_rules::{Mode, RecordedGame};

use crate::screen;

pub(crate) fn run(flags: Flags) -> Result<(), Failure> {
    let Some((name, matches)) = flags.matches.subcommand() else { return play(flags) };
    // Before a command, a flag of the game itself would be silently ignored.
    let is_stray = |id: &&str| {
        !["theme", "lang", "mute"].contains(id)
            && flags.matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    if let Some(flag) = flags.matches.ids().map(|id| id.as_str()).find(is_stray) {
        return Err(Failure::BadCall(flags.language.flag_before_command(flag, name)));
    }
    let flags = Flags { matches, ..flags };
    match name {
        "sim" => sim::run(flags),
        "scores" => scores::run(flags),
        "replay" => replay::run(flags),
        "solve" => solve::run(flags),
        "match" => tournament::run(flags),
        "host" => rooms::host(flags),
        "join" => rooms::join(flags),
        "serve" => rooms::serve(flags),
        "backup" => backup::back_up(flags),
        "restore" => backup::restore(flags),
        "level" => level::run(flags),
        "watch" => open(flags, Disk::locate(), Opening::Watch),
        _ => open(flags, Disk::locate(), Opening::Daily),
    }
}

fn play(flags: Flags) -> Result<(), Failure> {
    let mut launch = flags.launch(FrontEnd::Terminal)?;
    let bots = Lineup::join(flags, &mut launch)?;
    let falls_back = launch.game.mode == Some(Mode::Step) && bots.is_none();
    if flags.is_set("plain") || (falls_back && !screen::is_available()) {
        plain::run(flags, launch)
    } else {
        screen::run(flags.start(Disk::locate(), launch)?, bots, Hosting::from_flags(flags)?)
    }
}

fn open(flags: Flags, disk: Disk, opening: Opening) -> Result<(), Failure> {
    let mut launch = Launch { opening, ..flags.launch(FrontEnd::Terminal)? };
    let bots = Lineup::join(flags, &mut launch)?;
    screen::run(flags.start(disk, launch)?, bots, Hosting::from_flags(flags)?)
}

/// What an error on a standard stream means. A closed pipe is the reader's way to say "enough".
pub(crate) fn stream_failure(error: io::Error, language: Language) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Done,
        _ => Failure::Failed(language.io_failed(error)),
    }
}

/// Prints a line, flushed. Unlike `println!`, it doesn't panic on a closed pipe.
fn print(line: impl Display, language: Language) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let written = out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush());
    written.map_err(|error| stream_failure(error, language))
}

fn print_json(value: &impl serde::Serialize, language: Language) -> Result<(), Failure> {
    print(
        serde_json::to_string(value).map_err(|error| stream_failure(error.into(), language))?,
        language,
    )
}

/// Tells of something that doesn't stop the program.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "tanchi: {message}");
}

fn warn_of_problems(store: &mut Store, language: Language) {
    store.take_problems().iter().for_each(|problem| warn(problem.describe(language)));
}

fn write_replay(path: &Path, game: &RecordedGame, notes: Notes) -> Result<(), Problem> {
    let bytes = Replay::new(game, notes)
        .encode()
        .map_err(|fault| Problem::new(&path.to_string_lossy(), fault))?;
    tanchi_host::write_file(path, &bytes)
}
