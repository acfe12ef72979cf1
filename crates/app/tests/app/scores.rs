//! The hall of fame, and that no fault loses a score.

use std::io::ErrorKind;

use tanchi_app::{Block, Command, Folder, GameOptions, Input, Key, Screen};
use tanchi_rules::Difficulty;

use crate::rig::{Rig, new_disk, put, quick};

fn rows(rows: &[(&str, u32)]) -> Vec<(String, u32)> {
    rows.iter().map(|&(name, score)| (name.to_owned(), score)).collect()
}

#[test]
fn a_table_keeps_the_top_ten_in_order() {
    let mut rig = Rig::game(quick());
    for foods in [3, 12, 1, 7, 2, 9, 4, 11, 5, 8, 6, 10] {
        rig.eat(foods).finish("A").press("F2");
    }
    assert_eq!(
        rig.scores()[0].iter().map(|row| row.1).collect::<Vec<_>>(),
        [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]
    );
    assert_eq!(rig.stat("Best"), "12");
    rig.eat(1).run(Command::EndGame);
    assert!(!rig.is_asking_for_text());
    assert_eq!(rig.fact("Rank"), "Not in the top 10");
}

#[test]
fn ties_go_to_the_shorter_time_and_then_the_earlier_game() {
    let mut rig = Rig::game(GameOptions { seed: Some(4), ..quick() });
    for (name, dawdling) in [("slow", 50), ("first", 0), ("second", 0)] {
        rig.eat(2).wait(dawdling).finish(name).wait(1000).press("F2");
    }
    assert_eq!(rig.scores(), [rows(&[("first", 2), ("second", 2), ("slow", 2)])]);
}

#[test]
fn only_games_under_equal_rules_compete_and_known_seeds_rank_apart() {
    let disk = new_disk();
    let variants = [
        quick(),
        quick(),
        GameOptions { seed: Some(1), ..quick() },
        GameOptions { difficulty: Some(Difficulty::Advanced), step_ms: None, ..quick() },
    ];
    for options in variants {
        Rig::on(&disk, options).eat(1).finish("A");
    }
    assert_eq!(
        Rig::on(&disk, quick()).tables().iter().map(Vec::len).collect::<Vec<_>>(),
        [1, 1, 2]
    );
}

#[test]
fn a_game_that_scores_nothing_is_left_out_but_still_recorded() {
    let mut rig = Rig::game(GameOptions { seed: Some(1), ..quick() });
    rig.press("Left").finish("");
    assert_eq!(
        (rig.stat("Score"), rig.tables().len(), rig.files(Folder::Games).len()),
        ("0".into(), 0, 1)
    );
}

#[test]
fn the_score_is_stored_before_the_name_is_asked_and_the_last_name_is_offered() {
    let mut rig = Rig::game(quick());
    rig.eat(1).run(Command::EndGame);
    assert_eq!(rig.scores(), [rows(&[("", 1)])]);
    rig.press("小 明 Space q Enter");
    assert_eq!(rig.scores(), [rows(&[("小明 q", 1)])]);

    let mut rig = Rig::on(&rig.disk, quick());
    rig.eat(2).run(Command::EndGame);
    let asked = rig.page().text_box().cloned().unwrap();
    assert_eq!((&*asked.label, &*asked.text, asked.is_offer), ("Your name", "小明 q", true));
    assert!(rig.page().body.contains(&Block::Highlight("A new record!".into())));
}

#[test]
fn names_stay_text_and_within_24_columns() {
    let mut rig = Rig::game(quick());
    rig.eat(2).finish("../{0}\x1b[2J\u{202e}%s").press("F2").eat(1).finish(&"蛇".repeat(13));
    assert_eq!(rig.scores(), [rows(&[("../{0}[2J%s", 2), (&"蛇".repeat(12), 1)])]);
    assert!(rig.files(Folder::Games).iter().all(|file| file.is_ascii() && !file.contains('/')));
}

