//! Each mode's board, start, score and pace.

use tanchi_rules::{Ahead, CellSize, Difficulty, Direction, Game, Mode, Rules, RulesError, Size};

use crate::drawn::{assert_shows, eat, new_game, open, play};

/// The stage, the milliseconds a step and the score, after each of these numbers of foods.
fn progress<const N: usize>(rules: Rules, foods: [u32; N]) -> [(u32, u32, u32); N] {
    let mut game = new_game(rules, 1);
    foods.map(|foods| {
        eat(&mut game, foods);
        (
            game.field().stage(),
            game.field().step_ms().unwrap_or(0),
            game.field().snakes()[0].score(),
        )
    })
}

fn first_step_ms(mode: Mode) -> [Option<u32>; 3] {
    Difficulty::ALL.map(|difficulty| Rules { difficulty, ..Rules::new(mode) }.step_ms(1))
}

#[test]
fn boards_follow_the_size_unless_the_mode_has_its_own() {
    let boards =
        |mode: Mode| CellSize::ALL.map(|size| (mode.board(size).width, mode.board(size).height));
    for mode in [Mode::Classic, Mode::Sprint, Mode::Steady] {
        assert_eq!(boards(mode), [(60, 36), (30, 18), (20, 12)]);
    }
    assert_eq!(boards(Mode::Arcade), [(57, 33); 3]);
    assert_eq!(boards(Mode::Step), [(10, 10); 3]);
}

#[test]
fn each_mode_has_its_start() {
    let start = |mode| new_game(Rules { difficulty: Difficulty::Beginner, ..open(mode, 11, 7) }, 1);
    let on_row = |y: usize, row: &str| {
        ["...........\n".repeat(y), format!("{row}\n"), "...........\n".repeat(6 - y)].concat()
    };
    assert_shows(&start(Mode::Classic), &on_row(2, ">>>>A......"));
    assert_shows(&start(Mode::Arcade), &on_row(3, ">>>>>A....."));
    assert_shows(&start(Mode::Step), &on_row(0, ">>>>A......"));
    assert_shows(&start(Mode::Steady), &on_row(3, "....A<<...."));
}

#[test]
fn sprint_starts_anywhere_with_five_cells_ahead() {
    let mut heads = std::collections::BTreeSet::new();
    for seed in 0..500 {
        let game = new_game(open(Mode::Sprint, 10, 6), seed);
        let snake = &game.field().snakes()[0];
        assert_eq!((snake.length(), snake.heading()), (3, Direction::Right));
        heads.insert((snake.head().x, snake.head().y));
    }
    assert_eq!(heads, (2..=4).flat_map(|x| (0..6).map(move |y| (x, y))).collect());
}

#[test]
fn difficulty_sets_the_first_speed() {
    assert_eq!(first_step_ms(Mode::Classic), [350, 250, 200].map(Some));
    assert_eq!(first_step_ms(Mode::Arcade), [180, 130, 90].map(Some));
    assert_eq!(first_step_ms(Mode::Sprint), [250, 166, 125].map(Some));
    assert_eq!(first_step_ms(Mode::Steady), [350, 250, 125].map(Some));
    assert_eq!(first_step_ms(Mode::Step), [None; 3]);
}

#[test]
fn classic_boosts_after_the_third_fifth_and_seventh_food() {
    assert_eq!(
        progress(Rules::new(Mode::Classic), [2, 3, 4, 5, 7, 20]),
        [(1, 250, 10), (2, 200, 15), (2, 200, 20), (3, 150, 25), (4, 100, 35), (4, 100, 100)]
    );
}

#[test]
fn arcade_rises_every_fifty_points_from_any_stage_and_stops_at_forty_ms() {
    let rules = Rules { first_stage: 8, ..open(Mode::Arcade, 20, 12) };
    assert_eq!(
        progress(rules, [4, 5, 10, 15]),
        [(8, 60, 40), (9, 50, 50), (10, 40, 100), (11, 40, 150)]
    );
}

#[test]
fn sprint_rises_every_two_foods() {
    assert_eq!(
        progress(Rules::new(Mode::Sprint), [1, 2, 4, 60]),
        [(1, 166, 1), (2, 142, 2), (3, 125, 4), (31, 40, 60)]
    );
}

