//! Each twist by itself. `model` plays them in combination.

use tanchi_rules::{
    Bonus, Cell, Direction, Event, Game, Mode, Rules, RulesError, Status, Thing, Tile, Twist,
    Twists,
};

use crate::drawn::{assert_shows, check_with, eat, new_game, open, play, round_the_cycle};
use crate::modes::floor_is_fair;

fn with(twist: Twist) -> impl FnOnce(&mut Rules) {
    move |rules| rules.twists = Twists::from_iter([twist])
}

fn visitor(game: &Game) -> Option<Bonus> {
    game.field().things().find_map(|thing| match thing {
        Thing::Bonus(bonus) => Some(bonus),
        _ => None,
    })
}

fn open_game(twists: &[Twist], width: u16, height: u16, seed: u64) -> Game {
    new_game(
        Rules { twists: twists.iter().copied().collect(), ..open(Mode::Classic, width, height) },
        seed,
    )
}

/// One step along the shortest safe way to `goal`, as the crow flies.
fn step_toward(game: &mut Game, goal: Cell) {
    let (field, snake) = (game.field(), &game.field().snakes()[0]);
    let ways = Direction::ALL
        .into_iter()
        .filter(|&way| way != snake.heading().opposite() && field.is_safe(0, way));
    let best = ways
        .min_by_key(|&way| field.board().beside(snake.head(), way).map(|next| next.distance(goal)));
    game.step(&[best]);
}

#[test]
fn wrap_takes_the_border_away_on_an_open_board_and_in_a_level() {
    let mut game = new_game(
        Rules {
            twists: Twists::from_iter([Twist::Wrap]),
            max_length: Some(3),
            ..open(Mode::Steady, 6, 6)
        },
        1,
    );
    play(&mut game, "L L L D D D");
    assert_shows(
        &game,
        "
        .....A
        ......
        ......
        ......
        .....v
        .....v",
    );
    check_with(
        with(Twist::Wrap),
        "- -",
        "
        ######   ......
        #.>>A#   A...>>
        #.#..#   ..#...
        #....#   ......
        #...$#   ....$.
        ######   ......",
    );
}

#[test]
fn portals_come_in_pairs_clear_of_the_start() {
    for seed in 0..200 {
        let game = open_game(&[Twist::Portals], 30, 18, seed);
        let board = game.field().board();
        assert_eq!(board.portals().len(), 4);
        for portal in board.portals() {
            assert_eq!(board.portal_at(portal.exit.unwrap()).unwrap().exit, Some(portal.cell));
            assert!(portal.cell.distance(game.field().snakes()[0].head()) > 2);
        }
    }
}

#[test]
fn a_feast_has_five_foods_until_there_is_no_room_and_can_be_won() {
    let mut game = open_game(&[Twist::Feast], 6, 6, 1);
    for foods in 0..=31 {
        eat(&mut game, foods);
        assert_eq!(game.field().food().len(), 5.min(31 - foods as usize));
    }
    assert_eq!(game.field().status(), Status::Won);
}

#[test]
fn a_bonus_is_worth_more_the_sooner_it_is_caught_and_does_not_feed() {
    let worth_after = |dawdling: usize| {
        let mut game = open_game(&[Twist::Bonus], 30, 18, 5);
        eat(&mut game, 4);
        let bonus = visitor(&game).unwrap();
        for _ in 0..dawdling {
            game.step(&[Some(round_the_cycle(
                game.field().board().size(),
                game.field().snakes()[0].head(),
            ))]);
        }
        while visitor(&game).is_some() {
            step_toward(&mut game, bonus.cell);
        }
        let snake = &game.field().snakes()[0];
        assert_eq!(snake.length(), 5 + snake.foods() as usize);
        snake.score() - 5 * snake.foods()
    };
    assert!(worth_after(0) > worth_after(16));
    assert!(worth_after(16) >= 5);
}