#[test]
fn the_hall_of_fame_opens_on_the_game_just_played() {
    let mut rig = Rig::game(quick());
    rig.eat(3).finish("Ann").press("F2").eat(2).finish("Bo").pick("Hall of fame");
    let page = rig.page();
    assert_eq!(page.items[page.selected].columns[..4], ["2", "Bo", "2", "5"]);
    assert_eq!(page.items[page.selected].columns[5], "2026-12-25");
    assert_eq!(rig.press("Right").page().pager.unwrap().label, "Recent games");
}

#[test]
fn old_games_are_pruned_but_never_a_tables_nor_one_that_cannot_be_read() {
    let mut rig = Rig::game(quick());
    rig.eat(9).finish("best").press("F2");
    let table = rig.files(Folder::Games)[0].split('.').nth(1).unwrap().to_owned();
    let (damaged, newer) = (format!("0-a.{table}.tanchi"), "0-b.unranked.tanchi");
    put(&rig.disk, Folder::Games, &damaged, "{\"version\":1,\"na");
    put(&rig.disk, Folder::Games, newer, "{\"version\":3}");
    for _ in 0..60 {
        rig.eat(1).finish("A").press("F2");
    }
    assert!((32..=42).contains(&rig.files(Folder::Games).len()));
    assert_eq!((rig.scores()[0].len(), &rig.scores()[0][0]), (10, &("best".into(), 9)));
    assert_eq!(rig.text(Folder::Games, &damaged), "{\"version\":1,\"na");
    assert_eq!(rig.text(Folder::Games, newer), "{\"version\":3}");
}

#[test]
fn a_damaged_game_costs_only_itself_and_is_reported_once() {
    let mut rig = Rig::game(quick());
    rig.eat(2).finish("kept").press("F2").eat(3).finish("forged");
    let file = rig.files(Folder::Games).remove(1);
    put(
        &rig.disk,
        Folder::Games,
        &file,
        rig.text(Folder::Games, &file).replace("\"score\":3", "\"score\":30"),
    );

    let mut rig = rig.next_run();
    rig.pick("Hall of fame").press("Esc").pick("Hall of fame");
    assert_eq!(rig.scores(), [rows(&[("kept", 2)])]);
    assert_eq!(
        rig.warnings(),
        [format!("games/{file}: is damaged: its turns don't lead to the result that it records")]
    );
}

#[test]
fn on_a_full_disk_the_game_plays_on_says_so_once_and_saves_when_it_can() {
    let mut rig = Rig::game(quick());
    rig.disk.0.borrow_mut().fault = Some(ErrorKind::StorageFull);
    rig.eat(1).finish("").press("F2");
    assert!(rig.notice().ends_with("couldn't be saved (there is no space left)"));
    rig.wait(20_000).eat(2).finish("");
    assert_eq!((rig.warnings().len(), rig.tables().len()), (0, 0));
    assert_eq!(
        rig.pick("Hall of fame").labels(),
        ["1. Player, score 2", "2. Player, score 1", "Rename", "Back"]
    );

    rig.disk.0.borrow_mut().fault = None;
    assert_eq!(rig.send(Input::Close).scores(), [rows(&[("", 2), ("", 1)])]);
}

#[test]
fn quitting_warns_of_an_unsaved_score_until_it_is_saved() {
    let mut rig = Rig::game(quick());
    rig.disk.0.borrow_mut().fault = Some(ErrorKind::StorageFull);
    assert!(rig.eat(1).finish("").press("q").warns_of_unsaved_scores());

    rig.disk.0.borrow_mut().fault = None;
    assert!(!rig.press("Esc q").warns_of_unsaved_scores());
    assert_eq!(rig.scores(), [rows(&[("", 1)])]);
}

