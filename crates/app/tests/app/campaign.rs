//! The campaign's progress, and the daily challenge.

use tanchi_app::{Block, Command, Effect, Folder, Input, Pattern, Screen};
use tanchi_levels::campaign::{self, ROAD, WORLDS};
use tanchi_rules::{Boss, Random, Status};

use crate::rig::{Rig, new_disk, put};

const DAY_MS: u64 = 24 * 3600 * 1000;

fn open_levels(rig: &Rig) -> usize {
    rig.page()
        .items
        .iter()
        .filter(|item| item.thumbnail.is_some() && item.disabled.is_none())
        .count()
}

/// The campaign's screen, for a player whose files of version 1 give these levels two stars.
fn having_cleared<'a>(ids: impl IntoIterator<Item = &'a str>) -> Rig {
    let disk = new_disk();
    for id in ids {
        let result = r#"{"version":1,"best":{"stars":2,"steps":400}}"#;
        put(&disk, Folder::Progress, &format!("level-{id}.json"), result);
    }
    let mut rig = Rig::on(&disk, Default::default());
    rig.run(Command::Open(Screen::Campaign));
    rig
}

fn start_of(id: &str) -> Command {
    Command::StartLevel(campaign::levels().position(|it| it.board.id == id).expect("a level"))
}

/// A level as the last one left in the campaign, waiting for its first key.
fn about_to_play(id: &str) -> Rig {
    let mut rig = having_cleared(campaign::levels().map(|it| it.board.id).filter(|&it| it != id));
    rig.run(start_of(id));
    rig
}

#[test]
fn whatever_was_open_in_the_campaign_of_36_levels_is_open_with_its_stars() {
    let old = WORLDS.iter().flat_map(|world| &world.levels[..ROAD]);
    let old: Vec<&str> = old.map(|level| level.board.id).collect();
    let mut random = Random::new(1);
    for reached in 0..=old.len() {
        let cleared: Vec<&str> =
            old[..reached].iter().copied().filter(|_| random.below(12) > 0).collect();
        let rig = having_cleared(cleared.iter().copied());
        for (place, id) in old.iter().enumerate() {
            let skipped = old[..place].iter().filter(|id| !cleared.contains(id)).count();
            let (item, is_cleared) = (rig.app.item(start_of(id)), cleared.contains(id));
            assert_eq!(item.disabled.is_none(), is_cleared || skipped < 3, "{id}: {cleared:?}");
            assert_eq!(item.stars, Some(if is_cleared { 2 } else { 0 }));
        }
    }
}

#[test]
fn a_worlds_trials_open_three_at_a_time_and_bar_no_other_world() {
    let rig = having_cleared(WORLDS[0].levels[..ROAD].iter().map(|level| level.board.id));
    let is_open = |id| rig.app.item(start_of(id)).disabled.is_none();
    assert!(is_open("secret-garden") && is_open("islands"));
    assert!(!is_open("old-mason") && !is_open("waves") && !is_open("regatta"));
}

#[test]
fn the_next_level_is_never_a_locked_one() {
    let skipped = ["first-bite", "lily-pond", "waves", "riptide"];
    let cleared = campaign::levels().take(19).map(|level| level.board.id);
    let mut rig = having_cleared(cleared.filter(|id| !skipped.contains(id)));
    rig.run(start_of("inkfin")).eat(u32::MAX).wait(1000).press("A Enter");
    assert_eq!(rig.pick("Next level").app.view().caption, "Campaign - First Bite");
}

#[test]
fn the_keys_move_about_the_campaign_as_it_is_laid_out() {
    let walk = |is_narrow, keys| {
        let page = Rig::title().send(Input::Narrow(is_narrow)).pick("Campaign").press(keys).page();
        (page.pager.unwrap().sheet, page.selected)
    };
    assert_eq!([walk(false, "Down"), walk(true, "Down")], [(0, 5), (0, 3)]);
    assert_eq!(walk(true, "Right Down Down Down"), (0, 9));
    assert_eq!(walk(true, "Down Down Down Right"), (1, 0));
}

#[test]
fn a_boss_is_named_and_raced_and_beating_it_earns_stars() {
    let mut rig = about_to_play("old-mason");
    let view = rig.app.view();
    let boss = &view.scene.unwrap().snakes[Boss::SEAT];
    assert_eq!(
        (boss.pattern, boss.label.as_deref()),
        (Pattern::Boss(Boss::OldMason), Some("Old Mason"))
    );
    let briefing = "Eat 10 before Old Mason eats 15. Each of his meals raises three bricks.";
    assert_eq!(view.banner.unwrap().detail, briefing);
    assert_eq!([rig.stat("You"), rig.stat("Old Mason")], ["0/10", "0/15"]);

    let mut rig = rig.eat(2).send(Input::Close).next_run();
    rig.run(Command::Continue).press("Space").eat(u32::MAX).wait(1000).press("A Enter");
    assert!(matches!(rig.page().body[1], Block::Stars(1..)), "{:?}", rig.page());
}

#[test]
fn surviving_earns_its_stars_by_meals_and_keeps_the_most() {
    let mut rig = about_to_play("alms-round");
    let one_star = r#"{"version":1,"best":{"stars":1,"steps":400}}"#;
    put(&rig.disk, Folder::Progress, "level-alms-round.json", one_star);
    let (par, eaten) = (campaign::find("alms-round").unwrap().par, rig.eat(u32::MAX).field());
    let eaten = eaten.snakes()[0].foods();
    assert_eq!(rig.stat("Eaten/par"), format!("{eaten}/{par}"));
    assert!(
        rig.text(Folder::Progress, "level-alms-round.json").contains(r#""stars":3,"steps":400"#)
    );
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
fn the_daily_result_is_a_few_lines_to_share() {
    let mut rig = Rig::title();
    rig.run(Command::StartDaily).eat(2).finish("");
    let end = format!("\n🟩👀 🍎\n🏆 Score {} in {}", rig.stat("Score"), rig.stat("Time"));
    let copied = rig.pick("Copy the result").app.take_effects().pop();
    assert!(matches!(&copied, Some(Effect::Copy(text)) if text.ends_with(&end)), "{copied:?}");
}
