//! Whole games under Battlesnake's rules, against a naive model that follows its manual line by
//! line. The single cases are drawn in `src/battlesnake/tests.rs`.

use std::collections::BTreeSet;

use tanchi_rules::battlesnake::{self, Misfit};
use tanchi_rules::{
    Arena, Cell, Death, Direction, Field, Game, Goal, Mode, Random, RecordedGame, Rules,
    RulesError, Size, Tile, Twist, Twists, limits,
};

use crate::drawn::{self, new_game};

type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq)]
struct Model {
    body: Vec<Point>,
    health: u32,
}

fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

fn on_side(side: u16, snakes: usize) -> Rules {
    Rules { arena: Arena::Open(Size::new(side, side)), ..Rules::battlesnake(snakes) }
}

fn model(field: &Field, seat: usize) -> Model {
    let body = field.snakes()[seat].whole_body().map(point).collect();
    Model { body, health: field.health(seat).expect("health").left }
}

fn living(field: &Field) -> Vec<usize> {
    (0..field.snakes().len()).filter(|&seat| field.snakes()[seat].is_alive()).collect()
}

/// What becomes of each living snake, and the food that is left.
fn naive_step(field: &Field, ways: &[Direction]) -> (Vec<Result<Model, Death>>, Vec<Cell>) {
    let side = i32::from(field.board().size().width);
    let moved = |seat: usize| {
        let (Model { mut body, mut health }, (dx, dy)) = (model(field, seat), ways[seat].offset());
        let (x, y) = (body[0].0 + i32::from(dx), body[0].1 + i32::from(dy));
        let wrapped = (x.rem_euclid(side), y.rem_euclid(side));
        body.insert(0, if field.board().wraps() { wrapped } else { (x, y) });
        body.pop();
        health -= 1;
        if field.food().iter().any(|&food| point(food) == body[0]) {
            body.push(body[body.len() - 1]);
            health = 100;
        }
        Model { body, health }
    };
    let snakes: Vec<Model> = living(field).into_iter().map(moved).collect();
    let out_first = |snake: &Model| match snake.body[0] {
        _ if snake.health == 0 => Some(Death::Starved),
        (x, y) => (x.min(y) < 0 || x.max(y) >= side).then_some(Death::Wall),
    };
    let verdict = |(place, snake): (usize, &Model)| {
        let (head, mut others) = (snake.body[0], snakes.clone());
        others.remove(place);
        others.retain(|other| out_first(other).is_none());
        let outmatches = |it: &Model| it.body[0] == head && it.body.len() >= snake.body.len();
        match out_first(snake) {
            Some(death) => Err(death),
            None if snake.body[1..].contains(&head) => Err(Death::Itself),
            None if others.iter().any(|it| it.body[1..].contains(&head)) => Err(Death::Snake),
            None if others.iter().any(outmatches) => Err(Death::HeadToHead),
            None => Ok(snake.clone()),
        }
    };
    let is_left = |&food: &Cell| snakes.iter().all(|snake| snake.body[0] != point(food));
    let food = field.food().iter().copied().filter(is_left).collect();
    (snakes.iter().enumerate().map(verdict).collect(), food)
}

/// Mostly a safe move. Snakes in even seats seek food, and the others shun it.
fn ways(field: &Field, random: &mut Random) -> Vec<Direction> {
    let way = |seat: usize| {
        let is_careful = random.below(60) > 0;
        let cost = |&way: &Direction| {
            let next = field.board().beside(field.snakes()[seat].head(), way).unwrap_or_default();
            let nearest = field.food().iter().map(|food| food.distance(next)).min().unwrap_or(0);
            let whim = if seat.is_multiple_of(2) { nearest } else { 9 * u32::from(nearest == 0) };
            (is_careful && !field.is_safe(seat, way), whim as usize + random.below(4))
        };
        Direction::ALL.into_iter().min_by_key(cost).expect("four ways")
    };
    (0..field.snakes().len()).map(way).collect()
}

fn step(game: &mut RecordedGame, ways: &[Direction]) {
    game.step(&Vec::from_iter(ways.iter().copied().map(Some)));
}

#[test]
fn whole_games_go_as_the_model_says_and_replay() {
    let (mut deaths, mut chances, mut windfalls) = (BTreeSet::new(), 0, 0);
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let rules = Rules {
            twists: (random.below(3) == 0).then_some(Twist::Wrap).into_iter().collect(),
            foods: [1, 1, 3][random.below(3)],
            ..on_side([7, 11][random.below(2)], 1 + random.below(limits::SNAKES))
        };
        let mut game = RecordedGame::new(rules.clone(), seed).unwrap();
        while !game.game().field().is_over() {
            let before = game.game().field().clone();
            let ways = ways(&before, &mut random);
            let (snakes, food) = naive_step(&before, &ways);
            step(&mut game, &ways);

            let field = game.game().field();
            for (seat, expected) in living(&before).into_iter().zip(snakes) {
                let death = field.snakes()[seat].crash().map(|crash| crash.death);
                assert_eq!(death.map_or_else(|| Ok(model(field, seat)), Err), expected, "{seed}");
                deaths.extend(death.map(|death| format!("{death:?}")));
            }
            assert_eq!(field.is_over(), living(field).len() < rules.snakes().min(2));
            let (kept, fallen) = field.food().split_at(food.len());
            assert_eq!(kept, food);
            assert_tiles_and_food_are_in_place(field, fallen);
            match usize::from(rules.foods).saturating_sub(food.len()) {
                _ if field.board().free_count() < 4 * rules.snakes() => {}
                0 => (chances, windfalls) = (chances + 1, windfalls + fallen.len()),
                lacking => assert_eq!(fallen.len(), lacking),
            }
        }
        let again = RecordedGame::resume(game.recording()).unwrap();
        assert_eq!(again.game().full_fingerprint(), game.game().full_fingerprint());
    }
    assert_eq!(Vec::from_iter(deaths), ["HeadToHead", "Itself", "Snake", "Starved", "Wall"]);
    assert!((145..155).contains(&(1000 * windfalls / chances)), "{windfalls} in {chances}");
}

