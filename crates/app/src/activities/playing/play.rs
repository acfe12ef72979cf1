//! A session as it is seen and heard: its motion, its sounds, the hint and the ghost.

use std::time::Duration;

use tanchi_rules::{Cell, Event, Field, Playback};
use tanchi_sound::Cue;

use super::session::Session;
use crate::game::Motion;
use crate::protocol::View;
use crate::shell;
use crate::store::{Replay, Splits};

/// What the autopilot does for a lone player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Assist {
    Hint,
    Autopilot,
}

/// A recorded game that is played alongside.
struct Ghost {
    replay: Replay,
    playback: Playback,
    motion: Motion,
}

pub(super) struct Play {
    pub(super) session: Session,
    /// Sounds that are due.
    pub(super) cues: Vec<Cue>,
    pub(super) splits: Splits,
    motion: Motion,
    ghost: Option<Ghost>,
    /// The path to show, while the hint is on.
    hint: Option<Vec<Cell>>,
}

impl Play {
    pub(super) fn new(session: Session, ghost: Option<Replay>, splits: Splits) -> Self {
        let ghost = ghost.and_then(|replay| {
            let mut playback = Playback::new(replay.recording.clone()).ok()?;
            playback.seek(session.field().steps());
            Some(Ghost { replay, playback, motion: Motion::default() })
        });
        Self { session, cues: Vec::new(), splits, motion: Motion::default(), ghost, hint: None }
    }

    pub(super) fn field(&self) -> &Field {
        self.session.field()
    }

    pub(super) fn ghost(&self) -> Option<&Replay> {
        self.ghost.as_ref().map(|ghost| &ghost.replay)
    }

    /// Makes a step, and starts its sounds and its animation.
    pub(super) fn step(&mut self, now: Duration) {
        let tails = self.field().tails();
        self.session.step();
        let game = self.session.game.game();
        self.motion.record(tails, game, now, self.session.period());
        self.cues.extend(shell::cues(game));
        if let Some(ghost) = &mut self.ghost {
            ghost.motion.play(&mut ghost.playback, now, None);
        }
        self.show_hint(self.hint.is_some());
    }

    pub(super) fn assist(&self) -> Option<Assist> {
        let autopilot = self.session.seats.is_on_autopilot().then_some(Assist::Autopilot);
        autopilot.or(self.hint.as_ref().map(|_| Assist::Hint))
    }

    /// Turns a kind of assistance on, or off if it is on.
    pub(super) fn toggle(&mut self, assist: Assist) {
        let wanted = Some(assist).filter(|_| self.assist() != Some(assist));
        self.session.seats.set_autopilot(wanted == Some(Assist::Autopilot));
        self.session.seats.clear_turns();
        self.show_hint(wanted == Some(Assist::Hint));
    }

    fn show_hint(&mut self, is_wanted: bool) {
        let Session { game, seats } = &mut self.session;
        let field = game.game().field();
        self.hint = is_wanted.then(|| if field.is_over() { Vec::new() } else { seats.hint(field) });
    }

    /// The latest event that is worth a banner, and when it came.
    pub(super) fn latest_news(&self) -> Option<(Event, Duration)> {
        self.motion.latest_news()
    }

    pub(super) fn show<'a>(&'a self, view: &mut View<'a>, now: Duration) {
        let (field, seats) = (self.field(), &self.session.seats);
        self.motion.show(view, field, seats.seating(), now);
        let Some(scene) = &mut view.scene else { return };
        for (seat, look) in scene.snakes.iter_mut().enumerate() {
            look.driver = seats.driver(seat);
            look.looking = seats.next_turn(seat).unwrap_or(look.looking);
        }
        scene.hint = self.hint.as_deref().unwrap_or_default();
        scene.ghost = (self.ghost.as_ref())
            .filter(|ghost| ghost.playback.recording().steps >= field.steps())
            .map(|ghost| (&ghost.playback.game().field().snakes()[0], ghost.motion.vacated(0)));
    }
}
