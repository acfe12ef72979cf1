//! The part of a game that snakes move on and twists change.

use crate::board::{Ahead, Board};
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::rules::Rules;
use crate::snake::Snake;
use crate::thing::Tile;

/// The cells that a snake loses when it is hurt, and the length that it always keeps.
const SHRINKS_BY: usize = 3;
const SHORTEST: usize = 2;

/// Where a head could be before its player has had time to answer something new.
const REACTION: Reach = Reach { any_way: 3, straight_on: 6 };

/// The cells that a head can come to in so many moves.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) any_way: u8,
    pub(crate) straight_on: u8,
}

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
                Tile::Body(owner) => {
                    let owner = &self.snakes[usize::from(owner)];
                    owner.tail() == cell && owner.stacked == 0
                }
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
        // Walls round something that will go would leave its cell shut in for ever.
        let will_go = |near: &Cell| self.board.tile(*near).will_go();
        !self.is_near_a_head(cell)
            && self.board.can_spare(cell)
            && !self.board.ring(cell).iter().flatten().any(will_go)
    }

    /// Whether an obstacle that appeared on `cell` would come too suddenly for some snake. Unlike
    /// the rule of [`Self::suits_a_hazard`], which old replays depend on, this follows portals.
    pub(crate) fn would_startle(&self, cell: Cell) -> bool {
        self.is_within(REACTION, cell)
    }

    /// Whether any head has `cell` within that reach, across borders and through portals.
    pub(crate) fn is_within(&self, reach: Reach, cell: Cell) -> bool {
        let mut living = self.snakes.iter().filter(|snake| snake.is_alive());
        living.any(|snake| self.leads_to(cell, snake.head(), snake.heading, reach))
    }

    fn leads_to(&self, goal: Cell, from: Cell, heading: Direction, reach: Reach) -> bool {
        let goes_on = |way: Direction, moves: u8| {
            let Ahead::Cell(next) = self.board.ahead(from, way) else { return false };
            let rest = Reach { any_way: reach.any_way.saturating_sub(1), straight_on: moves - 1 };
            let may_open = self.board.tile(next).is_floor() || self.board.tile(next).will_go();
            next == goal || (may_open && self.leads_to(goal, next, way, rest))
        };
        let (right, left) = (heading.clockwise(), heading.clockwise().opposite());
        [(heading, reach.straight_on), (right, reach.any_way), (left, reach.any_way)]
            .into_iter()
            .any(|(way, moves)| moves > 0 && goes_on(way, moves))
    }

    /// Shrinks a snake, and takes the points of one food from it. Returns those that it had to lose.
    pub(crate) fn hurt(&mut self, seat: usize) -> u32 {
        let snake = &mut self.snakes[seat];
        let keep = snake.length().saturating_sub(SHRINKS_BY).max(SHORTEST);
        snake.cells().skip(keep).for_each(|lost| self.board.set(lost, Tile::Free));
        snake.body.truncate(keep);
        let points = snake.score.min(self.rules.mode.row().points_a_food);
        snake.score -= points;
        points
    }

    /// Lays a food on `cell`, which must be free.
    pub(crate) fn put_food(&mut self, cell: Cell) {
        self.board.set(cell, Tile::Food);
        self.food.push(cell);
    }

    /// Moves the food at that place in the list by one cell, if the cell is free.
    pub(crate) fn nudge_food(&mut self, place: usize, way: Direction) -> Option<Event> {
        let from = self.food[place];
        let to = self.board.beside(from, way).filter(|&to| self.board.tile(to) == Tile::Free)?;
        self.board.set(from, Tile::Free);
        self.board.set(to, Tile::Food);
        self.food[place] = to;
        Some(Event::FoodMoved { from, to })
    }
}
