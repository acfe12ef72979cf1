//! A game, and the one function that moves it on.
//!
//! What few steps need is marked `#[cold]` or `#[inline(never)]`, here and in the phases' files.
//! That keeps it out of the compiled step, which is then about a fifth faster.

mod feeding;
mod forecast;
mod twisting;

pub use forecast::Forecast;

use crate::board::Ahead;
use crate::check::{self, RulesError};
use crate::collisions::{self, Move};
use crate::event::Event;
use crate::field::{Ending, Field};
use crate::grid::Direction;
use crate::ground::Ground;
use crate::random::{Purpose, Random, mix};
use crate::rulebook::Rulebook;
use crate::rules::{Rules, limits};
use crate::snake::{Crash, Segment};
use crate::thing::Tile;
use crate::{battlesnake, hashing, judging, setup};

/// More than one step can cause, with every snake, food and twist doing all that it can.
const MOST_EVENTS: usize = 640;

/// A [`Field`], and the seed that decides what falls on it.
#[derive(Clone, Debug)]
pub struct Game {
    field: Field,
    seed: u64,
    foods_placed: u64,
    /// The work that differs from step to step: random numbers drawn, and cells of snakes turned.
    effort: u64,
    // Both lists are kept between steps, so that a step allocates nothing.
    moves: Vec<Move>,
    events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rules, seed: u64) -> Result<Self, RulesError> {
        check::check(&rules)?;
        let mut game = Self {
            field: setup::field(rules, seed, 1)?,
            seed,
            foods_placed: 0,
            effort: 0,
            moves: Vec::with_capacity(limits::SNAKES),
            events: Vec::with_capacity(MOST_EVENTS),
        };
        game.open_round();
        judging::judge_start(&mut game.field)?;
        Ok(game)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    #[cfg(test)]
    pub(crate) fn ground_mut(&mut self) -> &mut Ground {
        &mut self.field.ground
    }

    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    /// What the latest step caused.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Moves every living snake one cell. `turns` has an entry for each seat; a snake with
    /// `None`, or with no entry, goes straight on.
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

        self.aim(turns);
        self.resolve_collisions();
        self.call_twists_before_moving();
        self.withdraw_tails();
        self.advance_heads();
        self.call_twists_after_moving();
        self.feed();
        judging::judge(&mut self.field, &mut self.events);
    }

    /// With no clock, a lone snake's key that it ignores is no step at all.
    fn is_idle_key(&self, turns: &[Option<Direction>]) -> bool {
        let Ground { rules, snakes, .. } = &self.field.ground;
        let ([Some(turn), ..], [snake, ..]) = (turns, &snakes[..]) else { return false };
        snake.heading_after(Some(*turn)) != *turn && !rules.mode.is_timed() && !rules.is_versus()
    }

    fn aim(&mut self, turns: &[Option<Direction>]) {
        let ground @ Ground { board, snakes, .. } = &self.field.ground;
        self.moves.clear();
        for (seat, snake) in snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
            let heading = snake.heading_after(turns.get(seat).copied().flatten());
            let target = match board.ahead(snake.head(), heading) {
                Ahead::Cell(cell) => Some(cell),
                Ahead::Border => None,
                Ahead::Anywhere => {
                    let occasion = mix(self.field.steps, board.size().index(snake.head()) as u64);
                    let mut random = Random::stream(self.seed, Purpose::PortalExit, occasion);
                    let exit = board.random_exit(&mut random, heading);
                    self.effort += random.draws();
                    exit
                }
            };
            let finds = target.map_or(Tile::Wall, |cell| ground.meets(cell, heading));
            self.moves.push(Move { seat, heading, target, finds, grows: false, death: None });
        }
    }

    fn resolve_collisions(&mut self) {
        match self.field.ground.rules.rulebook {
            Rulebook::Tanchi => collisions::resolve(&self.field.ground, &mut self.moves),
            Rulebook::Battlesnake => battlesnake::resolve(&self.field.ground, &mut self.moves),
        }
    }

    /// Frees the cells that are left behind: the tails, and the whole of each dying snake.
    fn withdraw_tails(&mut self) {
        let Ground { board, snakes, .. } = &mut self.field.ground;
        for step @ &Move { seat, heading, grows, death, .. } in &self.moves {
            let snake = &mut snakes[seat];
            snake.heading = heading;
            if let Some(death) = death {
                snake.crash = Some(Crash { death, cell: step.target });
                snake.cells().for_each(|cell| board.set(cell, Tile::Free));
                self.events.push(Event::Crashed { seat });
            } else if !grows && let Some(tail) = snake.body.pop_back() {
                board.set(tail.cell, Tile::Free);
            }
        }
    }

    fn advance_heads(&mut self) {
        let Ground { rules, board, snakes, food, .. } = &mut self.field.ground;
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

    #[cold]
    fn start_next_round(&mut self) {
        let Field { steps, wins, round, .. } = self.field;
        match setup::field(self.field.ground.rules.clone(), self.seed, round + 1) {
            Ok(fresh) => self.field = Field { steps, wins, ..fresh },
            // These rules have been set up once, so this is no more than caution.
            Err(_) => return self.field.ending = Some(Ending::NoWinner),
        }
        self.open_round();
        self.events.push(Event::RoundStarted);
    }

    fn open_round(&mut self) {
        self.call_twists(|twist, context| twist.lay_terrain(context));
        self.call_twists(|twist, context| twist.lay_things(context));
        self.restock();
    }

    /// The hash of the state that every release has stored. A replay that ends on another one has
    /// diverged.
    pub fn fingerprint(&self) -> u64 {
        hashing::basics(&self.field, self.seed, self.foods_placed)
    }

    /// A hash of all the state, the things that twists put down included.
    pub fn full_fingerprint(&self) -> u64 {
        hashing::the_rest(&self.field, self.fingerprint())
    }
}
