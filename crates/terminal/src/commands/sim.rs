//! `tanchi sim`: the rules over a pipe.

use std::io::{self, BufRead, Read};
use std::time::Instant;

use tanchi_app::{Driver, Language, Notes, Seats, Store, printable};
use tanchi_host::{Disk, Failure, Flags};
use tanchi_rules::{Direction, RecordedGame, by_id};

use super::state::State;
use super::{print_json, stream_failure, write_replay};

/// Far more than any good line, so that input with no line ends can't fill the memory.
const LONGEST_LINE: u64 = 1024;

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    let options = flags.game()?;
    let mut machine = Store::new(Disk::locate());
    let seed = options.seed.unwrap_or_else(|| machine.fresh_seed());
    let game = options.rules().and_then(|rules| RecordedGame::new(rules, seed));
    let mut game = game.map_err(|error| flags.unplayable(error))?;

    let started = Instant::now();
    let strength = options.strength.unwrap_or_default();
    let seats = Seats::new(game.game().field().rules(), Driver::Outside, strength);
    let result = converse(&mut game, seats, flags.language);
    // What was played is recorded even if the conversation broke off.
    if let Some(path) = flags.path("record") {
        let mut notes = Notes::of_program(started.elapsed(), machine.wall_time(), false);
        notes.decor = options.decor();
        write_replay(path, &game, notes).map_err(|problem| flags.bad_file(problem))?;
    }
    result
}

fn converse(game: &mut RecordedGame, mut seats: Seats, language: Language) -> Result<(), Failure> {
    let players = game.game().field().rules().players;
    let mut input = io::stdin().lock();
    for line_number in 1u64.. {
        print_json(&State::from(game.game()), language)?;
        if game.game().field().is_over() {
            break;
        }
        let mut line = Vec::new();
        let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let length = read.map_err(|error| stream_failure(error, language))?;
        if length == 0 {
            break;
        }
        let text = String::from_utf8_lossy(&line);
        let bad_line =
            || Failure::Failed(language.bad_sim_line(line_number, printable(text.trim()), players));
        let moves = read_moves(&text, players)
            .filter(|_| (length as u64) < LONGEST_LINE)
            .ok_or_else(bad_line)?;
        moves.into_iter().enumerate().for_each(|(seat, turn)| seats.set_turn(seat, turn));
        game.step(&seats.take_turns(game.game().field()));
    }
    Ok(())
}

/// One direction for each player, or none at all.
fn read_moves(line: &str, players: usize) -> Option<Vec<Direction>> {
    let direction = |word| by_id(&Direction::ALL, Direction::id, word);
    let words = line.trim_start_matches('\u{feff}').split_whitespace();
    let moves: Vec<Direction> = words.map(direction).collect::<Option<_>>()?;
    (moves.is_empty() || moves.len() == players).then_some(moves)
}
