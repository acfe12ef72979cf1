//! Solving a puzzle. There is no clock and no crash: a step is made, refused or taken back.
//!
//! This file has the commands and the keys. The [`trail`] has the moves, the [`adviser`] gives
//! hints, and the [`keeper`] saves what is half done.

mod adviser;
mod dialogs;
mod hud;
mod keeper;
mod par;
mod trail;

use std::time::Duration;

use tanchi_levels::puzzles::{self, Puzzle};
use tanchi_rules::{Cell, Direction, RulesError, Status};
use tanchi_sound::{Cue, Tune};

use self::adviser::Adviser;
use self::dialogs::{PuzzleMenu, Solved};
use self::keeper::Keeper;
use self::par::Par;
use self::trail::Trail;
use crate::common::{self, sharing};
use crate::game::{AFTERMATH, BETWEEN_SLICES, Motion, Seating, celebration};
use crate::keyboard::{Action, Key};
use crate::layer::{
    Activity, Context, Cursor, Dialog, GameAtHand, Layer, News, Plan, Request, Situation,
};
use crate::protocol::{Backdrop, Command, Driver, Item, Screen, View};
use crate::settings::{FrontEnd, Theme};
use crate::shell::{self, song_of};
use crate::store::{LevelResult, Link, Notes, Occasion, Replay, Save};

/// Each gives way to an action that the player has bound to it.
const UNDO_KEYS: [Key; 3] = [Key::Char('z'), Key::Backspace, Key::Char('u')];
/// Any more time between two moves was spent on something else.
const LONGEST_THOUGHT: Duration = Duration::from_secs(300);

pub(super) struct Puzzling {
    trail: Trail,
    /// What starting over threw away. Until the next step, Undo brings it back.
    before_restart: Option<Trail>,
    /// The puzzle and its place, if it is one of ours.
    built_in: Option<(usize, &'static Puzzle)>,
    par: Par,
    adviser: Option<Adviser>,
    hint: Vec<Cell>,
    /// The latest move, if it wasn't made.
    refused: Option<Direction>,
    motion: Motion,
    notes: Notes,
    keeper: Keeper,
    last_move_at: Duration,
}

impl Puzzling {
    /// Takes the puzzle up where it was left, unless it is being tried in the editor.
    pub(super) fn new(plan: Plan, cx: &mut Context) -> Result<Self, RulesError> {
        let Plan { rules, decor, occasion, .. } = plan;
        let is_this_puzzle = |save: &Save| save.replay.recording.rules == rules;
        let save = (occasion != Occasion::Trial).then(|| cx.store.saves().find(is_this_puzzle));
        match save.flatten() {
            Some(save) => Self::resume(save, cx),
            None => {
                let notes = Notes { decor, occasion, known_seed: true, ..Notes::default() };
                Ok(Self::with(Trail::new(rules)?, notes, None, cx))
            }
        }
    }

    pub(super) fn resume(save: Save, cx: &mut Context) -> Result<Self, RulesError> {
        let Replay { recording, notes, .. } = &save.replay;
        let mut trail = Trail::new(recording.rules.clone())?;
        trail.follow(recording);
        trail.is_helped = notes.assisted;
        Ok(Self::with(trail, notes.clone(), Some(save), cx))
    }

    fn with(trail: Trail, notes: Notes, save: Option<Save>, cx: &mut Context) -> Self {
        let built_in = puzzles::find(trail.field().rules());
        Self {
            before_restart: None,
            built_in,
            par: Par::new(built_in.unzip().1, trail.up_to(0).game()),
            adviser: None,
            hint: Vec::new(),
            refused: None,
            motion: Motion::default(),
            notes,
            keeper: Keeper::new(&trail, save, &mut cx.store),
            last_move_at: cx.now(),
            trail,
        }
    }

    fn is_solved(&self) -> bool {
        self.trail.field().status() == Status::Won
    }

    fn is_half_done(&self) -> bool {
        !self.trail.moves().is_empty() && !self.is_solved()
    }

    fn notes(&self) -> Notes {
        Notes { assisted: self.trail.is_helped, ..self.notes.clone() }
    }

    fn link(&self) -> Link {
        let (rules, decor) = (self.trail.field().rules().clone(), self.notes.decor.clone());
        Link::Challenge { rules, seed: 0, decor, friend: None, ghost: None }
    }

