//! A game's rules and its look as data, which is how replays, links and rooms carry them.

mod decor;
mod placed;
mod rules;

pub use decor::StoredDecor;
pub use rules::{StoredRules, is_default, known, short_list};

/// What was read holds something that no version of the game writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;
