//! The part of a game that snakes move on and twists change.

use crate::board::{Ahead, Board};
use crate::event::Event;
use crate::grid::{Cell, Direction};
use crate::marking::{Marking, Sides};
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
    /// The foods in locks and crates, which aren't in the list until they are freed.
    pub(crate) food_shut_away: usize,
}

impl Ground {
    /// The foods on the board, with those that are yet to be freed.
    #[inline]
    pub(crate) fn food_left(&self) -> usize {
        self.food.len() + self.food_shut_away
    }

    pub(crate) fn put_food(&mut self, cell: Cell) {
        self.board.set(cell, Tile::Food);
        self.food.push(cell);
    }

    /// Puts down a food that was shut away.
    pub(crate) fn free_food(&mut self, cell: Cell) {
        self.food_shut_away -= 1;
        self.put_food(cell);
    }

    /// What a head finds by coming to `cell` with that heading. What bars its way is a wall.
    #[inline]
    pub(crate) fn meets(&self, cell: Cell, heading: Direction) -> Tile {
        let is_barred = self.board.allows_markings() && self.is_barred(cell, heading);
        if is_barred { Tile::Wall } else { self.board.tile(cell) }
    }

    #[cold]
    fn is_barred(&self, cell: Cell, heading: Direction) -> bool {
        let is_unbreakable = self.board.tile(cell) == Tile::Crate && self.rules.has_fixed_food();
        self.board.bars(cell, heading)
            || (is_unbreakable && self.board.crate_landing(cell, heading).is_none())
    }

    /// Whether a snake would live through that move, if the other snakes only drew in their tails.
    pub(crate) fn is_safe(&self, seat: usize, direction: Direction) -> bool {
        let snake = &self.snakes[seat];
        let heading = snake.heading_after(Some(direction));
        match self.board.ahead(snake.head(), heading) {
            Ahead::Cell(cell) => match self.meets(cell, heading) {
                Tile::Body(owner) => {
                    self.is_tail(owner.into(), cell) && self.snakes[usize::from(owner)].stacked == 0
                }
                tile => tile.lets_in(),
            },
            Ahead::Border => false,
            Ahead::Anywhere => self.board.free_count() > 0,
        }
    }

    /// Whether the tail of the snake in `seat`, or of its twin, is on `cell`.
    pub(crate) fn is_tail(&self, seat: usize, cell: Cell) -> bool {
        self.board.weave().is_same(self.snakes[seat].tail(), cell)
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
        // Replays of the first edition depend on a rule that doesn't follow portals.
        !self.is_near_a_head(cell)
            && self.leaves_room(cell)
            && (self.rules.edition() == 1 || !self.would_startle(cell))
    }

    /// The same for what came after the first edition, and so can follow portals.
    pub(crate) fn suits_an_obstacle(&self, cell: Cell) -> bool {
        self.leaves_room(cell) && !self.would_startle(cell)
    }

    /// Whether a shield may appear on `cell`, where each of its open sides must face floor.
    pub(crate) fn suits_a_shield(&self, cell: Cell, open: Sides) -> bool {
        let is_floor = |near| self.board.tile(near).is_floor();
        open.iter().all(|side| self.board.beside(cell, side).is_some_and(is_floor))
            && self.suits_an_obstacle(cell)
    }

    fn leaves_room(&self, cell: Cell) -> bool {
        // Walls round something that will go would leave its cell shut in for ever.
        let will_go = |near: &Cell| self.board.tile(*near).will_go();
        self.board.can_spare(cell) && !self.board.ring(cell).iter().flatten().any(will_go)
    }

    /// Whether an obstacle that appeared on `cell` would come too suddenly for some snake.
    pub(crate) fn would_startle(&self, cell: Cell) -> bool {
        self.is_within(REACTION, cell)
    }

    /// Whether any head has `cell` within that reach, across borders, through portals and along
    /// currents.
    pub(crate) fn is_within(&self, reach: Reach, cell: Cell) -> bool {
        let mut living = self.snakes.iter().filter(|snake| snake.is_alive());
        living.any(|snake| self.leads_to(cell, snake.head(), snake.heading, reach))
    }

    fn leads_to(&self, goal: Cell, from: Cell, heading: Direction, reach: Reach) -> bool {
        let goes_on = |way: Direction, moves: u8| {
            let Ahead::Cell(next) = self.board.ahead(from, way) else { return false };
            let rest = Reach { any_way: reach.any_way.saturating_sub(1), straight_on: moves - 1 };
            let may_open = self.board.tile(next).is_floor() || self.board.tile(next).will_go();
            self.board.weave().is_same(next, goal)
                || (may_open && self.leads_to(goal, next, way, rest))
        };
        let heading = self.board.carries(from, heading).unwrap_or(heading);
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

    /// Moves the food at that place in the list by one cell, if the cell is free and its shield
    /// may go there.
    pub(crate) fn nudge_food(&mut self, place: usize, way: Direction) -> Option<Event> {
        let from = self.food[place];
        let to = self.board.beside(from, way).filter(|&to| self.board.tile(to) == Tile::Free)?;
        if let shield @ Marking::Shield(open) = self.board.marking(from) {
            self.board.mark(from, Marking::None);
            let fits = self.suits_a_shield(to, open);
            self.board.mark(if fits { to } else { from }, shield);
            if !fits {
                return None;
            }
        }
        self.board.set(from, Tile::Free);
        self.board.set(to, Tile::Food);
        self.food[place] = to;
        Some(Event::FoodMoved { from, to })
    }
}
