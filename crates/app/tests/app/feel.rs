//! The turn queue, the clock, the grace before a crash, and pausing.

use std::time::Duration;

use tanchi_app::{Command, Effect, GameOptions, Input};
use tanchi_rules::{Direction, Mode};
use tanchi_sound::{Cue, Sound};

use crate::rig::{Rig, mode, quick};

/// `classic`, one step in: the head is at (5, 8), heading right, with 250 ms to the next step.
fn under_way() -> Rig {
    let mut rig = Rig::game(GameOptions { seed: Some(1), ..mode(Mode::Classic) });
    rig.press("Right");
    assert_eq!(rig.head(), (5, 8));
    rig
}

/// The head is against the left border, and the fatal step is due in 100 ms.
fn at_the_border() -> Rig {
    let mut rig = Rig::game(quick());
    rig.press("Left").wait(300);
    assert_eq!(rig.head(), (0, 5));
    rig
}

#[test]
fn prompts_speak_of_whichever_is_in_use_a_finger_or_the_keys() {
    let mut rig = Rig::game(quick());
    assert_eq!(rig.send(Input::Touch(true)).banner(), "Swipe to start");
    assert_eq!(rig.send(Input::Touch(false)).banner(), "Press an arrow key to start");
}

#[test]
fn one_key_on_the_title_shows_a_board_that_waits() {
    let mut rig = Rig::title();
    rig.press("Enter").wait(10_000);
    assert_eq!((rig.steps(), rig.app.next_wake(), rig.stat("Time")), (0, None, "0:00".into()));
    rig.press("F2");
    assert_eq!(rig.steps(), 1);
}

#[test]
fn two_quick_keys_make_a_clean_u_turn() {
    let mut rig = under_way();
    assert_eq!(rig.press("Up Left").wait(250).head(), (5, 7));
    assert_eq!(rig.wait(250).head(), (4, 7));
}

#[test]
fn three_turns_queue_and_a_fourth_is_dropped() {
    assert_eq!(under_way().press("Up Right Down Left").wait(1000).head(), (6, 9));
}

#[test]
fn repeats_and_reversals_take_no_place_in_the_queue() {
    assert_eq!(under_way().press("Right Right Left Up Up Down Up Left").wait(500).head(), (4, 7));
}

#[test]
fn letters_steer_in_either_case_and_from_an_input_method() {
    for keys in ["w a", "W A", "k h", "K H", "ｗ Ａ"] {
        assert_eq!(under_way().press(keys).wait(500).head(), (4, 7), "{keys}");
    }
}

#[test]
fn the_eyes_look_toward_a_queued_turn_at_once() {
    assert_eq!(under_way().press("Up").app.view().scene.unwrap().snakes[0].looking, Direction::Up);
}

#[test]
fn keys_never_move_the_clock() {
    let mut rig = under_way();
    rig.wait(100).press("Up").wait(100).press("Right");
    assert_eq!((rig.steps(), rig.app.next_wake()), (1, Some(Duration::from_millis(250))));
}

#[test]
fn a_late_step_keeps_the_beat_and_a_missed_one_is_not_made_up() {
    let mut rig = under_way();
    assert_eq!(rig.freeze(280).app.next_wake(), Some(Duration::from_millis(500)));
    assert_eq!(rig.freeze(650).steps(), 3);
    assert_eq!(rig.app.next_wake(), Some(rig.now + Duration::from_millis(250)));
}

#[test]
fn a_fatal_step_is_held_once_for_80_ms() {
    let mut rig = at_the_border();
    assert!(!rig.wait(179).field().is_over());
    assert!(rig.wait(1).field().is_over());
}

#[test]
fn a_turn_during_the_grace_saves_the_snake() {
    let mut rig = at_the_border();
    assert_eq!(rig.wait(170).press("Up").head(), (0, 4));
    assert_eq!(rig.wait(100).head(), (0, 3));
}

#[test]
fn a_useless_key_does_not_lengthen_the_grace() {
    assert!(at_the_border().wait(170).press("Left Right").wait(10).field().is_over());
}

#[test]
fn during_the_grace_a_fatal_turn_can_be_taken_back() {
    let mut rig = at_the_border();
    rig.press("Up").wait(100).press("Left").wait(150).press("Up");
    assert_eq!((rig.head(), rig.field().is_over()), ((0, 3), false));
}

