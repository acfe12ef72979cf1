//! Playing a game, from the waiting board to its result.
//!
//! A [`Session`] makes the steps, [`Timing`] decides when, and [`Play`] makes them seen and heard.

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
mod ticket;
mod timing;

use std::time::Duration;

use tanchi_rules::{Direction, RecordedGame, RulesError};
use tanchi_sound::{Cue, Tune};

use self::end_match::ConfirmEndMatch;
use self::name_prompt::NamePrompt;
use self::outcome::Outcome;
use self::pause_menu::PauseMenu;
use self::play::{Assist, Play};
use self::results::Results;
use self::session::Session;
use self::ticket::Ticket;
use self::timing::{Phase, Timing};
use crate::common::{self, sharing};
use crate::game::{Seating, Seats};
use crate::keyboard::{Action, Key};
use crate::layer::{
    Activity, Context, Cursor, Dialog, GameAtHand, Layer, News, Plan, Request, Situation,
};
use crate::protocol::{Backdrop, Command, Driver, Item, Prompt, Screen, View};
use crate::shell::song_of;
use crate::store::{Link, Notes, Occasion, Replay, Save};

/// How long a crash is left on screen, and keys ignored, before the result comes.
const AFTERMATH: Duration = Duration::from_millis(700);

pub(super) struct Playing {
    play: Play,
    ticket: Ticket,
    state: State,
}

/// Only a live game has a clock, so one that has been counted can't step or be saved.
enum State {
    Live(Timing),
    Counted { at: Duration, outcome: Box<Outcome> },
}

impl Playing {
    pub(super) fn new(plan: Plan, cx: &mut Context) -> Result<Self, RulesError> {
        let Plan {
            rules,
            decor,
            seed,
            occasion,
            ghost,
            strength,
            follows_settings,
            starts_at_once,
        } = plan.counted_on(cx.today());
        let game = RecordedGame::new(rules, seed.unwrap_or_else(|| cx.store.fresh_seed()))?;
        let (known_seed, strength) = (seed.is_some(), strength.unwrap_or(cx.settings.strength));
        let notes = Notes { known_seed, strength, decor, occasion, ..Notes::default() };
        let mut ticket =
            Ticket::new(cx.store.new_game_id(), notes, game.game().field().rules(), &mut cx.store);
        ticket.follows_settings = follows_settings;
        let mut playing = Self::live(game, ticket, ghost.map(|ghost| *ghost), cx);
        if starts_at_once && cx.shell.has_room {
            playing.with_timing(|timing, play| timing.go(play, cx.now()));
        }
        Ok(playing)
    }

    pub(super) fn resume(save: Save, cx: &mut Context) -> Result<Self, RulesError> {
        let Save { id, seen, replay, ghost, .. } = save;
        let game = RecordedGame::resume(replay.recording)?;
        let field = game.game().field();
        let mut ticket = Ticket::new(id, replay.notes, field.rules(), &mut cx.store);
        ticket.note_save(seen, field.steps());
        Ok(Self::live(game, ticket, ghost, cx))
    }

    fn live(game: RecordedGame, ticket: Ticket, ghost: Option<Replay>, cx: &Context) -> Self {
        let is_outside = |seat| cx.settings.outside_seats.contains(&seat);
        let driver = |seat| if is_outside(seat) { Driver::Outside } else { Driver::Person };
        let seating = Seating::new(game.game().field().rules(), driver);
        let session = Session { game, seats: Seats::seated(seating, ticket.notes.strength) };
        let state = State::Live(Timing::new(&session, ticket.notes.played));
        Self { play: Play::new(session, ghost), ticket, state }
    }

    fn timing(&self) -> Option<&Timing> {
        if let State::Live(timing) = &self.state { Some(timing) } else { None }
    }

    /// Acts on the game's clock, if it is still live.
    fn with_timing(&mut self, act: impl FnOnce(&mut Timing, &mut Play)) {
        if let State::Live(timing) = &mut self.state {
            act(timing, &mut self.play);
        }
    }

