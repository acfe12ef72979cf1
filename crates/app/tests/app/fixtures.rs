//! What version 1 stored. These files must open, unchanged, in every later version: if a test
//! here fails, mend the code and never the fixture.

use std::fs;
use std::path::{Path, PathBuf};

use tanchi_app::{Command, Folder, GameOptions, Input, Replay, Theme};
use tanchi_rules::{Mode, Twist};

use crate::rig::{Rig, mode, new_disk, put};

/// Each replay's steps, score and length.
const GOLDEN: [(&str, u64, u32, usize); 10] = [
    ("classic", 254, 75, 20),
    ("arcade", 535, 160, 22),
    ("step", 118, 15, 20),
    ("sprint", 244, 15, 18),
    ("steady", 245, 15, 18),
    ("full-board", 738, 60, 63),
    ("options", 303, 80, 9),
    ("twists", 415, 565, 45),
    ("level", 258, 20, 23),
    ("match", 709, 4, 7),
];

const CHALLENGE_LINK: &str = "challenge=eNoNzDsKgDAQRdHeZbw6hWKhzG7EeZoBfySjIuLeTXsu3BcXU7Z9gzQB6VyYIS_WXQlBPpJtjgC1abLxXPwpWohppdrgLO029Qhp64BIm6OXVf8FZFIh3Vf9skcg4w";
const LEVEL_LINK: &str = "level=eNrtkisKACAQRPueYsEueAC7xW41bBD8gILg7bVpUS-wLw3DS8N0qi2UjBoVZJ9oBTswUqcIID6AkE9YOAXnzG54qIvwu9wEOAZ4zg";

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(path)
}

pub(crate) fn with_stored_files() -> Rig {
    let disk = new_disk();
    for folder in [Folder::Config, Folder::Games, Folder::Saves, Folder::Progress, Folder::Levels] {
        for file in
            fs::read_dir(fixture("home").join(folder.id())).expect("a fixture folder").flatten()
        {
            put(
                &disk,
                folder,
                &file.file_name().to_string_lossy(),
                fs::read(file.path()).expect("a fixture"),
            );
        }
    }
    Rig::on(&disk, GameOptions::default())
}

#[test]
fn golden_replays_play_to_the_same_end() {
    for (name, steps, score, length) in GOLDEN {
        let replay = Replay::decode(&fs::read(fixture(&format!("replays/{name}.tanchi"))).unwrap());
        let end = replay.map(|replay| (replay.recording.steps, replay.score, replay.length));
        assert_eq!(end, Ok((steps, score, length)), "{name}");
    }
}

#[test]
fn settings_open() {
    let mut rig = with_stored_files();
    let (look, field) = (rig.app.view().look, rig.press("F2 e").field());
    assert_eq!((look.theme, look.grid, rig.warnings().len()), (Theme::Lcd, true, 0));
    assert_eq!((field.rules().mode, field.stage(), field.step_ms()), (Mode::Arcade, 3, Some(193)));
    assert_eq!((field.rules().twists.has(Twist::Wrap), rig.head()), (true, (28, 15)));
}

#[test]
fn scores_open_and_new_games_join_their_tables() {
    let rig = with_stored_files();
    rig.disk.0.borrow_mut().files.retain(|(folder, _), _| *folder != Folder::Config);
    assert_eq!(rig.tables().len(), 4);
    let mut rig = Rig::on(&rig.disk, mode(Mode::Classic));
    rig.eat(3).finish("new");
    assert!(rig.scores().contains(&vec![
        ("小明".into(), 20),
        ("new".into(), 15),
        ("Ann".into(), 10)
    ]));
}

#[test]
fn a_save_opens_with_its_ghost() {
    let mut rig = with_stored_files();
    assert_eq!(rig.pick("Continue").stat("Score"), "5");
    assert!(rig.app.view().scene.unwrap().ghost.is_some());
}

#[test]
fn progress_and_levels_open() {
    let mut rig = with_stored_files();
    assert_eq!(rig.pick("Campaign").page().items[0].stars, Some(3));
    assert_eq!(rig.run(Command::Title).pick("Daily challenge").fact("Best today"), "2");
    let field = rig.run(Command::Title).pick("Workshop").pick("My level").press("Enter").field();
    assert_eq!(
        (field.rules().arena.layout().unwrap().walls.len(), field.board().portals().len()),
        (103, 2)
    );
}

#[test]
fn links_open() {
    let open = |link: &str| Rig::title().send(Input::Link(link.into())).field();
    assert_eq!(open(CHALLENGE_LINK).rules().mode, Mode::Sprint);
    assert_eq!(open(LEVEL_LINK).board().walls().count(), 101);
}

#[test]
fn a_replay_with_several_foods_plays_to_the_same_end() {
    let replay = Replay::decode(&fs::read(fixture("../foods.tanchi")).unwrap()).unwrap();
    assert_eq!((replay.recording.rules.foods, replay.recording.steps, replay.score), (5, 19, 5));
}