#[test]
fn paused_time_is_not_playing_time_and_steering_then_is_ignored() {
    let mut rig = under_way();
    rig.wait(1100).press("Space Up").wait(60_000);
    assert_eq!(
        (rig.banner(), rig.stat("Time"), rig.app.next_wake()),
        ("Paused".into(), "0:01".into(), None)
    );
    let countdown = [0, 340, 340]
        .map(|ms| if ms == 0 { rig.press("p").banner() } else { rig.wait(ms).banner() });
    assert_eq!(countdown, ["3", "2", "1"]);
    assert_eq!(rig.wait(400).head(), (9, 8));
    assert_eq!(rig.wait(100).head(), (10, 8));
}

#[test]
fn a_turn_during_the_countdown_is_kept() {
    assert_eq!(under_way().press("Space Space").wait(500).press("Up").wait(800).head(), (5, 7));
}

#[test]
fn anything_that_takes_the_player_away_pauses() {
    for input in [Input::Focus(false), Input::Room(false), Input::Interrupted] {
        assert_eq!(under_way().send(input.clone()).wait(5000).steps(), 1, "{input:?}");
    }
    for key in ["Esc", "F1", "F3", "?", "q", "F4"] {
        assert_eq!(under_way().press(key).wait(5000).steps(), 1, "{key}");
    }
}

#[test]
fn a_game_cannot_resume_without_room() {
    let mut rig = under_way();
    assert_eq!(rig.send(Input::Room(false)).press("Space").wait(5000).steps(), 1);
    assert_eq!(rig.send(Input::Room(true)).press("Space").wait(1300).steps(), 2);
}

#[test]
fn a_long_stall_pauses_and_does_not_count() {
    let mut rig = under_way();
    rig.freeze(30_000);
    assert_eq!((rig.steps(), rig.banner(), rig.stat("Time")), (1, "Paused".into(), "0:00".into()));
}

#[test]
fn for_a_moment_after_death_keys_do_nothing() {
    let mut rig = at_the_border();
    rig.wait(200).press("Enter Esc q Up");
    assert!(rig.app.view().page.is_none() && rig.field().is_over());
    assert_eq!(rig.wait(700).page().title, "Game over");
    assert_eq!(rig.press("F2").steps(), 0);
}

#[test]
fn step_mode_makes_one_step_a_key_and_none_by_itself() {
    let mut rig = Rig::game(mode(Mode::Step));
    rig.press("Left d d").wait(5000).press("Left");
    assert_eq!((rig.head(), rig.stat("Time")), ((6, 0), "0:05".into()));
}

#[test]
fn classic_announces_its_boosts_with_a_banner_and_a_sound() {
    let mut rig = Rig::game(mode(Mode::Classic));
    assert_eq!([3, 5, 7].map(|foods| rig.eat(foods).banner()), ["Boost 1", "Boost 2", "Boost 3"]);
    let effects = rig.app.take_effects();
    let count =
        |cue| effects.iter().filter(|effect| **effect == Effect::Sound(Sound::Cue(cue))).count();
    assert_eq!((count(Cue::Eat), count(Cue::Boost)), (7, 3));
}

#[test]
fn mute_is_one_key() {
    let mut rig = Rig::game(quick());
    rig.app.take_effects();
    rig.press("m").eat(1);
    assert_eq!(rig.app.take_effects(), [Effect::Sound(Sound::Volumes { effects: 0, music: 0 })]);
}

#[test]
fn quitting_asks_first() {
    let mut rig = Rig::title();
    assert!(!rig.press("Esc").has_quit());
    assert!(!rig.press("Esc q n").has_quit());
    assert!(rig.press("F4 Enter").has_quit());
}

#[test]
fn the_title_rests_when_unfocused_or_left_alone() {
    let mut rig = Rig::title();
    assert!(rig.wait(1000).steps() > 3);
    assert_eq!(rig.send(Input::Focus(false)).app.next_wake(), None);
    assert!(rig.send(Input::Focus(true)).app.next_wake().is_some());
    assert_eq!(rig.wait(61_000).app.next_wake(), None);
}

#[test]
fn the_autopilot_shows_the_way_takes_over_and_hands_back() {
    let mut rig = Rig::game(quick());
    rig.press("Up Right t");
    assert_eq!(rig.app.view().scene.unwrap().hint.last(), rig.field().food().first());
    assert!(rig.press("o").wait(20_000).field().snakes()[0].foods() > 10);
    assert!(rig.press("Up").wait(20_000).field().is_over());
    assert_eq!(rig.fact("Rank"), "None (assisted)");
    assert!(rig.run(Command::Title).tables().is_empty());
}
