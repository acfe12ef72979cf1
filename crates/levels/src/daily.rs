//! The daily challenge, which follows from the date alone.
//!
//! Players compare scores with no server between them, so a date must give the same game in every
//! release. Any change to a table here, or to the order of the draws, breaks that.

use std::sync::Arc;

use jiff::civil::Date;
use tanchi_rules::{
    Arena, Cell, Difficulty, Direction, Layout, Mode, Placed, Random, Rules, Size, Start,
};
use tanchi_rules::{Twist, Twists};

use crate::decor::{Decor, Scenery};

/// The name of every daily layout.
pub const NAME: &str = "daily";

/// Days are counted from this Monday.
const FIRST_DAY: Date = Date::constant(0, 2, 28);

/// Each day of the week has its twist, from Monday on.
const WEEK: [Twist; 7] = [
    Twist::Feast,
    Twist::Portals,
    Twist::Bricks,
    Twist::Wrap,
    Twist::Poison,
    Twist::Flip,
    Twist::Bonus,
];

/// Half of all days have one of these as well. `flip` is too strong a taste to come by chance.
const SECOND_TWISTS: [Twist; 5] =
    [Twist::Feast, Twist::Portals, Twist::Bricks, Twist::Poison, Twist::Bonus];

/// Odd heights leave a middle row for the start.
const SIZES: [Size; 5] =
    [Size::new(24, 17), Size::new(28, 17), Size::new(26, 19), Size::new(32, 19), Size::new(38, 19)];

/// Pieces of wall. None has a pocket, whichever way it is turned.
const PIECES: [&[&str]; 9] = [
    &["##", "##"],
    &["####"],
    &["#", "#", "#"],
    &["####", "#...", "#..."],
    &["...#", "...#", "####"],
    &[".#.", "###", ".#."],
    &["#####", "..#..", "..#.."],
    &["##..", ".##.", "..##"],
    &[".##.", "####", ".##."],
];

/// The floor between one piece and the next: room for a snake to pass itself.
const CLEARANCE: u16 = 2;
const TRIES: usize = 40;
const START_LENGTH: u16 = 3;
/// The cells of the middle row, from the left border on, that are kept clear for the start.
const RUNWAY: u16 = 11;

/// The rules and the seed for a date: a score attack with no goal. A date that never was gets
/// the first day's game.
pub fn challenge(year: i16, month: i8, day: i8) -> (Rules, u64) {
    let day = day_number(Date::new(year, month, day).unwrap_or(FIRST_DAY));
    let mut random = Random::new(day.cast_unsigned());
    // In two draws, because `usize` has 32 bits in a browser.
    let seed = (random.below(1 << 26) as u64) << 26 | random.below(1 << 26) as u64;

    let second = SECOND_TWISTS.get(random.below(2 * SECOND_TWISTS.len())).copied();
    let twists: Twists = second.into_iter().chain([WEEK[day.rem_euclid(7) as usize]]).collect();
    // A flip takes a moment to follow, and a feast would run through the stages too soon.
    let (mode, constant_step_ms) = if twists.has(Twist::Flip) {
        (Mode::Steady, Some(170))
    } else if twists.has(Twist::Feast) || random.below(2) == 0 {
        (Mode::Steady, Some(130))
    } else {
        (Mode::Arcade, None)
    };
    let arena = Arena::Level(Arc::new(layout(&mut random)));
    let difficulty = Difficulty::Beginner;
    (Rules { arena, difficulty, constant_step_ms, twists, ..Rules::new(mode) }, seed)
}

/// The look for a date. The six sceneries take turns, so each meets every twist of the week.
pub fn decor(date: Date) -> Decor {
    let turn = day_number(date).rem_euclid(Scenery::ALL.len() as i64);
    Decor { scenery: Some(Scenery::ALL[turn as usize]), ..Decor::NONE }
}

fn day_number(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24
}

fn layout(random: &mut Random) -> Layout {
    let size = SIZES[random.below(SIZES.len())];
    let mut walls = border(size, random);
    let is_mirrored = random.below(3) > 0;
    let mut pieces_left = if is_mirrored { 3 } else { 5 };
    // Two shapes a day look like a design, where more would look like litter.
    let shapes = [PIECES[random.below(PIECES.len())], PIECES[random.below(PIECES.len())]];
    let mut inside = Vec::new();
    for _ in 0..TRIES {
        let piece = scatter(shapes[pieces_left % 2], size, random);
        let copies = copies(&piece, size, is_mirrored);
        if pieces_left > 0 && has_room(&copies, &inside, size) {
            inside.extend(copies.concat());
            pieces_left -= 1;
        }
    }
    walls.extend(inside);
    walls.sort_by_cached_key(|&cell| size.index(cell));
    let head = Cell::new(START_LENGTH + 1, size.height / 2);
    let starts = Vec::from_iter(Start::straight(size, head, Direction::Right, START_LENGTH));
    Layout {
        name: NAME.to_owned(),
        size,
        walls,
        portals: vec![],
        starts,
        first_food: vec![],
        exit: None,
        placed: Placed::NONE,
    }
}

/// The border, which may have gaps in the middle of opposite sides.
fn border(size: Size, random: &mut Random) -> Vec<Cell> {
    let (open_sides, open_ends) = (random.below(3) == 0, random.below(3) == 0);
    let is_central = |place: u16, side: u16| (2 * place + 1).abs_diff(side) < 4;
    let is_gap = |cell: Cell| {
        (open_sides && is_central(cell.y, size.height))
            || (open_ends && is_central(cell.x, size.width))
    };
    size.cells().filter(|&cell| size.is_edge(cell) && !is_gap(cell)).collect()
}

/// The cells of `shape` at a random place, clear of the border.
fn scatter(shape: &[&str], size: Size, random: &mut Random) -> Vec<Cell> {
    let mut offset = |side: u16, extent: usize| {
        let slack = usize::from(side - 2 * (CLEARANCE + 1)) - extent;
        CLEARANCE + 1 + random.below(slack + 1) as u16
    };
    let (left, top) = (offset(size.width, shape[0].len()), offset(size.height, shape.len()));
    let row = |(row, y): (&&str, u16)| -> Vec<Cell> {
        row.match_indices('#').map(|(x, _)| Cell::new(left + x as u16, y)).collect()
    };
    shape.iter().zip(top..).flat_map(row).collect()
}

/// `piece`, and its images after half a turn of the board or in both mirrors.
fn copies(piece: &[Cell], size: Size, is_mirrored: bool) -> Vec<Vec<Cell>> {
    let flips = [(false, false), (true, true), (true, false), (false, true)];
    let flipped = |place: u16, side: u16, flip: bool| if flip { side - 1 - place } else { place };
    let image = |&(across, down): &(bool, bool)| {
        let cell = |cell: &Cell| {
            Cell::new(flipped(cell.x, size.width, across), flipped(cell.y, size.height, down))
        };
        piece.iter().map(cell).collect()
    };
    flips[..if is_mirrored { 4 } else { 2 }].iter().map(image).collect()
}

/// Whether the copies keep clear of each other, of the walls so far and of the start.
fn has_room(copies: &[Vec<Cell>], walls: &[Cell], size: Size) -> bool {
    let apart = |a: &Cell, b: &Cell| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) > CLEARANCE;
    let others = || copies[1..].iter().flatten().chain(walls);
    copies[0].iter().all(|cell| others().all(|other| apart(cell, other)))
        && copies.iter().flatten().all(|cell| cell.y != size.height / 2 || cell.x >= RUNWAY)
}
