//! Nothing assumes that a person has the first seat.

use tanchi_app::{Driver, FrontEnd, GameOptions, Input, Language, Launch, SnakeColour};
use tanchi_rules::{Direction, Mode};

use crate::rig::{Rig, mode, new_disk};

/// A program in the first seat, a person in the second and a rival in the third, with no clock.
fn mixed_match() -> Rig {
    let game = GameOptions { players: Some(2), rivals: Some(1), ..mode(Mode::Step) };
    let launch = Launch::new(FrontEnd::Terminal, Language::English);
    Rig::launch(&new_disk(), Launch { game, outside_seats: vec![0], ..launch })
}

#[test]
fn the_view_says_who_steers_each_seat_and_whose_eyes_it_is_seen_through() {
    let rig = mixed_match();
    let scene = rig.app.view().scene.unwrap();
    let drivers: Vec<_> = scene.snakes.iter().map(|look| look.driver).collect();
    assert_eq!(drivers, [Driver::Outside, Driver::Person, Driver::Computer]);
    assert_eq!((scene.own_seat, scene.followed_seat()), (1, 1));
    assert_eq!(scene.snakes[1].colour, SnakeColour::Green);
}

#[test]
fn keys_steer_the_persons_seat_and_moves_only_an_outside_one() {
    let mut rig = mixed_match();
    let turn_of = |seat: usize| rig.field().snakes()[seat].heading().clockwise();
    let (outside, own): (Direction, Direction) = (turn_of(0), turn_of(1));
    rig.send(Input::Move { seat: 0, direction: outside });
    for seat in [1, 2, 99] {
        rig.send(Input::Move { seat, direction: own });
    }
    assert_eq!((rig.steps(), rig.banner().as_str()), (0, "Waiting for P2"));
    rig.press(own.id());
    let headings: Vec<_> = rig.field().snakes()[..2].iter().map(|snake| snake.heading()).collect();
    assert_eq!((rig.steps(), headings), (1, vec![outside, own]));
}

#[test]
fn the_autopilot_takes_a_persons_seat_until_they_steer() {
    let mut rig = Rig::game(mode(Mode::Classic));
    let driver = |rig: &mut Rig| rig.app.view().scene.unwrap().snakes[0].driver;
    assert_eq!(driver(rig.press("o")), Driver::Computer);
    assert_eq!(driver(rig.press("Up")), Driver::Person);
}
