//! Everything that a player can see of a game.

use crate::board::{Ahead, Board};
use crate::grid::{Cell, Direction};
use crate::ground::Ground;
use crate::rulebook::Rulebook;
use crate::rules::{Rules, limits};
use crate::snake::Snake;
use crate::thing::Thing;
use crate::twist::Twist;
use crate::twists::{self, Cracker, Gauge, Light, TwistsInPlay};

/// How a game stands for its players as one side. [`Field::winner`] takes no side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Lost,
    Won,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    WonBy(usize),
    NoWinner,
}

/// How a round between several snakes ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    Winner(usize),
    Draw,
}

/// The visible state of a game. The seed isn't here, so an autopilot or a rival that is handed
/// a `Field` has no way to know where the next food will fall.
#[derive(Clone, Debug)]
pub struct Field {
    pub(crate) ground: Ground,
    pub(crate) twists: TwistsInPlay,
    pub(crate) stage: u32,
    pub(crate) ending: Option<Ending>,
    pub(crate) steps: u64,
    pub(crate) round: u32,
    pub(crate) round_steps: u64,
    pub(crate) round_result: Option<RoundResult>,
    pub(crate) wins: [u8; limits::SNAKES],
}

impl Field {
    pub fn rules(&self) -> &Rules {
        &self.ground.rules
    }

    pub fn board(&self) -> &Board {
        &self.ground.board
    }

    /// One snake a seat, the dead ones too. There is always at least one.
    pub fn snakes(&self) -> &[Snake] {
        &self.ground.snakes
    }

    /// Oldest first.
    pub fn food(&self) -> &[Cell] {
        &self.ground.food
    }

    /// All that lies on the board: the food, oldest first, and then what the twists put there.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.food().iter().copied().map(Thing::Food).chain(self.twists.things(&self.ground))
    }

    /// The firecrackers whose fuses are burning.
    pub fn lit_crackers(&self) -> impl Iterator<Item = Cracker> {
        // Listing the things may search the board, which other games needn't pay for.
        let things = self.rules().twists.has(Twist::Crackers).then(|| self.things());
        things.into_iter().flatten().filter_map(|thing| match thing {
            Thing::Cracker(cracker) => cracker.fuse.and(Some(cracker)),
            _ => None,
        })
    }

    /// What `twist` counts down for a snake: its health under `hunger`, its light under `night`,
    /// and the skin that it has yet to leave under `moult`.
    pub fn gauge(&self, twist: Twist, seat: usize) -> Option<Gauge> {
        self.twists.gauge(twist, seat)
    }

    /// The moves that a snake has left before it starves, under `hunger` or Battlesnake's rules.
    pub fn health(&self, seat: usize) -> Option<Gauge> {
        self.snakes().get(seat)?.health.or_else(|| self.gauge(Twist::Hunger, seat))
    }

    /// What is lit under `night`, or `None` where the whole board is in sight.
    pub fn light(&self) -> Option<Light> {
        Light::of(self)
    }

    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// The milliseconds to the next step, or `None` where keys make the steps.
    pub fn step_ms(&self) -> Option<u32> {
        self.ground.rules.step_ms(self.stage)
    }

    pub fn status(&self) -> Status {
        match self.ending {
            None => Status::Playing,
            Some(Ending::WonBy(seat)) if seat < self.rules().players => Status::Won,
            Some(_) => Status::Lost,
        }
    }

    /// The seat that won the game or the match, once one has.
    pub fn winner(&self) -> Option<usize> {
        match self.ending? {
            Ending::WonBy(seat) => Some(seat),
            Ending::NoWinner => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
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

    /// The steps until a round between several snakes goes to the longest, if it ever does.
    pub fn steps_left_in_round(&self) -> Option<u64> {
        (self.rules().rulebook == Rulebook::Tanchi)
            .then(|| limits::ROUND_STEPS.saturating_sub(self.round_steps))
    }

    /// Set once a round between several snakes has ended. If the match goes on, the next step
    /// sets the board up again.
    pub fn round_result(&self) -> Option<RoundResult> {
        self.round_result
    }

    /// The rounds that each seat has won.
    pub fn wins(&self) -> &[u8] {
        &self.wins[..self.ground.snakes.len()]
    }

    /// Whether a snake would live through that move, if the other snakes only drew in their tails.
    pub fn is_safe(&self, seat: usize, direction: Direction) -> bool {
        let snake = &self.ground.snakes[seat];
        let ahead = self.board().ahead(snake.head(), snake.heading_after(Some(direction)));
        self.ground.is_safe(seat, direction)
            && !matches!(ahead, Ahead::Cell(cell) if self.twists.strike(cell))
    }

    /// Whether that move isn't safe, in a game where no twist forgives a crash.
    pub fn is_fatal(&self, seat: usize, direction: Direction) -> bool {
        !self.is_safe(seat, direction) && !twists::forgive_crashes(self.rules())
    }
}
