//! Whether the puzzle in the editor can be solved, worked out again after every change.

use tanchi_levels::Level;
use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::{Game, Mode, RecordedGame, Rules};

use super::draft;
use crate::protocol::BannerKind;
use crate::store::{Notes, Replay};
use crate::text::Language;

#[derive(Default)]
pub(super) struct Proof {
    /// The puzzle and its search, while the level is a puzzle that can be played.
    search: Option<(Rules, Solver)>,
}

impl Proof {
    /// Begins again, unless `level` is still the same puzzle.
    pub(super) fn keep_up_with(&mut self, level: &Level) {
        let puzzle = level.puzzle();
        if puzzle.as_ref() != self.search.as_ref().map(|(rules, _)| rules) {
            self.search = puzzle.and_then(|rules| {
                let start = Game::new(rules.clone(), 0).ok()?;
                Some((rules, Solver::new(&start, Solver::POSITIONS)))
            });
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.search.as_ref().is_some_and(|(_, solver)| solver.verdict().is_none())
    }

    /// Does one slice of the search.
    pub(super) fn advance(&mut self) {
        self.search.iter_mut().for_each(|(_, solver)| _ = solver.advance());
    }

    /// What to tell the author of a level that is meant to be a puzzle.
    pub(super) fn report(&self, level: &Level, language: Language) -> Option<(BannerKind, String)> {
        let Some((_, solver)) = &self.search else {
            let rules = level.rules(Rules::new(Mode::Steady));
            let reason = rules.why_no_puzzle().filter(|_| draft::is_meant_as_puzzle(level))?;
            return Some((BannerKind::Problem, language.no_puzzle(reason)));
        };
        Some(match solver.verdict() {
            None => (BannerKind::Prompt, language.thinking()),
            Some(solved @ Verdict::Solved(_)) => (BannerKind::Prompt, language.verdict(solved)),
            Some(unsolved) => (BannerKind::Problem, language.verdict(unsolved)),
        })
    }

    /// Why there is no solution to watch, if the level is a puzzle.
    pub(super) fn why_no_solution(&self, language: Language) -> Option<String> {
        match self.search.as_ref()?.1.verdict() {
            None => Some(language.thinking()),
            Some(Verdict::Solved(_)) => None,
            Some(unsolved) => Some(language.verdict(unsolved)),
        }
    }

    pub(super) fn solution(&self, level: &Level) -> Option<Replay> {
        let (rules, solver) = self.search.as_ref()?;
        let Verdict::Solved(moves) = solver.verdict()? else { return None };
        let mut game = RecordedGame::new(rules.clone(), 0).ok()?;
        moves.iter().for_each(|&way| game.step(&[Some(way)]));
        let notes = Notes { assisted: true, decor: level.decor.clone(), ..Notes::default() };
        Some(Replay::new(&game, notes))
    }
}
