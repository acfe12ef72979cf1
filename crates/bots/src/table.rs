//! A set of bots at one board: it tells them of each round, and collects their moves.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use tanchi_app::Remark;
use tanchi_rules::{Direction, Field, Game, Snake, limits};

use crate::bot::{Bot, Question};
use crate::fault::Fault;

/// What one bot did on one step.
pub(crate) struct Move {
    /// Its place among the table's bots.
    pub(crate) bot: usize,
    pub(crate) seat: usize,
    pub(crate) turn: Option<Direction>,
    pub(crate) remark: Remark,
    pub(crate) fault: Option<Fault>,
}

pub(crate) struct Table {
    players: Vec<Player>,
    round: Round,
}

struct Player {
    bot: Box<dyn Bot>,
    seat: usize,
    /// A fault from the opening of the round, which is charged with its first move.
    fault: Option<Fault>,
}

struct Round {
    id: String,
    names: Vec<String>,
    limit: Duration,
}

impl Round {
    fn question<'a>(&'a self, game: &'a Game, seat: usize) -> Question<'a> {
        Question { game, seat, names: &self.names, game_id: &self.id, limit: self.limit }
    }
}

impl Table {
    pub(crate) fn new(bots: Vec<Box<dyn Bot>>, limit: Duration) -> Self {
        let players = bots.into_iter().map(|bot| Player { bot, seat: 0, fault: None }).collect();
        Self { players, round: Round { id: String::new(), names: Vec::new(), limit } }
    }

    /// Opens a round. `names` has one for each seat, and `seat_of` places each bot.
    pub(crate) fn begin(&mut self, game: &Game, names: Vec<String>, seat_of: impl Fn(usize) -> usize) {
        (self.round.id, self.round.names) = (fresh_id(), names);
        for (place, player) in self.players.iter_mut().enumerate() {
            player.seat = seat_of(place);
            player.fault = player.bot.begin(&self.round.question(game, player.seat));
        }
    }

    /// The moves of the bots that are still alive. All are asked before any is waited for.
    pub(crate) fn moves(&mut self, game: &Game) -> Vec<Move> {
        let (field, round) = (game.field(), &self.round);
        let is_alive = |player: &Player| field.snakes()[player.seat].is_alive();
        for player in self.players.iter_mut().filter(|player| is_alive(player)) {
            player.bot.ask(&round.question(game, player.seat));
        }
        let living = self.players.iter_mut().enumerate().filter(|(_, player)| is_alive(player));
        let collect = |(bot, player): (usize, &mut Player)| {
            let answer = player.bot.answer(&round.question(game, player.seat));
            Move {
                bot,
                seat: player.seat,
                turn: answer.turn,
                remark: Remark::new(&answer.note, answer.marks, field.board().size()),
                fault: player.fault.take().or(answer.fault),
            }
        };
        living.map(collect).collect()
    }

    /// Closes the round, whether it has been decided or not.
    pub(crate) fn finish(&mut self, game: &Game) {
        for player in &mut self.players {
            player.bot.finish(&self.round.question(game, player.seat));
        }
    }
}

/// A server may be playing for several tables and several copies of this program at once.
fn fresh_id() -> String {
    static ROUNDS: AtomicU64 = AtomicU64::new(0);
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    format!("tanchi-{time}-{}-{}", std::process::id(), ROUNDS.fetch_add(1, Ordering::Relaxed))
}

/// Stops a round in which the bots would go round for ever.
pub(crate) struct StepLimit {
    max_steps: Option<u64>,
    /// The foods that all the snakes have eaten, and the step of the latest.
    meals: (u32, u64),
}

impl StepLimit {
    /// The times that a snake could go over the whole board while nobody eats.
    const HUNGRY_LAPS: u64 = 10;

    /// With no `max_steps`, it stops only a round that is getting nowhere.
    pub(crate) fn new(max_steps: Option<u64>) -> Self {
        Self { max_steps, meals: (0, 0) }
    }

    /// Call it before every step of one round.
    pub(crate) fn is_reached(&mut self, field: &Field) -> bool {
        let (steps, cells) = (field.round_steps(), field.board().size().area() as u64);
        let meals = field.snakes().iter().map(Snake::foods).sum();
        if meals != self.meals.0 {
            self.meals = (meals, steps);
        }
        // A snake that goes over the whole board for each food has filled it by then.
        let longest = (cells * cells).min(limits::REPLAY_STEPS);
        match self.max_steps {
            Some(max_steps) => steps >= max_steps,
            None => steps >= longest || steps - self.meals.1 >= Self::HUNGRY_LAPS * cells,
        }
    }
}
