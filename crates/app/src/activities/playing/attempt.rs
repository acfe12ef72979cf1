//! The life of one game: set up or resumed, paused and saved, and at last counted.

use std::time::Duration;

use tanchi_rules::{Direction, RecordedGame, Rulebook, Rules, RulesError};
use tanchi_sound::Cue;

use super::outcome::Outcome;
use super::play::Play;
use super::session::Session;
use super::ticket::Ticket;
use super::timing::{Phase, Timing};
use crate::common::bots::BotCaller;
use crate::game::{Seating, Seats};
use crate::layer::{Context, GameAtHand, News, Plan};
use crate::protocol::Prompt;
use crate::store::{Commentary, Link, Notes, Occasion, Replay, Save};

pub(super) struct Attempt {
    pub(super) play: Play,
    pub(super) ticket: Ticket,
    pub(super) caller: BotCaller,
    state: State,
}

/// Only a live game has a clock, so one that has been counted can't step or be saved.
enum State {
    Live(Timing),
    Counted { at: Duration, outcome: Box<Outcome> },
}

impl Attempt {
    pub(super) fn new(plan: Plan, cx: &mut Context) -> Result<Self, RulesError> {
        let Plan {
            rules,
            decor,
            seed,
            occasion,
            ghost,
            friend,
            strength,
            follows_settings,
            starts_at_once,
        } = plan.counted_on(cx.today());
        let game = RecordedGame::new(rules, seed.unwrap_or_else(|| cx.store.fresh_seed()))?;
        let (known_seed, strength) = (seed.is_some(), strength.unwrap_or(cx.settings.strength));
        let bots = bots_for(game.game().field().rules(), &occasion, cx);
        let notes =
            Notes { known_seed, strength, decor, bots, occasion, friend, ..Notes::default() };
        let mut ticket =
            Ticket::new(cx.store.new_game_id(), notes, game.game().field().rules(), &mut cx.store);
        ticket.follows_settings = follows_settings;
        let mut attempt = Self::live(game, ticket, ghost.map(|ghost| *ghost));
        if starts_at_once && cx.shell.has_room {
            attempt.with_timing(|timing, play| timing.go(play, cx.now()));
        }
        Ok(attempt)
    }

    pub(super) fn resume(save: Save, cx: &mut Context) -> Result<Self, RulesError> {
        let Save { id, seen, mut replay, ghost, .. } = save;
        // A file can't start a bot, so a save has its own only if this run was given them too.
        let Notes { bots, occasion, .. } = &mut replay.notes;
        if !bots.is_empty() && bots.roster() != bots_for(&replay.recording.rules, occasion, cx) {
            cx.shell.notices.warn(cx.language().bots_are_absent());
            *bots = Commentary::default();
        }
        let game = RecordedGame::resume(replay.recording)?;
        let field = game.game().field();
        let mut ticket = Ticket::new(id, replay.notes, field.rules(), &mut cx.store);
        ticket.note_save(seen, field.steps());
        Ok(Self::live(game, ticket, ghost))
    }

    fn live(game: RecordedGame, ticket: Ticket, ghost: Option<Replay>) -> Self {
        let seating = Seating::with_bots(game.game().field().rules(), &ticket.notes.bots);
        let session = Session { game, seats: Seats::seated(seating, ticket.notes.strength) };
        let state = State::Live(Timing::new(&session, ticket.notes.played));
        Self {
            play: Play::new(session, ghost, ticket.notes.splits),
            ticket,
            caller: BotCaller::default(),
            state,
        }
    }

    pub(super) fn timing(&self) -> Option<&Timing> {
        if let State::Live(timing) = &self.state { Some(timing) } else { None }
    }

    /// Acts on the game's clock, if it is still live.
    pub(super) fn with_timing(&mut self, act: impl FnOnce(&mut Timing, &mut Play)) {
        if let State::Live(timing) = &mut self.state {
            act(timing, &mut self.play);
        }
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        if let State::Counted { outcome, .. } = &self.state { Some(outcome) } else { None }
    }

    pub(super) fn phase(&self) -> Phase {
        match self.state {
            State::Live(ref timing) => timing.phase(),
            State::Counted { at, .. } => Phase::Ended { at },
        }
    }

    pub(super) fn is_in_progress(&self) -> bool {
        self.timing().is_some_and(|timing| timing.phase() != Phase::Waiting)
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.timing().is_some_and(|timing| matches!(timing.phase(), Phase::Ended { .. }))
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        if let State::Live(timing) = &mut self.state {
            timing.pause(cx.now());
            // A pause is often the last that is seen of a player, or of a browser's tab.
            self.ticket.save(&self.play, timing.played(cx.now()), &mut cx.store);
        }
    }

