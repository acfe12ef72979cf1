//! The autopilot, as the game uses it.

use tanchi_pilot::{Autopilot, Explorer};
use tanchi_rules::{Arena, Difficulty, Direction, Game, Goal, Mode, Rules, Size, Status, Twist};

fn open(width: u16, height: u16) -> Rules {
    Rules { arena: Arena::Open(Size::new(width, height)), ..Rules::new(Mode::Steady) }
}

fn start(rules: Rules, seed: u64) -> Game {
    Game::new(rules, seed).expect("the rules are playable")
}

fn length(game: &Game) -> usize {
    game.field().snakes()[0].length()
}

/// Plays to the end, which must be a win within a bound far above any real game.
fn win(autopilot: &mut Autopilot, mut game: Game) -> Game {
    let area = game.field().board().size().area() as u64;
    while !game.field().is_over() && game.field().steps() < 4 * area * area {
        game.step(&[Some(autopilot.choose(game.field()))]);
    }
    assert_eq!(game.field().status(), Status::Won, "seed {}", game.seed());
    game
}

/// A position that knows nothing of the lanes, as a player's would.
fn explored(rules: Rules, seed: u64, until_length: usize) -> Game {
    let (mut game, mut explorer) = (start(rules, seed), Explorer::new());
    while length(&game) < until_length && !game.field().is_over() {
        game.step(&[Some(explorer.choose(game.field()))]);
    }
    game
}

#[test]
fn fills_the_arcade_board() {
    let game = win(&mut Autopilot::new(), start(Rules::new(Mode::Arcade), 1));
    assert_eq!(length(&game), 57 * 33);
}

#[test]
fn needs_far_fewer_steps_than_a_plain_cell_tree() {
    let steps = |seed| win(&mut Autopilot::new(), start(open(10, 10), seed)).field().steps();
    let mean = (0..40).map(steps).sum::<u64>() / 40;
    assert!(mean < 900, "{mean} steps");
}

#[test]
fn plays_the_same_game_whatever_it_played_before() {
    let mut used = Autopilot::new();
    for (width, height) in [(8, 8), (9, 7), (7, 9), (8, 8)] {
        used.choose(explored(open(width, height), 9, 12).field());
        used.choose(start(open(width, height), 8).field());
        let game = start(open(width, height), 3);
        let expected = win(&mut Autopilot::new(), game.clone());
        assert_eq!(win(&mut used, game).fingerprint(), expected.fingerprint());
    }
}

#[test]
fn takes_over_a_players_position_and_fills_the_board() {
    for (width, height) in [(10, 10), (11, 10), (11, 11)] {
        for (seed, until_length) in (0..).zip((6..=50).step_by(4)) {
            win(&mut Autopilot::new(), explored(open(width, height), seed, until_length));
        }
    }
}

#[test]
fn notices_a_player_who_cuts_in() {
    for seed in 0..10 {
        let (mut game, mut autopilot) = (start(open(12, 12), seed), Autopilot::new());
        while length(&game) < 20 {
            let way = autopilot.choose(game.field());
            let is_other = |other: &Direction| *other != way && game.field().is_safe(0, *other);
            let cuts_in = game.field().steps() % 29 == 28;
            let other = Direction::ALL.into_iter().find(is_other).filter(|_| cuts_in);
            game.step(&[other.or(Some(way))]);
            assert!(!game.field().is_over(), "seed {seed}");
        }
        win(&mut autopilot, game);
    }
}

#[test]
fn walks_the_path_that_it_shows() {
    let (mut game, mut autopilot) = (start(open(9, 9), 5), Autopilot::new());
    while !game.field().is_over() {
        let path = autopilot.path(game.field());
        assert_eq!(path.last(), game.field().food().first());
        for cell in path {
            game.step(&[Some(autopilot.choose(game.field()))]);
            assert_eq!(game.field().snakes()[0].head(), cell);
        }
    }
    assert_eq!(game.field().status(), Status::Won);
}

#[test]
fn shows_a_player_the_way_to_the_food() {
    let game = explored(open(20, 12), 2, 15);
    let path = Autopilot::new().path(game.field());
    assert_eq!(path[0].distance(game.field().snakes()[0].head()), 1);
    assert_eq!(path.last(), game.field().food().first());
}

#[test]
fn goes_on_eating_at_a_maximum_length() {
    for (side, max_length) in [(6, 3), (6, 35), (7, 20), (7, 47), (7, 48)] {
        let rules =
            Rules { max_length: Some(max_length), goal: Some(Goal::Eat(120)), ..open(side, side) };
        assert_eq!(length(&win(&mut Autopilot::new(), start(rules, 4))), max_length as usize);
    }
}

#[test]
fn fills_the_board_under_twists_that_block_nothing() {
    let twists = [Twist::Wrap, Twist::Feast, Twist::Bonus, Twist::Zen].into_iter().collect();
    for (width, height) in [(10, 8), (9, 9)] {
        let game = win(&mut Autopilot::new(), start(Rules { twists, ..open(width, height) }, 6));
        assert_eq!(length(&game), usize::from(width * height));
    }
}

#[test]
fn plays_for_the_goal_among_obstacles() {
    let rules = Rules {
        difficulty: Difficulty::Advanced,
        goal: Some(Goal::Eat(25)),
        ..Rules::new(Mode::Step)
    };
    win(&mut Autopilot::new(), start(rules, 7));
}

#[test]
fn plays_on_the_largest_board() {
    win(&mut Autopilot::new(), start(Rules { goal: Some(Goal::Eat(40)), ..open(256, 256) }, 8));
}
