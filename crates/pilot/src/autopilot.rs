//! The autopilot: the best pilot for whatever game it is shown.

use tanchi_rules::{Ahead, Boss, Cell, Direction, Field, Tile};

use crate::explorer::Explorer;
use crate::fill::Filler;
use crate::rival::{Rival, Strength};

/// Steers the snake in seat 0. It fills an open board, and plays any other for its goal.
///
/// It needs no notice of a new game or of moves that a player made, and the same positions in
/// the same order always get the same answers.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    filler: Filler,
    /// Only while the filler has no move, so that it never judges by a stale history.
    explorer: Option<Explorer>,
    /// Against a boss, which the other two would take no notice of.
    duellist: Option<Rival>,
}

impl Autopilot {
    /// An autopilot that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The next move.
    pub fn choose(&mut self, field: &Field) -> Direction {
        if field.rules().boss.is_some() {
            return self
                .duellist
                .get_or_insert_with(|| Rival::new(Strength::Hard))
                .choose(field, 0);
        }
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
        if field.rules().boss.is_some() {
            return self.path_in_duel(field);
        }
        self.filler.path(field).unwrap_or_else(|| self.explorer.get_or_insert_default().path(field))
    }

    /// The duellist plans only one move. The way on to the food is shown when it starts with that.
    fn path_in_duel(&mut self, field: &Field) -> Vec<Cell> {
        let (board, head) = (field.board(), field.snakes()[0].head());
        let Ahead::Cell(next) = board.ahead(head, self.choose(field)) else { return Vec::new() };
        let route = Explorer::new().path(field);
        let is_clear = |&cell: &Cell| board.tile(cell) != Tile::Body(Boss::SEAT as u8);
        let onward = route.strip_prefix(&[next]).unwrap_or_default();
        std::iter::once(next).chain(onward.iter().copied().take_while(is_clear)).collect()
    }
}
