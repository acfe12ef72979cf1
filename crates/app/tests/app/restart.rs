//! Starting over with one key or one tap.

use tanchi_app::{Action, Command, Folder, GameOptions, Screen};
use tanchi_rules::Direction;

use crate::rig::{Rig, new_disk, put, quick};

fn is_on_a_fresh_board(rig: &Rig) -> bool {
    rig.steps() == 0 && rig.app.view().page.is_none()
}

#[test]
fn one_key_starts_over_at_any_moment_and_the_score_counts() {
    let crash = |rig: &mut Rig| {
        while !rig.field().is_over() {
            rig.wait(10);
        }
    };
    let moments: [&dyn Fn(&mut Rig); 5] =
        [&|_| {}, &|rig| _ = rig.press("Space"), &|rig| _ = rig.press("Esc"), &crash, &|rig| {
            _ = rig.finish("Ann")
        }];
    for (place, reach) in moments.into_iter().enumerate() {
        let mut rig = Rig::game(quick());
        reach(rig.eat(1));
        assert!(is_on_a_fresh_board(rig.press("r")), "moment {place}");
        assert_eq!((rig.tables()[0].len(), rig.files(Folder::Saves).len()), (1, 0));
    }
}

#[test]
fn the_first_button_starts_a_game_and_then_starts_it_over() {
    let mut rig = Rig::game(quick());
    let first = |rig: &Rig| rig.app.view().buttons[0].command;
    assert_eq!(first(&rig), Command::Start);
    assert_eq!(first(rig.eat(1)), Command::Restart);
    assert!(is_on_a_fresh_board(rig.run(Command::Restart)));
}

#[test]
fn the_key_ends_neither_a_shared_match_nor_a_game_behind_a_replay() {
    let mut shared = Rig::game(GameOptions { players: Some(2), ..GameOptions::default() });
    let steps = shared.press("Enter").wait(2800).steps();
    assert!(steps > 0 && shared.press("r").steps() == steps);

    let mut rig = Rig::game(quick());
    rig.eat(1).press("r").eat(1).run(Command::Open(Screen::HallOfFame)).press("Enter r Esc Esc");
    assert_eq!((rig.field().snakes()[0].foods(), rig.tables()[0].len()), (1, 1));
}

#[test]
fn the_default_key_gives_way_to_one_that_the_player_has_bound() {
    for action in ["up", "pause", "player3_up"] {
        let disk = new_disk();
        put(&disk, Folder::Config, "settings.toml", format!("[keys]\n{action} = \"R\"\n"));
        let mut rig = Rig::on(&disk, quick());
        assert_eq!((rig.warnings().len(), rig.app.item(Command::Restart).shortcut), (0, None));
        rig.press("Enter").wait(100).press("r").wait(100);
        assert!(rig.steps() > 0, "{action}");
        assert_eq!(rig.field().snakes()[0].heading() == Direction::Up, action == "up");
    }
}

#[test]
fn only_a_key_for_starting_over_makes_the_settings_newer() {
    let mut rig = Rig::title();
    for (action, key, version) in [(Action::Hint, "x", 1), (Action::Restart, "e", 2)] {
        rig.run(Command::Open(Screen::Rebind(action))).press(key);
        let settings = rig.text(Folder::Config, "settings.toml");
        assert!(settings.starts_with(&format!("version = {version}\n")), "{settings}");
    }
    assert!(is_on_a_fresh_board(Rig::on(&rig.disk, quick()).eat(1).press("e")));
}
