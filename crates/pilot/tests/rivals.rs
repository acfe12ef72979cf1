//! The rivals, in drawn positions and in whole rounds.

mod common;

use Strength::{Easy, Expert, Hard, Medium};
use common::drawn;
use tanchi_pilot::{Rival, Strength};
use tanchi_rules::{
    Arena, Direction, Event, Game, Mode, RoundResult, Rules, Size, Twist, battlesnake, limits,
};

fn open(width: u16, height: u16, snakes: usize) -> Rules {
    let arena = Arena::Open(Size::new(width, height));
    Rules { arena, rivals: snakes - 1, ..Rules::new(Mode::Classic) }
}

/// At the quickest pace the expert does a fifth of its work, which keeps these tests short.
fn hurried(rules: Rules) -> Rules {
    Rules { constant_step_ms: Some(*limits::STEP_MS.start()), ..rules }
}

fn start(rules: Rules, seed: u64) -> Game {
    Game::new(rules, seed).expect("playable rules")
}

fn step(game: &mut Game, rivals: &mut [Rival]) {
    let choose = |(seat, rival): (usize, &mut Rival)| Some(rival.choose(game.field(), seat));
    let turns: Vec<_> = rivals.iter_mut().enumerate().map(choose).collect();
    game.step(&turns);
}

/// Plays a round with one rival a seat.
fn round(rules: Rules, seed: u64, strengths: &[Strength]) -> Game {
    let mut game = start(rules, seed);
    let mut rivals: Vec<Rival> = strengths.iter().copied().map(Rival::new).collect();
    while !game.field().is_over() {
        step(&mut game, &mut rivals);
    }
    game
}

/// How many of `games` rounds one `strong` rival wins among `weak` ones, taking each seat in turn.
fn wins(rules: &Rules, strong: Strength, weak: Strength, games: u64) -> usize {
    let is_won = |&seed: &u64| {
        let seat = seed as usize % rules.snakes();
        let mut strengths = vec![weak; rules.snakes()];
        strengths[seat] = strong;
        round(rules.clone(), seed, &strengths).field().round_result()
            == Some(RoundResult::Winner(seat))
    };
    (0..games).filter(is_won).count()
}

/// The first move of snake `A`.
fn first_move(strength: Strength, drawing: &str) -> Direction {
    Rival::new(strength).choose(start(drawn(drawing), 0).field(), 0)
}

#[test]
fn each_strength_beats_the_one_below() {
    assert!(wins(&open(30, 18, 2), Medium, Easy, 40) >= 30);
    assert!(wins(&open(30, 18, 2), Hard, Medium, 12) >= 10);
    assert!(wins(&hurried(open(30, 18, 2)), Expert, Hard, 6) >= 4);
}

#[test]
fn expert_beats_hard_by_battlesnakes_rules() {
    assert!(wins(&hurried(battlesnake::fit(open(11, 11, 2))), Expert, Hard, 4) >= 3);
}

#[test]
fn expert_lives_and_eats_in_a_crowd_under_every_twist() {
    for twist in Twist::ALL.into_iter().filter(|twist| twist.suits_versus()) {
        let rules = Rules { twists: [twist].into_iter().collect(), ..open(24, 16, 3) };
        let (mut game, mut rivals) =
            (start(hurried(rules), 1), [Expert, Easy, Easy].map(Rival::new));
        while !game.field().is_over() && game.field().steps() < 100 {
            step(&mut game, &mut rivals);
        }
        let expert = &game.field().snakes()[0];
        assert!(expert.is_alive() && expert.foods() > 0, "{twist:?}");
    }
}

#[test]
fn expert_goes_on_eating_when_alone() {
    let (mut game, mut rivals) = (start(hurried(open(20, 14, 1)), 1), [Rival::new(Expert)]);
    (0..1000).for_each(|_| step(&mut game, &mut rivals));
    let expert = &game.field().snakes()[0];
    assert!(expert.foods() >= 50, "{} foods", expert.foods());
}

