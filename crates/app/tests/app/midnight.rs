//! Every daily screen, as the date changes under it. The rig starts at noon on 2026-12-25.

use std::time::Duration;

use tanchi_app::{Command, Effect, Folder, Input, Screen};

use crate::rig::{Rig, new_disk};

const HOUR_MS: u64 = 3600 * 1000;
const TO_MIDNIGHT_MS: u64 = 12 * HOUR_MS;
const DAY_MS: u64 = 24 * HOUR_MS;

fn played_today() -> Rig {
    let mut rig = Rig::title();
    rig.run(Command::StartDaily).eat(1).finish("");
    rig
}

fn daily_page(rig: &mut Rig) -> &mut Rig {
    rig.run(Command::Open(Screen::Daily))
}

fn copied(rig: &mut Rig) -> String {
    let mut effects = rig.run(Command::CopyResult).app.take_effects().into_iter();
    effects
        .find_map(|effect| if let Effect::Copy(line) = effect { Some(line) } else { None })
        .unwrap_or_default()
}

#[test]
fn the_daily_page_wakes_at_midnight_and_shows_the_new_day() {
    let mut rig = Rig::title();
    daily_page(rig.wait(HOUR_MS));
    rig.wait(HOUR_MS);
    assert_eq!(rig.app.next_wake(), Some(Duration::from_millis(TO_MIDNIGHT_MS)));
    assert_eq!(rig.wait(10 * HOUR_MS - 1).fact("Date"), "2026-12-25");
    assert_eq!(rig.wait(1).fact("Date"), "2026-12-26");
    assert_eq!(rig.press("Enter").app.view().caption, "Daily challenge - 2026-12-26");
}

#[test]
fn the_daily_page_offers_no_result_of_the_day_before() {
    let mut rig = played_today();
    assert!(copied(daily_page(rig.run(Command::Title))).contains("2026-12-25"));
    assert_eq!(copied(rig.wait(TO_MIDNIGHT_MS)), "");
    assert_eq!(
        (rig.fact("Best today"), rig.fact("Streak")),
        ("No score yet".into(), "1 day".into())
    );
}

#[test]
fn a_board_left_waiting_overnight_becomes_the_new_days_and_keeps_the_streak() {
    let mut rig = played_today();
    rig.run(Command::Start).wait(TO_MIDNIGHT_MS);
    assert_eq!(rig.app.view().caption, "Daily challenge - 2026-12-26");
    assert_eq!(rig.eat(1).finish("").fact("Streak"), "2 days");
}

#[test]
fn a_game_under_way_at_midnight_counts_for_its_own_day() {
    let mut rig = Rig::title();
    rig.run(Command::StartDaily).eat(1).press("Space").wait(TO_MIDNIGHT_MS).finish("");
    assert_eq!(rig.files(Folder::Progress), ["daily-2026-12-25.json"]);
    daily_page(&mut rig).press("Esc");
    assert!(copied(&mut rig).contains("2026-12-25"));
}

#[test]
fn a_result_left_open_shows_the_streak_as_it_stands() {
    let mut rig = played_today();
    assert_eq!(rig.wait(TO_MIDNIGHT_MS).fact("Streak"), "1 day");
    assert_eq!(rig.wait(DAY_MS).fact("Streak"), "0 days");
}

#[test]
fn an_old_save_shows_the_same_streak_as_the_daily_page() {
    let mut rig = Rig::title();
    let mut rig =
        rig.run(Command::StartDaily).eat(1).send(Input::Close).wait(3 * DAY_MS).next_run();
    let on_result = rig.run(Command::Continue).finish("").fact("Streak");
    assert_eq!(
        (on_result, daily_page(&mut rig).fact("Streak")),
        ("0 days".into(), "0 days".into())
    );
}

#[test]
fn racing_a_friends_replay_counts_as_the_daily_challenge_on_its_day_only() {
    let friend = played_today();
    let name = friend.files(Folder::Games).remove(0);
    let bytes = friend.text(Folder::Games, &name).into_bytes();
    for (days_later, results) in [(0, 1), (1, 0)] {
        let mut rig = Rig::on(&new_disk(), Default::default());
        rig.wait(days_later * DAY_MS)
            .send(Input::File { name: name.clone(), bytes: bytes.clone() });
        rig.run(Command::RaceGhost).eat(1).finish("");
        assert_eq!(rig.files(Folder::Progress).len(), results);
        assert!(rig.run(Command::Start).app.view().scene.unwrap().ghost.is_some());
    }
}

#[test]
fn a_clock_beyond_the_calendar_still_plays_and_keeps_a_score() {
    for unix_ms in [253_402_300_800_000 + DAY_MS as i64, i64::MAX / 2, i64::MIN / 2] {
        let disk = new_disk();
        disk.0.borrow_mut().wall_time.unix_ms = unix_ms;
        let mut rig = Rig::on(&disk, Default::default());
        daily_page(&mut rig).press("Enter").eat(1).finish("");
        assert_eq!((rig.fact("Streak"), rig.tables().len()), ("1 day".into(), 1));
    }
}