fn assert_tiles_and_food_are_in_place(field: &Field, fallen: &[Cell]) {
    let size = field.board().size();
    let mut tiles = vec![Tile::Free; size.area()];
    field.food().iter().for_each(|&food| tiles[size.index(food)] = Tile::Food);
    for seat in living(field) {
        let snake = &field.snakes()[seat];
        snake.cells().for_each(|cell| tiles[size.index(cell)] = Tile::Body(seat as u8));
        assert!(fallen.iter().all(|food| food.distance(snake.head()) > 1));
    }
    assert_eq!(field.board().tiles(), tiles);
    assert!(field.food().iter().all(|&food| field.board().tile(food) == Tile::Food));
}

#[test]
fn a_snake_starts_coiled_on_any_of_eight_cells_with_a_food_at_the_edge_beside_it() {
    let start = |seed| {
        let game = new_game(Rules::battlesnake(2), seed);
        let (field, snake) = (game.field(), &game.field().snakes()[0]);
        assert_eq!(model(field, 0), Model { body: vec![point(snake.head()); 3], health: 100 });
        assert_eq!(field.food()[2..], [Cell::new(5, 5)]);
        [snake.head(), field.food()[0]].map(point)
    };
    let in_each_quarter = |(x, y): Point| [(x, y), (10 - y, x), (10 - x, 10 - y), (y, 10 - x)];
    let quarter = [[(1, 1), (0, 2)], [(1, 1), (2, 0)], [(1, 5), (0, 4)], [(1, 5), (0, 6)]];
    let expected = quarter
        .iter()
        .flat_map(|pair| (0..4).map(move |turns| pair.map(|point| in_each_quarter(point)[turns])));
    assert_eq!(BTreeSet::from_iter((0..200).map(start)), expected.collect());
}

#[test]
fn four_snakes_take_all_the_corners_or_all_the_edges() {
    for seed in 0..50 {
        let game = new_game(Rules::battlesnake(6), seed);
        let heads: Vec<Cell> = game.field().snakes().iter().map(|snake| snake.head()).collect();
        let kinds: Vec<bool> = heads.iter().map(|head| head.x == 5 || head.y == 5).collect();
        assert_eq!(kinds, [[kinds[0]; 4].as_slice(), &[!kinds[0]; 2]].concat());
        assert_eq!(BTreeSet::from_iter(heads).len(), 6);
    }
}

#[test]
fn a_crowd_on_a_small_board_gets_only_the_food_in_the_centre() {
    let foods = |side, snakes| new_game(on_side(side, snakes), 1).field().food().len();
    assert_eq!([foods(7, 4), foods(7, 5), foods(9, 5), foods(11, 5)], [5, 1, 1, 6]);
}

#[test]
fn with_no_clock_turning_back_is_a_step_and_a_fatal_one() {
    let mut game = new_game(battlesnake::fit(Rules::new(Mode::Step)), 1);
    let heading = game.field().snakes()[0].heading();
    game.step(&[Some(heading)]);
    game.step(&[Some(heading.opposite())]);
    assert_eq!(game.field().snakes()[0].crash().map(|crash| crash.death), Some(Death::Itself));
}

#[test]
fn what_its_api_cannot_express_is_refused_and_can_be_left_out() {
    let usual = || Rules::battlesnake(1);
    let level = drawn::rules(">>A.... ....... ....... ....... ....... ....... .......");
    let boards = [(11, 9), (10, 10), (5, 5), (27, 27)].map(|(x, y)| Size::new(x, y));
    let twists = Twist::ALL.into_iter().filter(|&twist| twist != Twist::Wrap);
    let cases = [
        (Rules { arena: level.arena, ..usual() }, Misfit::Level),
        (Rules { mode: Mode::Step, ..usual() }, Misfit::Obstacles),
        (Rules { step_limit: Some(9), ..usual() }, Misfit::Goal),
        (Rules { max_length: Some(9), ..usual() }, Misfit::MaxLength),
        (Rules { goal: Some(Goal::Eat(9)), ..usual() }, Misfit::Goal),
    ]
    .into_iter()
    .chain(boards.map(|size| (Rules { arena: Arena::Open(size), ..usual() }, Misfit::Board(size))))
    .chain(
        twists.map(|it| (Rules { twists: Twists::from_iter([it]), ..usual() }, Misfit::Twist(it))),
    );
    for (rules, misfit) in cases {
        assert_eq!(Game::new(rules.clone(), 0).err(), Some(RulesError::Battlesnake(misfit)));
        assert!(Game::new(battlesnake::fit(rules), 0).is_ok());
    }
}
