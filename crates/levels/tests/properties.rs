//! What holds for every layout, every file and every moment of a game.

use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi_levels::Level;
use tanchi_pilot::Explorer;
use tanchi_rules::{
    Arena, Cell, Direction, Game, Layout, Mode, Placed, Portal, Random, Rules, Size, Start,
};

const SAMPLES: [(&str, &str); 3] = [
    ("a.level", include_str!("fixtures/version-1.level")),
    ("a.nsnake", include_str!("fixtures/sample.nsnake")),
    ("a.gnl", include_str!("fixtures/sample.gnl")),
];

/// A snake that wanders over free cells, across the edges too, and may face any way but back.
fn wander(size: Size, free: &mut Vec<Cell>, random: &mut Random) -> Option<Start> {
    let mut body = vec![free.pop()?];
    for _ in 0..random.below(12) {
        let next = size.beside_wrapping(*body.last()?, random.pick(&Direction::ALL)?);
        body.extend(free.iter().position(|&cell| cell == next).map(|place| free.remove(place)));
    }
    let ways = Direction::ALL.into_iter();
    let ways: Vec<_> =
        ways.filter(|&w| body.get(1) != Some(&size.beside_wrapping(body[0], w))).collect();
    Some(Start { heading: random.pick(&ways)?, body })
}

/// Anything that an editor could paint, in reading order.
fn any_layout(random: &mut Random) -> Layout {
    let size = Size::new(8 + random.below(8) as u16, 8 + random.below(8) as u16);
    let mut free: Vec<Cell> = size.cells().collect();
    random.shuffle(&mut free);
    let starts = (0..=random.below(4)).filter_map(|_| wander(size, &mut free, random)).collect();
    let mut take = |most: usize| {
        let mut cells = free.split_off(free.len() - random.below(most));
        cells.sort_by_key(|&cell| size.index(cell));
        cells
    };
    let (walls, doors) = (take(8), take(6));
    let portal = |&cell: &Cell| {
        let exit = [None, random.pick(&doors), random.pick(&free)][random.below(3)];
        Portal { cell, exit, group: random.below(3) as u8 }
    };
    let portals = doors.iter().map(portal).collect();
    Layout {
        name: "any".into(),
        size,
        walls,
        portals,
        starts,
        first_food: vec![],
        exit: None,
        placed: Placed::NONE,
    }
}

/// The board as `--plain` prints it, with a border round the cells.
fn picture(size: Size, body: &[Cell]) -> String {
    let mut rows = vec![vec![b' '; size.width.into()]; size.height.into()];
    for (place, cell) in body.iter().enumerate() {
        rows[usize::from(cell.y)][usize::from(cell.x)] = if place == 0 { b'H' } else { b'X' };
    }
    let border = "*".repeat(usize::from(size.width) + 2);
    let rows: String = rows.iter().map(|row| format!("*{}*\n", row.escape_ascii())).collect();
    format!("{border}\n{rows}{border}\nScore: 3. Food at column 7, row 4.\n")
}

fn assert_picture_is_a_level(size: Size, body: &[Cell]) {
    let text = picture(size, body);
    let level = Level::parse("a", text.as_bytes()).unwrap_or_else(|e| panic!("{e:?} in\n{text}"));
    let inside = level.layout.starts[0].body.iter().map(|cell| Cell::new(cell.x - 1, cell.y - 1));
    let found: Vec<Cell> = inside.collect();
    assert_eq!(found[0], body[0]);
    assert_eq!(found.iter().collect::<HashSet<_>>(), body.iter().collect());
}

#[test]
fn every_picture_of_a_game_is_a_level() {
    let sizes = [(10, 10, 1), (10, 10, 1), (20, 12, 49), (30, 18, 499), (60, 36, 4999)];
    for ((width, height, every), seed) in sizes.into_iter().zip(0..) {
        let size = Size::new(width, height);
        let rules = Rules { arena: Arena::Open(size), ..Rules::new(Mode::Steady) };
        let (mut game, mut pilot) = (Game::new(rules, seed).unwrap(), Explorer::new());
        while !game.field().is_over() && game.field().steps() < 1500 * every.min(20) {
            if game.field().steps() % every == 0 {
                assert_picture_is_a_level(size, &Vec::from_iter(game.field().snakes()[0].cells()));
            }
            game.step(&[Some(pilot.choose(game.field()))]);
        }
    }
}

/// A line through every cell, shuffled by turning its end back onto itself again and again.
fn tangled_line(size: Size, random: &mut Random) -> Vec<Cell> {
    let to_and_fro =
        |c: Cell| if c.y.is_multiple_of(2) { c } else { Cell::new(size.width - 1 - c.x, c.y) };
    let mut line: Vec<Cell> = size.cells().map(to_and_fro).collect();
    for _ in 0..10 * size.area() {
        let beside = size.beside(line[0], Direction::ALL[random.below(4)]);
        let place = line.iter().position(|&cell| Some(cell) == beside).unwrap_or(0);
        line[..place].reverse();
    }
    line
}

#[test]
fn the_worst_tangles_are_undone() {
    let mut random = Random::new(1);
    for size in [Size::new(10, 10), Size::new(20, 12), Size::new(30, 18), Size::new(60, 36)] {
        let line = tangled_line(size, &mut random);
        for length in (1..=4).map(|quarters| line.len() * quarters / 4 - 1) {
            assert_picture_is_a_level(size, &line[..length]);
            assert_picture_is_a_level(size, &line[line.len() - length..]);
        }
    }
}

#[test]
fn a_snake_halfway_through_a_portal_keeps_its_front_half() {
    let text = "********\n*XX1   *\n*      *\n* 1XXXH*\n*      *\n********\n";
    assert_eq!(Level::parse("a", text.as_bytes()).unwrap().layout.starts[0].body.len(), 4);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_layout_is_saved_without_loss(seed: u64) {
        let level = Level::new(Arc::new(any_layout(&mut Random::new(seed))));
        prop_assume!(Game::new(level.rules(Rules::new(Mode::Steady)), 0).is_ok());
        prop_assert_eq!(Level::parse("a", level.to_text().as_bytes()), Ok(level));
    }

    #[test]
    fn a_damaged_file_is_refused_or_plays(
        (name, sample) in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -~\n\t▲━蛇]{0,2}"), 1..6),
    ) {
        let mut text: Vec<char> = sample.chars().collect();
        for (index, replacement) in edits {
            let place = index.index(text.len());
            text.splice(place..=place, replacement.chars());
        }
        let text = String::from_iter(text);
        match Level::parse(name, text.as_bytes()) {
            Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line)),
            Ok(level) => {
                prop_assert!(Game::new(level.rules(Rules::new(Mode::Steady)), 0).is_ok());
                prop_assert_eq!(Level::parse("a", level.to_text().as_bytes()), Ok(level));
            }
        }
    }

    #[test]
    fn noise_is_refused(bytes: Vec<u8>, (name, _) in prop::sample::select(&SAMPLES[..])) {
        prop_assert!(Level::parse(name, &bytes).is_err());
    }
}
