//! The built-in puzzles: eight chapters of five, each puzzle with its shortest solution's length.

mod chapters;

pub use chapters::CHAPTERS;
use tanchi_rules::Rules;

use crate::built_in::{BuiltIn, Text};

/// Puzzles that begin with something new, and get harder.
#[derive(Debug)]
pub struct Chapter {
    pub name: Text,
    pub puzzles: [Puzzle; Self::LENGTH],
}

#[derive(Debug)]
pub struct Puzzle {
    pub board: BuiltIn,
    /// The steps of a shortest solution.
    pub par: u64,
    /// What it is about, the chief thing first. A test shows that none can be bypassed.
    pub ideas: &'static [Idea],
}

/// Something that a puzzle teaches or tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Only how to move.
    Steps,
    Growth,
    /// Following right behind one's own tail.
    Tail,
    Shields,
    Order,
    Keys,
    Portals,
    Wrap,
    Currents,
    Crates,
    Flip,
}

impl Chapter {
    pub const LENGTH: usize = 5;
}

/// Every puzzle, in the order of the list.
pub fn all() -> impl Iterator<Item = &'static Puzzle> {
    CHAPTERS.iter().flat_map(|chapter| &chapter.puzzles)
}

/// The puzzle that `rules` are exactly those of, and its place.
pub fn find(rules: &Rules) -> Option<(usize, &'static Puzzle)> {
    let name = &rules.arena.layout()?.name;
    let namesake = all().enumerate().find(|(_, puzzle)| puzzle.board.name.en == name);
    namesake.filter(|(_, puzzle)| puzzle.board.level().puzzle().as_ref() == Some(rules))
}

/// The stars, from 1 to 3, for a solution of so many steps. With a hint, two are the most.
pub fn stars(steps: u64, par: u64, is_helped: bool) -> u8 {
    1 + u8::from(steps <= par + par / 3) + u8::from(steps <= par && !is_helped)
}
