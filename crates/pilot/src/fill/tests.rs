//! Checks each step of the argument in `docs/autopilot.md`.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi_rules::{Arena, Difficulty, Game, Mode, Random, Rules, Size, Status, Twist, Twists};

use super::lanes::{NOWHERE, Spot};
use super::position::Position;
use super::*;

/// A new game on a small board of any parity, in any mode, perhaps with several foods.
fn games() -> impl Strategy<Value = Game> {
    let options = (6..=13u16, 6..=13u16, 0..Mode::ALL.len(), any::<bool>(), any::<u64>());
    options.prop_filter_map("the start must fit", |(width, height, mode, feast, seed)| {
        let rules = Rules {
            arena: Arena::Open(Size::new(width, height)),
            difficulty: Difficulty::Beginner,
            twists: feast.then_some(Twist::Feast).into_iter().collect::<Twists>(),
            ..Rules::new(Mode::ALL[mode])
        };
        Game::new(rules, seed).ok()
    })
}

fn lanes_of(game: &Game) -> Lanes {
    Lanes::new(Pattern::closest(game.field().board().size(), &game.field().snakes()[0]))
}

fn step_to(game: &mut Game, cell: Cell) {
    game.step(&[Some(way_to(game.field(), cell).unwrap())]);
}

/// The invariant, and what follows from it: a tour of the whole board that the snake can follow.
fn assert_has_a_tour(lanes: &Lanes, field: &Field) {
    assert!(lanes.pattern.carries(&field.snakes()[0]));
    let position = Position::new(lanes, field);
    let tour = position.tour();
    assert_eq!(tour[0], position.head());
    assert_eq!(tour.len(), lanes.area());
    assert_eq!(tour.iter().collect::<HashSet<_>>().len(), lanes.area());
    for step in 1..=tour.len() {
        let spot = tour[step % tour.len()];
        assert!(lanes.exits(tour[step - 1]).contains(&spot));
        assert!(!position.body.iter().skip(step).any(|&still_there| still_there == spot));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_junction_leads_from_all_its_entries_to_as_many_exits(game in games()) {
        let lanes = lanes_of(&game);
        let real = |pair: [Spot; 2]| pair.into_iter().filter(|&spot| spot != NOWHERE);
        for spot in lanes.pattern.size.cells().map(|cell| lanes.spot(cell)) {
            let exits = lanes.exits(spot);
            let entries = lanes.entries(exits[0]);
            assert!(entries.contains(&spot));
            assert_eq!(real(entries).count(), real(exits).count());
            assert!(real(entries).all(|entry| lanes.exits(entry) == exits));
        }
    }

    #[test]
    fn even_a_random_walk_on_the_lanes_always_has_a_tour(mut game in games()) {
        let (lanes, mut random) = (lanes_of(&game), Random::new(game.seed()));
        while !game.field().is_over() && game.field().steps() < 1500 {
            let field = game.field();
            assert_has_a_tour(&lanes, field);
            let position = Position::new(&lanes, field);
            let is_open = |exit: &Spot| *exit != NOWHERE && !position.body[1..].contains(exit);
            let exits: Vec<Spot> = lanes.exits(position.head()).into_iter().filter(is_open).collect();
            let route = vec![position.head(), random.pick(&exits).unwrap()];
            let next = Plan::along(position, Some(route), field).cells(&lanes, field).next();
            step_to(&mut game, next.unwrap());
        }
        assert_ne!(game.field().status(), Status::Lost);
    }

    #[test]
    fn the_tour_alone_fills_the_board(mut game in games()) {
        let lanes = lanes_of(&game);
        while !game.field().is_over() {
            let foods = game.field().snakes()[0].foods();
            let mut plan = Plan::along(Position::new(&lanes, game.field()), None, game.field());
            while plan.keeps_up_with(&lanes, game.field()) {
                let next = plan.cells(&lanes, game.field()).next();
                step_to(&mut game, next.unwrap());
            }
            assert_eq!(game.field().snakes()[0].foods(), foods + 1);
        }
        assert_eq!(game.field().status(), Status::Won);
    }

    #[test]
    fn the_filler_keeps_the_invariant_from_the_start_to_a_full_board(mut game in games()) {
        let mut filler = Filler::default();
        let area = game.field().board().size().area();
        while !game.field().is_over() {
            let way = filler.choose(game.field());
            assert_has_a_tour(filler.lanes.as_ref().unwrap(), game.field());
            assert!(game.field().steps() < (area * area) as u64);
            game.step(&[way]);
        }
        assert_eq!(game.field().snakes()[0].length(), area);
    }
}
