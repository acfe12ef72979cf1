//! Everything that a player can see of a game.

use crate::board::{Ahead, Board};
use crate::boss::Boss;
use crate::goal::{Goal, Progress};
use crate::grid::{Cell, Direction};
use crate::ground::Ground;
use crate::quest::{Exit, Quest, Unripe};
use crate::rulebook::Rulebook;
use crate::rules::{Rules, limits};
use crate::snake::{Crash, Death, Segment, Snake};
use crate::thing::{Thing, Tile};
use crate::twist::Twist;
use crate::twists::{self, Cracker, Gauge, Light, TwistsInPlay};

/// One for each seat that has a snake.
pub type Tails = [Option<Segment>; limits::SNAKES];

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

/// Why a lone snake's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Died(Death),
    HitTwin,
    HitUnripe,
    HitShutExit,
    OutOfTime,
    FilledBoard,
    Met(Goal),
    Left,
    OutEaten(Boss),
    /// The boss crashed.
    Outwitted(Boss),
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
    pub(crate) quest: Quest,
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

    /// Where each seat's tail is, so that the next step can be drawn as a slide.
    pub fn tails(&self) -> Tails {
        std::array::from_fn(|seat| self.snakes().get(seat)?.segments().back().copied())
    }

    /// Under `mirror`, the snake that moves opposite the only seat's.
    pub fn twin(&self) -> Option<Snake> {
        let board = self.board();
        board.weave().is_mirrored.then(|| self.snakes()[0].reflected(board.size()))
    }

    /// Oldest first.
    pub fn food(&self) -> &[Cell] {
        &self.ground.food
    }

    /// All that lies on the board: the food, oldest first, and then what the twists and the goal
    /// put there. Under `mirror`, a thing that has a reflection is followed by it.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let food = self.food().iter().copied().map(Thing::Food);
        let of_goal = self.unripe().map(Thing::Unripe).chain(self.exit().map(Thing::Exit));
        let (things, weave) = (food.chain(self.twists.things(&self.ground)), self.board().weave());
        things
            .chain(of_goal)
            .flat_map(move |thing| std::iter::once(thing).chain(thing.reflection(weave)))
    }

    /// The foods on the board, whether or not they can be eaten yet.
    pub fn food_left(&self) -> usize {
        self.ground.food_left() + self.quest.unripe.len()
    }

    /// The foods that wait their turn, the next first.
    pub fn unripe(&self) -> impl Iterator<Item = Unripe> {
        self.quest.unripe.iter().rev().copied()
    }

    pub fn exit(&self) -> Option<Exit> {
        self.quest.exit
    }

    /// How far a lone snake has got toward its goal.
    pub fn progress(&self) -> Option<Progress> {
        let (goal, eaten) = (self.rules().goal_in_play()?, self.snakes()[0].foods);
        let (done, needed) = match goal {
            Goal::Eat(foods) => (eaten, foods),
            Goal::All | Goal::InOrder => (eaten, eaten + self.food_left() as u32),
            Goal::Survive(steps) => (self.steps.try_into().unwrap_or(steps), steps),
        };
        Some(Progress { done: done.min(needed), needed })
    }

    /// How far the boss has got toward winning the duel.
    pub fn boss_progress(&self) -> Option<Progress> {
        let needed = Boss::appetite(self.rules().boss.and(self.rules().goal)?.meals()?);
        Some(Progress { done: self.snakes()[Boss::SEAT].foods, needed })
    }

    /// Whether one more meal would end the game, and win it.
    pub fn is_one_meal_from_winning(&self) -> bool {
        let counts_meals = !matches!(self.rules().goal, Some(Goal::Survive(_)));
        let is_last = self.progress().is_some_and(|it| it.done + 1 >= it.needed);
        counts_meals && is_last && self.exit().is_none()
    }

    /// The steps that a lone snake still has, if it must beat the clock.
    pub fn steps_left(&self) -> Option<u32> {
        let limit = self.rules().step_limit.filter(|_| !self.rules().is_versus())?;
        Some(u64::from(limit).saturating_sub(self.steps) as u32)
    }

    /// Why the first snake's game ended, once it has.
    pub fn finish(&self) -> Option<Finish> {
        if let Some(Crash { death, cell }) = self.snakes()[0].crash {
            let was_hit = |twin: Snake| twin.cells().any(|it| Some(it) == cell);
            return Some(match (death, cell.map(|cell| self.board().tile(cell))) {
                (Death::Itself, _) if self.twin().is_some_and(was_hit) => Finish::HitTwin,
                (Death::Wall, Some(Tile::Unripe)) => Finish::HitUnripe,
                (Death::Wall, Some(Tile::Gate)) => Finish::HitShutExit,
                _ => Finish::Died(death),
            });
        }
        let boss = self.rules().boss;
        let crashed_boss = boss.filter(|_| !self.snakes()[Boss::SEAT].is_alive());
        Some(match (self.ending?, self.rules().goal) {
            (Ending::NoWinner, _) => Finish::OutOfTime,
            (Ending::WonBy(Boss::SEAT), _) if let Some(boss) = boss => Finish::OutEaten(boss),
            _ if let Some(boss) = crashed_boss => Finish::Outwitted(boss),
            _ if self.exit().is_some() => Finish::Left,
            (_, Some(goal)) if goal.fixes_the_food() || self.food_left() > 0 => Finish::Met(goal),
            _ => Finish::FilledBoard,
        })
    }

    /// The firecrackers whose fuses are burning.
    pub fn lit_crackers(&self) -> impl Iterator<Item = Cracker> {
        // Listing the things may search the board, which other games needn't pay for.
        let things = self.rules().may_show(Twist::Crackers).then(|| self.things());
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
        (self.rules().rulebook == Rulebook::Tanchi && self.rules().boss.is_none())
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
        let is_struck = |cell| self.board().weave().images(cell).any(|it| self.twists.strike(it));
        self.ground.is_safe(seat, direction)
            && !matches!(ahead, Ahead::Cell(cell) if is_struck(cell))
    }

    /// Whether that move isn't safe, in a game where no twist forgives a crash.
    pub fn is_fatal(&self, seat: usize, direction: Direction) -> bool {
        !self.is_safe(seat, direction) && !twists::forgive_crashes(self.rules())
    }
}
