//! The part of a game that snakes move on and twists change.

use crate::board::{Ahead, Board};
use crate::grid::{Cell, Direction};
use crate::rules::Rules;
use crate::snake::Snake;
use crate::thing::Tile;

/// The board of one round, with its snakes and its food.
#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) snakes: Vec<Snake>,
    /// Oldest first.
    pub(crate) food: Vec<Cell>,
    /// How many foods lie on the board while there is room for them.
    pub(crate) food_wanted: usize,
}

impl Ground {
    /// Whether a snake would live through that move, if the other snakes only drew in their tails.
    pub(crate) fn is_safe(&self, seat: usize, direction: Direction) -> bool {
        let snake = &self.snakes[seat];
        match self.board.ahead(snake.head(), snake.heading_after(Some(direction))) {
            Ahead::Cell(cell) => match self.board.tile(cell) {
                Tile::Body(owner) => self.snakes[usize::from(owner)].tail() == cell,
                tile => tile.is_floor(),
            },
            Ahead::Border => false,
            Ahead::Anywhere => self.board.free_count() > 0,
        }
    }

    /// Whether something that appeared on `cell` would leave a snake no time to react.
    fn is_near_a_head(&self, cell: Cell) -> bool {
        self.snakes.iter().filter(|snake| snake.is_alive()).any(|snake| {
            let head = snake.head();
            head.distance(cell) <= 2
                || self.board.ring(head).contains(&Some(cell))
                || self.board.line(head, snake.heading).take(6).any(|ahead| ahead == cell)
        })
    }

    /// Whether something harmful may appear on `cell`: snakes have time to see it, and room to
    /// go round it.
    pub(crate) fn suits_a_hazard(&self, cell: Cell) -> bool {
        !self.is_near_a_head(cell) && self.board.can_spare(cell)
    }
}
