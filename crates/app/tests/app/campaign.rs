//! The campaign's progress, and the daily challenge.

use tanchi_app::{Block, Command, Effect, Folder, Input};
use tanchi_rules::Status;

use crate::rig::{Rig, put};

const DAY_MS: u64 = 24 * 3600 * 1000;

fn open_levels(rig: &Rig) -> usize {
    rig.page()
        .items
        .iter()
        .filter(|item| item.thumbnail.is_some() && item.disabled.is_none())
        .count()
}

#[test]
fn clearing_a_level_earns_stars_opens_another_and_is_remembered() {
    let mut rig = Rig::title();
    assert_eq!(open_levels(rig.pick("Campaign")), 3);
    rig.press("Enter").eat(u32::MAX).wait(1000).press("A Enter");
    let Some(&Block::Stars(stars @ 1..=3)) = rig.page().body.get(1) else { panic!("no stars") };
    assert_eq!(rig.pick("Next level").app.view().caption, "Campaign - Stepping Stones");

    let mut rig = rig.next_run();
    rig.pick("Campaign");
    assert_eq!(
        (rig.page().items[0].stars, rig.page().selected, open_levels(&rig)),
        (Some(stars), 1, 4)
    );
}

#[test]
fn a_level_that_was_saved_half_way_still_counts() {
    let mut rig = Rig::title().pick("Campaign").press("Enter").eat(2).send(Input::Close).next_run();
    rig.press("Enter Space").eat(u32::MAX);
    assert_eq!(rig.files(Folder::Progress).len(), 1);
}

#[test]
fn the_autopilot_earns_no_stars() {
    let mut rig = Rig::title();
    rig.pick("Campaign").press("Enter o");
    while !rig.wait(100).field().is_over() {}
    assert_eq!(
        (rig.field().status(), rig.app.view().scene.unwrap().celebration),
        (Status::Won, None)
    );
    let page = rig.wait(1000).page();
    let verdict = Block::Text("With a hint or the autopilot, it doesn't count as a win.".into());
    assert!(page.title == "Finished with help" && page.body.contains(&verdict), "{page:?}");
    assert!(rig.files(Folder::Progress).is_empty());
}

#[test]
fn damaged_progress_is_never_overwritten() {
    let mut rig = Rig::title();
    put(&rig.disk, Folder::Progress, "level-first-bite.json", "{");
    rig.pick("Campaign").press("Enter");
    assert!(rig.notice().contains("level-first-bite.json: is damaged"));
    assert_eq!(rig.eat(u32::MAX).text(Folder::Progress, "level-first-bite.json"), "{");
}

#[test]
fn the_daily_challenge_is_the_same_for_everyone_on_a_date() {
    let board = |rig: &mut Rig| {
        let field = rig.pick("Daily challenge").press("Enter").field();
        (field.rules().clone(), field.food().to_vec())
    };
    assert_eq!(board(&mut Rig::title()), board(&mut Rig::title().next_run()));
    assert_ne!(board(&mut Rig::title()), board(Rig::title().wait(DAY_MS)));
}

#[test]
fn the_daily_challenge_keeps_the_best_of_a_day_and_a_streak() {
    let mut rig = Rig::title();
    let mut play = |foods, then_wait| {
        rig.run(Command::StartDaily)
            .eat(foods)
            .finish("")
            .wait(then_wait)
            .run(Command::Title)
            .pick("Daily challenge");
        (rig.fact("Best today"), rig.fact("Streak"))
    };
    let (best, streak) = play(3, 0);
    assert_eq!((play(1, 0), streak), ((best, "1 day".into()), "1 day".into()));
    assert_eq!(play(1, DAY_MS), ("No score yet".into(), "1 day".into()));
    assert_eq!(play(1, 0).1, "2 days");
    assert_eq!(play(1, 2 * DAY_MS).1, "0 days");
}

#[test]
fn the_daily_result_is_a_line_to_share() {
    let mut rig = Rig::title();
    rig.run(Command::StartDaily).eat(2).finish("");
    let line = format!(
        "Tanchi daily 2026-12-25: score {} in {}, streak 1",
        rig.stat("Score"),
        rig.stat("Time")
    );
    assert!(rig.pick("Copy the result").app.take_effects().contains(&Effect::Copy(line)));
}
