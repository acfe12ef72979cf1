//! A set of bots at one board: it tells them of each round, and collects their moves.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use tanchi_app::{BotMove, Commentary, Language, Remark};
use tanchi_pilot::Strength;
use tanchi_rules::Game;

use crate::bot::{Bot, Question};
use crate::fault::Fault;
use crate::kinds;
use crate::lineup::Lineup;

/// What one bot did on one step.
pub(crate) struct Move {
    /// Its place among the flags. Rivals come after them.
    pub(crate) bot: usize,
    pub(crate) made: BotMove,
    pub(crate) fault: Option<Fault>,
}

pub(crate) struct Table {
    players: Vec<Player>,
    round: Round,
}

struct Player {
    bot: Box<dyn Bot>,
    /// A rival has none.
    name: Option<String>,
    /// `None` while it sits a round out.
    seat: Option<usize>,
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
    /// A fresh set of the lineup's bots.
    pub(crate) fn new(lineup: &Lineup) -> Self {
        let player = |(bot, name)| Player { bot, name: Some(name), seat: None, fault: None };
        let players = lineup.make_bots().into_iter().zip(lineup.names()).map(player).collect();
        let round = Round { id: String::new(), names: Vec::new(), limit: lineup.move_limit };
        Self { players, round }
    }

    /// Gives rivals the seats that are left after the bots', of so many in all.
    pub(crate) fn fill_with_rivals(&mut self, seats: usize, strength: Strength) {
        let rival = |seat| Player {
            bot: kinds::rival(strength),
            name: None,
            seat: Some(seat),
            fault: None,
        };
        self.players.extend((self.players.len()..seats).map(rival));
    }

    /// Opens a round, with each bot where the `roster` has its name.
    pub(crate) fn begin(&mut self, game: &Game, roster: &Commentary, language: Language) {
        let rules = game.field().rules();
        let names = (0..rules.snakes()).map(|seat| roster.seat_name(rules, seat, language));
        (self.round.id, self.round.names) = (fresh_id(), names.collect());
        for player in &mut self.players {
            player.seat = player.name.as_ref().map_or(player.seat, |name| roster.seat_of(name));
            let question = player.seat.map(|seat| self.round.question(game, seat));
            player.fault = question.and_then(|question| player.bot.begin(&question));
        }
    }

    /// The moves of the bots that are still alive. All are asked before any is waited for.
    pub(crate) fn moves(&mut self, game: &Game) -> Vec<Move> {
        let (field, round) = (game.field(), &self.round);
        let question = |player: &Player| {
            let seat = player.seat.filter(|&seat| field.snakes()[seat].is_alive())?;
            Some(round.question(game, seat))
        };
        for player in &mut self.players {
            question(player).iter().for_each(|question| player.bot.ask(question));
        }
        let collect = |(bot, player): (usize, &mut Player)| {
            let question = question(player)?;
            let answer = player.bot.answer(&question);
            let fault = player.fault.take().or(answer.fault);
            let made = BotMove {
                seat: question.seat,
                // With no clock a turn straight back is no step, and a bot could repeat it for ever.
                turn: field.snakes()[question.seat].heading_after(answer.turn),
                remark: Remark::new(&answer.note, answer.marks, field.board().size()),
                is_fault: fault.is_some(),
            };
            Some(Move { bot, made, fault })
        };
        self.players.iter_mut().enumerate().filter_map(collect).collect()
    }

    /// Closes the round, whether it has been decided or not.
    pub(crate) fn finish(&mut self, game: &Game) {
        for Player { bot, seat, .. } in &mut self.players {
            seat.iter().for_each(|&seat| bot.finish(&self.round.question(game, seat)));
        }
    }
}

/// A server may be playing for several tables and several copies of this program at once.
fn fresh_id() -> String {
    static ROUNDS: AtomicU64 = AtomicU64::new(0);
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    format!("tanchi-{time}-{}-{}", std::process::id(), ROUNDS.fetch_add(1, Ordering::Relaxed))
}
