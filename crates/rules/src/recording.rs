//! A game written down as its rules, its seed and its turns.
//!
//! That one record is the replay, the saved game, the ghost and the proof of a score.

use crate::check::RulesError;
use crate::game::Game;
use crate::grid::Direction;
use crate::rules::{Rules, limits};
use crate::turns::{Bookmark, Turn, Turns};

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub rules: Rules,
    pub seed: u64,
    /// One list a seat.
    pub turns: Vec<Turns>,
    pub steps: u64,
}

impl Recording {
    /// Whether `later` is this very game, at the same step or played on from here.
    pub fn leads_to(&self, later: &Self) -> bool {
        let agree = |(turns, later): (&Turns, &Turns)| {
            turns.iter().eq(later.iter().take_while(|turn| turn.step < self.steps))
        };
        (&self.rules, self.seed) == (&later.rules, later.seed)
            && self.steps <= later.steps
            && self.turns.iter().zip(&later.turns).all(agree)
    }
}

/// A game that writes its turns down as it is played.
#[derive(Clone, Debug)]
pub struct RecordedGame {
    game: Game,
    turns: Vec<Turns>,
}

impl RecordedGame {
    pub fn new(rules: Rules, seed: u64) -> Result<Self, RulesError> {
        let game = Game::new(rules, seed)?;
        Ok(Self { turns: vec![Turns::default(); game.field().snakes().len()], game })
    }

    /// Plays `recording` to its end, ready to go on from there. It stops short if the recording
    /// [is too costly](Self::is_too_costly).
    pub fn resume(recording: Recording) -> Result<Self, RulesError> {
        let mut playback = Playback::new(recording)?;
        playback.seek(u64::MAX);
        Ok(Self { game: playback.game, turns: playback.recording.turns })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What it takes to play it again: every snake's steps, and the work beyond them.
    pub fn work(&self) -> u64 {
        self.game.field().steps() * self.turns.len() as u64 + self.game.effort()
    }

    /// Whether playing it again takes more work than a replay with so few turns may ask for.
    pub fn is_too_costly(&self) -> bool {
        self.game.effort() > effort_allowed(&self.turns)
    }

    /// As [`Game::step`].
    pub fn step(&mut self, turns: &[Option<Direction>]) {
        let field = self.game.field();
        // Past the limit the recording can't be stored, so it needn't grow either.
        if !field.is_over() && field.steps() < limits::REPLAY_STEPS {
            for ((snake, turn), written) in field.snakes().iter().zip(turns).zip(&mut self.turns) {
                let direction = snake.heading_after(*turn);
                if direction != snake.heading() {
                    written.push(Turn { step: field.steps(), direction });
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

fn effort_allowed(turns: &[Turns]) -> u64 {
    let turns: u64 = turns.iter().map(Turns::count).sum();
    limits::REPLAY_EFFORT + turns * limits::REPLAY_EFFORT_A_TURN
}

/// A recording being played again.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    start: Game,
    game: Game,
    bookmarks: [Bookmark; limits::SNAKES],
    effort_allowed: u64,
}

impl Playback {
    pub fn new(recording: Recording) -> Result<Self, RulesError> {
        let game = Game::new(recording.rules.clone(), recording.seed)?;
        let (bookmarks, effort_allowed) = (Default::default(), effort_allowed(&recording.turns));
        Ok(Self { recording, start: game.clone(), game, bookmarks, effort_allowed })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn is_finished(&self) -> bool {
        self.game.field().is_over()
            || self.game.field().steps() >= self.recording.steps
            || self.game.effort() > self.effort_allowed
    }

    /// Plays the next recorded step, if there is one.
    pub fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let field = self.game.field();
        let mut turns = [None; limits::SNAKES];
        for (seat, (snake, written)) in field.snakes().iter().zip(&self.recording.turns).enumerate()
        {
            let turn = written.take_due(&mut self.bookmarks[seat], field.steps());
            // An edited recording may hold a reversal, which in `step` mode would stall for ever.
            turns[seat] = turn.map(|turn| snake.heading_after(Some(turn.direction)));
        }
        self.game.step(&turns);
    }

    /// Goes to the state after `steps` steps. Going back plays again from the start, which the
    /// engine is fast enough for.
    pub fn seek(&mut self, steps: u64) {
        if steps < self.game.field().steps() {
            self.game = self.start.clone();
            self.bookmarks = Default::default();
        }
        while self.game.field().steps() < steps && !self.is_finished() {
            self.step();
        }
    }
}
