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

/// Three foods and an exit, for the goals that fix the food.
const QUEST: &str = "
    ######E#######
    #>>A.........#
    #......$.....#
    #.1........$.#
    #.....#......#
    #............#
    #...$....1...#
    #............#
    #............#
    ##############";

/// Makes for the food by safe moves, with enough whims not to go round in a rut.
fn turn(field: &Field, seat: usize, random: &mut Random) -> Option<Direction> {
    let (snake, weave) = (&field.snakes()[seat], field.board().weave());
    let exit = field.exit().filter(|exit| exit.is_open).map(|exit| exit.cell);
    let sought =
        Vec::from_iter(field.things().filter(Thing::is_sought).map(Thing::cell).chain(exit));
    let ways = Direction::ALL.into_iter().filter(|&way| snake.heading_after(Some(way)) == way);
    ways.filter(|&way| field.is_safe(seat, way)).min_by_key(|&way| {
        let next = field.board().beside(snake.head(), way).unwrap_or(snake.head());
        let nearest = sought.iter().map(|&cell| weave.distance(next, cell)).min();
        nearest.unwrap_or(0) as usize + random.below(5)
    })
}

fn landing(ahead: Ahead) -> Option<Cell> {
    match ahead {
        Ahead::Cell(next) => Some(next),
        Ahead::Border | Ahead::Anywhere => None,
    }
}

fn next_to(board: &Board, cell: Cell, way: Direction) -> Option<Cell> {
    landing(board.ahead(cell, way))
}

/// There is something to go for, and a head can reach all of it once whatever goes by itself has gone.
fn assert_food_is_in_reach(field: &Field) {
    let board = field.board();
    let mut reached = vec![false; board.size().area()];
    let living = field.snakes().iter().filter(|snake| snake.is_alive());
    let mut frontier = Vec::from_iter(living.flat_map(|snake| board.weave().images(snake.head())));
    while let Some(cell) = frontier.pop() {
        let is_open = !matches!(board.tile(cell), Tile::Wall | Tile::Brick);
        if is_open && !std::mem::replace(&mut reached[board.size().index(cell)], true) {
            // That follows currents, and keeps to the open sides of shields.
            frontier.extend(board.exits(cell).filter_map(landing));
        }
    }
    let sought = Vec::from_iter(field.things().filter(Thing::is_sought));
    assert!(!sought.is_empty() || field.exit().is_some_and(|exit| exit.is_open));
    assert!(sought.iter().all(|thing| reached[board.size().index(thing.cell())]), "{sought:?}");
}

/// The cells that a head can come to in three moves.
fn close_to_heads(field: &Field) -> BTreeSet<Cell> {
    let living = field.snakes().iter().filter(|snake| snake.is_alive());
    let mut heads: Vec<_> = living.map(|snake| (snake.head(), snake.heading())).collect();
    let mut close = BTreeSet::new();
    for _ in 0..3 {
        for (cell, heading) in std::mem::take(&mut heads) {
            let upstream = field.board().current(cell).unwrap_or(heading).opposite();
            let is_possible = |way: &Direction| ![heading.opposite(), upstream].contains(way);
            for way in Direction::ALL.into_iter().filter(is_possible) {
                let next = next_to(field.board(), cell, way);
                close.extend(next.into_iter().flat_map(|it| field.board().weave().images(it)));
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
            // The first edition's own rule for these doesn't follow portals.
            Thing::Brick(_) | Thing::Poison(_) if now.rules().edition() > 1 => {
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
    let Rules { mode, twists, goal, .. } = rules;
    println!("seed {seed}: {mode:?} {twists:?} {goal:?}, {} snakes", rules.snakes());
    let mut game = RecordedGame::new(rules, seed).expect("the rules can be played");
    let mut random = Random::new(seed);
    while !game.game().field().is_over() {
        let before = game.game().field().clone();
        let seats = 0..before.snakes().len();
        game.step(&Vec::from_iter(seats.map(|seat| turn(&before, seat, &mut random))));
        let field = game.game().field();
        assert!(field.steps() < MOST_STEPS, "the game doesn't end");
        if field.round() == before.round() {
            assert_nothing_came_unannounced(&before, field);
        }
        let is_running = !field.is_over() && field.round_result().is_none();
        if is_running && (field.steps().is_multiple_of(8) || !game.game().events().is_empty()) {
            assert_consistent(field);
            assert_food_is_in_reach(field);
        }
    }
    let again = RecordedGame::resume(game.recording()).expect("the same rules");
    assert_eq!(again.game().full_fingerprint(), game.game().full_fingerprint());
    game.game().field().snakes().iter().map(|snake| snake.foods()).sum()
}

/// Alone in every mode and on both levels, and then in a match and on the level with a rival.
fn play_everywhere(twists: Twists, seed: u64) -> u32 {
    let alone = |rules| Rules { players: 1, goal: Some(Goal::Eat(15)), ..rules };
    // Whether a side is odd matters to `mirror` and to `gaps`.
    let board = |mode| open(mode, 13 + seed as u16 % 2, 9 + seed as u16 / 2 % 2);
    let mut games = Vec::from(Mode::ALL.map(board).map(alone));
    let goal = [Goal::All, Goal::InOrder, Goal::Survive(60)][seed as usize % 3];
    games.extend([alone(drawn::rules(LEVEL)), Rules { goal: Some(goal), ..drawn::rules(QUEST) }]);
    if twists.iter().all(Twist::suits_versus) {
        let open = board(Mode::ALL[seed as usize % Mode::ALL.len()]);
        games.extend([Rules { rivals: 2, rounds_to_win: 2, ..open }, drawn::rules(LEVEL)]);
    }
    games.into_iter().map(|rules| play(Rules { twists, ..rules }, seed)).sum()
}

#[test]
fn every_pair_of_twists_is_fair_ends_and_replays() {
    let pairs = Twist::ALL.into_iter().flat_map(|one| {
        Twist::ALL.into_iter().take(one as usize).map(move |other| Twists::from_iter([one, other]))
    });
    let foods: u32 = pairs.zip(0..).map(|(twists, seed)| play_everywhere(twists, seed)).sum();
    assert!(foods > 10_000, "only {foods} meals were tried");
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