    /// Ends the game where it stands. Its score counts.
    pub(super) fn count(&mut self, cx: &mut Context) {
        let Some(timing) = self.timing() else { return };
        let outcome = Outcome::count(&self.play, timing.played(cx.now()), &mut self.ticket, cx);
        let win = outcome.has_won.then_some(Cue::Win);
        self.play.cues.extend(win.or(outcome.is_record.then_some(Cue::Record)));
        self.state = State::Counted { at: cx.now(), outcome: Box::new(outcome) };
    }

    pub(super) fn call_bots(&mut self, cx: &mut Context) {
        let is_cut = self.timing().is_none();
        self.caller.call(self.play.session.game.game(), &self.ticket.notes.bots, is_cut, cx);
    }

    /// The link that opens this game again, if it is one that a link may have opened.
    fn link(&self) -> Option<Link> {
        let Notes { occasion, decor, friend, .. } = &self.ticket.notes;
        match (occasion, self.play.ghost()) {
            (_, Some(ghost)) => Some(Link::to_beat(ghost)),
            (Occasion::Daily(day), None) if friend.is_some() => {
                Some(Link::Daily { date: day.date, friend: friend.clone() })
            }
            (Occasion::Challenge, None) => Some(Link::Challenge {
                rules: self.play.field().rules().clone(),
                seed: self.play.session.game.game().seed(),
                decor: decor.clone(),
                friend: friend.clone(),
                ghost: None,
            }),
            _ => None,
        }
    }

    /// A board that is still waiting follows the settings and the date as they change.
    fn set_up_again(&mut self, cx: &mut Context) {
        if self.phase() == Phase::Waiting {
            match Self::new(self.ticket.plan_again(&self.play, cx), cx) {
                Ok(fresh) => *self = fresh,
                Err(error) => cx.reply(cx.language().rules_error(error)),
            }
        }
    }

    pub(super) fn steer_person(&mut self, person: usize, turn: Direction, cx: &Context) {
        let seat = self.play.session.seats.seating().people().nth(person);
        if let Some(seat) = seat.filter(|_| cx.shell.has_room) {
            self.with_timing(|timing, play| timing.steer(play, seat, turn, cx.now()));
        }
    }

    pub(super) fn played(&self, now: Duration) -> Duration {
        match &self.state {
            State::Live(timing) => timing.played(now),
            State::Counted { outcome, .. } => outcome.replay.notes.played,
        }
    }

    pub(super) fn is_waiting_daily(&self) -> bool {
        self.phase() == Phase::Waiting
            && self.ticket.notes.occasion.day().is_some_and(|day| !day.is_late)
    }

    pub(super) fn hear(&mut self, news: &News, cx: &mut Context) {
        let is_waiting_daily = self.is_waiting_daily();
        match (news, &mut self.state) {
            (News::TimePassed, State::Live(timing)) => {
                timing.notice_stall(&self.play.session, cx.now())
            }
            (News::BotsReplied(reply), State::Live(timing)) => {
                let (seats, bots) = (&mut self.play.session.seats, &mut self.ticket.notes.bots);
                if self.caller.take(reply, seats, bots) {
                    timing.bots_moved(&mut self.play, cx.now());
                }
            }
            (News::Interrupted | News::Hidden | News::Closing, _) => self.pause(cx),
            (News::RulesChanged, _) => {
                self.ticket.follows_settings = true;
                self.set_up_again(cx);
            }
            (News::NewDay, _) if is_waiting_daily => self.set_up_again(cx),
            (
                News::Answered(Prompt::PlayerName, name) | News::Typed(Prompt::PlayerName, name),
                State::Counted { outcome, .. },
            ) => {
                outcome.name(name, cx);
            }
            (_, State::Counted { outcome, .. }) => outcome.hear(news, cx),
            _ => {}
        }
    }

    /// What other screens may know of it.
    pub(super) fn summary(&self, cx: &Context) -> GameAtHand {
        let rules = self.play.field().rules();
        GameAtHand {
            rules: rules.clone(),
            known_seed: self.ticket.notes.known_seed,
            challenge: self.link(),
            is_in_progress: self.is_in_progress(),
            is_paused: self.phase() == Phase::Paused,
            has_own_rules: self.ticket.has_own_rules(rules, &cx.settings),
            is_opened_level: self.ticket.is_opened_level(rules, &cx.settings),
            repeats_its_rules: self.ticket.repeats_its_rules(rules, &cx.settings),
            is_worth_saving: self.timing().is_some() && self.ticket.is_worth_saving(&self.play),
            rank: self.outcome().and_then(Outcome::rank),
        }
    }
}

/// The bots of this run take the first rivals' seats, in a match that the player has set up.
fn bots_for(rules: &Rules, occasion: &Occasion, cx: &Context) -> Commentary {
    let can_play = rules.rulebook == Rulebook::Battlesnake || !cx.settings.has_server;
    let (names, seats) =
        (&cx.settings.bots, if *occasion == Occasion::Free && can_play { rules.rivals } else { 0 });
    Commentary::new(rules.players, &names[..seats.min(names.len())])
}
