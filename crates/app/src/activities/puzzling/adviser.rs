//! Hints: the next steps of a shortest solution, or how far back the last chance was.

use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::{Ahead, Cell, Direction, Event};

use super::trail::Trail;

/// One hint shows this many steps.
const STEPS_SHOWN: usize = 4;

/// What can be said of the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    Thinking,
    Way {
        steps_left: usize,
    },
    /// It can't be won any more. How many steps must be undone takes longer to find.
    Lost {
        undo: Option<usize>,
    },
    Unsolvable,
    GaveUp {
        positions: usize,
    },
}

/// The answer to one request for a hint, for as long as it holds.
pub(super) struct Adviser {
    /// The moves that had been made by then.
    asked_at: Trail,
    state: State,
}

enum State {
    Searching(Solver),
    Found {
        solution: Vec<Direction>,
        shown: usize,
    },
    /// The first hopeless position came after `earliest` steps or more, and `latest` at most.
    Lost {
        earliest: usize,
        latest: usize,
        halfway: Option<Solver>,
    },
    GaveUp {
        positions: usize,
    },
}

impl Adviser {
    pub(super) fn new(trail: &Trail) -> Self {
        let state = State::Searching(Solver::new(trail.game(), Solver::POSITIONS));
        Self { asked_at: trail.clone(), state }
    }

    /// Whether its answer is still about the position that `trail` has come to.
    pub(super) fn holds_for(&self, trail: &Trail) -> bool {
        let asked_at = self.asked_at.moves();
        match (&self.state, trail.moves().strip_prefix(asked_at)) {
            (State::Lost { latest, .. }, _) => trail.moves().starts_with(&asked_at[..*latest]),
            (State::Found { solution, .. }, Some(since)) => solution.starts_with(since),
            (_, since) => since.is_some_and(<[_]>::is_empty),
        }
    }

    /// Answers another request from what it already knows.
    pub(super) fn show_more(&mut self, trail: &Trail) {
        let followed = self.steps_followed(trail);
        if let State::Found { shown, .. } = &mut self.state {
            *shown = followed + STEPS_SHOWN;
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(self.state, State::Searching(_) | State::Lost { halfway: Some(_), .. })
    }

    /// Does one slice of the search.
    pub(super) fn advance(&mut self) {
        self.state = match &mut self.state {
            State::Searching(solver) => match solver.advance().cloned() {
                Some(Verdict::Solved(solution)) => State::Found { solution, shown: STEPS_SHOWN },
                Some(Verdict::Hopeless) => self.lost_between(0, self.asked_at.moves().len()),
                Some(Verdict::GaveUp { positions }) => State::GaveUp { positions },
                None => return,
            },
            &mut State::Lost { earliest, latest, halfway: Some(ref mut solver) } => {
                let middle = earliest.midpoint(latest);
                match solver.advance() {
                    Some(Verdict::Solved(_)) => self.lost_between(middle + 1, latest),
                    Some(Verdict::Hopeless) => self.lost_between(earliest, middle),
                    Some(Verdict::GaveUp { .. }) => State::Lost { earliest, latest, halfway: None },
                    None => return,
                }
            }
            _ => return,
        }
    }

    /// All that follows a hopeless position is hopeless, so the first one is found by halving.
    fn lost_between(&self, earliest: usize, latest: usize) -> State {
        let halfway = (earliest < latest).then(|| self.asked_at.up_to(earliest.midpoint(latest)));
        let halfway = halfway.map(|trail| Solver::new(trail.game(), Solver::POSITIONS));
        State::Lost { earliest, latest, halfway }
    }

    fn steps_followed(&self, trail: &Trail) -> usize {
        trail.moves().len().saturating_sub(self.asked_at.moves().len())
    }

    pub(super) fn advice(&self, trail: &Trail) -> Option<Advice> {
        let followed = self.steps_followed(trail);
        Some(match self.state {
            State::Searching(_) => Advice::Thinking,
            State::Found { shown, .. } if followed >= shown => return None,
            State::Found { ref solution, .. } => {
                Advice::Way { steps_left: solution.len() - followed }
            }
            State::Lost { latest: 0, .. } => Advice::Unsolvable,
            State::Lost { earliest, latest, .. } => Advice::Lost {
                undo: (earliest == latest).then(|| trail.moves().len() + 1 - latest),
            },
            State::GaveUp { positions } => Advice::GaveUp { positions },
        })
    }

    /// The cells that the head should come to next.
    pub(super) fn path(&self, trail: &Trail) -> Vec<Cell> {
        let State::Found { solution, shown } = &self.state else { return Vec::new() };
        let (mut game, mut path) = (trail.game().clone(), Vec::new());
        for &way in solution.iter().take(*shown).skip(self.steps_followed(trail)) {
            let head = game.field().snakes()[0].head();
            let Ahead::Cell(cell) = game.field().board().ahead(head, way) else { break };
            path.push(cell);
            game.step(&[Some(way)]);
            // The rest would begin at the snake's other end.
            if game.events().contains(&Event::Flipped { seat: 0 }) {
                break;
            }
        }
        path
    }
}
