//! Which commands can be run when, and that running obeys the same answer.

use tanchi_app::{Choice, Command, MenuNode, SnakeColour};
use tanchi_rules::{CellSize, Mode, Size};

use crate::rig::{Rig, mode};

fn disabled(rig: &Rig, menu: usize) -> Vec<String> {
    let items = rig.app.menu_bar().remove(menu).children.into_iter().map(|node| node.item);
    items.filter(|item| item.disabled.is_some()).map(|item| item.label).collect()
}

#[test]
fn the_menu_bar_has_game_settings_and_help() {
    let labels =
        |nodes: &[MenuNode]| nodes.iter().map(|node| node.item.label.clone()).collect::<Vec<_>>();
    let bar = Rig::title().app.menu_bar();
    assert_eq!(labels(&bar), ["Game", "Settings", "Help"]);
    assert_eq!(labels(&bar[1].children[0].children), ["Beginner", "Intermediate", "Advanced"]);
    assert_eq!(labels(&bar[2].children), ["How to play", "About"]);
}

#[test]
fn pause_is_enabled_only_while_a_game_is_in_progress() {
    let mut rig = Rig::title();
    let can_pause = |rig: &mut Rig| rig.app.item(Command::Pause).disabled.is_none();
    let stages = [
        can_pause(&mut rig),
        can_pause(rig.press("Enter")),
        can_pause(rig.press("Up")),
        can_pause(rig.wait(9000)),
    ];
    assert_eq!(stages, [false, false, true, false]);
}

#[test]
fn the_rules_and_colours_are_locked_from_the_first_step_to_the_end() {
    let mut rig = Rig::game(mode(Mode::Arcade));
    assert_eq!(disabled(&rig, 1), ["Snake width"]);
    rig.press("Up Space");
    assert_eq!(
        disabled(&rig, 1),
        [
            "Difficulty",
            "Speed",
            "Starting stage",
            "Foods",
            "Board",
            "Maximum length",
            "Snake colour",
            "Food colour",
            "Snake width"
        ]
    );
    assert!(disabled(&rig, 0).contains(&"Mode".into()));
    assert_eq!(disabled(rig.finish(""), 1), ["Snake width"]);
}

#[test]
fn a_disabled_command_says_why_and_does_nothing() {
    let mut rig = Rig::game(mode(Mode::Classic));
    rig.press("Up").run(Command::Choose(Choice::SnakeColour(SnakeColour::Red)));
    assert_eq!(rig.notice(), "Can't be changed until this game ends");
    assert_eq!(rig.app.view().look.snake_colour, SnakeColour::Green);
}

#[test]
fn a_mode_disables_the_settings_that_it_has_no_use_for() {
    assert_eq!(
        disabled(&Rig::game(mode(Mode::Step)), 1),
        ["Speed", "Starting stage", "Snake width"]
    );
}

#[test]
fn a_waiting_board_follows_the_settings() {
    let mut rig = Rig::title();
    rig.press("Enter").run(Command::Choose(Choice::Size(CellSize::Large)));
    assert_eq!(rig.field().board().size(), Size::new(20, 12));
}

#[test]
fn any_speed_within_the_limits_can_be_typed() {
    let mut rig = Rig::title();
    rig.pick("Settings").pick("Speed").pick("Other...").press("1 9 Enter");
    assert_eq!(rig.notice(), "Allowed: 20 to 2000");
    rig.press("3 Enter Esc F2");
    assert_eq!(rig.field().step_ms(), Some(193));
}

#[test]
fn every_action_can_be_reached_without_letters_or_function_keys() {
    let mut rig = Rig::title();
    rig.press("Enter Up Esc");
    for wanted in
        ["Resume", "End game", "Show the way", "Autopilot", "Settings", "How to play", "Quit"]
    {
        assert!(rig.labels().contains(&wanted.into()), "{wanted}");
    }
    assert!(rig.pick("Settings").labels().contains(&"Mute".into()));
}

#[test]
fn a_level_locks_the_settings_that_it_would_ignore_except_for_a_match() {
    let mut rig = Rig::title();
    rig.pick("Campaign").press("Enter").run(Command::Choose(Choice::Mode(Mode::Step)));
    assert_eq!(rig.notice(), "This board comes with its own rules");
    assert_eq!(
        disabled(&rig, 1),
        [
            "Difficulty",
            "Speed",
            "Starting stage",
            "Foods",
            "Board",
            "Maximum length",
            "Snake width"
        ]
    );
    assert!(disabled(&rig, 0).ends_with(&["Mode".into(), "Twists".into()]));
    rig.press("v").pick("Mode").pick("Sprint").pick("Start the match");
    assert_eq!(rig.field().rules().mode, Mode::Sprint);
}
