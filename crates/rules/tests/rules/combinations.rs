//! Every pair of twists, and larger sets at random: fair at each step, finite, and reproducible.

use std::collections::BTreeSet;

use tanchi_rules::{
    Ahead, Board, Cell, Death, Direction, Field, Goal, Mode, Random, RecordedGame, Rules, Thing,
    Tile, Twist, Twists,
};

use crate::drawn::{self, open};
use crate::model::assert_consistent;

const MOST_STEPS: u64 = 20_000;

/// Gaps in the border, a corridor, a dead end and a pair of portals.
const LEVEL: &str = "
    #####..#######
    #>>A.........#
    #........1...#
    ..............
    ..............
    #............#
    #.###........#
    #.#.#...B<<..#
    #...#.1......#
    #####..#######";

/// Makes for the food by safe moves, with enough whims not to go round in a rut.
fn turn(field: &Field, seat: usize, random: &mut Random) -> Option<Direction> {
    let snake = &field.snakes()[seat];
    let ways = Direction::ALL.into_iter().filter(|&way| way != snake.heading().opposite());
    ways.filter(|&way| field.is_safe(seat, way)).min_by_key(|&way| {
        let next = field.board().beside(snake.head(), way).unwrap_or(snake.head());
        let nearest =
            field.things().filter(Thing::is_sought).map(|it| it.cell().distance(next)).min();
        nearest.unwrap_or(0) as usize + random.below(5)
    })
}

fn next_to(board: &Board, cell: Cell, way: Direction) -> Option<Cell> {
    match board.ahead(cell, way) {
        Ahead::Cell(next) => Some(next),
        Ahead::Border | Ahead::Anywhere => None,
    }
}

/// Every food can be reached, once whatever goes by itself has gone.
fn assert_food_is_in_reach(field: &Field) {
    let board = field.board();
    let mut reached = vec![false; board.size().area()];
    let mut frontier = vec![field.snakes()[0].head()];
    while let Some(cell) = frontier.pop() {
        let is_open = !matches!(board.tile(cell), Tile::Wall | Tile::Brick);
        if is_open && !std::mem::replace(&mut reached[board.size().index(cell)], true) {
            frontier.extend(Direction::ALL.iter().filter_map(|&way| next_to(board, cell, way)));
        }
    }
    assert!(field.food().iter().all(|&food| reached[board.size().index(food)]));
}

/// The cells that a head can come to in three moves.
fn close_to_heads(field: &Field) -> BTreeSet<Cell> {
    let living = field.snakes().iter().filter(|snake| snake.is_alive());
    let mut heads: Vec<_> = living.map(|snake| (snake.head(), snake.heading())).collect();
    let mut close = BTreeSet::new();
    for _ in 0..3 {
        for (cell, heading) in std::mem::take(&mut heads) {
            for way in Direction::ALL.into_iter().filter(|&way| way != heading.opposite()) {
                let next = next_to(field.board(), cell, way);
                close.extend(next);
                heads.extend(next.filter(|&it| field.board().tile(it).is_floor()).zip(Some(way)));
            }
        }
    }
    close
}

fn assert_nothing_came_unannounced(before: &Field, now: &Field) {
    for thing in now.things() {
        let is_new = match thing {
            Thing::Skin(_) | Thing::Cracker(_) | Thing::Lock { .. } => {
                before.board().tile(thing.cell()) != thing.tile()
            }
            Thing::Shield(_) | Thing::Current(_) => !before.things().any(|old| old == thing),
            _ => false,
        };
        assert!(!is_new || !close_to_heads(now).contains(&thing.cell()), "{thing:?}");
    }
    for (seat, (was, is)) in before.snakes().iter().zip(now.snakes()).enumerate() {
        match is.crash().filter(|_| was.is_alive()).map(|crash| crash.death) {
            Some(Death::Blast) => assert!(!before.is_safe(seat, is.heading())),
            Some(Death::Starved) => {
                assert_eq!(before.gauge(Twist::Hunger, seat).map(|health| health.left), Some(1));
            }
            _ => {}
        }
    }
    if let Some(light) = now.light() {
        for snake in now.snakes().iter().filter(|snake| snake.is_alive()) {
            let ahead = |&cell: &Cell| {
                next_to(now.board(), cell, snake.heading())
                    .filter(|_| now.board().tile(cell).is_floor())
            };
            assert!(
                std::iter::successors(Some(snake.head()), ahead)
                    .take(4)
                    .all(|it| light.falls_on(it))
            );
        }
    }
}

/// Plays one game to its end, and returns the foods that were eaten.
fn play(rules: Rules, seed: u64) -> u32 {
    // Shown only if the test fails.
    println!("seed {seed}: {:?} {:?}, {} snakes", rules.mode, rules.twists, rules.snakes());
    let mut game = RecordedGame::new(rules, seed).expect("the rules can be played");
    let mut random = Random::new(seed);
    while !game.game().field().is_over() {
        let before = game.game().field().clone();
        let seats = 0..before.snakes().len();
        game.step(&Vec::from_iter(seats.map(|seat| turn(&before, seat, &mut random))));
        let field = game.game().field();
        assert!(field.steps() < MOST_STEPS, "the game doesn't end");
        assert_nothing_came_unannounced(&before, field);
        if field.steps().is_multiple_of(8) && field.snakes()[0].is_alive() {
            assert_consistent(field);
            assert_food_is_in_reach(field);
        }
    }
    let again = RecordedGame::resume(game.recording()).expect("the same rules");
    assert_eq!(again.game().full_fingerprint(), game.game().full_fingerprint());
    game.game().field().snakes().iter().map(|snake| snake.foods()).sum()
}

/// Alone on an open board and on the level, and then in versus.
fn play_everywhere(twists: Twists, seed: u64) -> u32 {
    let mode = Mode::ALL[seed as usize % Mode::ALL.len()];
    let alone = |rules| Rules { players: 1, goal: Some(Goal::Eat(20)), ..rules };
    let mut games = vec![alone(open(mode, 14, 10)), alone(drawn::rules(LEVEL))];
    if twists.iter().all(Twist::suits_versus) {
        games.extend([Rules { rivals: 2, ..open(mode, 14, 10) }, drawn::rules(LEVEL)]);
    }
    games.into_iter().map(|rules| play(Rules { twists, ..rules }, seed)).sum()
}

#[test]
fn every_pair_of_twists_is_fair_ends_and_replays() {
    let pairs = Twist::ALL.into_iter().flat_map(|one| {
        Twist::ALL.into_iter().take(one as usize).map(move |other| Twists::from_iter([one, other]))
    });
    let foods: u32 = pairs.zip(0..).map(|(twists, seed)| play_everywhere(twists, seed)).sum();
    assert!(foods > 3_000, "only {foods} meals were tried");
}

#[test]
fn larger_sets_of_twists_are_fair_end_and_replay() {
    let play = |seed| {
        let mut random = Random::new(seed);
        play_everywhere(Twist::ALL.into_iter().filter(|_| random.below(2) == 0).collect(), seed)
    };
    let foods: u32 = (0..80).map(play).sum();
    assert!(foods > 2_000, "only {foods} meals were tried");
}
