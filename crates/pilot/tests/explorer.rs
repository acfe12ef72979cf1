//! The explorer, in whole games and in drawn positions.

mod common;

use common::drawn;
use tanchi_pilot::Explorer;
use tanchi_rules::{Arena, Cell, Event, Game, Goal, Mode, Random, Rules, Size, Status, Twist};

const ROOMS: &str = include_str!("boards/rooms.txt");
const LANES: &str = include_str!("boards/lanes.txt");
const COMBS: &str = include_str!("boards/combs.txt");
const ISLANDS: &str = include_str!("boards/islands.txt");

fn game(rules: Rules, twists: &[Twist], goal: u32, seed: u64) -> Game {
    let twists = twists.iter().copied().collect();
    Game::new(Rules { twists, goal: Some(Goal::Eat(goal)), ..rules }, seed).expect("playable rules")
}

/// Plays to the end, and returns all that happened.
fn finish(game: &mut Game) -> Vec<Event> {
    let mut explorer = Explorer::new();
    let mut events = Vec::new();
    while !game.field().is_over() {
        assert!(game.field().steps() < 50_000, "seed {} never ends", game.seed());
        game.step(&[Some(explorer.choose(game.field()))]);
        events.extend(game.events());
    }
    events
}

#[track_caller]
fn assert_wins(mut game: Game) -> Vec<Event> {
    let events = finish(&mut game);
    let twists: Vec<Twist> = game.field().rules().twists.iter().collect();
    assert_eq!(game.field().status(), Status::Won, "seed {} with {twists:?}", game.seed());
    events
}

#[test]
fn clears_rooms_corridors_dead_ends_and_portals() {
    for board in [ROOMS, LANES, COMBS, ISLANDS] {
        for seed in 0..10 {
            assert_wins(game(drawn(board), &[], 40, seed));
        }
    }
}

#[test]
fn clears_every_combination_of_the_twists_that_change_nothing_between_meals() {
    for bits in 0..1 << (Twist::Zen as usize + 1) {
        let twists: Vec<Twist> =
            Twist::ALL.into_iter().filter(|&twist| bits >> twist as u8 & 1 == 1).collect();
        assert_wins(game(drawn(ROOMS), &twists, 20, bits));
    }
}

#[test]
fn clears_nearly_every_pair_with_a_later_twist_and_ends_the_rest() {
    let (mut games, mut lost) = (0, Vec::new());
    for one in Twist::ALL.into_iter().skip(Twist::Zen as usize + 1) {
        for other in Twist::ALL.into_iter().take(one as usize + 1) {
            let (mut game, mut explorer) =
                (game(drawn(ROOMS), &[one, other], 20, games), Explorer::new());
            while !game.field().is_over() {
                assert!(game.field().steps() < 10_000, "{one:?} and {other:?} don't end");
                game.step(&[Some(explorer.choose(game.field()))]);
            }
            games += 1;
            if game.field().winner().is_none() {
                lost.push((one, other, game.field().snakes()[0].crash()));
            }
        }
    }
    assert!(lost.len() as u64 * 20 <= games, "{lost:?}");
}

#[test]
fn frees_its_own_food_and_never_waits_for_it() {
    let open = Rules { arena: Arena::Open(Size::new(20, 12)), ..Rules::new(Mode::Steady) };
    for twist in [Twist::Keys, Twist::Crates, Twist::Shields, Twist::Currents] {
        for seed in 0..4 {
            let mut game = game(open.clone(), &[twist], 30, seed);
            let events = finish(&mut game);
            assert_eq!(game.field().status(), Status::Won, "{twist:?} on seed {seed}");
            // A food that is left alone takes 128 steps to come free.
            assert!(game.field().steps() < 30 * 40, "{twist:?} on seed {seed}");
            let broken = events.iter().filter(|event| matches!(event, Event::Smashed { .. }));
            assert!(broken.count() <= 2, "seed {seed}");
        }
    }
}

