//! A live game's side of the exchange with its bots.

use std::sync::Arc;

use tanchi_rules::{Game, limits};

use crate::game::{Seats, show_remarks};
use crate::layer::Context;
use crate::protocol::{BotCall, BotReply, Effect, View};
use crate::store::Commentary;

/// It calls the bots once for each state of a game, and takes only the reply to the latest call.
#[derive(Default)]
pub(crate) struct BotCaller {
    latest: Option<Called>,
    faults: [u64; limits::SNAKES],
}

struct Called {
    id: u64,
    steps: u64,
    is_last: bool,
    is_answered: bool,
}

impl BotCaller {
    /// Tells the bots how the game stands, unless they know already.
    pub(crate) fn call(&mut self, game: &Game, bots: &Commentary, is_cut: bool, cx: &mut Context) {
        let field = game.field();
        let is_last = is_cut || field.is_over() || field.round_result().is_some();
        let latest = self.latest.as_ref();
        let is_known =
            latest.is_some_and(|call| (call.steps, call.is_last) == (field.steps(), is_last));
        if bots.is_empty() || is_known {
            return;
        }
        let roster = latest.is_none_or(|call| call.is_last).then(|| bots.roster());
        let (id, game, language) = (cx.shell.fresh_id(), Arc::new(game.clone()), cx.language());
        cx.shell.send(Effect::CallBots(BotCall { id, game, roster, is_last, language }));
        self.latest = Some(Called { id, steps: field.steps(), is_last, is_answered: is_last });
    }

    /// Hands in the bots' moves, and notes their remarks. Returns whether the reply was awaited.
    pub(crate) fn take(
        &mut self,
        reply: &BotReply,
        seats: &mut Seats,
        bots: &mut Commentary,
    ) -> bool {
        let is_awaited = self.note(reply, bots);
        reply.moves.iter().filter(|_| is_awaited).for_each(|it| seats.set_turn(it.seat, it.turn));
        is_awaited
    }

    /// The same, but the moves are left to the caller.
    pub(crate) fn note(&mut self, reply: &BotReply, bots: &mut Commentary) -> bool {
        let Some(call) = self.latest.as_mut().filter(|call| call.id == reply.id) else {
            return false;
        };
        call.is_answered = true;
        for made in &reply.moves {
            bots.add(made.seat, call.steps, made.remark.clone());
            self.faults[made.seat] += u64::from(made.is_fault);
        }
        true
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.latest.as_ref().is_some_and(|call| !call.is_answered)
    }

    /// Whether the bots have replied to the game as it now stands.
    pub(crate) fn has_reply(&self, game: &Game) -> bool {
        let is_current = |call: &Called| call.steps == game.field().steps();
        self.latest.as_ref().is_some_and(|call| call.is_answered && is_current(call))
    }

    pub(crate) fn show<'a>(&self, view: &mut View<'a>, game: &Game, bots: &'a Commentary) {
        // The old remarks stay until the new ones come, or they would flicker at every step.
        let step = game.field().steps().saturating_sub((!self.has_reply(game)).into());
        show_remarks(view, game, bots, step);
        for line in view.bot_lines.iter_mut().filter(|line| self.faults[line.seat] > 0) {
            let faults = view.language.bot_faults(self.faults[line.seat]);
            line.trouble = Some(match line.trouble.take() {
                Some(death) => view.language.two_sentences(faults, death),
                None => faults,
            });
        }
    }
}
