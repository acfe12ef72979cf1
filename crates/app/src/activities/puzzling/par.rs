//! The length of a puzzle's shortest solution.

use tanchi_levels::puzzles::Puzzle;
use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::Game;

/// A built-in puzzle states it. For any other it is worked out while the player thinks.
pub(super) enum Par {
    Steps(u64),
    Sought(Box<Solver>),
    Unsolvable,
    Unknown,
}

impl Par {
    pub(super) fn new(built_in: Option<&Puzzle>, start: &Game) -> Self {
        match built_in {
            Some(puzzle) => Self::Steps(puzzle.par),
            None => Self::Sought(Box::new(Solver::new(start, Solver::POSITIONS))),
        }
    }

    pub(super) fn steps(&self) -> Option<u64> {
        if let Self::Steps(steps) = *self { Some(steps) } else { None }
    }

    /// Does one slice of the search.
    pub(super) fn advance(&mut self) {
        let Self::Sought(solver) = self else { return };
        *self = match solver.advance() {
            Some(Verdict::Solved(moves)) => Self::Steps(moves.len() as u64),
            Some(Verdict::Hopeless) => Self::Unsolvable,
            Some(Verdict::GaveUp { .. }) => Self::Unknown,
            None => return,
        }
    }
}
