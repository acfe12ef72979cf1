//! The lines that pass between the game and a command.

use serde::{Deserialize, Serialize};
use tanchi_rules::{Cell, Direction, RoundResult, by_id};

use crate::bot::{Answer, Question};
use crate::fault::Fault;
use crate::state::State;

#[derive(Serialize)]
struct Addressed {
    #[serde(flatten)]
    state: State,
    you: usize,
}

/// `sim`'s line, with the bot's seat, and a status that is the bot's own.
pub(super) fn state_line(question: &Question, is_last: bool) -> Vec<u8> {
    let (field, you) = (question.game.field(), question.seat);
    let mut state = State::from(question.game);
    state.status = match field.round_result() {
        _ if !is_last => "playing",
        Some(RoundResult::Winner(seat)) if seat == you => "won",
        None if field.winner() == Some(you) => "won",
        None if !field.is_over() && field.snakes()[you].is_alive() => "stopped",
        _ => "lost",
    };
    // A state holds only numbers and plain words, which JSON can always write.
    let mut line = serde_json::to_vec(&Addressed { state, you }).unwrap_or_default();
    line.push(b'\n');
    line
}

/// An answer with more to say than a direction.
#[derive(Deserialize)]
struct FullAnswer {
    #[serde(rename = "move")]
    turn: String,
    note: Option<serde_json::Value>,
    marks: Option<Vec<[i64; 2]>>,
}

/// Reads a direction, an empty line, or an object with a move, a note and marks.
pub(super) fn read_answer(line: &str) -> Result<Answer, Fault> {
    let stray = || Fault::Stray { said: line.to_owned() };
    let turn = |word: &str| match word {
        "" => Ok(None),
        _ => by_id(&Direction::ALL, Direction::id, word).map(Some).ok_or_else(stray),
    };
    if !line.starts_with('{') {
        return Ok(Answer { turn: turn(line)?, ..Answer::default() });
    }
    let full: FullAnswer = serde_json::from_str(line)
        .map_err(|error| Fault::BadJson { said: line.to_owned(), cause: error.to_string() })?;
    // A number is as good a note as a sentence is.
    let text =
        |note: serde_json::Value| note.as_str().map_or_else(|| note.to_string(), String::from);
    let cell = |[x, y]: [i64; 2]| Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?));
    Ok(Answer {
        turn: turn(&full.turn)?,
        note: full.note.map(text).unwrap_or_default(),
        marks: full.marks.into_iter().flatten().filter_map(cell).collect(),
        fault: None,
    })
}
