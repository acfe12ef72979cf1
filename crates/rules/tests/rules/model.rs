//! Property tests: the engine against a naive model, and what must hold after every step.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi_rules::{
    Arena, Cell, Direction, Field, Game, Layout, Mode, Placed, Rules, Snake, Start, Status, Thing,
    Tile, Twist,
};

use crate::drawn::{new_game, open};

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        cases: 300,
        ..ProptestConfig::default()
    }
}

/// For each step and seat: a direction, and a number that is 0 once in a while.
pub(crate) type Whims = Vec<[(usize, u8); 6]>;

pub(crate) fn whims() -> impl Strategy<Value = Whims> {
    prop::collection::vec(prop::array::uniform6((0..4usize, 0..60u8)), 1..250)
}

/// The whim, or mostly a safe move near it, so that games last long enough to be interesting.
pub(crate) fn turns(field: &Field, whims: &[(usize, u8); 6]) -> Vec<Option<Direction>> {
    let turn = |(seat, &(way, caution)): (usize, &(usize, u8))| {
        let mut ways = (way..way + 4).map(|way| Direction::ALL[way % 4]);
        ways.find(|&way| caution == 0 || field.is_safe(seat, way))
    };
    whims.iter().take(field.snakes().len()).enumerate().map(turn).collect()
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let twists = prop::sample::subsequence(Twist::ALL.to_vec(), 0..=Twist::ALL.len());
    (0..5usize, 10..14u16, 6..10u16, twists, 0..8usize).prop_map(
        |(mode, width, height, twists, rivals)| {
            let rivals = rivals.saturating_sub(3);
            let twists =
                twists.into_iter().filter(|twist| rivals == 0 || twist.suits_versus()).collect();
            Rules { twists, rivals, rounds_to_win: 2, ..open(Mode::ALL[mode], width, height) }
        },
    )
}

/// The rules for one snake, as a beginner would first write them.
struct Model {
    body: Vec<(i32, i32)>,
    heading: (i32, i32),
    foods: u32,
    is_dead: bool,
}

fn point(cell: Cell) -> (i32, i32) {
    (cell.x.into(), cell.y.into())
}

fn vector(direction: Direction) -> (i32, i32) {
    (direction.offset().0.into(), direction.offset().1.into())
}

impl Model {
    fn step(&mut self, turn: Option<Direction>, field: &Field) {
        match turn.map(vector) {
            Some((x, y)) if (-x, -y) != self.heading => self.heading = (x, y),
            Some(_) if field.rules().mode == Mode::Step => return,
            _ => {}
        }
        let head = (self.body[0].0 + self.heading.0, self.body[0].1 + self.heading.1);
        let eats = point(field.food()[0]) == head;
        let mut body = self.body.clone();
        if !eats || field.rules().max_length == Some(body.len() as u32) {
            body.pop();
        }
        let is_inside = field.board().size().cells().any(|cell| point(cell) == head);
        self.is_dead = !is_inside
            || body.contains(&head)
            || field.board().walls().any(|wall| point(wall) == head);
        if !self.is_dead {
            body.insert(0, head);
            self.body = body;
            self.foods += u32::from(eats);
        }
    }
}

pub(crate) fn assert_consistent(field: &Field) {
    let board = field.board();
    let count = |tile| board.size().cells().filter(|&cell| board.tile(cell) == tile).count();
    let weave = board.weave();
    let lies_on = |cells: &[Cell], tile| {
        let cells = BTreeSet::from_iter(cells.iter().flat_map(|&cell| weave.images(cell)));
        cells.iter().all(|&cell| board.tile(cell) == tile) && count(tile) == cells.len()
    };
    let are_apart = |cells: &[Cell]| {
        BTreeSet::from_iter(cells.iter().map(|&cell| weave.fold(cell))).len() == cells.len()
    };
    assert_eq!(count(Tile::Free), board.free_count());
    assert!(lies_on(field.food(), Tile::Food) && are_apart(field.food()));
    let living = field.snakes().iter().filter(|snake| snake.is_alive());
    let hollow = living.flat_map(Snake::cells).filter(|&cell| weave.is_hollow(cell));
    assert!(lies_on(&Vec::from_iter(hollow), Tile::Hollow));
    // A shield shares the cell of its food, and a snake can lie on a marking or the exit.
    let is_body = |tile| matches!(tile, Tile::Body(_) | Tile::Hollow);
    let has_its_own_tile = |thing: &Thing| match *thing {
        Thing::Shield(shield) => !field.food().iter().any(|&it| weave.is_same(it, shield.cell)),
        Thing::Exit(_) => !is_body(board.tile(thing.cell())),
        _ => thing.tile() != Tile::Marked || !is_body(board.tile(thing.cell())),
    };
    let in_sight = Vec::from_iter(field.things().filter(has_its_own_tile));
    for &tile in board.tiles() {
        if !matches!(tile, Tile::Free | Tile::Sealed | Tile::Wall | Tile::Portal) && !is_body(tile)
        {
            let things = in_sight.iter().copied().filter(|thing| thing.tile() == tile);
            assert!(lies_on(&Vec::from_iter(things.map(Thing::cell)), tile));
        }
    }
    assert!(in_sight.iter().all(|thing| board.tile(thing.cell()) == thing.tile()));
    assert!(field.food_left() > 0 || board.free_count() == 0 || field.rules().has_fixed_food());
    for (seat, snake) in field.snakes().iter().enumerate() {
        let body: Vec<Cell> =
            snake.cells().filter(|&cell| snake.is_alive() && !weave.is_hollow(cell)).collect();
        assert!(lies_on(&body, Tile::Body(seat as u8)) && are_apart(&body));
        for (ahead, behind) in snake.segments().iter().zip(snake.segments().iter().skip(1)) {
            assert_eq!(
                board.ahead(behind.cell, ahead.heading),
                tanchi_rules::Ahead::Cell(ahead.cell)
            );
        }
    }
}

