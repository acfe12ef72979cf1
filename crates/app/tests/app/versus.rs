//! Matches: seats, keys, rounds and replays.

use tanchi_app::{Command, GameOptions, Input};
use tanchi_rules::{Direction, Mode};

use crate::rig::{Rig, mode};

fn seats(players: usize, rivals: usize) -> GameOptions {
    GameOptions { players: Some(players), rivals: Some(rivals), ..mode(Mode::Steady) }
}

fn headings(rig: &Rig) -> Vec<Direction> {
    rig.field().snakes().iter().map(|snake| snake.heading()).collect()
}

/// Seat 0 runs into the top border at the start of a round, and the result comes up.
fn throw_the_round(rig: &mut Rig) -> &mut Rig {
    rig.press("Up");
    while rig.app.view().page.is_none() {
        rig.wait(100);
    }
    rig
}

#[test]
fn one_person_against_one_rival_is_two_keys_from_the_title() {
    let mut rig = Rig::title();
    rig.press("v Enter");
    let looks = rig.app.view().scene.unwrap().snakes;
    assert_eq!(
        looks.iter().map(|look| look.label.as_deref()).collect::<Vec<_>>(),
        [Some("You"), Some("CPU1")]
    );
    assert!(looks[0].pattern != looks[1].pattern && looks[0].colour != looks[1].colour);
    assert_eq!(rig.banner(), "3");
    assert!(rig.wait(3000).steps() > 0);
}

#[test]
fn four_players_each_have_their_keys_and_their_queue() {
    let mut rig = Rig::game(seats(4, 0));
    rig.press("Enter Down s i 8 Left d").wait(2400);
    assert_eq!(headings(&rig), [Direction::Down, Direction::Down, Direction::Up, Direction::Up]);
    assert_eq!(headings(rig.wait(250))[..2], [Direction::Left, Direction::Right]);
}

#[test]
fn with_no_clock_a_step_waits_for_every_player() {
    let mut rig = Rig::game(GameOptions { mode: Some(Mode::Step), ..seats(2, 0) });
    assert_eq!(
        (rig.press("Up").banner(), rig.steps(), rig.press("s").steps()),
        ("Waiting for P2".into(), 0, 1)
    );
}

#[test]
fn a_match_is_first_to_three_with_a_rematch_on_one_key_and_a_replay() {
    let mut rig = Rig::game(seats(1, 1));
    for round in 1..=2 {
        assert_eq!(throw_the_round(&mut rig).page().title, format!("Round {round} goes to CPU1"));
        rig.press("Enter");
    }
    assert_eq!(throw_the_round(&mut rig).page().title, "Champion: CPU1");
    assert!(rig.tables().is_empty());
    assert_eq!(rig.pick("Watch the replay").press("End").field().wins(), [0, 3]);
    assert_eq!(rig.press("Esc F2").field().wins(), [0, 0]);
    assert_eq!(rig.banner(), "3");
}

#[test]
fn a_match_can_be_left_between_rounds_and_continued() {
    let mut rig = throw_the_round(&mut Rig::game(seats(1, 1))).send(Input::Close).next_run();
    let field = rig.press("Enter Space").field();
    assert_eq!((field.round(), field.wins()), (2, &[0, 1][..]));
}

#[test]
fn when_no_person_is_left_the_rest_can_be_skipped() {
    let mut rig = Rig::game(seats(1, 2));
    rig.press("Up").wait(4000);
    assert_eq!(
        (rig.app.item(Command::Start).label, rig.field().round_result()),
        ("Skip".into(), None)
    );
    assert!(rig.press("Enter").wait(1).field().round_result().is_some());
}

#[test]
fn too_many_or_too_few_snakes_cannot_start_and_say_why() {
    let mut rig = Rig::title();
    rig.press("v Down Down Left").pick("Start the match");
    assert_eq!(rig.notice(), "A match needs at least two snakes");
    rig.press("Down Right Down Left").pick("Start the match");
    assert_eq!(rig.notice(), "A game has 1 to 4 players, and at most 6 snakes in all");
}