#[test]
fn with_no_room_for_the_warning_an_unsaved_score_is_not_given_up() {
    let mut rig = Rig::game(quick());
    rig.disk.0.borrow_mut().fault = Some(ErrorKind::StorageFull);
    assert!(!rig.eat(1).finish("").send(Input::Room(false)).press("q q").has_quit());
    assert!(rig.send(Input::Room(true)).warns_of_unsaved_scores());
    assert!(!rig.press("Esc").warns_of_unsaved_scores());

    rig.disk.0.borrow_mut().fault = None;
    assert!(rig.send(Input::Room(false)).press("q").has_quit());
    assert_eq!(rig.scores(), [rows(&[("", 1)])]);
}

#[test]
fn two_copies_at_once_both_count() {
    let disk = new_disk();
    let [mut one, mut other] = [(); 2].map(|()| Rig::on(&disk, quick()));
    one.eat(1);
    other.eat(2).finish("other");
    assert_eq!(one.finish("one").scores(), [rows(&[("other", 2), ("one", 1)])]);
}

#[test]
fn a_typed_name_is_kept_however_the_player_goes_on() {
    let ways = [
        Input::Key(Key::Function(2)),
        Input::Command(Command::Start),
        Input::Command(Command::Title),
        Input::Close,
    ];
    for way in ways {
        let mut rig = Rig::game(quick());
        rig.eat(1).run(Command::EndGame).press("B o").send(way);
        assert!(!rig.is_asking_for_text());
        assert_eq!(rig.scores(), [rows(&[("Bo", 1)])]);
    }
}

#[test]
fn starting_over_counts_the_score_and_shows_a_new_board() {
    let mut rig = Rig::game(quick());
    rig.eat(2).press("Esc").pick("Start over");
    assert_eq!((rig.steps(), rig.banner().as_str()), (0, "Press an arrow key to start"));
    assert_eq!(rig.scores(), [[(String::new(), 2)]]);
    assert!(rig.files(Folder::Saves).is_empty());
}

#[test]
fn the_result_says_whose_score_it_is_and_renames_it() {
    let mut rig = Rig::game(quick());
    assert_eq!(rig.eat(1).finish("Ann").fact("Name"), "Ann");
    assert_eq!(rig.pick("Rename").press("B o Enter").fact("Name"), "Bo");
    assert_eq!(rig.scores(), [rows(&[("Bo", 1)])]);
}

#[test]
fn any_score_in_the_hall_of_fame_can_be_renamed() {
    let mut rig = Rig::game(quick());
    rig.eat(2).finish("Ann").press("F2").eat(1).finish("Bo").pick("Hall of fame");
    rig.pick("Rename")
        .press("Home Enter C y Enter")
        .pick("Rename")
        .press("Home Down Enter D Enter");
    assert_eq!(rig.scores(), [rows(&[("Cy", 2), ("D", 1)])]);
    assert_eq!(rig.page().items[0].columns[1], "Cy");
    assert_eq!(rig.press("Esc").fact("Name"), "D");
}

#[test]
fn the_latest_games_are_the_last_to_end_whatever_the_clock_said() {
    const YEAR_MS: i64 = 365 * 24 * 3600 * 1000;
    let mut old_save = Rig::game(quick());
    old_save.eat(1).send(Input::Close);
    old_save.disk.0.borrow_mut().wall_time.unix_ms += YEAR_MS;
    let mut rig = Rig::on(&old_save.disk, quick());
    for _ in 0..31 {
        rig.eat(3).finish("ahead").press("F2");
    }
    rig.disk.0.borrow_mut().wall_time.unix_ms -= YEAR_MS;
    let mut rig = rig.next_run();
    rig.run(Command::Continue).run(Command::EndGame).press("F2").eat(2).run(Command::EndGame);
    rig.run(Command::Open(Screen::HallOfFame)).press("Left");
    let scores: Vec<_> = rig.page().items[..3].iter().map(|row| row.columns[3].clone()).collect();
    assert_eq!(scores, ["2", "1", "3"]);
}
