//! A file is of version 2 only if it uses what the first release lacks. The fixtures of version 2
//! must open, unchanged, in every later version: if a test here fails, mend the code.

use std::fs;
use std::path::Path;

use tanchi_app::{Choice, Command, Effect, Folder, Input, Replay, Scenery};
use tanchi_pilot::Strength;
use tanchi_rules::{Boss, RecordedGame, Status, Twist, Twists};

use crate::rig::{Rig, new_disk, put, quick, unpack};

const SECOND_EDITION: [Twist; 6] =
    [Twist::Hunger, Twist::Moths, Twist::Magnet, Twist::Night, Twist::Moult, Twist::Crackers];

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    fs::read(folder.join(name)).expect("a fixture")
}

fn only_file(rig: &Rig, folder: Folder) -> String {
    rig.text(folder, &rig.files(folder)[0])
}

/// The settings, the save, the replay and the link that come of a game with these twists.
fn written_with(twists: &[Twist]) -> [String; 4] {
    let mut rig = Rig::title();
    twists.iter().for_each(|&twist| _ = rig.run(Command::ToggleTwist(twist)));
    let mut rig = Rig::on(&rig.disk, quick());
    rig.eat(2).send(Input::Close);
    let save = only_file(&rig, Folder::Saves);
    let mut rig = rig.next_run();
    rig.run(Command::Continue).finish("Ann").run(Command::CopyLink);
    let Some(Effect::CopyLink(link)) = rig.app.take_effects().pop() else { panic!("no link") };
    [rig.text(Folder::Config, "settings.toml"), save, only_file(&rig, Folder::Games), link]
}

#[test]
fn only_a_newer_twist_makes_a_newer_file() {
    for twist in Twist::ALL {
        let version = if twist as usize > Twist::Zen as usize { 2 } else { 1 };
        let [settings, save, replay, link] = written_with(&[twist]);
        assert!(settings.starts_with(&format!("version = {version}\n")), "{settings}");
        for json in [save, replay, unpack(&link)] {
            assert!(json.starts_with(&format!("{{\"version\":{version},")), "{json}");
        }
    }
}

#[test]
fn settings_go_back_to_version_1_with_the_last_newer_twist() {
    let [settings, ..] = written_with(&[Twist::Wrap, Twist::Night, Twist::Night]);
    assert!(settings.starts_with("version = 1\n"), "{settings}");
}

#[test]
fn a_setting_or_a_value_that_the_first_release_lacks_makes_a_newer_file() {
    for (choice, version) in [
        (Choice::Foods(3), 2),
        (Choice::Board(None), 2),
        (Choice::Scenery(Some(Scenery::Sea)), 2),
        (Choice::Strength(Strength::Expert), 2),
        (Choice::Strength(Strength::Hard), 1),
    ] {
        let text = Rig::title().run(Command::Choose(choice)).text(Folder::Config, "settings.toml");
        assert!(text.starts_with(&format!("version = {version}\n")), "{text}");
    }
}

#[test]
fn the_settings_save_and_link_of_version_2_open() {
    let twists = Twists::from_iter(SECOND_EDITION);
    let with = |folder, name: &str| {
        let disk = new_disk();
        put(&disk, folder, name, fixture(name));
        Rig::on(&disk, Default::default())
    };
    let mut rig = with(Folder::Config, "settings.toml");
    assert_eq!((rig.warnings().len(), rig.press("F2").field().rules().twists), (0, twists));
    let resumed = with(Folder::Saves, "1798171200000-00000001.save").run(Command::Continue).field();
    assert_eq!((resumed.rules().twists, resumed.snakes()[0].foods()), (twists, 2));
    let link = String::from_utf8(fixture("challenge.txt")).unwrap();
    assert_eq!(Rig::title().send(Input::Link(link)).field().rules().twists, twists);
}

#[test]
fn a_golden_replay_of_each_newer_twist_plays_to_the_same_end() {
    // Decoding plays a replay through, and checks the hashes that it ends on.
    let newer = Twist::ALL[Twist::Zen as usize + 1..].iter().map(|twist| twist.id());
    for name in newer.chain(["placed", "together", "match", "battlesnake"]) {
        let replay = Replay::decode(&fixture(&format!("{name}.tanchi")));
        assert!(
            replay.as_ref().is_ok_and(|it| it.recording.steps > 100),
            "{name}: {:?}",
            replay.err()
        );
    }
}

#[test]
fn a_golden_replay_of_each_goal_and_each_boss_is_still_a_win() {
    let goals = ["exit", "order", "clock", "survive"];
    for name in goals.into_iter().chain(Boss::ALL.map(Boss::id)) {
        let replay = Replay::decode(&fixture(&format!("{name}.tanchi"))).expect(name);
        let game = RecordedGame::resume(replay.recording).expect(name);
        assert_eq!(game.game().field().status(), Status::Won, "{name}");
    }
}