#[test]
fn takes_the_shortest_way_while_there_is_room() {
    for seed in 0..20 {
        let mut game = game(Rules::new(Mode::Steady), &[], 15, seed);
        let (mut shortest, mut explorer) = (0, Explorer::new());
        while !game.field().is_over() {
            let field = game.field();
            shortest += u64::from(field.snakes()[0].head().distance(field.food()[0]));
            for cell in explorer.path(field) {
                game.step(&[Some(explorer.choose(game.field()))]);
                assert_eq!(game.field().snakes()[0].head(), cell, "it follows the path it shows");
            }
        }
        assert!(game.field().steps() * 100 <= shortest * 115, "seed {seed}");
    }
}

#[test]
fn shuns_poison_and_catches_bonuses() {
    let events = assert_wins(game(drawn(ROOMS), &[Twist::Poison, Twist::Bonus], 33, 1));
    assert!(!events.iter().any(|event| matches!(event, Event::Poisoned { .. })));
    assert!(events.iter().filter(|event| matches!(event, Event::CaughtBonus { .. })).count() >= 6);
}

#[test]
fn takes_over_from_a_wandering_player() {
    for seed in 0..20 {
        let mut game = game(drawn(ROOMS), &[Twist::Feast], 30, seed);
        let (mut random, mut explorer) = (Random::new(seed), Explorer::new());
        for _ in 0..300 {
            let suggested = explorer.choose(game.field());
            let whim = suggested.clockwise();
            let strays = random.below(9) == 0 && game.field().snakes()[0].length() < 7;
            game.step(&[Some(if strays && game.field().is_safe(0, whim) {
                whim
            } else {
                suggested
            })]);
        }
        assert_wins(game);
    }
}

#[test]
fn crosses_cells_that_the_tail_will_have_left() {
    let rules = drawn(
        "########
         #$.#####
         #.>>>v##
         #.^.Av##
         ###.^<##
         ########",
    );
    let game = game(rules, &[], 1, 0);
    let path = Explorer::new().path(game.field());
    assert_eq!(path[..2], [Cell::new(3, 3), Cell::new(2, 3)]);
    assert_wins(game);
}

const DEAD_END: &str = "##########
                        #.....####
                        #>>>A...$#
                        #.....####
                        #.....####
                        ##########";

#[test]
fn enters_a_dead_end_at_once_if_it_wins_or_flips_there() {
    for (twists, goal) in [(&[][..], 1), (&[Twist::Flip][..], 5)] {
        let game = game(drawn(DEAD_END), twists, goal, 0);
        assert_eq!(Explorer::new().path(game.field()).len(), 4);
    }
}

#[test]
fn holds_off_a_fatal_meal_but_not_for_ever() {
    let mut game = game(drawn(DEAD_END), &[], 5, 0);
    finish(&mut game);
    assert!(game.field().steps() > 300);
    assert_eq!(game.field().snakes()[0].foods(), 1);
}

#[test]
fn ends_a_game_whose_food_is_out_of_reach() {
    let rules = drawn(
        "##########
         #$..#....#
         #...#....#
         #>A(#)...#
         #...#....#
         ##########",
    );
    let mut game = game(rules, &[], 1, 0);
    game.step(&[None]);
    finish(&mut game);
    assert_eq!(game.field().status(), Status::Lost);
}

#[test]
fn tries_a_random_portal_when_nothing_else_leads_to_the_food() {
    let rules = drawn(
        "############
         #.$...#....#
         #.....#....#
         #.....#..?.#
         #.....#....#
         #.###.#)...#
         #..>A(#....#
         ############",
    );
    let mut game = game(rules, &[], 1, 0);
    game.step(&[None]);
    assert_wins(game);
}

#[test]
fn plays_on_at_the_maximum_length() {
    let arena = Arena::Open(Size::new(6, 6));
    let rules = Rules { arena, max_length: Some(12), ..Rules::new(Mode::Steady) };
    assert_wins(game(rules, &[], 200, 0));
}

#[test]
fn fills_most_of_a_board_and_then_stops() {
    let rules = Rules { arena: Arena::Open(Size::new(8, 8)), ..Rules::new(Mode::Steady) };
    for seed in 0..10 {
        let mut game = Game::new(rules.clone(), seed).unwrap();
        finish(&mut game);
        assert!(game.field().snakes()[0].length() >= 52, "seed {seed}");
    }
}
