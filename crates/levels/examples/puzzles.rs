//! Solves every built-in puzzle, and prints its par and what finding it cost.

use std::time::{Duration, Instant};

use tanchi_levels::puzzles;
use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::Game;

fn main() {
    println!("| puzzle | par | positions | slices | ms in all | ms in the longest slice |");
    println!("|---|---|---|---|---|---|");
    for puzzle in puzzles::all() {
        let rules = puzzle.board.level().puzzle().expect("it is a puzzle");
        let start = Game::new(rules, 0).expect("it can be played");
        let (mut solver, mut slices) = (Solver::new(&start, Solver::POSITIONS), Vec::new());
        while solver.verdict().is_none() {
            let started = Instant::now();
            solver.advance();
            slices.push(started.elapsed());
        }
        let par = match solver.finish() {
            Verdict::Solved(moves) => moves.len().to_string(),
            other => format!("{other:?}"),
        };
        let [all, longest] =
            [slices.iter().sum(), slices.iter().copied().max().unwrap_or_default()]
                .map(|time: Duration| time.as_secs_f64() * 1000.0);
        let (id, positions, slices) = (puzzle.board.id, solver.positions(), slices.len());
        println!("| {id} | {par} | {positions} | {slices} | {all:.1} | {longest:.1} |");
    }
}
