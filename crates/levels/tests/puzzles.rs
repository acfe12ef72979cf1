//! The built-in puzzles: their pars, and that none is easier than it is meant to be.
//!
//! The search here is a plain one that keeps whole positions, so it checks the solver too.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant, take};
use std::sync::Arc;

use tanchi_levels::Level;
use tanchi_levels::puzzles::{self, Idea, Puzzle};
use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::{
    Ahead, Cell, Direction, Event, Field, Game, Goal, Layout, Rules, Status, Tile, Twists,
};

/// The puzzles that only show how to move.
const FIRST_FEW: usize = 2;

type Position = (Vec<Cell>, Direction, Vec<Discriminant<Tile>>);
type Ban<'a> = &'a dyn Fn(&Field, Direction) -> bool;

const NO_BAN: Ban = &|_, _| false;

fn start(rules: Rules) -> Game {
    Game::new(rules, 0).expect("the rules can be played")
}

fn rules_of(level: &Level) -> Rules {
    level.puzzle().expect("the level is a puzzle")
}

fn position(game: &Game) -> Position {
    let (snake, tiles) = (&game.field().snakes()[0], game.field().board().tiles());
    (snake.cells().collect(), snake.heading(), tiles.iter().map(discriminant).collect())
}

fn is_won(game: &Game) -> bool {
    game.field().status() == Status::Won
}

/// The new positions that lie 0, 1, 2 and more steps away.
fn rings(from: Game, is_banned: Ban) -> impl Iterator<Item = Vec<Game>> {
    let mut seen = HashSet::from([position(&from)]);
    std::iter::successors(Some(vec![from]), move |ring| {
        let moves = ring.iter().flat_map(|game| Direction::ALL.map(|way| (game, way)));
        let next = moves.filter(|&(game, way)| !is_banned(game.field(), way)).map(|(game, way)| {
            let mut next = game.clone();
            next.step(&[Some(way)]);
            next
        });
        let alive = next.filter(|game| game.field().status() != Status::Lost);
        Some(alive.filter(|game| seen.insert(position(game))).collect::<Vec<_>>())
            .filter(|ring| !ring.is_empty())
    })
}

fn shortest(rules: Rules, is_banned: Ban) -> Option<u64> {
    rings(start(rules), is_banned)
        .position(|ring| ring.iter().any(is_won))
        .map(|steps| steps as u64)
}

#[test]
fn there_are_forty_small_puzzles_and_no_two_have_the_same_walls() {
    let levels: Vec<Level> = puzzles::all().map(|puzzle| puzzle.board.level()).collect();
    assert_eq!(HashSet::<_>::from_iter(levels.iter().map(|it| &it.layout.walls)).len(), 40);
    for (place, level) in levels.iter().enumerate() {
        let Layout { name, size, exit, .. } = &*level.layout;
        assert!(size.width.max(size.height) <= 11 && exit.is_some(), "{name}");
        assert_eq!(puzzles::find(&rules_of(level)).map(|(place, _)| place), Some(place));
    }
}

#[test]
fn each_par_is_the_shortest_solution_and_the_solver_finds_it() {
    for Puzzle { board, par, .. } in puzzles::all() {
        let rules = rules_of(&board.level());
        assert_eq!(shortest(rules.clone(), NO_BAN), Some(*par), "{}", board.id);

        let mut game = start(rules);
        let Verdict::Solved(moves) = Solver::new(&game, Solver::POSITIONS).finish() else {
            panic!("{} isn't solved", board.id)
        };
        moves.iter().for_each(|&way| game.step(&[Some(way)]));
        assert_eq!((is_won(&game), moves.len() as u64), (true, *par), "{}", board.id);
    }
}

#[test]
fn no_puzzle_has_so_many_positions_that_a_hint_could_give_up() {
    for Puzzle { board, .. } in puzzles::all() {
        let rings = rings(start(rules_of(&board.level())), NO_BAN);
        let positions: usize = rings.map(|ring| ring.len()).sum();
        println!("{}: {positions} positions", board.id);
        assert!(positions < Solver::POSITIONS / 2, "{}", board.id);
    }
}

/// Whether always taking a shortest way to the next food, key, delivery or exit can win, however
/// the ties are broken.
fn greed_wins(game: Game, tried: &mut HashSet<Position>) -> bool {
    let has_gained = |game: &Game| {
        let is_gain = |event: &Event| {
            matches!(event, Event::Ate { .. } | Event::Unlocked { .. } | Event::Delivered { .. })
        };
        is_won(game) || game.events().iter().any(is_gain)
    };
    let nearest = rings(game, NO_BAN).skip(1).find(|ring| ring.iter().any(has_gained));
    let mut gains = nearest.into_iter().flatten().filter(has_gained);
    gains.any(|game| is_won(&game) || (tried.insert(position(&game)) && greed_wins(game, tried)))
}

#[test]
fn walking_to_the_nearest_food_solves_only_the_first_few() {
    let is_easy =
        |puzzle: &Puzzle| greed_wins(start(rules_of(&puzzle.board.level())), &mut HashSet::new());
    let easy = puzzles::all().enumerate().filter(|(_, puzzle)| is_easy(puzzle));
    assert_eq!(Vec::from_iter(easy.map(|(place, _)| place)), Vec::from_iter(0..FIRST_FEW));
}