    fn step(&mut self, way: Direction, cx: &mut Context) {
        if !self.trail.allows(way) {
            return self.refused = Some(way);
        }
        let tails = self.trail.field().tails();
        self.trail.push(way);
        self.motion.record(tails, self.trail.game(), cx.now(), None);
        cx.shell.play_cues(shell::cues(self.trail.game()));
        self.before_restart = None;
        self.note_change(cx);
        if self.is_solved() {
            self.credit(cx);
        }
    }

    fn jump_to(&mut self, trail: Trail, cx: &mut Context) -> Trail {
        let left = std::mem::replace(&mut self.trail, trail);
        self.motion = Motion::default();
        self.note_change(cx);
        cx.ask(Request::Uncover(Backdrop::Puzzle));
        left
    }

    fn undo(&mut self, cx: &mut Context) {
        let one_less = || self.trail.up_to(self.trail.moves().len().saturating_sub(1));
        let earlier = self.before_restart.take().unwrap_or_else(one_less);
        self.jump_to(earlier, cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        let (mut fresh, was_half_done) = (self.trail.up_to(0), self.is_half_done());
        fresh.is_helped = false;
        self.adviser = None;
        let left = self.jump_to(fresh, cx);
        if was_half_done {
            self.before_restart = Some(left);
        } else if left.field().is_over() {
            self.notes.played = Duration::ZERO;
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        self.trail.is_helped = true;
        self.adviser.get_or_insert_with(|| Adviser::new(&self.trail)).show_more(&self.trail);
        self.draw_hint();
        cx.ask(Request::Uncover(Backdrop::Puzzle));
    }

    fn draw_hint(&mut self) {
        self.hint = self.adviser.iter().flat_map(|adviser| adviser.path(&self.trail)).collect();
    }

    fn note_change(&mut self, cx: &Context) {
        let since = std::mem::replace(&mut self.last_move_at, cx.now());
        self.notes.played += cx.now().saturating_sub(since).min(LONGEST_THOUGHT);
        self.refused = None;
        self.adviser.take_if(|adviser| !adviser.holds_for(&self.trail));
        self.draw_hint();
    }

    fn keep(&mut self, cx: &mut Context) {
        let notes = self.notes();
        self.keeper.keep(&self.trail, notes, &mut cx.store);
    }

    fn credit(&mut self, cx: &mut Context) {
        if let Some((_, puzzle)) = self.built_in {
            let steps = self.trail.field().steps();
            let stars = puzzles::stars(steps, puzzle.par, self.trail.is_helped);
            cx.store.store_level_result(puzzle.board.id, LevelResult { stars, steps });
        }
        self.keep(cx);
        cx.shell.play_cues([Cue::Win]);
    }

    /// When the result of a puzzle that has just been solved will be shown.
    fn results_due(&self, cx: &Context) -> Option<Duration> {
        let is_waiting = self.is_solved() && cx.situation().is_uncovered(Backdrop::Puzzle);
        is_waiting.then_some(self.last_move_at + AFTERMATH)
    }

    fn undo_item(&self, cx: &Context) -> Item {
        let language = cx.language();
        let key =
            UNDO_KEYS.into_iter().find(|&key| cx.settings.keymap.general_action(key).is_none());
        let can_undo = self.is_half_done() || self.before_restart.is_some();
        Item::new(Command::Undo, language.undo())
            .with_shortcut(key, language)
            .refused((!can_undo).then(|| language.nothing_to_undo()))
    }
}

impl Layer for Puzzling {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let (language, item) = (cx.language(), |label| Item::new(command, label));
        Some(match command {
            // Under the replay of its solution, the commands are that screen's.
            _ if cx.situation().backdrop != Backdrop::Puzzle => return None,
            Command::Start if self.is_solved() => item(language.play_again()),
            Command::Start => item(language.start()).refused(Some(language.game_in_progress())),
            Command::Undo => self.undo_item(cx),
            Command::Restart => item(language.restart()),
            Command::Hint => item(language.puzzle_hint())
                .with_hint(language.hint_costs_a_star())
                .refused(self.is_solved().then(|| language.no_game())),
            Command::Pause | Command::EndGame | Command::Autopilot => {
                common::item(command, cx).refused(Some(language.not_in_a_puzzle()))
            }
            Command::Back => common::menu_item(Backdrop::Puzzle, cx)?,
            Command::WatchLastGame if self.is_solved() => item(language.watch_replay()),
            Command::CopyLink => item(language.copy_link()),
            _ => return None,
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start | Command::Restart => self.restart(cx),
            Command::Undo => self.undo(cx),
            Command::Hint => self.ask_for_hint(cx),
            Command::WatchLastGame => cx.start(Replay::new(self.trail.recorded(), self.notes())),
            Command::CopyLink => sharing::copy_link(&self.link(), cx),
            _ => {}
        }
    }

    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        match screen {
            Screen::PauseMenu => Some(Box::new(PuzzleMenu)),
            Screen::Results if self.is_solved() => Some(Box::new(Solved {
                steps: self.trail.field().steps(),
                par: self.par.steps(),
                is_helped: self.trail.is_helped,
                played: self.notes.played,
                place: self.built_in.unzip().0,
            })),
            _ => None,
        }
    }

    fn press(&mut self, key: Key, _cursor: Cursor, cx: &mut Context) -> bool {
        match cx.settings.keymap.general_action(key) {
            Some(Action::Steer(way)) => self.step(way, cx),
            None if UNDO_KEYS.contains(&key.folded()) => {
                cx.ask(Request::RunIfEnabled(Command::Undo))
            }
            _ => return false,
        }
        true
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::Interrupted | News::Hidden | News::Closing => self.keep(cx),
            News::Settling if self.results_due(cx).is_some_and(|due| due <= cx.now()) => {
                cx.open(Screen::Results);
            }
            _ => {}
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.open(Screen::PauseMenu);
    }
}

impl Activity for Puzzling {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Puzzle
    }

