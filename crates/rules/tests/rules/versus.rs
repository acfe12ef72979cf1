//! Several snakes: every kind of collision, rounds and matches.

use std::collections::BTreeSet;

use tanchi_rules::{Cell, Death, Game, Mode, RoundResult, Rules, Status, limits};

use crate::drawn::{check, new_game, open, play, rules};

fn deaths(game: &Game) -> Vec<Option<Death>> {
    game.field().snakes().iter().map(|snake| snake.crash().map(|crash| crash.death)).collect()
}

fn scores(game: &Game) -> Vec<u32> {
    game.field().snakes().iter().map(|snake| snake.score()).collect()
}

#[test]
fn a_head_on_another_body_dies_however_long_it_is() {
    let game = check(
        "--",
        "
        ....v.   ......
        >>>Av.   >>>av.
        ....B.   ....v.
        ......   ....B.
        ......   ......
        $....$   $....$",
    );
    assert_eq!(deaths(&game), [Some(Death::Snake), None]);
    assert_eq!(game.field().round_result(), Some(RoundResult::Winner(1)));
}

#[test]
fn another_snakes_leaving_tail_is_free() {
    check(
        "--",
        "
        ......   ......
        .>>Av.   ..>>A.
        ....B.   ....v.
        ......   ....B.
        ......   ......
        $....$   $....$",
    );
}

#[test]
fn the_tail_of_a_snake_that_eats_stays_and_kills() {
    check(
        "--",
        "
        ......   ......
        .>>Av.   .>>av.
        ....B.   ....v.
        ....$.   ....B.
        ......   ......
        $.....   $.....",
    );
}

#[test]
fn equal_heads_on_one_cell_both_die_and_the_food_stays() {
    let game = check(
        "--",
        "
        ......   ......
        >A$B<.   >a$b<.
        ......   ......
        ......   ......
        ......   ......
        $.....   $.....",
    );
    assert_eq!((scores(&game), game.field().round_result()), (vec![0, 0], Some(RoundResult::Draw)));
}

#[test]
fn on_one_cell_only_the_longest_survives_and_only_it_eats() {
    let game = check(
        "--",
        "
        ......   ......
        >A$B<<   >aB<<<
        ......   ......
        ......   ......
        ......   ......
        $.....   $.....",
    );
    assert_eq!(scores(&game), [0, 1]);
}

#[test]
fn two_longest_of_three_are_not_strictly_longest() {
    let game = check(
        "---",
        "
        .......   .......
        >>A.B<<   >>a.b<<
        ...C...   ...c...
        ...^...   ...^...
        .......   .......
        $..$..$   $..$..$",
    );
    assert_eq!(deaths(&game), [Some(Death::Snake); 3]);
}

#[test]
fn swapping_places_kills_both_at_any_lengths() {
    check(
        "--",
        "
        ......   ......
        >>>AB<   >>>ab<
        ......   ......
        ......   ......
        ......   ......
        $....$   $....$",
    );
    check(
        "-U -L",
        "
        ......   ......
        A.....   .ab...
        ..B...   ......
        ......   ......
        ......   ......
        $....$   $....$",
    );
}

#[test]
fn a_dying_snake_blocks_on_that_step_and_is_then_cleared() {
    let blocked = check(
        "---",
        "
        ..v...   ..v...
        ..B...   ..b...
        .>>A#.   .>>a#.
        ......   ......
        >C....   .>C...
        $.$.$.   $.$.$.",
    );
    assert_eq!(deaths(&blocked), [Some(Death::Wall), Some(Death::Snake), None]);
    let cleared = check(
        "--- ---",
        "
        ..v...   ......
        ..B...   ......
        ......   ..v...
        .>>A#.   .>Ba#.
        >C....   ..>C..
        $.$.$.   $.$.$.",
    );
    assert_eq!(deaths(&cleared), [Some(Death::Wall), None, None]);
}

#[test]
fn starts_are_symmetric_with_a_food_for_each_snake() {
    for (snakes, width, height) in (2..=6).flat_map(|snakes| [(snakes, 30, 18), (snakes, 57, 33)]) {
        let game = new_game(Rules { rivals: snakes - 1, ..open(Mode::Classic, width, height) }, 1);
        let heads: BTreeSet<Cell> =
            game.field().snakes().iter().map(|snake| snake.head()).collect();
        assert_eq!((heads.len(), game.field().food().len()), (snakes, snakes));
        // A board with an even height has no middle row, so an odd snake out is half a cell off.
        let image = |head: &Cell| {
            Cell::new(
                if snakes % 2 == 0 { width - 1 - head.x } else { head.x },
                height - 1 - head.y,
            )
        };
        let unmatched = heads.iter().filter(|head| !heads.contains(&image(head))).count();
        assert_eq!(unmatched, usize::from(snakes % 2 == 1 && height % 2 == 0), "{snakes} snakes");
    }
}

#[test]
fn at_the_step_limit_the_longest_wins() {
    let mut game = new_game(
        rules(
            "
        ......
        >A....
        ......
        >>B...
        ......
        $....$",
        ),
        1,
    );
    (1..limits::ROUND_STEPS).for_each(|_| game.step(&[]));
    assert_eq!(game.field().round_result(), None);
    game.step(&[]);
    assert_eq!(game.field().round_result(), Some(RoundResult::Winner(1)));
}

#[test]
fn a_match_is_first_to_three_and_seats_change_places() {
    let mut game = new_game(Rules { rivals: 1, rounds_to_win: 3, ..Rules::new(Mode::Classic) }, 1);
    let first_head = game.field().snakes()[0].head();
    for round in 1..=3 {
        assert_eq!((game.field().round(), game.field().status()), (round, Status::Playing));
        assert_eq!(game.field().snakes()[0].head() == first_head, round % 2 == 1);
        while game.field().round_result().is_none() {
            play(&mut game, "-U");
        }
        assert_eq!(game.field().wins(), [round as u8, 0]);
        game.step(&[]);
    }
    assert_eq!(game.field().status(), Status::Won);
}

#[test]
fn a_match_of_nothing_but_draws_still_ends() {
    let mut game = new_game(Rules { rivals: 1, rounds_to_win: 3, ..Rules::new(Mode::Classic) }, 1);
    (0..2000).for_each(|_| game.step(&[]));
    assert_eq!((game.field().round(), game.field().status()), (limits::ROUNDS, Status::Lost));
}