/// Whether there is no solution without what `idea` allows, and a shorter one without what it
/// forbids.
fn matters(idea: Idea, Puzzle { board, par, .. }: &Puzzle) -> bool {
    let (level, rules) = (board.level(), rules_of(&board.level()));
    let edited = |edit: &dyn Fn(&mut Layout)| {
        let mut level = level.clone();
        edit(Arc::make_mut(&mut level.layout));
        rules_of(&level)
    };
    let is_shorter = |rules| shortest(rules, NO_BAN).is_some_and(|steps| steps < *par);
    let is_needed = |is_banned: Ban| shortest(rules.clone(), is_banned).is_none();
    let head = |field: &Field| field.snakes()[0].head();
    match idea {
        Idea::Steps => puzzles::all().take(FIRST_FEW).any(|early| early.board.id == board.id),
        Idea::Growth => {
            let length = level.layout.starts[0].body.len() as u32;
            is_shorter(Rules { max_length: Some(length), ..rules })
        }
        Idea::Tail => is_needed(&|field, way| {
            field.board().ahead(head(field), way) == Ahead::Cell(field.snakes()[0].tail())
        }),
        Idea::Wrap => is_needed(&|field, way| level.layout.size.beside(head(field), way).is_none()),
        Idea::Portals => {
            let groups: HashSet<u8> = level.layout.portals.iter().map(|it| it.group).collect();
            let enters = |field: &Field, way, group| {
                let portal = field.board().beside(head(field), way);
                portal
                    .and_then(|cell| field.board().portal_at(cell))
                    .is_some_and(|it| it.group == group)
            };
            !groups.is_empty()
                && groups.iter().all(|&group| is_needed(&|field, way| enters(field, way, group)))
        }
        Idea::Currents => {
            is_needed(&|field, _| field.snakes()[0].is_carried())
                && is_shorter(edited(&|layout| layout.placed.currents.clear()))
        }
        Idea::Flip => shortest(Rules { twists: Twists::NONE, ..rules }, NO_BAN).is_none(),
        Idea::Order => is_shorter(Rules { goal: Some(Goal::All), ..rules }),
        // Nothing is won without these three, so the question is whether plain food would do.
        Idea::Shields => is_shorter(edited(&|Layout { first_food, placed, .. }| {
            first_food.extend(take(&mut placed.shields).iter().map(|shield| shield.cell));
        })),
        Idea::Keys => is_shorter(edited(&|Layout { first_food, placed, .. }| {
            first_food.extend(take(&mut placed.locks).iter().map(|lock| lock.cell));
        })),
        Idea::Crates => is_shorter(edited(&|Layout { first_food, placed, .. }| {
            first_food.append(&mut placed.marks);
            placed.crates.clear();
        })),
    }
}

#[test]
fn no_idea_can_be_bypassed() {
    let ideas = puzzles::all().flat_map(|it| it.ideas.iter().map(move |&idea| (it, idea)));
    let idle = ideas.filter(|&(puzzle, idea)| !matters(idea, puzzle));
    assert_eq!(Vec::from_iter(idle.map(|(puzzle, idea)| (puzzle.board.id, idea))), []);
}

#[test]
fn all_that_a_board_holds_is_among_its_ideas_and_they_come_one_at_a_time() {
    let mut known = Vec::new();
    for Puzzle { board, ideas, .. } in puzzles::all() {
        let Level { layout, twists, goal, .. } = board.level();
        let held = [
            (Idea::Shields, !layout.placed.shields.is_empty()),
            (Idea::Keys, !layout.placed.locks.is_empty()),
            (Idea::Crates, !layout.placed.crates.is_empty()),
            (Idea::Currents, !layout.placed.currents.is_empty()),
            (Idea::Portals, !layout.portals.is_empty()),
            (Idea::Order, goal == Some(Goal::InOrder)),
            (Idea::Flip, twists != Twists::NONE),
        ];
        assert!(
            held.iter().all(|(idea, is_held)| ideas.contains(idea) == *is_held),
            "{}",
            board.id
        );
        // Only the first idea has its lesson shown.
        assert!(ideas[1..].iter().all(|idea| known.contains(idea)), "{}", board.id);
        known.push(ideas[0]);
    }
}

#[test]
fn only_a_shortest_solution_with_no_hint_earns_three_stars() {
    let stars = |is_helped| [30, 31, 40, 41].map(|steps| puzzles::stars(steps, 30, is_helped));
    assert_eq!((stars(false), stars(true)), ([3, 2, 2, 1], [2, 2, 2, 1]));
}

#[test]
fn the_solver_knows_a_hopeless_board_from_one_that_is_too_large() {
    let solve = |rows: &str, most_positions| {
        let text = format!("mode = step\ngoal = all\n{rows}");
        let level = Level::parse("own.level", text.as_bytes()).expect("the level opens");
        let mut solver = Solver::new(&start(rules_of(&level)), most_positions);
        let slices = (1..).find(|_| solver.advance().is_some());
        (solver.finish(), slices)
    };
    let dead_end = "###E###\n#.....#\n#XXH..#\n###.###\n###$###\n#######\n";
    assert_eq!(solve(dead_end, 1000), (Verdict::Hopeless, Some(1)));
    assert_eq!(solve(dead_end, 5).0, Verdict::GaveUp { positions: 5 });

    // On the largest board, a slice holds few positions and a search is allowed few.
    let field =
        format!("XXH{}$\n", ".".repeat(252)) + &format!("{}\n", ".".repeat(256)).repeat(127);
    let (verdict, slices) = solve(&format!("{field}{}", field.replace("XXH", "...")), 6400);
    assert!(verdict == Verdict::GaveUp { positions: 100 } && slices > Some(30), "{slices:?}");
}
