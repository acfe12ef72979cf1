//! `tanchi sim`: the rules over a pipe.

use std::io::{self, BufRead, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tanchi_app::{Driver, Language, Notes, Seats, Store, printable};
use tanchi_bots::State;
use tanchi_host::{Disk, Failure, Flags};
use tanchi_rules::{Direction, RecordedGame, by_id};

use super::batch::{MOST_GAMES, make_folder, replay_path};
use super::{interrupt, print_json, stream_failure, warn, write_replay};

/// Far more than any good line, so that input with no line ends can't fill the memory.
const LONGEST_LINE: u64 = 1024;

/// The game at hand, and when it began.
struct Current {
    game: RecordedGame,
    started: Instant,
}

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    let options = flags.game()?;
    let games = flags.number("games", 1..=MOST_GAMES)?;
    let first_seed = options.seed.unwrap_or_else(|| Store::new(Disk::locate()).fresh_seed());
    let rules = options.rules().map_err(|error| flags.unplayable(error))?;
    let set_up = |number: u64| {
        let game = RecordedGame::new(rules.clone(), first_seed.wrapping_add(number));
        Ok(Current {
            game: game.map_err(|error| flags.unplayable(error))?,
            started: Instant::now(),
        })
    };
    // Shared with the thread that waits for Ctrl-C.
    let current = Mutex::new(set_up(0)?);
    let path = flags.path("record");
    path.filter(|_| games.is_some()).map(|folder| make_folder(folder, flags)).transpose()?;

    let record = |Current { game, started }: &Current| {
        let Some(path) = path else { return Ok(()) };
        let date = Store::new(Disk::locate()).wall_time();
        let mut notes = Notes::of_program(started.elapsed(), date, false);
        notes.decor = options.decor();
        let in_folder = games.map(|_| replay_path(path, game.game().seed()));
        write_replay(in_folder.as_deref().unwrap_or(path), game, notes)
    };
    let play = || {
        let mut lines_read = 0;
        for number in 0..games.unwrap_or(1) {
            if number > 0 {
                *lock(&current) = set_up(number)?;
            }
            let seats = Seats::new(&rules, Driver::Outside, options.strength.unwrap_or_default());
            let result = converse(&current, seats, &mut lines_read, flags.language);
            // What was played is recorded even if the conversation broke off.
            record(&lock(&current)).map_err(|problem| flags.bad_file(problem)).and(result)?;
            if !lock(&current).game.game().field().is_over() {
                break;
            }
        }
        Ok(())
    };
    if path.is_none() {
        return play();
    }
    let last_act = || {
        let current = lock(&current);
        record(&current).unwrap_or_else(|problem| warn(problem.describe(flags.language)));
        // Still locked, so that the program isn't ended in the middle of a second write.
        current
    };
    interrupt::guard(play, last_act).map_err(|error| stream_failure(error, flags.language))?
}

fn lock(current: &Mutex<Current>) -> MutexGuard<'_, Current> {
    current.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Plays until the game or the input ends. The game is locked only between reading and writing,
/// either of which may wait for ever.
fn converse(
    current: &Mutex<Current>,
    mut seats: Seats,
    lines_read: &mut u64,
    language: Language,
) -> Result<(), Failure> {
    let players = lock(current).game.game().field().rules().players;
    let mut input = io::stdin().lock();
    loop {
        let state = State::from(lock(current).game.game());
        print_json(&state, language)?;
        if lock(current).game.game().field().is_over() {
            return Ok(());
        }
        let mut line = Vec::new();
        let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let length = read.map_err(|error| stream_failure(error, language))?;
        if length == 0 {
            return Ok(());
        }
        *lines_read += 1;
        let text = String::from_utf8_lossy(&line);
        let bad_line =
            || Failure::Failed(language.bad_sim_line(*lines_read, printable(text.trim()), players));
        let moves = read_moves(&text, players)
            .filter(|_| (length as u64) < LONGEST_LINE)
            .ok_or_else(bad_line)?;
        moves.into_iter().enumerate().for_each(|(seat, turn)| seats.set_turn(seat, turn));
        let game = &mut lock(current).game;
        let turns = seats.take_turns(game.game().field());
        game.step(&turns);
    }
}

/// One direction for each player, or none at all.
fn read_moves(line: &str, players: usize) -> Option<Vec<Direction>> {
    let direction = |word| by_id(&Direction::ALL, Direction::id, word);
    let words = line.trim_start_matches('\u{feff}').split_whitespace();
    let moves: Vec<Direction> = words.map(direction).collect::<Option<_>>()?;
    (moves.is_empty() || moves.len() == players).then_some(moves)
}
