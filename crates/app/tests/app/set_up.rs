//! The title, the set-up screen, the quick game and the number of foods.

use tanchi_app::{Backdrop, Choice, Command, GameOptions, Input, Item, PageKind};
use tanchi_rules::{CellSize, Mode, Size, Twist};

use crate::rig::{Rig, mode, quick};

fn item(rig: &Rig, label: &str) -> Item {
    rig.page().items.into_iter().find(|item| item.label == label).expect("an item with that label")
}

#[test]
fn the_title_shows_the_game_to_continue_the_stars_and_the_streak() {
    let mut rig = Rig::title();
    let waiting =
        |rig: &Rig| ["Campaign", "Daily challenge"].map(|label| item(rig, label).value.unwrap());
    assert_eq!(waiting(&rig), ["★ 0/180", "New today"]);
    rig.pick("Campaign").press("Enter").eat(99).wait(1000).run(Command::Title);
    let stars = rig.pick("Campaign").page().items[0].stars.unwrap();
    let score = rig.run(Command::StartDaily).eat(1).stat("Score");
    rig.finish("").run(Command::Title);
    assert_eq!(waiting(&rig), [format!("★ {stars}/180"), format!("Today {score}, streak 1")]);
    rig.pick("Quick game").eat(2).run(Command::Title);
    assert_eq!(item(&rig, "Continue").hint.unwrap(), "Steady, 135 ms, 17×15, score 2");
}

#[test]
fn the_preview_plays_the_game_that_start_then_starts() {
    let mut rig = Rig::title();
    rig.pick("Set up").press("Down Down Down Right");
    rig.run(Command::Choose(Choice::Board(Some(Size::new(12, 10)))));
    rig.run(Command::Choose(Choice::Foods(5))).run(Command::ToggleTwist(Twist::Wrap));
    let preview = rig.wait(1000).field();
    assert_eq!(rig.page().kind, PageKind::SetUp);
    assert_eq!((preview.rules().mode, preview.board().size()), (Mode::Arcade, Size::new(12, 10)));
    assert!(preview.steps() > 0 && preview.food().len() == 5 && preview.board().wraps());
    assert_eq!(rig.pick("Start").field().rules(), preview.rules());
    assert_eq!(rig.next_run().press("Enter").field().rules(), preview.rules());
}

#[test]
fn left_alone_the_preview_stops() {
    let mut rig = Rig::title();
    assert_eq!(rig.pick("Set up").wait(600_000).app.next_wake(), None);
    assert_eq!(rig.press("Esc").app.view().backdrop, Backdrop::Title);
}

#[test]
fn every_shuffle_can_be_played_and_few_are_alike() {
    let mut rig = Rig::title();
    let mut games = std::collections::BTreeSet::new();
    for _ in 0..200 {
        rig.run(Command::SetUp).pick("Shuffle");
        games.insert(rig.app.view().caption);
        assert_eq!(rig.pick("Start").app.view().backdrop, Backdrop::Play, "{}", rig.notice());
    }
    assert!(games.len() > 150, "{} different games", games.len());
}

#[test]
fn the_quick_game_ignores_the_settings_and_leaves_them_alone() {
    for (uses_touch, step_ms) in [(false, 135), (true, 175)] {
        let mut rig = Rig::title();
        rig.run(Command::Choose(Choice::Mode(Mode::Arcade))).send(Input::Touch(uses_touch));
        let field = rig.pick("Quick game").eat(8).field();
        assert_eq!((field.board().size(), field.step_ms()), (Size::new(17, 15), Some(step_ms)));
        let mut rig = rig.send(Input::Close).next_run();
        assert_eq!(
            rig.pick("Continue").finish("").pick("Play again").field().rules(),
            field.rules()
        );
        assert_eq!(rig.run(Command::Title).pick("Start").field().rules().mode, Mode::Arcade);
    }
}

#[test]
fn a_flag_for_the_width_outranks_a_saved_board() {
    let mut rig = Rig::title();
    rig.run(Command::Choose(Choice::Board(Some(Size::new(10, 8)))));
    let flags = GameOptions { size: Some(CellSize::Small), ..GameOptions::default() };
    assert_eq!(Rig::on(&rig.disk, flags).field().board().size(), Size::new(60, 36));
}

#[test]
fn extra_foods_are_added_to_a_feast_and_shared_in_a_match() {
    let count = |foods, twists: &[Twist], rivals| {
        let twists = Some(twists.iter().copied().collect());
        let game = GameOptions { foods: Some(foods), twists, rivals: Some(rivals), ..quick() };
        Rig::game(game).field().food().len()
    };
    assert_eq!([1, 3, 5, 10].map(|foods| count(foods, &[], 0)), [1, 3, 5, 10]);
    assert_eq!([count(1, &[Twist::Feast], 0), count(3, &[Twist::Feast], 0)], [5, 7]);
    assert_eq!([count(1, &[], 2), count(10, &[], 2)], [3, 12]);
}

#[test]
fn the_autopilot_fills_a_board_with_any_number_of_foods() {
    for foods in [3, 5, 10] {
        for size in [Size::new(8, 8), Size::new(12, 10)] {
            let game = GameOptions { foods: Some(foods), board: Some(size), ..quick() };
            let field = Rig::game(game).eat(999).field();
            assert_eq!(field.snakes()[0].length(), size.area(), "{foods} foods on {size:?}");
        }
    }
}

#[test]
fn each_number_of_foods_has_its_own_table() {
    let mut rig = Rig::game(quick());
    rig.eat(1)
        .finish("")
        .run(Command::Choose(Choice::Foods(3)))
        .pick("Play again")
        .eat(1)
        .finish("");
    assert_eq!(rig.tables().len(), 2);
}

#[test]
fn the_figures_are_those_that_matter_in_the_game() {
    let labels = |rig: &Rig| {
        rig.app.view().stats.into_iter().map(|stat| stat.label).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        Mode::ALL.map(|one| labels(&Rig::game(mode(one)))),
        [
            "Score Best Boost Length Time",
            "Score Best Stage Length Time",
            "Score Best Length Time",
            "Score Best Speed Length Time",
            "Score Best Length Time",
        ]
    );
    let mut rig = Rig::title();
    let goal = rig.pick("Campaign").press("Enter").eat(2).field().progress().unwrap().needed;
    assert_eq!(labels(&rig), "Score Goal Steps/par");
    assert_eq!(rig.app.view().stats[1].bar, Some(2.0 / goal as f32));
}
