//! `tanchi solve`: the autopilot plays many games, on every core.

use std::time::{Duration, Instant};

use serde::Serialize;
use tanchi_app::{Driver, Seats};
use tanchi_host::{Failure, Flags};
use tanchi_rules::{Field, RecordedGame, Rulebook, Rules, Status};

use super::batch::Batch;
use super::{print, print_json, solve_puzzle};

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
    if rules.is_puzzle() {
        return solve_puzzle::run(flags, rules, options.decor());
    }
    if flags.matches.contains_id("positions") {
        return Err(Failure::BadCall(language.flag_is_for_puzzles("positions")));
    }
    let batch = Batch::new(flags, &options)?;
    let started = Instant::now();
    let played = batch.play(|| |game| play(&rules, batch.seed(game), &batch, flags))?;

    let summary = summarise(&played, started.elapsed());
    if flags.is_set("json") {
        return print_json(&summary, language);
    }
    let [mean, deviation, seconds] = [summary.mean_steps, summary.sd_steps, summary.seconds]
        .map(|figure| format!("{figure:.1}"));
    print(language.solve_summary(summary.won, summary.games, mean, deviation, seconds), language)
}

fn play(rules: &Rules, seed: u64, batch: &Batch, flags: Flags) -> Result<Played, Failure> {
    let mut game =
        RecordedGame::new(rules.clone(), seed).map_err(|error| flags.unplayable(error))?;
    let mut seats = Seats::new(rules, Driver::Computer, Default::default());
    let (started, mut progress) = (Instant::now(), Progress::default());
    while !game.game().field().is_over() && !progress.is_hopeless(game.game().field()) {
        game.step(&seats.take_turns(game.game().field()));
    }
    batch.record(&game, batch.notes(started.elapsed(), true))?;
    let field = game.game().field();
    Ok((field.status() == Status::Won, field.steps()))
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
