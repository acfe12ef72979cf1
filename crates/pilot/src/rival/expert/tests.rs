//! Holds the expert's model to the engine, under every twist and both rulebooks.

use proptest::prelude::*;
use tanchi_rules::{Direction, Event, Game, Snake, Tile};

use super::model::{Model, Moves};
use super::runner::Runner;
use crate::maze::{Maze, Stride};
use crate::rival::tests::{any_rules, play, seeded};

/// All that a search reads of a position.
fn describe(model: &Model) -> String {
    let snake =
        |it: &Runner| format!("{:?}", (it.body(), it.length(), Vec::from_iter(model.options(it))));
    format!("{:?}", (Vec::from_iter(model.living().map(snake)), Vec::from_iter(model.goals())))
}

fn assert_step_is_foreseen(game: &mut Game, maze: &Maze, headings: &[Direction]) {
    let mut model = Model::new(game.field(), maze);
    let before = describe(&model);
    let mut moves = Moves::default();
    for runner in model.living() {
        let way = headings[runner.seat];
        moves[runner.seat] = maze.next(runner.head().spot, way).map(|spot| Stride { spot, way });
    }
    model.step(&moves);
    game.step(&Vec::from_iter(headings.iter().copied().map(Some)));

    let real = Model::new(game.field(), maze);
    // The model takes a wait and a useless push for crashes, and only counts what shortens a snake.
    let is_unmodelled = |event: &Event| {
        matches!(event, Event::Waited { .. } | Event::Poisoned { .. } | Event::Singed { .. })
    };
    let came_to_crate = |snake: &Snake| {
        let cell = snake.crash().map_or(Some(snake.head()), |crash| crash.cell);
        cell.is_some_and(|cell| maze.tile(maze.spot(cell)) == Tile::Crate)
    };
    let mut snakes = game.field().snakes().iter().zip(moves);
    let was_useless = snakes.any(|(snake, next)| next.is_none() && came_to_crate(snake));
    if !was_useless && !game.events().iter().any(is_unmodelled) {
        for (foreseen, real) in model.runners.iter().zip(&real.runners) {
            assert_eq!(foreseen.state.is_alive, real.state.is_alive, "seat {}", real.seat);
            if real.state.is_alive {
                assert_eq!((foreseen.body(), foreseen.length()), (real.body(), real.length()));
            }
        }
    }
    model.undo();
    assert_eq!(describe(&model), before);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_step_is_the_engines_and_can_be_taken_back(rules in any_rules(), seed: u64) {
        play(rules, seed, assert_step_is_foreseen);
    }
}
