//! Playing a game, from the waiting board to its result.
//!
//! This file has the commands and the keys, and [`attempt`] has the game's life. Within it, a
//! [`session`] makes the steps, [`timing`] decides when, and [`play`] makes them seen and heard.

mod attempt;
mod banners;
mod clock;
mod end_match;
mod hud;
mod name_prompt;
mod outcome;
mod pause_menu;
mod play;
mod results;
mod session;
mod splits;
mod ticket;
mod timing;

use std::time::Duration;

use tanchi_rules::{Direction, RulesError};
use tanchi_sound::Tune;

use self::attempt::Attempt;
use self::end_match::ConfirmEndMatch;
use self::name_prompt::NamePrompt;
use self::outcome::Outcome;
use self::pause_menu::PauseMenu;
use self::play::Assist;
use self::results::Results;
use self::timing::Phase;
use crate::common::{self, sharing};
use crate::game::AFTERMATH;
use crate::keyboard::{Action, Key};
use crate::layer::{Activity, Context, Cursor, Dialog, Layer, News, Plan, Request, Situation};
use crate::protocol::{Backdrop, Command, Item, Prompt, Screen, View};
use crate::shell::song_of;
use crate::store::{Link, Save};

pub(super) struct Playing {
    attempt: Attempt,
}

impl Playing {
    pub(super) fn new(plan: Plan, cx: &mut Context) -> Result<Self, RulesError> {
        Attempt::new(plan, cx).map(|attempt| Self { attempt })
    }

    pub(super) fn resume(save: Save, cx: &mut Context) -> Result<Self, RulesError> {
        Attempt::resume(save, cx).map(|attempt| Self { attempt })
    }

    /// Closes the dialogs over the board, and sets the game going.
    fn go(&mut self, cx: &mut Context) {
        if cx.shell.has_room {
            cx.ask(Request::Uncover(Backdrop::Play));
            self.attempt.with_timing(|timing, play| timing.go(play, cx.now()));
        }
    }

    fn assist(&mut self, assist: Assist, cx: &mut Context) {
        cx.ask(Request::Uncover(Backdrop::Play));
        if !std::mem::replace(&mut self.attempt.ticket.notes.assisted, true) {
            cx.reply(cx.language().now_assisted());
        }
        self.attempt.with_timing(|timing, play| timing.toggle(play, assist, cx.now()));
        if cx.situation().dialog == Some(Screen::PauseMenu) && self.attempt.phase() == Phase::Paused
        {
            self.go(cx);
        }
    }

    fn play_again(&self, cx: &mut Context) {
        let plan = self.attempt.ticket.plan_again(&self.attempt.play, cx);
        cx.start(Plan { starts_at_once: plan.rules.is_versus(), ..plan });
    }

    /// When the result of a game or a round that has just ended will be shown.
    fn results_due(&self, cx: &Context) -> Option<Duration> {
        let Phase::Ended { at } = self.attempt.phase() else { return None };
        cx.situation().is_uncovered(Backdrop::Play).then_some(at + AFTERMATH)
    }

    fn show_results(&self, cx: &mut Context) {
        cx.open(Screen::Results);
        if cx.settings.asks_name && self.attempt.outcome().is_some_and(Outcome::deserves_a_name) {
            cx.open(Screen::Prompt(Prompt::PlayerName));
        }
    }

    /// Counts a game the moment that it ends, and shows the result a little later.
    fn settle(&mut self, cx: &mut Context) {
        if self.attempt.play.field().is_over() {
            self.attempt.count(cx);
        }
        if self.results_due(cx).is_some_and(|due| due <= cx.now()) {
            self.show_results(cx);
        }
        cx.shell.play_cues(self.attempt.play.cues.drain(..));
        self.attempt.call_bots(cx);
    }

