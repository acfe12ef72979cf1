//! The benchmarks behind docs/performance.md. Each prints a table.
//!
//! ```text
//! cargo run --release -p tanchi-bench -- bots
//! cargo run --release -p tanchi-bench -- engine
//! cargo run --release -p tanchi-bench -- replays
//! cargo run --release -p tanchi-bench -- rooms
//! cargo run --release -p tanchi-bench -- terminal
//! ```

#[cfg(target_os = "linux")]
mod bots;
#[cfg(target_os = "linux")]
mod engine;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod replays;
#[cfg(target_os = "linux")]
mod rooms;
#[cfg(target_os = "linux")]
mod terminal;

use std::process::ExitCode;

/// The error is a message for the person who ran the benchmark.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    let outcome: Outcome = match std::env::args().nth(1).as_deref() {
        #[cfg(target_os = "linux")]
        Some("bots") => bots::report(),
        #[cfg(target_os = "linux")]
        Some("bot") => bots::play(std::env::args().nth(2).is_some_and(|manner| manner == "talks")),
        #[cfg(target_os = "linux")]
        Some("engine") => engine::report(),
        #[cfg(target_os = "linux")]
        Some("replays") => replays::report(),
        #[cfg(target_os = "linux")]
        Some("replay") => replays::open(std::env::args_os().nth(2).unwrap_or_default().as_ref()),
        #[cfg(target_os = "linux")]
        Some("rooms") => rooms::report(),
        #[cfg(target_os = "linux")]
        Some("terminal") => terminal::report(),
        _ => Err("give `bots`, `engine`, `replays`, `rooms` or `terminal`; all need Linux".into()),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("tanchi-bench: {error}");
    ExitCode::FAILURE
}
