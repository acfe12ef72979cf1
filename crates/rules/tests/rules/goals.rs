//! Goals, exits and the clock.

use tanchi_rules::{Cell, Finish, Game, Goal, Progress, Rules, RulesError, Status};

use crate::drawn::{new_game, play, rules};

/// Two foods in a row, with the exit beyond them.
const LANE: &str = "#########  #.......#  #>A$.$..E  #.......#  #.......#  #########";
/// The first food in reading order is out of the way, and the second lies straight ahead.
const DETOUR: &str = "#########  #..$....#  #>A..$..#  #.......#  #.......#  #########";

fn played(picture: &str, goal: Option<Goal>, step_limit: Option<u32>, moves: &str) -> Game {
    let mut game = new_game(Rules { goal, step_limit, ..rules(picture) }, 1);
    play(&mut game, moves);
    game
}

fn end(game: &Game) -> (Status, Option<Finish>) {
    (game.field().status(), game.field().finish())
}

#[test]
fn meeting_the_goal_opens_the_exit_and_leaving_wins() {
    let is_open =
        |moves| played(LANE, Some(Goal::All), None, moves).field().exit().unwrap().is_open;
    assert_eq!([is_open("R R"), is_open("R R R")], [false, true]);
    assert_eq!(end(&played(LANE, Some(Goal::All), None, "R R R R R")), (Status::Playing, None));
    let game = played(LANE, Some(Goal::All), None, "R R R R R R");
    assert_eq!(end(&game), (Status::Won, Some(Finish::Left)));
}

#[test]
fn a_shut_exit_is_a_wall_and_with_no_goal_it_is_never_shut() {
    let round_the_food = "D R R R R R U R";
    let game = played(LANE, Some(Goal::All), None, round_the_food);
    assert_eq!(end(&game), (Status::Lost, Some(Finish::HitShutExit)));
    assert_eq!(played(LANE, None, None, round_the_food).field().status(), Status::Won);
}

#[test]
fn fixed_foods_all_lie_there_and_no_other_falls() {
    let game = played(DETOUR, Some(Goal::All), None, "R R R");
    assert_eq!(game.field().food(), [Cell::new(3, 1)]);
    assert_eq!(game.field().progress(), Some(Progress { done: 1, needed: 2 }));
    let game = played(DETOUR, Some(Goal::All), None, "R R R U L L");
    assert_eq!(end(&game), (Status::Won, Some(Finish::Met(Goal::All))));

    let bare = Rules { goal: Some(Goal::All), ..rules(&DETOUR.replace('$', ".")) };
    assert_eq!(Game::new(bare, 1).err(), Some(RulesError::FixedFoods));
}

#[test]
fn a_food_is_solid_until_its_turn_comes() {
    let in_order = |moves| end(&played(DETOUR, Some(Goal::InOrder), None, moves));
    assert_eq!(in_order("R R R"), (Status::Lost, Some(Finish::HitUnripe)));
    assert_eq!(in_order("R U R R D"), (Status::Won, Some(Finish::Met(Goal::InOrder))));
}

#[test]
fn surviving_takes_every_step_and_no_meal() {
    let survive = |moves| played(DETOUR, Some(Goal::Survive(3)), None, moves).field().status();
    assert_eq!(
        ["D R", "D R R", "D D D"].map(survive),
        [Status::Playing, Status::Won, Status::Lost]
    );
}

#[test]
fn the_last_step_on_the_clock_can_still_win() {
    let within = |steps| end(&played(LANE, Some(Goal::All), Some(steps), "R R R R R R"));
    assert_eq!(within(6), (Status::Won, Some(Finish::Left)));
    assert_eq!(within(5), (Status::Lost, Some(Finish::OutOfTime)));
}
