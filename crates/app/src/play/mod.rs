//! A game with people at the controls. [`timing`] decides when it steps, and [`steering`]
//! with which turns.

mod clock;
mod steering;
mod timing;
mod turn_queue;

use std::time::Duration;

use tanchi_rules::{Cell, Event, Field, Playback, RecordedGame};
use tanchi_sound::Cue;

use self::clock::Clock;
pub(crate) use self::clock::next_deadline;
use self::turn_queue::TurnQueue;
use crate::crew::Crew;
use crate::motion::Motion;
use crate::store::{GameId, Notes, Replay, Save};

/// The pace of a mode with no clock, while nobody's keys make the steps.
pub(crate) const UNATTENDED_STEP: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The board is shown, and nothing has moved.
    Waiting,
    /// `number` has been shown since `since`.
    Countdown {
        number: u8,
        since: Duration,
    },
    Running,
    Paused,
    /// The game, or a round of a match, has ended.
    Ended {
        at: Duration,
    },
}

/// What the autopilot does for a lone player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assist {
    None,
    Hint,
    Autopilot,
}

/// A recorded game that is played alongside.
pub(crate) struct Ghost {
    replay: Replay,
    pub(crate) playback: Playback,
    pub(crate) motion: Motion,
}

pub(crate) struct Play {
    pub(crate) id: GameId,
    pub(crate) notes: Notes,
    /// The top score of this game's table when it began.
    pub(crate) best: u32,
    pub(crate) motion: Motion,
    pub(crate) ghost: Option<Ghost>,
    /// Sounds that are due, for the app to take.
    pub(crate) cues: Vec<Cue>,
    game: RecordedGame,
    phase: Phase,
    clock: Clock,
    /// The reading of `clock` at which the next step falls.
    due: Duration,
    /// The step that is due is being held for a saving turn.
    in_grace: bool,
    skipping: bool,
    queues: Vec<TurnQueue>,
    crew: Crew,
    assist: Assist,
    hint: Vec<Cell>,
}

impl Play {
    /// A fresh game waits for its first key. One that has steps behind it comes back paused.
    pub(crate) fn new(id: GameId, game: RecordedGame, notes: Notes, ghost: Option<Replay>) -> Self {
        let field = game.game().field();
        let ghost = ghost.and_then(|replay| {
            let mut playback = Playback::new(replay.recording.clone()).ok()?;
            playback.seek(field.steps());
            Some(Ghost { replay, playback, motion: Motion::default() })
        });
        Self {
            id,
            best: 0,
            motion: Motion::default(),
            ghost,
            cues: Vec::new(),
            phase: if field.steps() == 0 { Phase::Waiting } else { Phase::Paused },
            clock: Clock::stopped_at(notes.played),
            due: notes.played,
            in_grace: false,
            skipping: false,
            queues: vec![TurnQueue::default(); field.rules().players],
            crew: Crew::new(notes.strength),
            assist: Assist::None,
            hint: Vec::new(),
            notes,
            game,
        }
    }

    pub(crate) fn field(&self) -> &Field {
        self.game.game().field()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.game.game().seed()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn assist(&self) -> Assist {
        self.assist
    }

    pub(crate) fn hint(&self) -> &[Cell] {
        &self.hint
    }

    pub(crate) fn played(&self, now: Duration) -> Duration {
        self.clock.read(now)
    }

    /// What the ghost will have scored by its end.
    pub(crate) fn ghost_score(&self) -> Option<u32> {
        self.ghost.as_ref().map(|ghost| ghost.replay.score)
    }

    pub(crate) fn ghost_replay(&self) -> Option<Replay> {
        self.ghost.as_ref().map(|ghost| ghost.replay.clone())
    }

    pub(crate) fn replay(&self, now: Duration) -> Replay {
        // Whole milliseconds, as the file has them.
        let played = Duration::from_millis(self.played(now).as_millis() as u64);
        Replay::new(&self.game, Notes { played, ..self.notes.clone() })
    }

    pub(crate) fn save(&self, now: Duration) -> Save {
        Save { id: self.id.clone(), replay: self.replay(now), ghost: self.ghost_replay(), older: 0 }
    }

    fn step(&mut self, now: Duration) {
        let turns = self.take_turns();
        let tails = Motion::tails(self.field());
        self.game.step(&turns);
        self.in_grace = false;
        self.motion.record(tails, self.game.game(), now, self.period());
        self.cues.extend(crate::soundtrack::cues(self.game.game()));
        for event in self.game.game().events() {
            // What was queued was meant for a snake that is no longer heading that way.
            if let Event::Flipped { seat } | Event::Waited { seat } = *event
                && let Some(queue) = self.queues.get_mut(seat)
            {
                queue.clear();
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.motion.play(&mut ghost.playback, now, None);
        }
        self.update_hint();
        if self.field().is_over() || self.field().round_result().is_some() {
            self.end(now);
        }
    }
}
