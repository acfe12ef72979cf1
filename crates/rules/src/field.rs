//! Everything that a player can see of a game.

use crate::board::{Ahead, Board, Tile};
use crate::grid::{Cell, Direction};
use crate::rules::{Rules, limits};
use crate::snake::Snake;

/// How a game stands for its players. Against rivals, `Won` means that one of the players won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Lost,
    Won,
}

/// How a round between several snakes ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    Winner(usize),
    Draw,
}

/// The creature of the `bonus` twist, while it visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    pub steps_left: u32,
    /// The length of the whole visit.
    pub steps: u32,
}

/// The visible state of a game. The seed isn't here, so an autopilot or a rival that is handed
/// a `Field` has no way to know where the next food will fall.
#[derive(Clone, Debug)]
pub struct Field {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: Vec<Cell>,
    pub(crate) poison: Vec<Cell>,
    pub(crate) bonus: Option<Bonus>,
    pub(crate) stage: u32,
    pub(crate) status: Status,
    pub(crate) steps: u64,
    pub(crate) round: u32,
    pub(crate) round_steps: u64,
    pub(crate) round_result: Option<RoundResult>,
    pub(crate) wins: [u8; limits::SNAKES],
}

impl Field {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// One snake a seat, the dead ones too. There is always at least one.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    pub fn poison(&self) -> &[Cell] {
        &self.poison
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// The milliseconds to the next step, or `None` where keys make the steps.
    pub fn step_ms(&self) -> Option<u32> {
        self.rules.step_ms(self.stage)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// The steps of the whole game, over all its rounds.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The round of a match, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn round_steps(&self) -> u64 {
        self.round_steps
    }

    /// Set once a round between several snakes has ended. If the match goes on, the next step
    /// sets the board up again.
    pub fn round_result(&self) -> Option<RoundResult> {
        self.round_result
    }

    /// The rounds that each seat has won.
    pub fn wins(&self) -> &[u8] {
        &self.wins[..self.snakes.len()]
    }

    /// Whether a snake would live through that move, if the other snakes only drew in their tails.
    pub fn is_safe(&self, seat: usize, direction: Direction) -> bool {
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
    pub(crate) fn is_near_a_head(&self, cell: Cell) -> bool {
        self.snakes.iter().filter(|snake| snake.is_alive()).any(|snake| {
            let head = snake.head();
            head.distance(cell) <= 2
                || self.board.ring(head).contains(&Some(cell))
                || self.board.line(head, snake.heading).take(6).any(|ahead| ahead == cell)
        })
    }
}
