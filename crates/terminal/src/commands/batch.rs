//! Many games on many threads, for `solve` and `match`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, thread};

use indicatif::ProgressBar;
use tanchi_app::{Fault, GameOptions, Notes, Problem, Replay, Store, WallTime};
use tanchi_host::{Disk, Failure, Flags};
use tanchi_levels::Decor;
use tanchi_rules::RecordedGame;

use super::{stream_failure, warn, write_replay};

const DEFAULT_GAMES: u64 = 10;
pub(super) const MOST_GAMES: u64 = 10_000_000;
const MOST_JOBS: usize = 256;
/// The seed of a bad game is there to be typed again.
const SHORT_SEEDS: u64 = 1_000_000;

/// What `--games`, `--jobs`, `--seed` and `--record` ask for, and how far that has got.
pub(super) struct Batch<'a> {
    flags: Flags<'a>,
    pub(super) games: u64,
    pub(super) first_seed: u64,
    jobs: Option<usize>,
    decor: Decor,
    date: WallTime,
    next_game: AtomicU64,
    /// It draws itself only if standard error is a terminal.
    progress: ProgressBar,
}

impl<'a> Batch<'a> {
    pub(super) fn new(flags: Flags<'a>, options: &GameOptions) -> Result<Self, Failure> {
        let games = flags.number("games", 1..=MOST_GAMES)?.unwrap_or(DEFAULT_GAMES);
        let jobs = flags.number("jobs", 1..=MOST_JOBS)?;
        flags.path("record").map(|folder| make_folder(folder, flags)).transpose()?;
        let mut machine = Store::new(Disk::locate());
        Ok(Self {
            flags,
            games,
            first_seed: options.seed.unwrap_or_else(|| machine.fresh_seed() % SHORT_SEEDS),
            jobs,
            decor: options.decor(),
            date: machine.wall_time(),
            next_game: 0.into(),
            progress: ProgressBar::new(games),
        })
    }

    /// Plays one game at a time, unless `--jobs` says otherwise.
    pub(super) fn prefer_one_job(&mut self) {
        self.jobs.get_or_insert(1);
    }

    pub(super) fn seed(&self, game: u64) -> u64 {
        self.first_seed.wrapping_add(game)
    }

    /// Plays every game. Each thread makes a player, and calls it with the numbers of its games.
    pub(super) fn play<T: Send, P: FnMut(u64) -> Result<T, Failure>>(
        &self,
        make_player: impl Fn() -> P + Sync,
    ) -> Result<Vec<T>, Failure> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.unwrap_or_else(cores).min(self.games as usize);
        self.progress.tick();
        let played = thread::scope(|scope| {
            let play_share = || self.play_share(make_player());
            let threads = (1..jobs).map(|_| thread::Builder::new().spawn_scoped(scope, play_share));
            let threads: Vec<_> = threads
                .collect::<Result<_, _>>()
                .map_err(|error| stream_failure(error, self.flags.language))?;
            let mut played = play_share()?;
            for thread in threads {
                played.extend(
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                );
            }
            Ok(played)
        });
        self.progress.finish_and_clear();
        played
    }

    /// Takes games until none is left. A failure takes them all, which stops the other threads.
    fn play_share<T>(
        &self,
        play: impl FnMut(u64) -> Result<T, Failure>,
    ) -> Result<Vec<T>, Failure> {
        let take = || {
            Some(self.next_game.fetch_add(1, Ordering::Relaxed)).filter(|&game| game < self.games)
        };
        let played = std::iter::from_fn(take).map(play).inspect(|_| self.progress.inc(1));
        let played: Result<_, _> = played.collect();
        played.inspect_err(|_| self.next_game.store(self.games, Ordering::Relaxed))
    }

    /// Prints a warning above the progress bar.
    pub(super) fn warn(&self, message: String) {
        self.progress.suspend(|| warn(message));
    }

    /// The notes of a game that took so long to play.
    pub(super) fn notes(&self, played: Duration, assisted: bool) -> Notes {
        let mut notes = Notes::of_program(played, self.date, assisted);
        notes.decor = self.decor.clone();
        notes
    }

    /// Writes the game's replay, if `--record` asks for it.
    pub(super) fn record(&self, game: &RecordedGame, notes: Notes) -> Result<(), Failure> {
        let Some(folder) = self.flags.path("record") else { return Ok(()) };
        write_replay(&replay_path(folder, game.game().seed()), game, notes)
            .map_err(|problem| self.flags.bad_file(problem))
    }
}

pub(super) fn make_folder(folder: &Path, flags: Flags) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        flags.bad_file(Problem::new(&folder.to_string_lossy(), Fault::Unwritable(error.into())))
    })
}

/// A folder of replays names each after its seed.
pub(super) fn replay_path(folder: &Path, seed: u64) -> PathBuf {
    folder.join(format!("{seed}{}", Replay::SUFFIX))
}
