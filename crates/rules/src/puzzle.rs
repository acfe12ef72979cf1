//! What makes a game a puzzle, and what counts as a move in one.

use crate::field::{Field, Status};
use crate::game::Game;
use crate::grid::Direction;
use crate::hashing;
use crate::rules::Rules;
use crate::twist::Twist;

/// What keeps a game from being a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    Timed,
    SeveralSnakes,
    FallingFood,
    RandomPortal,
    /// It draws on chance, or on something that the board doesn't show.
    Twist(Twist),
}

impl Twist {
    fn suits_a_puzzle(self) -> bool {
        use Twist::{Crates, Currents, Flip, Hunger, Keys, Night, Shields, Wrap, Zen};
        matches!(self, Wrap | Flip | Zen | Hunger | Night | Keys | Crates | Shields | Currents)
    }
}

impl Rules {
    /// Whether this is a game for one, with no clock and nothing left to chance.
    pub fn is_puzzle(&self) -> bool {
        self.why_no_puzzle().is_none()
    }

    pub fn why_no_puzzle(&self) -> Option<NoPuzzle> {
        let mut portals = self.arena.layout().into_iter().flat_map(|layout| &layout.portals);
        if self.mode.is_timed() {
            Some(NoPuzzle::Timed)
        } else if self.snakes() > 1 {
            Some(NoPuzzle::SeveralSnakes)
        } else if !self.has_fixed_food() {
            Some(NoPuzzle::FallingFood)
        } else if portals.any(|portal| portal.exit.is_none()) {
            Some(NoPuzzle::RandomPortal)
        } else {
            self.twists.iter().find(|twist| !twist.suits_a_puzzle()).map(NoPuzzle::Twist)
        }
    }
}

impl Game {
    /// A puzzle after one more step, unless the snake can't turn that way or would lose by it.
    pub fn after(&self, way: Direction) -> Option<Self> {
        let field = self.field();
        let is_heeded = !field.is_over() && field.snakes()[0].heading_after(Some(way)) == way;
        let mut next = (is_heeded && field.is_safe(0, way)).then(|| self.clone())?;
        next.step(&[Some(way)]);
        (next.field().status() != Status::Lost).then_some(next)
    }
}

impl Field {
    /// A hash that two positions of a puzzle share if they differ only in how they were reached.
    pub fn position_hash(&self) -> u64 {
        hashing::position(self)
    }
}
