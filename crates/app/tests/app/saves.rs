//! Continuing a game.

use std::io::ErrorKind;

use tanchi_app::{Command, Folder, Input, Screen};

use crate::rig::{Rig, put, quick};

fn left_after_two_foods() -> Rig {
    let mut rig = Rig::game(quick());
    rig.eat(2).send(Input::Close);
    rig
}

#[test]
fn the_title_offers_the_game_next_time_paused_and_as_it_was() {
    let before = left_after_two_foods();
    let mut rig = before.next_run();
    assert_eq!(rig.labels()[0], "Continue");
    rig.press("Enter").wait(5000);
    assert_eq!(rig.banner(), "Paused");
    assert_eq!(rig.field().snakes()[0].segments(), before.field().snakes()[0].segments());
    assert_eq!(
        (rig.field().food(), rig.stat("Time")),
        (before.field().food(), before.stat("Time"))
    );
}

#[test]
fn a_board_that_never_moved_is_not_saved() {
    assert_eq!(Rig::game(quick()).send(Input::Close).next_run().labels()[0], "Start");
}

#[test]
fn a_game_counts_once_however_often_it_is_resumed() {
    let mut rig = left_after_two_foods();
    for foods in [3, 4] {
        rig = rig.next_run();
        rig.press("Enter Space").eat(foods).press("q Enter");
        assert!(rig.tables().is_empty());
    }
    rig.next_run().press("Enter").finish("A");
    assert_eq!(rig.scores(), [[("A".to_owned(), 4)]]);
    assert_eq!(rig.next_run().labels()[0], "Start");
}

#[test]
fn a_game_resumed_by_two_copies_counts_once_at_its_best() {
    let before = left_after_two_foods();
    let [mut one, mut other] = [(); 2].map(|()| before.next_run());
    other.press("Enter");
    one.press("Enter Space").eat(5).finish("one");
    other.press("Space").eat(3).finish("other");
    assert_eq!(other.scores(), [[("one".to_owned(), 5)]]);
}

#[test]
fn a_new_game_does_not_cost_the_saved_one() {
    let mut rig = left_after_two_foods().next_run();
    rig.press("F2").eat(1).finish("").pick("Title screen");
    assert_eq!(rig.pick("Continue").stat("Score"), "2");
}

#[test]
fn the_save_stays_until_its_score_is_safely_stored() {
    let mut rig = left_after_two_foods().next_run();
    rig.disk.0.borrow_mut().fault = Some(ErrorKind::ReadOnlyFilesystem);
    rig.press("Enter").run(Command::EndGame);
    assert_eq!(rig.files(Folder::Saves).len(), 1);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_alone() {
    let before = left_after_two_foods();
    put(&before.disk, Folder::Saves, "9000000000008.save", "{\"version\":1,\"game\"");
    put(&before.disk, Folder::Saves, "9000000000009.save", "{\"version\":7}");
    let mut rig = before.next_run();
    let warnings = rig.warnings();
    assert!(
        warnings[0].contains("9.save: is from a newer version")
            && warnings[1].contains("9000000000008.save"),
        "{warnings:?}"
    );
    rig.press("Enter").finish("");
    assert_eq!(rig.files(Folder::Saves), ["9000000000008.save", "9000000000009.save"]);
}

#[test]
fn every_save_can_be_seen_continued_and_deleted() {
    let disk = left_after_two_foods().disk;
    for foods in [1, 3] {
        Rig::on(&disk, quick()).eat(foods).send(Input::Close);
    }
    let mut rig = Rig::on(&disk, Default::default());
    let scores = |rig: &mut Rig| -> Vec<String> {
        rig.page().items.into_iter().filter_map(|row| row.value).collect()
    };
    assert_eq!(scores(rig.run(Command::Open(Screen::Saves))), ["Score 3", "Score 1", "Score 2"]);
    assert_eq!(
        scores(rig.press("Down Enter").pick("Delete").pick("Delete")),
        ["Score 3", "Score 2"]
    );
    assert_eq!(rig.files(Folder::Saves).len(), 2);
    assert_eq!(rig.press("Home Down Enter").pick("Continue").stat("Score"), "2");
}
