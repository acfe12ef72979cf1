//! The files of someone who has played a great deal. The games go through the real [`App`], so
//! what is left is what its pruning leaves.

use std::fs;
use std::path::Path;
use std::time::Duration;

use tanchi_app::{App, Command, Folder, FrontEnd, GameOptions, Input, Language, Launch, Memory};
use tanchi_rules::{Difficulty, Direction, Field, Mode, Twist, Twists};

use crate::Outcome;

/// The name on every game.
pub(crate) const PLAYER: &str = "Veteran";
const GAMES: usize = 10_000;

/// Plays [`GAMES`] games, stores them in `home`, and says what is kept.
pub(crate) fn fill(home: &Path) -> Outcome<String> {
    // In memory, since the disk would be synced after every game.
    let memory = Memory::default();
    let sets_of_rules = sets_of_rules();
    for number in 0..GAMES {
        let game = &sets_of_rules[number * sets_of_rules.len() / GAMES];
        memory.0.borrow_mut().wall_time.unix_ms += 60_000;
        play(&memory, game.clone(), 1 + number as u32 % 7)?;
    }
    let files = &memory.0.borrow().files;
    for ((folder, name), bytes) in files {
        let folder = if *folder == Folder::Config { home.into() } else { home.join(folder.id()) };
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(name), bytes)?;
    }
    Ok(format!(
        "{GAMES} games under {} sets of rules left {} files",
        sets_of_rules.len(),
        files.len()
    ))
}

/// Every mode at every difficulty, plain and with a few twists.
fn sets_of_rules() -> Vec<GameOptions> {
    let twists = [None, Some(Twist::Wrap), Some(Twist::Feast), Some(Twist::Bonus)];
    let mut sets = Vec::new();
    for mode in Mode::ALL {
        for difficulty in Difficulty::ALL {
            sets.extend(twists.map(|twist| GameOptions {
                mode: Some(mode),
                difficulty: Some(difficulty),
                twists: Some(Twists::from_iter(twist)),
                ..GameOptions::default()
            }));
        }
    }
    sets
}

/// One game, which ends in a crash or after this many foods.
fn play(memory: &Memory, game: GameOptions, foods: u32) -> Outcome {
    const MOST_STEPS: u64 = 1000;
    let launch = Launch::new(FrontEnd::Terminal, Language::English);
    let launch = Launch { game, name: Some(PLAYER.into()), ..launch };
    let mut app = App::new(memory.clone(), launch).map_err(|error| format!("{error:?}"))?;
    let mut now = Duration::ZERO;
    app.handle(now, Input::Command(Command::Start));
    loop {
        let field = app.view().scene.ok_or("no game is on screen")?.field;
        if field.is_over() || field.snakes()[0].foods() >= foods || field.steps() >= MOST_STEPS {
            app.handle(now, Input::Command(Command::EndGame));
            return Ok(());
        }
        app.handle(now, Input::Steer(towards_food(field)));
        now = app.next_wake().unwrap_or(now);
        app.tick(now);
    }
}

fn towards_food(field: &Field) -> Direction {
    let snake = &field.snakes()[0];
    let distance = |&way: &Direction| {
        let next = field.board().beside(snake.head(), way)?;
        field.food().iter().map(|food| food.distance(next)).min()
    };
    let is_open = |&way: &Direction| way != snake.heading().opposite() && field.is_safe(0, way);
    Direction::ALL.into_iter().filter(is_open).min_by_key(distance).unwrap_or(snake.heading())
}
