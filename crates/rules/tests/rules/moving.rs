//! One snake: moving, growing, dying and winning.

use tanchi_rules::{Cell, Death, Game, Goal, Mode, Rules, Status};

use crate::drawn::{assert_shows, check, check_with, eat, new_game, open, play, rules};

fn death(game: &Game) -> Option<Death> {
    game.field().snakes()[0].crash().map(|crash| crash.death)
}

/// `moves` takes the snake to the border, and one more step is fatal.
#[track_caller]
fn check_border(moves: &str, after: &str) {
    let mut game = new_game(Rules { max_length: Some(3), ..open(Mode::Steady, 6, 6) }, 1);
    play(&mut game, moves);
    assert_eq!(game.field().status(), Status::Playing);
    play(&mut game, "-");
    assert_shows(&game, after);
    assert_eq!((game.field().status(), death(&game)), (Status::Lost, Some(Death::Wall)));
}

#[test]
fn the_left_border_kills() {
    check_border(
        "L L",
        "
        ......
        ......
        ......
        a<<...
        ......
        ......",
    );
}

#[test]
fn the_top_border_kills() {
    check_border(
        "U U U",
        "
        ..a...
        ..^...
        ..^...
        ......
        ......
        ......",
    );
}

#[test]
fn the_right_border_kills() {
    check_border(
        "U R R R",
        "
        ......
        ......
        ...>>a
        ......
        ......
        ......",
    );
}

#[test]
fn the_bottom_border_kills() {
    check_border(
        "D D",
        "
        ......
        ......
        ......
        ..v...
        ..v...
        ..a...",
    );
}

#[test]
fn a_wall_kills_and_the_snake_lies_as_it_was() {
    let game = check(
        "- -",
        "
        ......   ......
        >>A.#.   .>>a#.
        ......   ......
        ......   ......
        ......   ......
        .....$   .....$",
    );
    assert_eq!(game.field().snakes()[0].crash().unwrap().cell, Some(Cell::new(4, 1)));
}

#[test]
fn its_own_body_kills() {
    let game = check(
        "D L U",
        "
        ......   ......
        >>>>A.   ..>>v.
        ......   ...a<.
        ......   ......
        ......   ......
        .....$   .....$",
    );
    assert_eq!(death(&game), Some(Death::Itself));
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_free() {
    check(
        "D L U R",
        "
        ......   ......
        .>>>A.   ...>A.
        ......   ...^<.
        ......   ......
        ......   ......
        .....$   .....$",
    );
}

#[test]
fn a_turn_straight_back_is_ignored_at_every_length() {
    check(
        "L L",
        "
        >>A...   ..>>A.
        ......   ......
        ......   ......
        ......   ......
        ......   ......
        .....$   .....$",
    );
    check(
        "L L",
        "
        A.....   ..A...
        ......   ......
        ......   ......
        ......   ......
        ......   ......
        .....$   .....$",
    );
}

#[test]
fn eating_scores_grows_and_places_new_food_on_the_same_step() {
    let game = check(
        "-",
        "
        ......   ......
        >>A$..   >>>A..
        ......   ......
        ......   ......
        ......   ......
        ......   ......",
    );
    assert_eq!((game.field().snakes()[0].score(), game.field().food().len()), (1, 1));
}

#[test]
fn at_its_maximum_length_a_snake_scores_without_growing() {
    let game = check_with(
        |rules| rules.max_length = Some(3),
        "-",
        "
        ......   ......
        >>A$..   .>>A..
        ......   ......
        ......   ......
        ......   ......
        ......   ......",
    );
    assert_eq!(game.field().snakes()[0].score(), 1);
}

#[test]
fn the_last_food_takes_the_last_cell_and_eating_it_wins() {
    let mut game = check(
        "-",
        "
        ######   ######
        #>>>v#   #>>>v#
        #v<<<#   #v<<<#
        #>A$.#   #>>A$#
        ######   ######
        ######   ######",
    );
    assert_eq!(game.field().status(), Status::Playing);
    play(&mut game, "-");
    assert_eq!((game.field().status(), game.field().food()), (Status::Won, &[][..]));
}

#[test]
fn a_whole_open_board_can_be_filled() {
    let mut game = new_game(open(Mode::Classic, 8, 6), 3);
    eat(&mut game, u32::MAX);
    assert_eq!((game.field().status(), game.field().snakes()[0].length()), (Status::Won, 48));
}

#[test]
fn food_falls_evenly_and_never_where_it_is_sealed_off() {
    let rules = rules(
        "
        ######
        #>A..#
        ####.#
        #..#.#
        #..#.#
        ######",
    );
    let mut counts = std::collections::BTreeMap::<_, u32>::new();
    for seed in 0..5000 {
        let food = new_game(rules.clone(), seed).field().food()[0];
        *counts.entry((food.x, food.y)).or_default() += 1;
    }
    assert_eq!(
        counts.keys().copied().collect::<Vec<_>>(),
        [(3, 1), (4, 1), (4, 2), (4, 3), (4, 4)]
    );
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_gap_in_a_levels_border_wraps() {
    check(
        "- -",
        "
        ######   ######
        ..>>A.   A...>>
        #....#   #....#
        #....#   #....#
        #...$#   #...$#
        ######   ######",
    );
}

#[test]
fn a_portal_lets_the_head_out_beyond_its_twin() {
    check(
        "- D",
        "
        >>A1..   ..>1..
        ......   ......
        ......   ......
        .1....   .1v...
        ......   ..A...
        .....$   .....$",
    );
}

#[test]
fn reaching_the_goal_wins() {
    let mut game = new_game(Rules { goal: Some(Goal::Eat(2)), ..open(Mode::Classic, 8, 6) }, 1);
    eat(&mut game, u32::MAX);
    assert_eq!((game.field().status(), game.field().snakes()[0].foods()), (Status::Won, 2));
}

#[test]
fn a_game_that_is_over_takes_no_more_steps() {
    let mut game = new_game(open(Mode::Classic, 6, 6), 1);
    play(&mut game, "- - - U U");
    assert_eq!((game.field().status(), game.field().steps()), (Status::Lost, 2));
}
