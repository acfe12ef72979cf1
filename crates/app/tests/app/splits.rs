//! A run's times at 25, 50 and 100 foods and at a full board.

use tanchi_app::{BannerKind, Command, Folder, GameOptions, Input, Memory};
use tanchi_rules::{Direction, Mode, Size};

use crate::rig::{Rig, mode, new_disk, put, quick};

fn seeded() -> GameOptions {
    GameOptions { seed: Some(5), ..quick() }
}

/// The same moves every time, with no clock, after a first step and so long a think.
fn run_to_25(disk: &Memory, think_ms: u64) -> Rig {
    let board = Some(Size::new(12, 12));
    let mut rig = Rig::on(disk, GameOptions { seed: Some(5), board, ..mode(Mode::Step) });
    rig.eat(1).wait(think_ms).eat(25);
    rig
}

#[test]
fn a_split_is_ahead_of_the_best_or_behind_it() {
    let disk = new_disk();
    for (think_ms, words, is_behind) in [
        (4000, "0:04.0", false),
        (2500, "0:02.5, 1.5 s ahead", false),
        (3000, "0:03.0, 0.5 s behind", true),
        (2500, "0:02.5, level with your best", false),
    ] {
        let mut rig = run_to_25(&disk, think_ms);
        assert_eq!(rig.banner(), format!("25 foods: {words}"));
        assert_eq!(rig.app.view().banner.unwrap().kind, BannerKind::Split { is_behind });
        assert_eq!(rig.wait(5000).banner(), "");
        assert_eq!(rig.finish("Ann").fact("25 foods"), words);
    }
}

#[test]
fn a_restarted_run_sets_the_best_and_an_assisted_one_does_not() {
    let disk = new_disk();
    run_to_25(&disk, 4000).press("r");
    run_to_25(&disk, 1000).press("t r");
    assert_eq!(run_to_25(&disk, 3000).banner(), "25 foods: 0:03.0, 1.0 s ahead");
}

#[test]
fn other_rules_have_their_own_best() {
    let disk = new_disk();
    run_to_25(&disk, 1000).finish("");
    assert!(!Rig::on(&disk, seeded()).eat(25).banner().contains(','));
}

#[test]
fn a_saved_game_keeps_its_splits_and_goes_on_to_a_full_board() {
    let board = Some(Size::new(12, 10));
    let mut rig = Rig::game(GameOptions { board, step_ms: Some(20), ..seeded() });
    let first = rig.eat(25).banner();
    let mut rig = rig.eat(30).send(Input::Close).next_run();
    rig.run(Command::Continue).press("o Space");
    while !rig.field().is_over() {
        rig.wait(1000);
    }
    rig.wait(1000);
    assert_eq!(format!("25 foods: {}", rig.fact("25 foods")), first);
    let times = ["25 foods", "50 foods", "100 foods", "Full board"].map(|label| rig.fact(label));
    assert!(times.is_sorted() && times[3].starts_with(&rig.fact("Time")), "{times:?}");
}

#[test]
fn the_top_game_of_the_first_release_is_the_best_to_beat() {
    let mut old = Rig::game(seeded());
    let name = old.eat(26).finish("Ann").files(Folder::Games).remove(0);
    let disk = new_disk();
    put(
        &disk,
        Folder::Games,
        &name,
        old.text(Folder::Games, &name).replace("splits_ms", "unknown"),
    );
    assert!(Rig::on(&disk, seeded()).eat(25).banner().ends_with("level with your best"));
}

#[test]
fn a_damaged_file_of_splits_is_reported_and_left_alone() {
    let disk = new_disk();
    let name = run_to_25(&disk, 1000).finish("").files(Folder::Progress).remove(0);
    put(&disk, Folder::Progress, &name, r#"{"version":2,"best":[-1]}"#);
    let mut rig = run_to_25(&disk, 0);
    rig.send(Input::Steer(Direction::Up)).run(Command::EndGame);
    assert!(rig.warnings().concat().contains("damaged"));
    assert!(rig.text(Folder::Progress, &name).contains("-1"));
}