    fn outcome(&self) -> Option<&Outcome> {
        if let State::Counted { outcome, .. } = &self.state { Some(outcome) } else { None }
    }

    fn phase(&self) -> Phase {
        match self.state {
            State::Live(ref timing) => timing.phase(),
            State::Counted { at, .. } => Phase::Ended { at },
        }
    }

    fn is_in_progress(&self) -> bool {
        self.timing().is_some_and(|timing| timing.phase() != Phase::Waiting)
    }

    fn is_between_rounds(&self) -> bool {
        self.timing().is_some_and(|timing| matches!(timing.phase(), Phase::Ended { .. }))
    }

    /// Closes the dialogs over the board, and sets the game going.
    fn go(&mut self, cx: &mut Context) {
        if cx.shell.has_room {
            cx.ask(Request::Uncover(Backdrop::Play));
            self.with_timing(|timing, play| timing.go(play, cx.now()));
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if let State::Live(timing) = &mut self.state {
            timing.pause(cx.now());
            // A pause is often the last that is seen of a player, or of a browser's tab.
            self.ticket.save(&self.play, timing.played(cx.now()), &mut cx.store);
        }
    }

    fn assist(&mut self, assist: Assist, cx: &mut Context) {
        cx.ask(Request::Uncover(Backdrop::Play));
        if !std::mem::replace(&mut self.ticket.notes.assisted, true) {
            cx.reply(cx.language().now_assisted());
        }
        self.with_timing(|timing, play| timing.toggle(play, assist, cx.now()));
        if cx.situation().dialog == Some(Screen::PauseMenu) && self.phase() == Phase::Paused {
            self.go(cx);
        }
    }

    /// Ends the game where it stands. Its score counts.
    fn count(&mut self, cx: &mut Context) {
        let Some(timing) = self.timing() else { return };
        let outcome = Outcome::count(&self.play, timing.played(cx.now()), &mut self.ticket, cx);
        let win = outcome.has_won.then_some(Cue::Win);
        self.play.cues.extend(win.or(outcome.is_record.then_some(Cue::Record)));
        self.state = State::Counted { at: cx.now(), outcome: Box::new(outcome) };
    }

    /// The link that opens a game with the same rules, seed and look.
    fn link(&self) -> Link {
        let (rules, decor) = (self.play.field().rules().clone(), self.ticket.notes.decor.clone());
        Link::Challenge { rules, seed: self.play.session.game.game().seed(), decor }
    }

    fn play_again(&self, cx: &mut Context) {
        let plan = self.ticket.plan_again(&self.play, cx);
        cx.start(Plan { starts_at_once: plan.rules.is_versus(), ..plan });
    }

    /// When the result of a game or a round that has just ended will be shown.
    fn results_due(&self, cx: &Context) -> Option<Duration> {
        let Phase::Ended { at } = self.phase() else { return None };
        cx.situation().is_uncovered(Backdrop::Play).then_some(at + AFTERMATH)
    }

    fn show_results(&self, cx: &mut Context) {
        cx.open(Screen::Results);
        if cx.settings.asks_name && self.outcome().is_some_and(Outcome::deserves_a_name) {
            cx.open(Screen::Prompt(Prompt::PlayerName));
        }
    }

    /// Counts a game the moment that it ends, and shows the result a little later.
    fn settle(&mut self, cx: &mut Context) {
        if self.play.field().is_over() {
            self.count(cx);
        }
        if self.results_due(cx).is_some_and(|due| due <= cx.now()) {
            self.show_results(cx);
        }
        cx.shell.play_cues(self.play.cues.drain(..));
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

    fn steer_person(&mut self, person: usize, turn: Direction, cx: &Context) {
        let seat = self.play.session.seats.seating().people().nth(person);
        if let Some(seat) = seat.filter(|_| cx.shell.has_room) {
            self.with_timing(|timing, play| timing.steer(play, seat, turn, cx.now()));
        }
    }

    fn start_item(&self, cx: &Context) -> Item {
        let language = cx.language();
        let (label, refusal) = match self.timing() {
            None if self.play.field().rules().is_versus() => (language.rematch(), None),
            None => (language.play_again(), None),
            Some(timing) if timing.can_skip(&self.play.session) => (language.skip_round(), None),
            Some(_) if self.is_between_rounds() => (language.next_round(), None),
            Some(_) => {
                (language.start(), self.is_in_progress().then(|| language.game_in_progress()))
            }
        };
        let key = cx.situation().is_uncovered(Backdrop::Play).then_some(Key::Enter);
        Item::new(Command::Start, label).with_shortcut(key, language).refused(refusal)
    }
}

impl Layer for Playing {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let (language, is_match) = (cx.language(), self.play.field().rules().is_versus());
        let no_game_unless = |is_possible: bool| (!is_possible).then(|| language.no_game());
        let assist = |assist| {
            let is_at_hand = self.timing().is_some() && cx.situation().backdrop == Backdrop::Play;
            let refusal = no_game_unless(is_at_hand).or(is_match.then(|| language.solo_only()));
            common::item(command, cx).with_tick(self.play.assist() == Some(assist)).refused(refusal)
        };
        Some(match command {
            Command::Start => self.start_item(cx),
            Command::Pause => common::pause_item(self.phase() == Phase::Paused, language)
                .refused(no_game_unless(self.is_in_progress() && !self.is_between_rounds())),
            Command::EndGame if is_match => Item::new(command, language.end_match())
                .refused(no_game_unless(self.is_in_progress())),
            Command::EndGame | Command::Restart => {
                common::item(command, cx).refused(no_game_unless(self.is_in_progress()))
            }
            Command::Hint => assist(Assist::Hint),
            Command::Autopilot => assist(Assist::Autopilot),
            Command::Back => common::menu_item(Backdrop::Play, cx)?,
            Command::WatchLastGame => {
                self.outcome().map(|_| Item::new(command, language.watch_replay()))?
            }
            Command::CopyLink => {
                self.outcome().map(|_| Item::new(command, language.copy_link()))?
            }
            _ => return None,
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, self.outcome()) {
            (Command::Start, None) => self.go(cx),
            (Command::Start, Some(_)) => self.play_again(cx),
            (Command::Pause, _) if self.phase() == Phase::Paused => self.go(cx),
            (Command::Pause, _) => self.pause(cx),
            (Command::EndGame, _) => {
                self.count(cx);
                cx.ask(Request::Uncover(Backdrop::Play));
                self.show_results(cx);
            }
            // The score counts, under the usual name, and the result is skipped.
            (Command::Restart, _) => {
                self.count(cx);
                self.play_again(cx);
            }
            (Command::Hint, _) => self.assist(Assist::Hint, cx),
            (Command::Autopilot, _) => self.assist(Assist::Autopilot, cx),
            (Command::WatchLastGame, Some(outcome)) => cx.start(outcome.replay.clone()),
            (Command::CopyLink, Some(_)) => sharing::copy_link(&self.link(), cx),
            _ => {}
        }
    }

    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let has_ended = matches!(self.phase(), Phase::Ended { .. });
        let results = || Results::new(self.play.field(), self.outcome());
        match screen {
            Screen::PauseMenu => Some(Box::new(PauseMenu)),
            Screen::Results if has_ended => Some(Box::new(results())),
            Screen::ConfirmEndMatch if self.is_between_rounds() => Some(Box::new(ConfirmEndMatch)),
            Screen::Prompt(Prompt::PlayerName) => {
                let name = self.outcome()?.replay.notes.name.clone();
                Some(Box::new(NamePrompt::new(results(), name)))
            }
            _ => None,
        }
    }

    fn press(&mut self, key: Key, _cursor: Cursor, cx: &mut Context) -> bool {
        let keymap = &cx.settings.keymap;
        let is_shared = self.play.session.seats.seating().people().count() > 1;
        // Alone against the computer, a player has the first seat's keys and the usual ones.
        let is_match = self.play.field().rules().is_versus();
        let is_seated =
            |action: &_| is_shared || (is_match && matches!(action, Action::Seat(0, _)));
        match keymap.seat_action(key).filter(is_seated).or(keymap.general_action(key)) {
            Some(Action::Seat(person, turn)) => self.steer_person(person, turn, cx),
            Some(Action::Steer(turn)) if !is_shared => self.steer_person(0, turn, cx),
            Some(Action::Start) if self.phase() == Phase::Paused => cx.run(Command::Resume),
            _ => return false,
        }
        true
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        let shows_date = self.shows_date();
        match (news, &mut self.state) {
            (News::TimePassed, State::Live(timing)) => {
                timing.notice_stall(&self.play.session, cx.now())
            }
            (News::Settling, _) => self.settle(cx),
            (News::Interrupted | News::Hidden | News::Closing, _) => self.pause(cx),
            (News::RulesChanged, _) => {
                self.ticket.follows_settings = true;
                self.set_up_again(cx);
            }
            (News::NewDay, _) if shows_date => self.set_up_again(cx),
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

    fn shows_date(&self) -> bool {
        self.phase() == Phase::Waiting && matches!(self.ticket.notes.occasion, Occasion::Daily(_))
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
        let played = match &self.state {
            State::Live(timing) => timing.played(cx.now()),
            State::Counted { outcome, .. } => outcome.replay.notes.played,
        };
        let is_triumph = self.outcome().is_some_and(|outcome| outcome.has_won || outcome.is_record);
        self.play.show(view, cx.now());
        view.decorate(&self.ticket.notes.decor, &cx.settings);
        hud::show_phase(view, self.phase(), is_triumph, cx.now());
        hud::show_figures(view, &self.play, &self.ticket, played);
        let timing = self.timing().filter(|_| cx.situation().dialog.is_none());
        view.banner = timing.and_then(|timing| banners::banner(&self.play, timing, cx));
    }

    fn buttons(&self) -> Vec<Command> {
        vec![Command::Start, Command::Pause, Command::Back, Command::Quit]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.with_timing(|timing, play| timing.tick(play, cx.now()));
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let step = self.timing().and_then(|timing| timing.next_wake(&self.play.session, cx.now()));
        step.into_iter().chain(self.results_due(cx)).min()
    }

    fn tune(&self, cx: &Context) -> Option<Tune> {
        let song = song_of(cx.settings.scenery_for(&self.ticket.notes.decor));
        (self.phase() == Phase::Running)
            .then(|| Tune::Play { song, stage: self.play.field().stage() })
    }

    fn steer(&mut self, seat: Option<usize>, turn: Direction, cx: &mut Context) {
        match seat {
            None => self.steer_person(0, turn, cx),
            Some(seat) if self.play.session.seats.driver(seat) == Driver::Outside => {
                self.with_timing(|timing, play| timing.steer(play, seat, turn, cx.now()));
            }
            Some(_) => {}
        }
    }

    /// Just after a crash, a late turn mustn't dismiss the result.
    fn ignores_input(&self, cx: &Context) -> bool {
        self.results_due(cx).is_some()
    }

    fn report(&self, situation: &mut Situation, cx: &Context) {
        let rules = self.play.field().rules();
        situation.game = Some(GameAtHand {
            rules: rules.clone(),
            known_seed: self.ticket.notes.known_seed,
            challenge: (self.ticket.notes.occasion == Occasion::Challenge).then(|| self.link()),
            is_in_progress: self.is_in_progress(),
            is_paused: self.phase() == Phase::Paused,
            has_own_rules: self.ticket.has_own_rules(rules, &cx.settings),
            is_opened_level: self.ticket.is_opened_level(rules, &cx.settings),
            repeats_its_rules: self.ticket.repeats_its_rules(rules, &cx.settings),
            is_worth_saving: self.timing().is_some() && self.ticket.is_worth_saving(&self.play),
            rank: self.outcome().and_then(Outcome::rank),
        });
    }
}
