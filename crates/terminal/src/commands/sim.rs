//! `tanchi sim`: the rules over a pipe.

use std::io::{self, BufRead, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tanchi_app::{Driver, Language, Notes, Seats, Store, printable};
use tanchi_bots::State;
use tanchi_host::{Disk, Failure, Flags};
use tanchi_rules::{Direction, RecordedGame, by_id};

use super::{interrupt, print_json, stream_failure, warn, write_replay};

/// Far more than any good line, so that input with no line ends can't fill the memory.
const LONGEST_LINE: u64 = 1024;

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    let options = flags.game()?;
    let seed = options.seed.unwrap_or_else(|| Store::new(Disk::locate()).fresh_seed());
    let game = options.rules().and_then(|rules| RecordedGame::new(rules, seed));
    // Shared with the thread that waits for Ctrl-C.
    let game = Mutex::new(game.map_err(|error| flags.unplayable(error))?);
    let strength = options.strength.unwrap_or_default();
    let seats = Seats::new(lock(&game).game().field().rules(), Driver::Outside, strength);
    let play = || converse(&game, seats, flags.language);
    let Some(path) = flags.path("record") else { return play() };

    let started = Instant::now();
    let record = |game: &RecordedGame| {
        let date = Store::new(Disk::locate()).wall_time();
        let mut notes = Notes::of_program(started.elapsed(), date, false);
        notes.decor = options.decor();
        write_replay(path, game, notes)
    };
    // What was played is recorded even if the conversation broke off, or the program is stopped.
    let play_and_record = || {
        let result = play();
        record(&lock(&game)).map_err(|problem| flags.bad_file(problem)).and(result)
    };
    let last_act = || {
        let game = lock(&game);
        record(&game).unwrap_or_else(|problem| warn(problem.describe(flags.language)));
        // Still locked, so that the program isn't ended in the middle of a second write.
        game
    };
    interrupt::guard(play_and_record, last_act)
        .map_err(|error| stream_failure(error, flags.language))?
}

fn lock(game: &Mutex<RecordedGame>) -> MutexGuard<'_, RecordedGame> {
    game.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The game is locked only between reading and writing, either of which may wait for ever.
fn converse(
    game: &Mutex<RecordedGame>,
    mut seats: Seats,
    language: Language,
) -> Result<(), Failure> {
    let players = lock(game).game().field().rules().players;
    let mut input = io::stdin().lock();
    for line_number in 1u64.. {
        let state = State::from(lock(game).game());
        print_json(&state, language)?;
        if lock(game).game().field().is_over() {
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
        let mut game = lock(game);
        let turns = seats.take_turns(game.game().field());
        game.step(&turns);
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
