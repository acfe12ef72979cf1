//! A game, and the one function that moves it on.

use crate::board::{Ahead, Tile};
use crate::collisions::{self, Move};
use crate::field::{Field, RoundResult, Status};
use crate::grid::{Cell, Direction};
use crate::random::{Purpose, Random, mix};
use crate::rules::{Rules, RulesError, limits};
use crate::snake::{Crash, Segment, Snake};
use crate::{setup, twists};

/// Something that a step caused, for sounds and animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ate {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    CaughtBonus {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    /// `points` is what it cost.
    Poisoned {
        seat: usize,
        cell: Cell,
        points: u32,
    },
    Crashed {
        seat: usize,
    },
    /// Under `zen`, a fatal move was not made.
    Waited {
        seat: usize,
    },
    Flipped {
        seat: usize,
    },
    BrickRaised {
        cell: Cell,
    },
    StageRose {
        stage: u32,
    },
    RoundStarted,
}

/// A [`Field`], and the seed that decides what falls on it.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) field: Field,
    seed: u64,
    foods_placed: u64,
    // Both lists are kept between steps, so that a step allocates nothing.
    pub(crate) moves: Vec<Move>,
    pub(crate) events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rules, seed: u64) -> Result<Self, RulesError> {
        rules.check()?;
        let mut game = Self {
            field: setup::field(rules, seed, 1)?,
            seed,
            foods_placed: 0,
            moves: Vec::with_capacity(limits::SNAKES),
            events: Vec::with_capacity(4 * limits::SNAKES),
        };
        game.open_round();
        if game.field.food.is_empty() { Err(RulesError::NoRoomForFood) } else { Ok(game) }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What the latest step caused.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Moves every living snake one cell. `turns` has an entry for each seat; a snake with
    /// `None`, or with no entry, goes straight on.
    #[inline]
    pub fn step(&mut self, turns: &[Option<Direction>]) {
        self.events.clear();
        if self.field.is_over() || self.is_idle_key(turns) {
            return;
        }
        self.field.steps += 1;
        if self.field.round_result.is_some() {
            return self.start_next_round();
        }
        self.field.round_steps += 1;

        if !self.try_sliding(turns) {
            self.make_moves(turns);
        }
    }

    /// A short cut for nearly every step of a lone snake: it moves onto a free cell, and nothing
    /// else happens. [`Game::make_moves`] would do the same, at twice the cost.
    #[inline]
    fn try_sliding(&mut self, turns: &[Option<Direction>]) -> bool {
        let Field { board, snakes, bonus: None, .. } = &mut self.field else { return false };
        let [snake] = &mut snakes[..] else { return false };
        let heading = snake.heading_after(turns.first().copied().flatten());
        let ahead = board.size().beside(snake.head(), heading);
        let Some(cell) = ahead.filter(|&cell| board.tile(cell) == Tile::Free) else { return false };
        let Some(tail) = snake.body.pop_back() else { return false };
        board.slide(tail.cell, cell);
        snake.body.push_front(Segment { cell, heading });
        snake.heading = heading;
        true
    }

    // Kept out of `step`, where its many variables would slow the short cut.
    #[inline(never)]
    fn make_moves(&mut self, turns: &[Option<Direction>]) {
        self.aim(turns);
        collisions::resolve(&self.field, &mut self.moves);
        twists::before_moving(self);
        self.withdraw_tails();
        self.advance_heads();
        twists::after_moving(self);
        self.restock();
        self.judge();
    }

    /// With no clock, a lone snake's key that points straight back is no step at all.
    #[inline]
    fn is_idle_key(&self, turns: &[Option<Direction>]) -> bool {
        let ([Some(turn), ..], [snake]) = (turns, &self.field.snakes[..]) else { return false };
        *turn == snake.heading.opposite() && !self.field.rules.mode.is_timed()
    }

    fn aim(&mut self, turns: &[Option<Direction>]) {
        self.moves.clear();
        for (seat, snake) in self.field.snakes.iter().enumerate() {
            if !snake.is_alive() {
                continue;
            }
            let heading = snake.heading_after(turns.get(seat).copied().flatten());
            let target = match self.field.board.ahead(snake.head(), heading) {
                Ahead::Cell(cell) => Some(cell),
                Ahead::Border => None,
                Ahead::Anywhere => self.random_exit(snake.head(), heading),
            };
            let finds = target.map_or(Tile::Wall, |cell| self.field.board.tile(cell));
            self.moves.push(Move { seat, heading, target, finds, grows: false, death: None });
        }
    }

    /// Where a random portal lets a snake out: with room ahead, if there is such a place.
    fn random_exit(&self, head: Cell, heading: Direction) -> Option<Cell> {
        let board = &self.field.board;
        let occasion = mix(self.field.steps, board.size().index(head) as u64);
        let mut random = Random::stream(self.seed, Purpose::PortalExit, occasion);
        let has_room =
            |cell| board.line(cell, heading).take(4).all(|c| board.tile(c) == Tile::Free);
        board.random_free_where(&mut random, has_room).or_else(|| board.random_free(&mut random))
    }

    /// Frees the cells that are left behind: the tails, and the whole of each dying snake.
    fn withdraw_tails(&mut self) {
        let Field { board, snakes, .. } = &mut self.field;
        for &Move { seat, heading, target, grows, death, .. } in &self.moves {
            let snake = &mut snakes[seat];
            snake.heading = heading;
            if let Some(death) = death {
                snake.crash = Some(Crash { death, cell: target });
                snake.cells().for_each(|cell| board.set(cell, Tile::Free));
                self.events.push(Event::Crashed { seat });
            } else if !grows && let Some(tail) = snake.body.pop_back() {
                board.set(tail.cell, Tile::Free);
            }
        }
    }

    fn advance_heads(&mut self) {
        let Field { rules, board, snakes, food, .. } = &mut self.field;
        for &Move { seat, heading, target, finds, death, .. } in &self.moves {
            let (Some(cell), None) = (target, death) else { continue };
            let snake = &mut snakes[seat];
            snake.body.push_front(Segment { cell, heading });
            board.set(cell, Tile::Body(seat as u8));
            if finds == Tile::Food {
                let points = rules.mode.row().points_a_food;
                snake.score = snake.score.saturating_add(points);
                snake.foods = snake.foods.saturating_add(1);
                food.retain(|&other| other != cell);
                self.events.push(Event::Ate { seat, cell, points });
            }
        }
    }

    /// Places food until there is enough, or no room.
    fn restock(&mut self) {
        while self.field.food.len() < twists::food_count(&self.field.rules) {
            if self.field.board.free_count() == 0 {
                twists::make_room_for_food(&mut self.field);
            }
            let mut random = Random::stream(self.seed, Purpose::Food, self.foods_placed);
            let Some(cell) = self.field.board.random_free(&mut random) else { return };
            self.field.board.set(cell, Tile::Food);
            self.field.food.push(cell);
            self.foods_placed += 1;
        }
    }

    fn judge(&mut self) {
        // Stages, wins and losses all follow from events, and most steps have none.
        if !self.events.is_empty() {
            self.update_stage();
        }
        match &self.field.snakes[..] {
            [snake] if !snake.is_alive() => self.field.status = Status::Lost,
            [snake] => {
                let reached_goal = self.field.rules.goal.is_some_and(|goal| snake.foods >= goal);
                // Food runs out only when the snake covers every cell.
                if reached_goal || self.field.food.is_empty() {
                    self.field.status = Status::Won;
                }
            }
            _ => self.judge_round(),
        }
    }

    fn update_stage(&mut self) {
        let Field { rules, snakes, stage, .. } = &mut self.field;
        let reached = snakes.iter().map(|snake| rules.stage(snake.foods, snake.score)).max();
        if let Some(reached) = reached.filter(|reached| reached > stage) {
            *stage = reached;
            self.events.push(Event::StageRose { stage: reached });
        }
    }

    fn judge_round(&mut self) {
        let field = &mut self.field;
        let living = || field.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
        if living().count() > 1 && field.round_steps < limits::ROUND_STEPS {
            return;
        }
        let longest = living().map(|(_, snake)| snake.length()).max();
        let mut leaders = living().filter(|(_, snake)| Some(snake.length()) == longest);
        if let (Some((seat, _)), None) = (leaders.next(), leaders.next()) {
            field.round_result = Some(RoundResult::Winner(seat));
            field.wins[seat] += 1;
            if field.wins[seat] >= field.rules.rounds_to_win {
                field.status = if seat < field.rules.players { Status::Won } else { Status::Lost };
            }
        } else {
            field.round_result = Some(RoundResult::Draw);
        }
        let is_last = field.rules.rounds_to_win <= 1 || field.round >= limits::ROUNDS;
        if is_last && field.status == Status::Playing {
            field.status = Status::Lost;
        }
    }

    #[cold]
    fn start_next_round(&mut self) {
        let Field { steps, wins, round, .. } = self.field;
        match setup::field(self.field.rules.clone(), self.seed, round + 1) {
            Ok(fresh) => self.field = Field { steps, wins, ..fresh },
            // These rules have been set up once, so this is no more than caution.
            Err(_) => return self.field.status = Status::Lost,
        }
        self.open_round();
        self.events.push(Event::RoundStarted);
    }

    fn open_round(&mut self) {
        twists::at_start(self);
        self.restock();
    }

    /// The random numbers for one purpose on this step.
    pub(crate) fn random(&self, purpose: Purpose) -> Random {
        Random::stream(self.seed, purpose, self.field.steps)
    }

    /// A hash of the state. A replay that ends on another one has diverged.
    pub fn fingerprint(&self) -> u64 {
        let cells = |hash, cell: Cell| mix(hash, u64::from(cell.x) << 16 | u64::from(cell.y));
        let snake = |hash, snake: &Snake| {
            let facts = [snake.score.into(), snake.heading as u64, snake.is_alive().into()];
            snake.cells().fold(facts.into_iter().fold(hash, mix), cells)
        };
        let field = &self.field;
        let counts = [field.steps, self.foods_placed, field.stage.into()];
        let hash = field.snakes.iter().fold(counts.into_iter().fold(self.seed, mix), snake);
        field.food.iter().copied().fold(hash, cells)
    }
}
