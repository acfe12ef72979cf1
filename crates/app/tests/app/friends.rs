//! Results, challenges and ghosts that pass between players.

use tanchi_app::{Command, Effect, Folder, FrontEnd, GameOptions, Input, Language, Launch, Screen};
use tanchi_rules::Size;

use crate::rig::{Rig, new_disk, pack, quick, unpack};

const DAY_MS: u64 = 24 * 3600 * 1000;

fn on_the_web(game: GameOptions) -> Rig {
    Rig::launch(&new_disk(), Launch { game, ..Launch::new(FrontEnd::Web, Language::English) })
}

fn copied_link(rig: &mut Rig) -> String {
    match rig.run(Command::CopyLink).app.take_effects().pop() {
        Some(Effect::CopyLink(link)) => link,
        other => panic!("{other:?}"),
    }
}

fn shared_result(rig: &mut Rig) -> (String, String) {
    match rig.run(Command::CopyResult).app.take_effects().pop() {
        Some(Effect::CopyWithLink { text, link }) => (text, link),
        other => panic!("{other:?}"),
    }
}

fn opening(link: &str) -> Rig {
    let mut rig = on_the_web(GameOptions::default());
    rig.send(Input::Link(link.into()));
    rig
}

fn has_ghost(rig: &Rig) -> bool {
    rig.app.view().scene.is_some_and(|scene| scene.ghost.is_some())
}

fn anns_link() -> String {
    copied_link(on_the_web(quick()).eat(3).finish("Ann"))
}

#[test]
fn a_link_brings_a_friends_name_score_and_ghost_to_every_try() {
    let link = anns_link();
    let mut rig = opening(&link);
    assert_eq!(rig.app.view().banner.unwrap().detail, "Can you beat Ann? The score was 3");
    assert_eq!(rig.app.link_to_reopen().map(|link| link.encode()), Some(link));
    assert!(has_ghost(&rig) && has_ghost(rig.eat(1).press("r")));
    assert_eq!(rig.stat("vs Ann"), "3");
    assert_eq!(rig.eat(4).finish("Bo").fact("vs Ann"), "3 (you win)");
    assert_eq!(opening(&copied_link(&mut rig)).stat("vs Bo"), "4");
}

#[test]
fn a_link_tells_nothing_of_when_or_where_the_game_was_played() {
    assert!(unpack(&anns_link()).contains(r#""date_unix_ms":0,"date_utc_offset":0"#));
}

#[test]
fn a_long_game_travels_as_a_name_and_a_score_which_a_save_keeps() {
    let board = Some(Size::new(24, 20));
    let mut rig = on_the_web(GameOptions { board, step_ms: Some(20), ..quick() });
    let link = copied_link(rig.eat(300).finish("Ann"));
    let mut rig = opening(&link);
    assert!(link.len() < 300 && !has_ghost(&rig), "{link}");
    let mut rig = rig.eat(1).press("r").eat(1).send(Input::Close).next_run();
    assert_eq!(rig.run(Command::Continue).finish("").fact("vs Ann"), "300 (you lose)");
}

#[test]
fn a_game_with_help_boasts_of_nothing() {
    let link = copied_link(on_the_web(quick()).press("t").eat(3).finish("Ann"));
    assert!(!unpack(&link).contains("friend") && !has_ghost(&opening(&link)));
}

#[test]
fn a_ghost_that_was_tampered_with_is_refused() {
    let json = unpack(&anns_link());
    for (old, new) in [
        ("\"score\":3", "\"score\":9"),
        ("\"seed\":", "\"seed\":1"),
        ("\"steps\":", "\"steps\":4000"),
    ] {
        assert!(json.contains(old));
        let notice = opening(&pack(&json.replacen(old, new, 1))).notice();
        assert_eq!(notice, "That link is damaged or incomplete.", "{new}");
    }
}

#[test]
fn a_name_in_a_link_is_only_text() {
    let json =
        unpack(&anns_link()).replace("Ann", &format!("\\u001b[2J\\n\\u202e<b>{}", "x".repeat(900)));
    for json in [json.clone(), json.replace("ghost", "unknown")] {
        let rig = opening(&pack(&json));
        let label = &rig.app.view().stats[1].label;
        assert!(label.contains("<b>x") && label.len() < 30, "{label:?}");
        assert!(
            label.chars().all(|letter| letter == ' ' || letter.is_ascii_graphic()),
            "{label:?}"
        );
    }
}

#[test]
fn a_friends_replay_shows_their_name_and_score_and_can_be_passed_on() {
    let mut ann = Rig::game(quick());
    let name = ann.eat(3).finish("Ann").files(Folder::Games).remove(0);
    let bytes = ann.text(Folder::Games, &name).into_bytes();
    let mut rig = on_the_web(GameOptions::default());
    assert!(
        rig.send(Input::File { name, bytes })
            .app
            .view()
            .caption
            .starts_with("Replay: Ann, score 3 - ")
    );
    assert!(has_ghost(&opening(&copied_link(&mut rig))));
    assert_eq!(rig.press("Enter").stat("vs Ann"), "3");
}

#[test]
fn a_shared_result_has_a_picture_a_streak_and_a_short_link() {
    let mut rig = on_the_web(GameOptions::default());
    rig.run(Command::StartDaily).eat(1).finish("王小明").wait(DAY_MS);
    rig.run(Command::StartDaily).eat(6).finish("王小明");
    let (score, time) = (rig.fact("Score"), rig.fact("Time"));
    let (text, link) = shared_result(&mut rig);
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("🐍 Tanchi daily 2026-12-26 (Poison, Flip)"), "{text}");
    assert_eq!(
        lines[1..],
        ["🟩🟩👀 🍎", &format!("🏆 Score {score} in {time}"), "🔥 2 days in a row"]
    );
    assert!(link.starts_with("daily=2026-12-26_") && link.len() < 50, "{link}");

    // The day before, that day, and the day after.
    let files: [&[&str]; 3] = [&[], &["daily-2026-12-26.json"], &["late-2026-12-26.json"]];
    for (days, files) in (0..).zip(files) {
        let mut friend = on_the_web(GameOptions::default());
        friend.wait(days * DAY_MS).send(Input::Link(format!("{link}).")));
        assert_eq!(friend.field().rules(), rig.field().rules());
        assert_eq!(friend.eat(1).press("r").stat("vs 王小明"), score);
        assert_eq!(friend.files(Folder::Progress), files);
    }
}

#[test]
fn a_result_from_a_past_day_says_so() {
    let mut rig = on_the_web(GameOptions::default());
    rig.run(Command::Open(Screen::Calendar)).pick("24").eat(1).finish("");
    assert!(shared_result(&mut rig).0.ends_with("📅 played later"));
}

#[test]
fn a_daily_link_needs_a_real_date_and_all_of_its_end() {
    assert_eq!(opening("daily=2026-12-25").app.view().caption, "Daily challenge - 2026-12-25");
    for far in ["daily=9999-12-31", "daily=-009999-01-01"] {
        assert_eq!(opening(far).eat(1).finish("").tables().len(), 1);
    }
    for link in ["daily=", "daily=2026-02-30", "daily=2026-12-25_", "daily=2026-12-25_NDIgQW5u"] {
        assert_eq!(opening(link).notice(), "That link is damaged or incomplete.", "{link}");
    }
}
