//! `tanchi solve --level`, for a puzzle: one shortest solution, or why there is none.

use std::time::Instant;

use serde::Serialize;
use tanchi_app::{Notes, Replay, Store};
use tanchi_host::{Disk, Failure, Flags};
use tanchi_levels::Decor;
use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::{RecordedGame, Rules};

use super::batch::make_folder;
use super::{print, print_json, write_replay};

const DEFAULT_POSITIONS: usize = 5_000_000;
const MOST_POSITIONS: usize = 100_000_000;

#[derive(Serialize)]
struct Answer {
    result: &'static str,
    steps: Option<usize>,
    moves: Option<Vec<&'static str>>,
    positions: usize,
    seconds: f64,
}

pub(super) fn run(flags: Flags, rules: Rules, decor: Decor) -> Result<(), Failure> {
    let language = flags.language;
    if let Some(flag) = ["games", "jobs"].into_iter().find(|flag| flags.matches.contains_id(flag)) {
        return Err(Failure::BadCall(language.flag_is_not_for_puzzles(flag)));
    }
    let folder = flags.path("record");
    folder.map(|folder| make_folder(folder, flags)).transpose()?;
    let most_positions = flags.number("positions", 1..=MOST_POSITIONS)?;
    let mut game = RecordedGame::new(rules, 0).map_err(|error| flags.unplayable(error))?;
    let started = Instant::now();
    let mut solver = Solver::new(game.game(), most_positions.unwrap_or(DEFAULT_POSITIONS));
    let verdict = solver.finish();
    let (result, moves) = match &verdict {
        Verdict::Solved(moves) => ("solved", Some(moves)),
        Verdict::Hopeless => ("unsolvable", None),
        Verdict::GaveUp { .. } => ("gave_up", None),
    };

    if let Some((folder, moves)) = folder.zip(moves) {
        moves.iter().for_each(|&way| game.step(&[Some(way)]));
        let date = Store::new(Disk::locate()).wall_time();
        let mut notes = Notes::of_program(started.elapsed(), date, true);
        notes.decor = decor;
        let path = folder.join(format!("solution{}", Replay::SUFFIX));
        write_replay(&path, &game, notes).map_err(|problem| flags.bad_file(problem))?;
    }
    if flags.is_set("json") {
        let answer = Answer {
            result,
            steps: moves.map(Vec::len),
            moves: moves.map(|moves| moves.iter().map(|way| way.id()).collect()),
            positions: solver.positions(),
            seconds: started.elapsed().as_secs_f64(),
        };
        return print_json(&answer, language);
    }
    print(language.verdict(&verdict), language)?;
    moves.map_or(Ok(()), |moves| print(language.moves(moves), language))
}