    fn start_item(&self, cx: &Context) -> Item {
        let language = cx.language();
        let (label, refusal) = match self.attempt.timing() {
            None if self.attempt.play.field().rules().is_versus() => (language.rematch(), None),
            None => (language.play_again(), None),
            Some(timing) if timing.can_skip(&self.attempt.play.session) => {
                (language.skip_round(), None)
            }
            Some(_) if self.attempt.is_between_rounds() => (language.next_round(), None),
            Some(_) => (
                language.start(),
                self.attempt.is_in_progress().then(|| language.game_in_progress()),
            ),
        };
        let key = cx.situation().is_uncovered(Backdrop::Play).then_some(Key::Enter);
        Item::new(Command::Start, label).with_shortcut(key, language).refused(refusal)
    }
}

impl Layer for Playing {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let (language, is_match) = (cx.language(), self.attempt.play.field().rules().is_versus());
        let no_game_unless = |is_possible: bool| (!is_possible).then(|| language.no_game());
        let assist = |assist| {
            let is_at_hand =
                self.attempt.timing().is_some() && cx.situation().backdrop == Backdrop::Play;
            let refusal = no_game_unless(is_at_hand).or(is_match.then(|| language.solo_only()));
            common::item(command, cx)
                .with_tick(self.attempt.play.assist() == Some(assist))
                .refused(refusal)
        };
        Some(match command {
            Command::Start => self.start_item(cx),
            Command::Pause => common::pause_item(self.attempt.phase() == Phase::Paused, language)
                .refused(no_game_unless(
                    self.attempt.is_in_progress() && !self.attempt.is_between_rounds(),
                )),
            Command::EndGame if is_match => Item::new(command, language.end_match())
                .refused(no_game_unless(self.attempt.is_in_progress())),
            Command::EndGame => {
                common::item(command, cx).refused(no_game_unless(self.attempt.is_in_progress()))
            }
            Command::Restart => common::item(command, cx).refused(no_game_unless(
                self.attempt.phase() != Phase::Waiting && cx.situation().backdrop == Backdrop::Play,
            )),
            Command::Hint => assist(Assist::Hint),
            Command::Autopilot => assist(Assist::Autopilot),
            Command::Back => common::menu_item(Backdrop::Play, cx)?,
            Command::WatchLastGame => {
                self.attempt.outcome().map(|_| Item::new(command, language.watch_replay()))?
            }
            Command::CopyLink => {
                self.attempt.outcome().map(|_| Item::new(command, language.copy_link()))?
            }
            _ => return None,
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, self.attempt.outcome()) {
            (Command::Start, None) => self.go(cx),
            (Command::Start, Some(_)) => self.play_again(cx),
            (Command::Pause, _) if self.attempt.phase() == Phase::Paused => self.go(cx),
            (Command::Pause, _) => self.attempt.pause(cx),
            (Command::EndGame, _) => {
                self.attempt.count(cx);
                cx.ask(Request::Uncover(Backdrop::Play));
                self.show_results(cx);
            }
            // The score counts, under the usual name, and the result is skipped.
            (Command::Restart, _) => {
                self.attempt.count(cx);
                self.play_again(cx);
            }
            (Command::Hint, _) => self.assist(Assist::Hint, cx),
            (Command::Autopilot, _) => self.assist(Assist::Autopilot, cx),
            (Command::WatchLastGame, Some(outcome)) => cx.start(outcome.replay.clone()),
            (Command::CopyLink, Some(outcome)) => {
                sharing::copy_link(&Link::to_beat(&outcome.replay), cx);
            }
            _ => {}
        }
    }

    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let has_ended = matches!(self.attempt.phase(), Phase::Ended { .. });
        let bots = &self.attempt.ticket.notes.bots;
        let results = || Results::new(self.attempt.play.field(), bots, self.attempt.outcome());
        match screen {
            Screen::PauseMenu => Some(Box::new(PauseMenu)),
            Screen::Results if has_ended => Some(Box::new(results())),
            Screen::ConfirmEndMatch if self.attempt.is_between_rounds() => {
                Some(Box::new(ConfirmEndMatch))
            }
            Screen::Prompt(Prompt::PlayerName) => {
                let name = self.attempt.outcome()?.replay.notes.name.clone();
                Some(Box::new(NamePrompt::new(results(), name)))
            }
            _ => None,
        }
    }

    fn press(&mut self, key: Key, _cursor: Cursor, cx: &mut Context) -> bool {
        let keymap = &cx.settings.keymap;
        let is_shared = self.attempt.play.session.seats.seating().people().count() > 1;
        // Alone against the computer, a player has the first seat's keys and the usual ones.
        let is_match = self.attempt.play.field().rules().is_versus();
        let is_seated =
            |action: &_| is_shared || (is_match && matches!(action, Action::Seat(0, _)));
        match keymap.seat_action(key).filter(is_seated).or(keymap.general_action(key)) {
            Some(Action::Seat(person, turn)) => self.attempt.steer_person(person, turn, cx),
            Some(Action::Steer(turn)) if !is_shared => self.attempt.steer_person(0, turn, cx),
            // Among so many fingers, one would soon end everybody's match.
            Some(Action::Restart) if is_shared => {}
            Some(Action::Start) if self.attempt.phase() == Phase::Paused => cx.run(Command::Resume),
            _ => return false,
        }
        true
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::Settling => self.settle(cx),
            _ => self.attempt.hear(news, cx),
        }
    }

    fn shows_date(&self) -> bool {
        self.attempt.is_waiting_daily()
    }

    fn back(&mut self, cx: &mut Context) {
        cx.open(Screen::PauseMenu);
    }
}

