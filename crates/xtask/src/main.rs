//! Chores for people who work on Tanchi. Run `cargo xtask` for the list.

mod dist;
mod font;
mod licences;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

/// A chore's outcome. The error is a message for the person who ran it.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
usage: cargo xtask CHORE

  dist            make a tarball and a .deb for Linux, and a zip of the site, in target/dist
  dist --windows  make a zip for Windows there
  font [FOLDER]   cut the window's Chinese fonts from the Noto Sans CJK files in FOLDER
  web             build the game as a static site in target/web
  web --serve [PORT]
                  build it, and serve it to this machine alone";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["dist"] => dist::for_linux(),
        ["dist", "--windows"] => dist::for_windows(),
        ["font"] => font::cut(Path::new(font::DEBIAN_FOLDER)),
        ["font", folder] => font::cut(Path::new(folder)),
        ["web"] => web::build().map(drop),
        ["web", "--serve"] => web::build_and_serve(web::USUAL_PORT),
        ["web", "--serve", port] => web::build_and_serve(port),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A path inside the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn target_folder() -> Outcome<PathBuf> {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| repository("target"), PathBuf::from);
    fs::create_dir_all(&target)?;
    Ok(target.canonicalize()?)
}

fn cargo(arguments: &str) -> Outcome<Command> {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(repository("")).env("CARGO_TARGET_DIR", target_folder()?);
    command.args(arguments.split(' '));
    Ok(command)
}

/// Runs a program to its end, and fails if it does.
fn run(command: &mut Command) -> Outcome {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("can't run {program}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{program} failed: {status}").into()) }
}

/// Runs a program to its end, and returns what it printed.
fn output(command: &mut Command) -> Outcome<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("can't run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed: {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
