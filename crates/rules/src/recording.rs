//! A game written down as its rules, its seed and its turns.
//!
//! That one record is the replay, the saved game, the ghost and the proof of a score.

use crate::check::RulesError;
use crate::game::Game;
use crate::grid::Direction;
use crate::rules::{Rules, limits};

/// A change of heading. Going straight on isn't written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// How many steps came before it.
    pub step: u32,
    pub seat: u8,
    pub direction: Direction,
}

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub rules: Rules,
    pub seed: u64,
    /// In order of step, then of seat.
    pub turns: Vec<Turn>,
    pub steps: u64,
}

/// A game that writes its turns down as it is played.
#[derive(Clone, Debug)]
pub struct RecordedGame {
    game: Game,
    turns: Vec<Turn>,
}

impl RecordedGame {
    pub fn new(rules: Rules, seed: u64) -> Result<Self, RulesError> {
        Ok(Self { game: Game::new(rules, seed)?, turns: Vec::new() })
    }

    /// Plays `recording` to its end, ready to go on from there.
    pub fn resume(recording: Recording) -> Result<Self, RulesError> {
        let mut playback = Playback::new(recording)?;
        playback.seek(u64::MAX);
        Ok(Self { game: playback.game, turns: playback.recording.turns })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As [`Game::step`].
    pub fn step(&mut self, turns: &[Option<Direction>]) {
        let field = self.game.field();
        // Past the limit the recording can't be stored, so it needn't grow either.
        if !field.is_over() && field.steps() < limits::REPLAY_STEPS {
            for (seat, (snake, turn)) in field.snakes().iter().zip(turns).enumerate() {
                if let Some(direction) = turn.filter(|turn| turn.turns_from(snake.heading())) {
                    self.turns.push(Turn {
                        step: field.steps() as u32,
                        seat: seat as u8,
                        direction,
                    });
                }
            }
        }
        self.game.step(turns);
    }

    pub fn recording(&self) -> Recording {
        let field = self.game.field();
        Recording {
            rules: field.rules().clone(),
            seed: self.game.seed(),
            turns: self.turns.clone(),
            steps: field.steps(),
        }
    }
}

/// A recording being played again.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    start: Game,
    game: Game,
    next_turn: usize,
}

impl Playback {
    pub fn new(recording: Recording) -> Result<Self, RulesError> {
        let game = Game::new(recording.rules.clone(), recording.seed)?;
        Ok(Self { recording, start: game.clone(), game, next_turn: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn is_finished(&self) -> bool {
        self.game.field().is_over() || self.game.field().steps() >= self.recording.steps
    }

    /// Plays the next recorded step, if there is one.
    pub fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let field = self.game.field();
        let mut turns = [None; limits::SNAKES];
        while let Some(turn) = self.recording.turns.get(self.next_turn)
            && u64::from(turn.step) <= field.steps()
        {
            // An edited recording may hold a reversal, which in `step` mode would stall for ever.
            let seat = usize::from(turn.seat);
            if let Some(snake) = field.snakes().get(seat) {
                turns[seat] = Some(snake.heading_after(Some(turn.direction)));
            }
            self.next_turn += 1;
        }
        self.game.step(&turns);
    }

    /// Goes to the state after `steps` steps. Going back plays again from the start, which the
    /// engine is fast enough for.
    pub fn seek(&mut self, steps: u64) {
        if steps < self.game.field().steps() {
            self.game = self.start.clone();
            self.next_turn = 0;
        }
        while self.game.field().steps() < steps && !self.is_finished() {
            self.step();
        }
    }
}
