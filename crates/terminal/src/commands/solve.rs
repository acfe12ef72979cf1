//! `tanchi solve`: the autopilot plays many games, on every core.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use indicatif::ProgressBar;
use serde::Serialize;
use tanchi_app::{Driver, Fault, Notes, Problem, Seats, Store, WallTime};
use tanchi_host::{Disk, Failure, Flags};
use tanchi_levels::Decor;
use tanchi_rules::{Field, RecordedGame, Rulebook, Rules, Status};

use super::{print, print_json, stream_failure, write_replay};

const DEFAULT_GAMES: u64 = 10;
const MOST_GAMES: u64 = 10_000_000;
const MOST_JOBS: usize = 256;
/// A game in which the snake could have gone round the board this often without eating is stuck.
const HUNGRY_LAPS: u64 = 100;
/// A snake that eats and shrinks by turns is stuck too, but it is given at least this many steps
/// to grow longer than it has been: on a small board, luck often fills the last cells.
const STUNTED_STEPS: u64 = 100_000;

#[derive(Serialize)]
struct Summary {
    games: u64,
    won: u64,
    mean_steps: f64,
    sd_steps: f64,
    seconds: f64,
}

/// What the threads share.
struct Batch<'a> {
    flags: Flags<'a>,
    rules: Rules,
    decor: Decor,
    first_seed: u64,
    games: u64,
    folder: Option<&'a Path>,
    date: WallTime,
    next_game: AtomicU64,
    progress: ProgressBar,
}

/// Whether a game was won, and its steps.
type Played = (bool, u64);

/// The most foods and the greatest length so far, each with the step on which it was reached.
#[derive(Default)]
struct Progress {
    foods: (usize, u64),
    length: (usize, u64),
}

impl Progress {
    /// Call it before every step.
    fn is_hopeless(&mut self, field: &Field) -> bool {
        let snake = &field.snakes()[0];
        let steps_since = |record: &mut (usize, u64), now: usize| {
            if now > record.0 {
                *record = (now, field.steps());
            }
            field.steps() - record.1
        };
        let patience = HUNGRY_LAPS * field.board().size().area() as u64;
        let is_hungry = steps_since(&mut self.foods, snake.foods() as usize) >= patience;
        let is_stunted =
            steps_since(&mut self.length, snake.length()) >= patience.max(STUNTED_STEPS);
        // Every meal brings a goal nearer, whatever the length.
        is_hungry || (is_stunted && !field.rules().has_task())
    }
}

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    let (language, options) = (flags.language, flags.game()?);
    let rules = options.rules().map_err(|error| flags.unplayable(error))?;
    if rules.is_versus() {
        return Err(Failure::BadCall(language.solve_is_solo()));
    }
    if rules.rulebook == Rulebook::Battlesnake {
        return Err(Failure::BadCall(language.solve_has_no_win()));
    }
    if !rules.has_task()
        && rules.max_length.is_some_and(|max| (max as usize) < rules.arena.size().area())
    {
        return Err(Failure::BadCall(language.solve_cannot_end()));
    }
    let games = flags.number("games", 1..=MOST_GAMES)?.unwrap_or(DEFAULT_GAMES);
    let jobs = flags
        .number("jobs", 1..=MOST_JOBS)?
        .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let folder = flags.path("record");
    if let Some(folder) = folder {
        let problem = |error: std::io::Error| {
            Problem::new(&folder.to_string_lossy(), Fault::Unwritable(error.into()))
        };
        fs::create_dir_all(folder).map_err(|error| flags.bad_file(problem(error)))?;
    }

    let mut machine = Store::new(Disk::locate());
    let (first_seed, date) =
        (options.seed.unwrap_or_else(|| machine.fresh_seed()), machine.wall_time());
    // The bar draws itself only if standard error is a terminal.
    let batch = Batch {
        flags,
        rules,
        decor: options.decor(),
        first_seed,
        games,
        folder,
        date,
        next_game: 0.into(),
        progress: ProgressBar::new(games),
    };
    let started = Instant::now();
    let played = batch.play_on_threads(jobs.min(games as usize));
    batch.progress.finish_and_clear();

    let summary = summarise(&played?, started.elapsed());
    if flags.is_set("json") {
        return print_json(&summary, language);
    }
    let [mean, deviation, seconds] = [summary.mean_steps, summary.sd_steps, summary.seconds]
        .map(|figure| format!("{figure:.1}"));
    print(language.solve_summary(summary.won, summary.games, mean, deviation, seconds), language)
}

impl Batch<'_> {
    fn play_on_threads(&self, jobs: usize) -> Result<Vec<Played>, Failure> {
        self.progress.tick();
        thread::scope(|scope| {
            let threads =
                (1..jobs).map(|_| thread::Builder::new().spawn_scoped(scope, || self.play_share()));
            let threads: Vec<_> = threads
                .collect::<Result<_, _>>()
                .map_err(|error| stream_failure(error, self.flags.language))?;
            let mut played = self.play_share()?;
            for thread in threads {
                played.extend(
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                );
            }
            Ok(played)
        })
    }

    /// Takes games until none is left. A failure takes them all, which stops the other threads.
    fn play_share(&self) -> Result<Vec<Played>, Failure> {
        let take = || {
            Some(self.next_game.fetch_add(1, Ordering::Relaxed)).filter(|&game| game < self.games)
        };
        let played: Result<_, _> = std::iter::from_fn(take)
            .map(|game| self.play(self.first_seed.wrapping_add(game)))
            .collect();
        played.inspect_err(|_| self.next_game.store(self.games, Ordering::Relaxed))
    }

    fn play(&self, seed: u64) -> Result<Played, Failure> {
        let mut game = RecordedGame::new(self.rules.clone(), seed)
            .map_err(|error| self.flags.unplayable(error))?;
        let mut seats = Seats::new(&self.rules, Driver::Computer, Default::default());
        let (started, mut progress) = (Instant::now(), Progress::default());
        while !game.game().field().is_over() && !progress.is_hopeless(game.game().field()) {
            game.step(&seats.take_turns(game.game().field()));
        }
        if let Some(folder) = self.folder {
            let path = folder.join(format!("{seed}{}", tanchi_app::Replay::SUFFIX));
            let mut notes = Notes::of_program(started.elapsed(), self.date, true);
            notes.decor = self.decor.clone();
            write_replay(&path, &game, notes).map_err(|problem| self.flags.bad_file(problem))?;
        }
        self.progress.inc(1);
        let field = game.game().field();
        Ok((field.status() == Status::Won, field.steps()))
    }
}

fn summarise(played: &[Played], time: Duration) -> Summary {
    // Whole-number sums don't depend on the order in which the threads finished.
    let games = played.len() as u128;
    let sum: u128 = played.iter().map(|&(_, steps)| u128::from(steps)).sum();
    let squares: u128 = played.iter().map(|&(_, steps)| u128::from(steps).pow(2)).sum();
    let variance = (games * squares - sum * sum) as f64 / (games * (games - 1)).max(1) as f64;
    Summary {
        games: games as u64,
        won: played.iter().filter(|(won, _)| *won).count() as u64,
        mean_steps: sum as f64 / games as f64,
        sd_steps: variance.sqrt(),
        seconds: time.as_secs_f64(),
    }
}
