//! The lines that pass between the game and a command.

use serde::{Deserialize, Serialize};
use serde_json::Value;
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
    note: Option<Value>,
    marks: Option<Value>,
}

/// Reads a direction, an empty line, or an object with a move, a note and marks. A line that was
/// plainly meant as an answer is one even if it has a fault, so that no other is waited for.
pub(super) fn read_answer(line: &str) -> Result<Answer, Fault> {
    let stray = || Fault::Stray { said: line.to_owned() };
    let turn = |word: &str| match word {
        "" => Ok(None),
        _ => by_id(&Direction::ALL, Direction::id, word).map(Some).ok_or_else(stray),
    };
    if !line.starts_with('{') {
        return Ok(Answer { turn: turn(line)?, ..Answer::default() });
    }
    let bad_json = || Fault::BadJson { said: line.to_owned() };
    let Ok(full) = serde_json::from_str::<FullAnswer>(line) else {
        let has_move = [r#""move""#, "'move'"].iter().any(|key| line.contains(key));
        let answer = Answer { fault: Some(bad_json()), ..Answer::default() };
        return has_move.then_some(answer).ok_or_else(bad_json);
    };
    // A number is as good a note as a sentence is.
    let text = |note: Value| note.as_str().map_or_else(|| note.to_string(), String::from);
    // Python's `/` gives 4.0 for 4.
    let marks = full.marks.map_or(Ok(Vec::new()), serde_json::from_value::<Vec<[f64; 2]>>);
    let cell = |[x, y]: [f64; 2]| (x.min(y) >= 0.0).then(|| Cell::new(x as u16, y as u16));
    let turn = turn(&full.turn);
    Ok(Answer {
        fault: (turn.is_err() || marks.is_err()).then(bad_json),
        turn: turn.unwrap_or_default(),
        note: full.note.map(text).unwrap_or_default(),
        marks: marks.into_iter().flatten().filter_map(cell).collect(),
    })
}
