//! The autopilot: the best pilot for whatever game it is shown.

use tanchi_rules::{Cell, Direction, Field};

use crate::explorer::Explorer;
use crate::fill::Filler;

/// Steers the snake in seat 0. It fills an open board, and plays any other for its goal.
///
/// It needs no notice of a new game or of moves that a player made, and the same positions in
/// the same order always get the same answers.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    filler: Filler,
    /// Only while the filler has no move, so that it never judges by a stale history.
    explorer: Option<Explorer>,
}

impl Autopilot {
    /// An autopilot that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The next move.
    pub fn choose(&mut self, field: &Field) -> Direction {
        match self.filler.choose(field) {
            Some(way) => {
                self.explorer = None;
                way
            }
            None => self.explorer.get_or_insert_default().choose(field),
        }
    }

    /// The cells that it suggests, from the one after the head up to the food. If it sees no
    /// safe way there yet, the path stops short.
    pub fn path(&mut self, field: &Field) -> Vec<Cell> {
        self.filler.path(field).unwrap_or_else(|| self.explorer.get_or_insert_default().path(field))
    }
}