#[test]
fn a_thought_that_is_spread_over_frames_comes_to_the_same_move() {
    let (mut game, mut rivals) = (start(open(10, 8, 2), 3), [Expert, Medium].map(Rival::new));
    let mut most_parts = 0;
    for _ in 0..12 {
        let (mut thought, mut parts) = (rivals[0].consider(game.field(), 0), 0);
        let mut interrupted = thought.clone();
        while !thought.is_done() {
            thought.go_on();
            parts += 1;
        }
        interrupted.go_on();
        step(&mut game, &mut rivals);
        assert_eq!(
            [thought.finish(), interrupted.finish()],
            [game.field().snakes()[0].heading(); 2]
        );
        most_parts = most_parts.max(parts);
    }
    assert_eq!(most_parts, 5);
}

#[test]
fn hard_wins_in_a_crowd() {
    assert!(wins(&open(20, 12, 6), Hard, Medium, 12) >= 6);
}

#[test]
fn hard_wins_under_every_twist() {
    for twist in Twist::ALL.into_iter().filter(|twist| twist.suits_versus()) {
        let rules = Rules { twists: [twist].into_iter().collect(), ..open(16, 12, 2) };
        assert!(wins(&rules, Hard, Medium, 4) >= 3, "{twist:?}");
    }
}

#[test]
fn rivals_fetch_keys_and_push_crates_home() {
    for twist in [Twist::Keys, Twist::Crates] {
        for strength in [Medium, Hard] {
            let rules = Rules { twists: [twist].into_iter().collect(), ..open(16, 12, 2) };
            let play = |seed| {
                let mut game = start(rules.clone(), seed);
                let mut rivals = [strength; 2].map(Rival::new);
                // No food comes free by itself this early.
                (0..100).for_each(|_| step(&mut game, &mut rivals));
                game.field().snakes().iter().map(|snake| snake.foods()).sum::<u32>()
            };
            let foods: u32 = (0..4).map(play).sum();
            assert!(foods >= 8, "{strength:?} ate {foods} under {twist:?}");
        }
    }
}

#[test]
fn easy_eats_and_lasts_a_while_but_seldom_the_round() {
    let rounds: Vec<Game> = (0..40).map(|seed| round(open(30, 18, 2), seed, &[Easy; 2])).collect();
    let count = |holds: fn(&Game) -> bool| rounds.iter().filter(|game| holds(game)).count();
    assert!(count(|game| game.field().steps() >= 60) >= 36);
    assert!(count(|game| game.field().snakes().iter().all(|snake| snake.foods() > 0)) >= 30);
    assert!(count(|game| game.field().steps() == limits::ROUND_STEPS) <= 4);
}

#[test]
fn food_is_found_on_a_board_too_big_to_search() {
    for strength in [Medium, Hard, Expert] {
        let mut game = start(open(256, 256, 2), 1);
        let mut rivals = [Rival::new(strength), Rival::new(strength)];
        (0..400).for_each(|_| step(&mut game, &mut rivals));
        let meals: u32 = game.field().snakes().iter().map(|snake| snake.foods()).sum();
        assert!(meals >= 3, "{strength:?} ate {meals}");
    }
}

#[test]
fn a_choice_depends_on_the_field_alone() {
    let twists = Twist::ALL.into_iter().filter(|twist| twist.suits_versus()).collect();
    for strength in Strength::ALL {
        let mut game = start(hurried(Rules { twists, rounds_to_win: 3, ..open(14, 10, 4) }), 5);
        let mut veteran = Rival::new(strength);
        while !game.field().is_over()
            && (game.field().round(), game.field().round_steps()) < (2, 20)
        {
            let turns = [0, 1, 2, 3].map(|seat| {
                let way = veteran.choose(game.field(), seat);
                assert_eq!(way, Rival::new(strength).choose(game.field(), seat));
                Some(way)
            });
            game.step(&turns);
        }
        assert!(game.field().round() > 1, "{strength:?} was tried between rounds too");
    }
}