impl Activity for Playing {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Play
    }

    fn show<'a>(&'a self, view: &mut View<'a>, cx: &Context) {
        let played = self.attempt.played(cx.now());
        let is_triumph =
            self.attempt.outcome().is_some_and(|outcome| outcome.has_won || outcome.is_record);
        self.attempt.play.show(view, cx.now());
        view.decorate(&self.attempt.ticket.notes.decor, &cx.settings);
        hud::show_phase(view, self.attempt.phase(), is_triumph, cx.now());
        hud::show_figures(view, &self.attempt.play, &self.attempt.ticket, played);
        let timing = self.attempt.timing().filter(|_| cx.situation().dialog.is_none());
        view.banner = timing.and_then(|timing| banners::banner(&self.attempt, timing, cx));
        let bots = &self.attempt.ticket.notes.bots;
        self.attempt.caller.show(view, self.attempt.play.session.game.game(), bots);
    }

    fn buttons(&self) -> Vec<Command> {
        // In a match, Start goes on to the next round.
        let has_begun = self.attempt.phase() != Phase::Waiting
            && !self.attempt.play.field().rules().is_versus();
        let first = if has_begun { Command::Restart } else { Command::Start };
        vec![first, Command::Pause, Command::Back, Command::Quit]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.with_timing(|timing, play| timing.tick(play, cx.now()));
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let step = self
            .attempt
            .timing()
            .and_then(|timing| timing.next_wake(&self.attempt.play.session, cx.now()));
        step.into_iter().chain(self.results_due(cx)).min()
    }

    fn tune(&self, cx: &Context) -> Option<Tune> {
        let song = song_of(cx.settings.scenery_for(&self.attempt.ticket.notes.decor));
        (self.attempt.phase() == Phase::Running)
            .then(|| Tune::Play { song, stage: self.attempt.play.field().stage() })
    }

    fn steer(&mut self, turn: Direction, cx: &mut Context) {
        self.attempt.steer_person(0, turn, cx);
    }

    /// Just after a crash, a late turn mustn't dismiss the result.
    fn ignores_input(&self, cx: &Context) -> bool {
        self.results_due(cx).is_some()
    }

    fn report(&self, situation: &mut Situation, cx: &Context) {
        situation.game = Some(self.attempt.summary(cx));
    }
}
