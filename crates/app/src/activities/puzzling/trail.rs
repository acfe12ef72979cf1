//! The moves made so far, and taking them back.

use tanchi_rules::{Direction, Field, Game, RecordedGame, Recording, Rules, RulesError};

/// A puzzle's position is its moves. Going back plays the rest again from the start.
#[derive(Clone)]
pub(super) struct Trail {
    start: RecordedGame,
    game: RecordedGame,
    moves: Vec<Direction>,
    /// A hint has been given since the puzzle was last begun.
    pub(super) is_helped: bool,
}

impl Trail {
    pub(super) fn new(rules: Rules) -> Result<Self, RulesError> {
        // Nothing in a puzzle is left to chance, so any seed will do.
        let start = RecordedGame::new(rules, 0)?;
        Ok(Self { game: start.clone(), start, moves: Vec::new(), is_helped: false })
    }

    /// Makes the moves of a recording, which writes down only those that are turns.
    pub(super) fn follow(&mut self, recording: &Recording) {
        let mut turns = recording.turns.iter().take(1).flat_map(|turns| turns.iter()).peekable();
        for step in 0..recording.steps {
            let turn = turns.next_if(|turn| turn.step == step).map(|turn| turn.direction);
            self.push(self.field().snakes()[0].heading_after(turn));
        }
    }

    pub(super) fn recorded(&self) -> &RecordedGame {
        &self.game
    }

    pub(super) fn game(&self) -> &Game {
        self.game.game()
    }

    pub(super) fn field(&self) -> &Field {
        self.game().field()
    }

    pub(super) fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub(super) fn allows(&self, way: Direction) -> bool {
        self.game().after(way).is_some()
    }

    pub(super) fn push(&mut self, way: Direction) {
        self.game.step(&[Some(way)]);
        self.moves.push(way);
    }

    /// The trail as it was after so many steps.
    pub(super) fn up_to(&self, steps: usize) -> Self {
        let (start, is_helped) = (self.start.clone(), self.is_helped);
        let mut earlier = Self { game: start.clone(), start, moves: Vec::new(), is_helped };
        self.moves.iter().take(steps).for_each(|&way| earlier.push(way));
        earlier
    }
}
