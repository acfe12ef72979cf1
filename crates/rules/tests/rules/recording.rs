//! A game is its rules, its seed and its turns.

use std::sync::Arc;

use proptest::prelude::*;
use tanchi_rules::{
    Ahead, Arena, Cell, Direction, Layout, Mode, Placed, Playback, Portal, Random, RecordedGame,
    Recording, Rules, Size, Start, Tile, Turn, Turns, Twist, Twists, limits,
};

use crate::drawn::{eat, new_game, play};
use crate::model::{any_rules, seeded, turns, whims};

#[test]
fn the_generator_is_splitmix64() {
    // The algorithm's first output for a seed of zero.
    assert_eq!(Random::new(0).below(1 << 31), (0xe220_a839_7b1d_cdaf_u64 % (1 << 31)) as usize);
}

#[test]
fn one_seed_gives_the_same_food_by_different_paths() {
    let [mut one, mut other] = [(); 2].map(|()| new_game(Rules::new(Mode::Classic), 11));
    play(&mut other, "U U U R R");
    for foods in 1..=5 {
        eat(&mut one, foods);
        eat(&mut other, foods);
        assert_eq!(one.field().food(), other.field().food());
    }
    assert_ne!(one.field().steps(), other.field().steps());
}

fn on_level(size: Size, walls: Vec<Cell>, portals: Vec<Portal>, body: Vec<Cell>) -> Rules {
    let (name, max_length) = (String::new(), Some(body.len() as u32));
    let starts = vec![Start { body, heading: Direction::Right }];
    let (first_food, placed) = (vec![], Placed::NONE);
    let layout = Layout { name, size, walls, portals, starts, first_food, exit: None, placed };
    Rules { arena: Arena::Level(Arc::new(layout)), max_length, ..Rules::new(Mode::Steady) }
}

/// Asks for the most steps that a replay may have, with no turn at all.
fn assert_is_given_up_early(rules: Rules) {
    let turns = vec![Turns::default()];
    let recording = Recording { rules, seed: 1, turns, steps: limits::REPLAY_STEPS };
    let game = RecordedGame::resume(recording).expect("the rules can be played");
    assert!(game.is_too_costly());
    assert!(game.game().field().steps() < limits::REPLAY_STEPS / 100);
}

#[test]
fn a_recording_that_flips_a_long_snake_at_every_step_is_given_up() {
    // One row that wraps, and that the snake fills but for the food.
    let size = Size::new(256, 6);
    let walls = size.cells().filter(|cell| cell.y > 0).collect();
    let body = (0..255).rev().map(|x| Cell::new(x, 0)).collect();
    let twists = Twists::from_iter([Twist::Flip]);
    assert_is_given_up_early(Rules { twists, ..on_level(size, walls, vec![], body) });
}

#[test]
fn a_recording_that_seeks_a_random_exit_at_every_step_is_given_up() {
    // Each floor cell has a random portal to its right, and below it one that leads to the next.
    let size = Size::new(12, 6);
    let floor = |cell: &Cell| cell.y == 0 && cell.x.is_multiple_of(2);
    let portal = |cell: Cell| {
        let exit = (cell.y == 1).then(|| Cell::new((cell.x + 2) % 12, 0));
        Portal { cell, exit, group: 0 }
    };
    let portals = size.cells().filter(|cell| !floor(cell)).map(portal).collect();
    assert_is_given_up_early(on_level(size, vec![], portals, vec![Cell::new(0, 0)]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn turns_come_back_as_they_were_written(gaps in prop::collection::vec((1..200u64, 0..4usize), 0..50)) {
        let (mut turns, mut written, mut steps) = (Turns::default(), Vec::new(), 0);
        for (gap, way) in gaps {
            steps += gap;
            written.push(Turn { step: steps - 1, direction: Direction::ALL[way] });
        }
        written.iter().for_each(|&turn| turns.push(turn));
        prop_assert_eq!(Vec::from_iter(turns.iter()), written);
    }

    #[test]
    fn a_head_lands_on_the_first_cell_beyond_a_run_of_portals(exits in prop::collection::vec(prop::option::weighted(0.8, (0..7u16, 0..6u16)), 42)) {
        let size = Size::new(7, 6);
        let portal = |(cell, exit): (Cell, Option<(u16, u16)>)| {
            exit.map(|(x, y)| Portal { cell, exit: Some(Cell::new(x, y)), group: 0 })
        };
        let portals: Vec<Portal> = size.cells().zip(exits).skip(2).filter_map(portal).collect();
        let game = new_game(on_level(size, vec![], portals.clone(), vec![Cell::new(0, 0)]), 0);
        let board = game.field().board();
        for portal in portals {
            for way in Direction::ALL {
                let onward = |&cell: &Cell| Some(size.beside_wrapping(cell, way));
                let mut line = std::iter::successors(portal.exit, onward).take(7);
                let landing = line.find(|&cell| board.tile(cell) != Tile::Portal);
                let before = size.beside_wrapping(portal.cell, way.opposite());
                prop_assert_eq!(board.ahead(before, way), landing.map_or(Ahead::Border, Ahead::Cell));
            }
        }
    }

    #[test]
    fn a_recording_passes_through_the_same_states(rules in any_rules(), seed: u64, whims in whims(), back: prop::sample::Index) {
        let mut game = RecordedGame::new(rules, seed).unwrap();
        let mut states = vec![game.game().fingerprint()];
        for whim in &whims {
            game.step(&turns(game.game().field(), whim));
            states.push(game.game().fingerprint());
        }
        // A key that made no step left the state as it was.
        states.dedup();

        let mut playback = Playback::new(game.recording()).unwrap();
        for state in &states {
            prop_assert_eq!(playback.game().fingerprint(), *state);
            playback.step();
        }
        prop_assert!(playback.is_finished());
        let step = back.index(states.len());
        playback.seek(step as u64);
        prop_assert_eq!(playback.game().fingerprint(), states[step]);
    }
}
