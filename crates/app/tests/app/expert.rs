//! The expert rival: its thinking between frames, and the files that name it.

use std::time::Duration;

use tanchi_app::{Command, Driver, Folder, GameOptions, Input, Replay, Seats};
use tanchi_pilot::Strength;
use tanchi_rules::{Direction, Game, Mode};

use crate::editions::fixture;
use crate::rig::{Rig, mode, new_disk, put, quick};

fn against(rivals: usize, strength: Strength) -> GameOptions {
    GameOptions { rivals: Some(rivals), strength: Some(strength), ..mode(Mode::Steady) }
}

/// A match whose first step has just been made.
fn under_way(rivals: usize, strength: Strength) -> Rig {
    let mut rig = Rig::game(GameOptions { seed: Some(7), ..against(rivals, strength) });
    rig.press("Enter").wait(2400);
    assert_eq!(rig.steps(), 1);
    rig
}

fn time_to_wake(rig: &Rig) -> Duration {
    rig.app.next_wake().expect("a running game") - rig.now
}

#[test]
fn only_experts_wake_the_game_between_steps_and_they_are_ready_early() {
    assert_eq!(time_to_wake(&under_way(5, Strength::Hard)), Duration::from_millis(250));
    let mut rig = under_way(5, Strength::Expert);
    rig.freeze(250);
    assert!(time_to_wake(&rig) < Duration::from_millis(16));
    assert_eq!(time_to_wake(rig.wait(50)), Duration::from_millis(200));
}

#[test]
fn experts_make_the_same_moves_between_frames_as_all_at_once() {
    let mut rig = under_way(2, Strength::Expert);
    let mut game = Game::new(rig.field().rules().clone(), 7).unwrap();
    let mut seats = Seats::new(game.field().rules(), Driver::Outside, Strength::Expert);
    rig.wait(15 * 250);
    for _ in 0..16 {
        game.step(&seats.take_turns(game.field()));
    }
    assert_eq!(format!("{:?}", rig.field().snakes()), format!("{:?}", game.field().snakes()));
    assert!(game.field().snakes()[1..].iter().any(|snake| {
        snake.segments().iter().any(|it| matches!(it.heading, Direction::Up | Direction::Down))
    }));
}

#[test]
fn a_match_against_an_expert_is_version_2() {
    let mut rig = under_way(1, Strength::Expert);
    rig.send(Input::Close);
    let save = rig.text(Folder::Saves, &rig.files(Folder::Saves)[0]);
    assert!(save.starts_with(r#"{"version":2,"game":{"version":2,"#), "{save}");
}

#[test]
fn a_stored_match_resumes_against_an_expert() {
    let disk = new_disk();
    put(&disk, Folder::Saves, "1798171200000-00000001.save", fixture("expert.save"));
    let mut rig = Rig::on(&disk, Default::default());
    let stored_steps = rig.run(Command::Continue).steps();
    assert!(stored_steps > 0 && rig.press("Space").wait(1500).steps() > stored_steps);
    rig.send(Input::Close);
    let save = rig.text(Folder::Saves, &rig.files(Folder::Saves)[0]);
    assert!(save.contains(r#""strength":"expert""#), "{save}");
}

#[test]
fn a_game_alone_stays_version_1_whatever_the_rivals_strength() {
    let disk = new_disk();
    put(&disk, Folder::Config, "settings.toml", "version = 2\nversus_strength = \"expert\"\n");
    let mut rig = Rig::on(&disk, quick());
    rig.eat(1).finish("Ann");
    let replay = rig.text(Folder::Games, &rig.files(Folder::Games)[0]);
    assert!(replay.starts_with(r#"{"version":1,"#) && !replay.contains("expert"), "{replay}");
    assert!(rig.warnings().is_empty() && Replay::decode(replay.as_bytes()).is_ok());
}
