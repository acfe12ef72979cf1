//! A replay, and how far it has been played.

use std::time::Duration;

use tanchi_rules::{Field, Game, Playback, RulesError};
use tanchi_sound::Cue;

use crate::game::{Motion, Seating, Tempo};
use crate::protocol::{Driver, View};
use crate::store::Replay;

/// Time to take in the board: before the first step, and after each round.
const BREATH: Duration = Duration::from_millis(700);

pub(super) struct Viewer {
    pub(super) replay: Replay,
    pub(super) tempo: Tempo,
    playback: Playback,
    motion: Motion,
}

impl Viewer {
    pub(super) fn new(replay: Replay, now: Duration) -> Result<Self, RulesError> {
        let playback = Playback::new(replay.recording.clone())?;
        let mut tempo = Tempo::stopped();
        tempo.start(now + BREATH);
        Ok(Self { replay, motion: Motion::default(), tempo, playback })
    }

    pub(super) fn game(&self) -> &Game {
        self.playback.game()
    }

    pub(super) fn field(&self) -> &Field {
        self.playback.game().field()
    }

    pub(super) fn show<'a>(&'a self, view: &mut View<'a>, now: Duration) {
        let seating = Seating::new(self.field().rules(), |_| Driver::Outside);
        self.motion.show(view, self.field(), &seating, now);
    }

    /// The playing time at this step, if the steps were evenly spread.
    pub(super) fn played(&self) -> Duration {
        let share = self.field().steps() as f64 / self.replay.recording.steps.max(1) as f64;
        self.replay.notes.played.mul_f64(share)
    }

    /// Pauses or plays. Playing from the end starts again.
    pub(super) fn toggle(&mut self, now: Duration) {
        if self.playback.is_finished() {
            self.seek(0);
        }
        self.tempo.toggle(now);
    }

    pub(super) fn seek(&mut self, step: u64) {
        self.playback.seek(step);
        self.motion = Motion::default();
    }

    pub(super) fn nudge(&mut self, forward: bool, now: Duration) {
        self.tempo.stop();
        if forward {
            self.motion.play(&mut self.playback, now, None);
        } else {
            self.seek(self.field().steps().saturating_sub(1));
        }
    }

    /// Plays the steps that are due, and returns their sounds.
    pub(super) fn tick(&mut self, now: Duration) -> Vec<Cue> {
        let field = self.playback.game().field();
        let Some((steps, period)) = self.tempo.take_due(field, now) else { return Vec::new() };
        let was_finished = self.playback.is_finished();
        (0..steps).for_each(|_| self.motion.play(&mut self.playback, now, Some(period)));
        if self.playback.is_finished() {
            self.tempo.stop();
        } else if self.field().round_result().is_some() {
            self.tempo.start(now + BREATH);
        }
        // At high speed the sounds would only be noise.
        let is_audible = steps == 1 && !was_finished;
        crate::shell::cues(self.playback.game()).filter(|_| is_audible).collect()
    }
}