#[test]
fn a_bonus_leaves_when_its_steps_run_out() {
    let mut game = open_game(&[Twist::Bonus, Twist::Zen], 30, 18, 5);
    eat(&mut game, 4);
    let bonus = visitor(&game).unwrap();
    (1..bonus.steps).for_each(|_| game.step(&[]));
    assert_eq!(visitor(&game).unwrap().steps_left, 1);
    game.step(&[]);
    assert_eq!((visitor(&game), game.field().board().tile(bonus.cell)), (None, Tile::Free));
}

#[test]
fn poison_shrinks_the_snake_but_never_to_nothing() {
    let mut game = open_game(&[Twist::Poison], 30, 18, 1);
    for expected in [2, 2] {
        let poison =
            game.field().things().find(|thing| thing.tile() == Tile::Poison).unwrap().cell();
        while game.field().snakes()[0].head() != poison {
            step_toward(&mut game, poison);
        }
        assert_eq!(
            (game.field().snakes()[0].length(), game.field().status()),
            (expected, Status::Playing)
        );
    }
}

#[test]
fn bricks_rise_clear_of_the_head_and_never_seal_floor_off() {
    let mut bricks = 0;
    for seed in 0..40 {
        let mut game = open_game(&[Twist::Bricks], 12, 10, seed);
        while !game.field().is_over() && game.field().steps() < 600 {
            let food = game.field().food()[0];
            step_toward(&mut game, food);
            for event in game.events() {
                let &Event::BrickRaised { cell } = event else { continue };
                bricks += 1;
                assert!(game.field().things().any(|thing| thing == Thing::Brick(cell)));
                assert_eq!(game.field().board().walls().count(), 0);
                assert!(cell.distance(game.field().snakes()[0].head()) > 2);
                assert!(floor_is_fair(&game), "seed {seed}");
            }
        }
    }
    assert!(bricks > 200, "only {bricks} bricks");
}

#[test]
fn flip_swaps_head_and_tail_at_each_food() {
    check_with(
        with(Twist::Flip),
        "- -",
        "
        ......   .A....
        .v....   .^....
        .>A$..   .^<...
        ......   ......
        ......   ......
        ......   ......",
    );
}

#[test]
fn under_zen_a_fatal_move_waits_until_no_move_is_left() {
    check_with(
        with(Twist::Zen),
        "- - - D",
        "
        ......   ......
        >>A.#.   ..>v#.
        ......   ...A..
        ......   ......
        ......   ......
        .....$   .....$",
    );
    check_with(
        with(Twist::Zen),
        "- -",
        "
        ...#..   ...#..
        >>A.#.   .>>a#.
        ...#..   ...#..
        ......   ......
        ......   ......
        .....$   .....$",
    );
}

#[test]
fn zen_is_refused_for_several_snakes() {
    let rules =
        Rules { twists: Twists::from_iter([Twist::Zen]), rivals: 1, ..Rules::new(Mode::Classic) };
    assert_eq!(Game::new(rules, 1).err(), Some(RulesError::TwistIsSolo(Twist::Zen)));
}

#[test]
fn under_zen_no_move_is_fatal() {
    for (twists, is_fatal) in [(&[][..], true), (&[Twist::Zen][..], false)] {
        let mut game = open_game(twists, 12, 8, 1);
        let heading = game.field().snakes()[0].heading();
        while game.field().is_safe(0, heading) {
            game.step(&[]);
        }
        assert_eq!(game.field().is_fatal(0, heading), is_fatal);
        game.step(&[]);
        assert_eq!(game.field().is_over(), is_fatal);
    }
}

#[test]
fn twists_keep_the_order_and_the_ids_that_files_store() {
    let all: Twists = Twist::ALL.into_iter().rev().collect();
    let released = ["wrap", "portals", "feast", "bonus", "poison", "bricks", "flip", "zen"];
    assert!(all.iter().map(Twist::id).take(released.len()).eq(released));
}