/// The same open board and snakes as a level, with the seats in this order.
fn reseated(rules: &Rules, order: &[usize]) -> Rules {
    let game = new_game(rules.clone(), 0);
    let start = |&seat: &usize| {
        let snake = &game.field().snakes()[seat];
        Start { body: snake.cells().collect(), heading: snake.heading() }
    };
    let starts = order.iter().map(start).collect();
    let layout = Layout {
        name: String::new(),
        size: rules.arena.size(),
        walls: vec![],
        portals: vec![],
        starts,
        first_food: vec![],
        exit: None,
        placed: Placed::NONE,
    };
    Rules { arena: Arena::Level(Arc::new(layout)), ..rules.clone() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_engine_agrees_with_the_naive_model(
        mode in 0..5usize, width in 10..13u16, height in 6..9u16,
        max_length in prop::option::of(6..9u32), seed: u64, whims in whims(),
    ) {
        let mut game = new_game(Rules { max_length, ..open(Mode::ALL[mode], width, height) }, seed);
        let snake = &game.field().snakes()[0];
        let body = snake.cells().map(point).collect();
        let mut model = Model { body, heading: vector(snake.heading()), foods: 0, is_dead: false };
        for whim in whims.iter() {
            let turns = turns(game.field(), whim);
            model.step(turns[0], game.field());
            game.step(&turns);
            let snake = &game.field().snakes()[0];
            prop_assert_eq!(&snake.cells().map(point).collect::<Vec<_>>(), &model.body);
            prop_assert_eq!((snake.foods(), game.field().status() == Status::Lost), (model.foods, model.is_dead));
            if model.is_dead {
                break;
            }
        }
    }

    #[test]
    fn the_board_stays_consistent_under_any_twists(rules in any_rules(), seed: u64, whims in whims()) {
        let mut game = new_game(rules, seed);
        for whim in &whims {
            assert_consistent(game.field());
            game.step(&turns(game.field(), whim));
        }
    }

    #[test]
    fn reordering_the_snakes_changes_nothing(
        order in (2..=6usize).prop_flat_map(|snakes| Just(Vec::from_iter(0..snakes)).prop_shuffle()),
        twists in prop::sample::subsequence(Vec::from_iter(Twist::ALL.into_iter().filter(|twist| twist.suits_versus())), 0..3), seed: u64, whims in whims(),
    ) {
        let rules = Rules { rivals: order.len() - 1, ..open(Mode::Steady, 14, 12) };
        let twisted = |rules| Rules { twists: twists.iter().copied().collect(), ..rules };
        let mut one = new_game(twisted(reseated(&rules, &Vec::from_iter(0..order.len()))), seed);
        let mut other = new_game(twisted(reseated(&rules, &order)), seed);
        let state = |game: &Game, seat: usize| {
            let snake = &game.field().snakes()[seat];
            (snake.segments().clone(), snake.score(), snake.crash(), game.field().wins()[seat])
        };
        for whim in &whims {
            let turns = turns(one.field(), whim);
            one.step(&turns);
            other.step(&order.iter().map(|&seat| turns[seat]).collect::<Vec<_>>());
            for (new_seat, &seat) in order.iter().enumerate() {
                prop_assert_eq!(state(&one, seat), state(&other, new_seat));
            }
            prop_assert_eq!(one.field().food(), other.field().food());
        }
    }
}