    fn show<'a>(&'a self, view: &mut View<'a>, cx: &Context) {
        let (language, field) = (cx.language(), self.trail.field());
        self.motion.show(view, field, &Seating::new(field.rules(), |_| Driver::Person), cx.now());
        view.decorate(&self.notes.decor, &cx.settings);
        // A puzzle is solved by counting cells, which rounded walls would make hard.
        view.look.grid |=
            view.look.theme == Theme::Garden && cx.shell.front_end != FrontEnd::Terminal;
        if let Some(scene) = &mut view.scene {
            scene.hint = &self.hint;
            scene.snakes[0].looking = self.refused.unwrap_or(scene.snakes[0].looking);
            scene.celebration =
                celebration(self.last_move_at, cx.now()).filter(|_| self.is_solved());
            view.is_moving |= scene.celebration.is_some();
        }
        view.caption = self.notes().caption(field.rules(), language);
        view.stats = hud::stats(field, &self.par, language);
        view.banner = hud::banner(self, cx).filter(|_| cx.situation().dialog.is_none());
    }

    fn buttons(&self) -> Vec<Command> {
        vec![Command::Undo, Command::Restart, Command::Hint, Command::Back]
    }

    fn tick(&mut self, _cx: &mut Context) {
        match self.adviser.as_mut().filter(|adviser| adviser.is_busy()) {
            Some(adviser) => {
                adviser.advance();
                self.draw_hint();
            }
            None => self.par.advance(),
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let is_searching = matches!(self.par, Par::Sought(_))
            || self.adviser.as_ref().is_some_and(Adviser::is_busy);
        let slice = is_searching.then(|| cx.now() + BETWEEN_SLICES);
        [slice, self.results_due(cx), cx.shell.attended_until()].into_iter().flatten().min()
    }

    fn tune(&self, cx: &Context) -> Option<Tune> {
        let song = song_of(cx.settings.scenery_for(&self.notes.decor));
        let is_at_it = !self.is_solved() && cx.situation().dialog.is_none();
        cx.shell.attended_until().filter(|_| is_at_it).map(|_| Tune::Play { song, stage: 1 })
    }

    fn steer(&mut self, way: Direction, cx: &mut Context) {
        if cx.shell.has_room {
            self.step(way, cx);
        }
    }

    /// One swipe too many mustn't dismiss the result.
    fn ignores_input(&self, cx: &Context) -> bool {
        self.results_due(cx).is_some()
    }

    fn report(&self, situation: &mut Situation, _cx: &Context) {
        situation.game = Some(GameAtHand {
            rules: self.trail.field().rules().clone(),
            known_seed: true,
            challenge: (self.notes.occasion == Occasion::Challenge).then(|| self.link()),
            is_in_progress: self.is_half_done(),
            is_paused: false,
            has_own_rules: true,
            is_opened_level: false,
            repeats_its_rules: true,
            is_worth_saving: self.is_half_done() && self.notes.occasion != Occasion::Trial,
            rank: None,
        });
    }
}
