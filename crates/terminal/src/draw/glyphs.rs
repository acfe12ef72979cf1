//! Things as characters: the `ascii` and `blocks` themes, `--plain`, and marks on small cells.

use tanchi_app::{Pattern, Scene};
use tanchi_rules::{Boss, Cell, Direction};

use super::picture::{Leads, Picture, Shape};

/// The board, one character a cell. It can be read back as a level.
pub(crate) fn plain_board(scene: &Scene) -> String {
    let picture = Picture::of_scene(scene);
    let row = |y| (0..picture.size.width).map(move |x| Cell::new(x, y));
    let character = |cell| match picture.at(cell) {
        Shape::Gap | Shape::Exit { .. } => '.',
        Shape::Tail { .. } => 'X',
        Shape::Wake(_) => ascii(Shape::Floor),
        Shape::Unripe(_) => 'n',
        Shape::Dark => '?',
        shape => ascii(shape),
    };
    (0..picture.size.height).flat_map(|y| row(y).map(character).chain(['\n'])).collect()
}

pub(super) fn ascii(shape: Shape) -> char {
    match shape {
        Shape::Floor => ' ',
        Shape::Wall(_) => '*',
        Shape::Gap => ':',
        Shape::Portal { group, leads: Leads::ToTwin } => digit(group),
        Shape::Portal { .. } => '&',
        Shape::Exit { .. } => '_',
        Shape::Food | Shape::Moth => '$',
        Shape::Unripe(number) => digit(number),
        Shape::Gate { is_open: true } => 'E',
        Shape::Gate { is_open: false } => 'e',
        Shape::Skin { is_cracked: false } => '=',
        Shape::Skin { is_cracked: true } => ';',
        Shape::Cracker(None) => 'i',
        Shape::Cracker(Some(fuse)) => digit(fuse),
        Shape::Fitting(fitting) => fitting.letter(),
        Shape::Threat => '^',
        Shape::Bang => '"',
        Shape::Wake(Direction::Left | Direction::Right) => '-',
        Shape::Wake(Direction::Up | Direction::Down) => '|',
        Shape::Dark => '.',
        Shape::Poison => '!',
        Shape::Bonus(_) => '%',
        Shape::Ghost => '~',
        Shape::Hint | Shape::Marked(_) => '+',
        Shape::Body { seat, .. } => char::from(b"Xobcde"[seat]),
        Shape::Hollow { .. } => 'x',
        Shape::Tail { .. } => 'h',
        Shape::Head { seat, .. } => char::from(b"HOBCDE"[seat]),
        Shape::Crash => '@',
        Shape::Problem => '?',
    }
}

pub(super) fn blocks(shape: Shape) -> char {
    match shape {
        Shape::Wall(_) => '#',
        Shape::Food | Shape::Moth => '*',
        Shape::Body { seat: 0, .. } => '■',
        Shape::Hollow { .. } => '□',
        Shape::Head { looking, .. } => match looking {
            Direction::Up => '▲',
            Direction::Right => '▶',
            Direction::Down => '▼',
            Direction::Left => '◀',
        },
        Shape::Crash => 'X',
        _ => ascii(shape),
    }
}

/// What is written in the middle of a shape, so that more than its colour tells it apart.
pub(super) fn mark(shape: Shape) -> Option<[char; 2]> {
    Some(match shape {
        Shape::Body { pattern, .. } => match pattern {
            Pattern::Plain => return None,
            Pattern::Stripes => ['/', '/'],
            Pattern::Dots => ['o', ' '],
            Pattern::Chevrons => ['^', '^'],
            Pattern::Diamonds => ['<', '>'],
            Pattern::Line => ['=', '='],
            Pattern::Boss(boss) => crest(boss),
        },
        Shape::Hollow { .. } => ['[', ']'],
        Shape::Tail { .. } => ['~', '~'],
        Shape::Portal { group, leads: Leads::ToTwin } => ['@', digit(group)],
        Shape::Portal { group, leads: Leads::ToExit } => ['>', digit(group)],
        Shape::Portal { .. } => ['@', '?'],
        Shape::Exit { group } => [digit(group), '>'],
        Shape::Unripe(number @ ..10) => [digit(number), ' '],
        Shape::Unripe(number) => [digit(number / 10), digit(number)],
        Shape::Gate { is_open: true } => ['[', ']'],
        Shape::Gate { is_open: false } => ['╫', '╫'],
        Shape::Poison => ['!', '!'],
        Shape::Bonus(tenths) => ['%', digit(tenths)],
        Shape::Moth => ['}', '{'],
        Shape::Skin { is_cracked: false } => [')', ')'],
        Shape::Skin { is_cracked: true } => [':', ':'],
        Shape::Cracker(None) => ['i', ' '],
        Shape::Cracker(Some(fuse)) => ['*', digit(fuse)],
        Shape::Fitting(fitting) => fitting.mark(),
        Shape::Threat => ['^', '^'],
        Shape::Bang => ['*', '*'],
        Shape::Wake(_) => [ascii(shape); 2],
        Shape::Hint => ['•', ' '],
        Shape::Marked(_) => ['+', ' '],
        Shape::Crash => ['>', '<'],
        Shape::Problem => ['?', '?'],
        Shape::Floor
        | Shape::Wall(_)
        | Shape::Gap
        | Shape::Ghost
        | Shape::Dark
        | Shape::Food
        | Shape::Head { .. } => return None,
    })
}

/// What a boss bears on each cell of its body.
pub(super) fn crest(boss: Boss) -> [char; 2] {
    match boss {
        Boss::OldMason => ['┬', '┴'],
        Boss::Inkfin => ['o', '°'],
        Boss::Lodestar => ['+', '·'],
        Boss::RedBoy => ['w', 'w'],
        Boss::LadyWhite => ['§', '§'],
        Boss::DragonKing => ['/', '\\'],
    }
}

pub(super) fn digit(number: u8) -> char {
    char::from(b'0' + number % 10)
}