#[test]
fn steady_and_step_never_change_pace() {
    assert_eq!(progress(Rules::new(Mode::Steady), [20]), [(1, 250, 20)]);
    assert_eq!(
        progress(Rules { difficulty: Difficulty::Beginner, ..Rules::new(Mode::Step) }, [20]),
        [(1, 0, 20)]
    );
}

#[test]
fn a_constant_speed_replaces_the_speed_ups() {
    assert_eq!(
        progress(Rules { constant_step_ms: Some(20), ..Rules::new(Mode::Classic) }, [8]),
        [(1, 20, 40)]
    );
}

#[test]
fn in_step_mode_a_key_straight_back_does_nothing() {
    let mut game = new_game(Rules::new(Mode::Step), 1);
    play(&mut game, "L L");
    assert_eq!(game.field().steps(), 0);
}

/// Whether the floor is in one piece, and no cell of it has fewer than two ways out.
pub(crate) fn floor_is_fair(game: &Game) -> bool {
    let board = game.field().board();
    let exits = |cell| {
        let ways = Direction::ALL.into_iter().map(move |way| board.ahead(cell, way));
        ways.filter_map(|ahead| if let Ahead::Cell(next) = ahead { Some(next) } else { None })
            .filter(|&next| board.tile(next).is_floor())
    };
    let floor: Vec<_> = board.size().cells().filter(|&cell| board.tile(cell).is_floor()).collect();
    let mut reached = std::collections::BTreeSet::new();
    let mut frontier = vec![floor[0]];
    while let Some(cell) = frontier.pop() {
        frontier.extend(exits(cell).filter(|&next| reached.insert(next)));
    }
    reached.len() == floor.len() && floor.iter().all(|&cell| exits(cell).count() >= 2)
}

#[test]
fn steps_obstacles_keep_off_the_top_row_and_leave_the_floor_fair() {
    for (difficulty, count) in Difficulty::ALL.into_iter().zip([0, 3, 8]) {
        for (side, seed) in
            [6, 10].into_iter().flat_map(|side| (0..300).map(move |seed| (side, seed)))
        {
            let game = new_game(Rules { difficulty, ..open(Mode::Step, side, side) }, seed);
            assert_eq!(
                game.field().board().walls().filter(|wall| wall.y > 0).count(),
                count,
                "seed {seed}"
            );
            assert_eq!(game.field().board().walls().count(), count);
            assert!(floor_is_fair(&game), "seed {seed}");
        }
    }
}

#[test]
fn limits_hold_from_both_sides() {
    let error = |rules| Game::new(rules, 1).err();
    let classic = || Rules::new(Mode::Classic);
    assert_eq!([6, 256].map(|side| error(open(Mode::Classic, side, side))), [None; 2]);
    for size in [Size::new(5, 6), Size::new(6, 5), Size::new(257, 6), Size::new(6, 257)] {
        assert_eq!(
            error(open(Mode::Classic, size.width, size.height)),
            Some(RulesError::BoardSize(size))
        );
    }
    let speeds =
        [19, 20, 2000, 2001].map(|ms| error(Rules { constant_step_ms: Some(ms), ..classic() }));
    assert_eq!(speeds, [Some(RulesError::StepMs(19)), None, None, Some(RulesError::StepMs(2001))]);
    let stages = [0, 1, 9, 10]
        .map(|first_stage| error(Rules { first_stage, ..Rules::new(Mode::Arcade) }).is_some());
    assert_eq!(stages, [true, false, false, true]);
    let snakes = [(0, 2), (4, 2), (5, 0), (1, 5), (2, 5)]
        .map(|(players, rivals)| error(Rules { players, rivals, ..classic() }).is_some());
    assert_eq!(snakes, [true, false, true, false, true]);
    assert_eq!(
        [4, 5].map(|max| error(Rules { max_length: Some(max), ..classic() }).is_some()),
        [true, false]
    );
}

#[test]
fn a_start_that_does_not_fit_says_so() {
    let fits = |mode, width| {
        !matches!(Game::new(open(mode, width, 6), 1), Err(RulesError::StartDoesNotFit { .. }))
    };
    assert_eq!(
        [
            fits(Mode::Arcade, 9),
            fits(Mode::Arcade, 10),
            fits(Mode::Sprint, 7),
            fits(Mode::Sprint, 8)
        ],
        [false, true, false, true]
    );
}