#[test]
fn nothing_of_one_board_is_carried_to_the_next() {
    let wrapping = Rules { twists: [Twist::Wrap].into_iter().collect(), ..open(12, 8, 2) };
    let portals = Rules { twists: [Twist::Portals].into_iter().collect(), ..open(12, 8, 2) };
    let boards =
        [open(12, 8, 2), wrapping, open(12, 8, 2), open(8, 12, 2), portals.clone(), portals];
    let mut veteran = Rival::new(Medium);
    for (seed, rules) in (0..).zip(boards) {
        let mut game = start(rules, seed);
        while !game.field().is_over() {
            let turns = [0, 1].map(|seat| Some(veteran.choose(game.field(), seat)));
            let fresh = [0, 1].map(|seat| Some(Rival::new(Medium).choose(game.field(), seat)));
            assert_eq!(turns, fresh, "board {seed}");
            game.step(&turns);
        }
    }
}

#[test]
fn the_longer_snake_takes_contested_food_and_the_other_gives_way() {
    let longer = "##########
                  #$.......#
                  #........#
                  #>>>A$B<<#
                  #........#
                  #........#
                  ##########";
    let equal = longer.replace(">>>A", ".>>A");
    for strength in [Medium, Hard] {
        assert_eq!(first_move(strength, longer), Direction::Right);
        assert_ne!(first_move(strength, &equal), Direction::Right);
    }
}

#[test]
fn food_in_a_dead_end_is_left_alone() {
    let drawing = "##########
                   #....#####
                   #>>>A.$###
                   #....#####
                   #........#
                   #$...B<<.#
                   ##########";
    for strength in [Medium, Hard, Expert] {
        assert_ne!(first_move(strength, drawing), Direction::Right);
    }
}

#[test]
fn a_tail_that_is_about_to_stay_is_left_alone() {
    let drawing = "################
                   #$.............#
                   #..>>>>>>>>>>B$#
                   #..A...........#
                   #..^...........#
                   #..^...........#
                   ################";
    for strength in Strength::ALL {
        assert_ne!(first_move(strength, drawing), Direction::Up);
    }
}

#[test]
fn hard_and_expert_pass_up_food_to_shut_a_snake_in() {
    let drawing = "##############
                   #.....$......#
                   #............#
                   #.....$......#
                   #>>>>>A......#
                   #>>B.........#
                   ##############";
    assert_eq!(first_move(Medium, drawing), Direction::Up);
    for strength in [Hard, Expert] {
        let game = round(drawn(drawing), 0, &[strength; 2]);
        assert_eq!(game.field().round_result(), Some(RoundResult::Winner(0)));
        assert!(game.field().steps() < 10);
    }
}

#[test]
fn a_random_portal_beats_a_crash() {
    let drawing = "##########
                   #>>A######
                   #.#?#....#
                   #.###....#
                   #....B<<.#
                   ##########";
    for strength in Strength::ALL {
        assert_eq!(first_move(strength, drawing), Direction::Down);
    }
}

#[test]
fn hard_keeps_off_poison() {
    let rules = Rules { twists: [Twist::Poison].into_iter().collect(), ..open(16, 12, 2) };
    let (mut meals, mut doses) = (0, 0);
    for seed in 0..6 {
        let (mut game, mut rivals) = (start(rules.clone(), seed), [Hard, Medium].map(Rival::new));
        while !game.field().is_over() {
            step(&mut game, &mut rivals);
            for event in game.events() {
                meals += u32::from(matches!(event, Event::Ate { seat: 0, .. }));
                doses += u32::from(matches!(event, Event::Poisoned { seat: 0, .. }));
            }
        }
    }
    assert!(meals >= 20 && doses * 20 <= meals, "{doses} doses in {meals} meals");
}
