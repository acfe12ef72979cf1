//! Things as characters: the `ascii` and `blocks` themes, `--plain`, and marks on small cells.

use tanchi_app::{Pattern, Scene};
use tanchi_rules::{Cell, Direction};

use super::picture::{Leads, Picture, Thing};

/// The board, one character a cell. It can be read back as a level.
pub(crate) fn plain_board(scene: &Scene) -> String {
    let picture = Picture::of_scene(scene);
    let row = |y| (0..picture.size.width).map(move |x| Cell::new(x, y));
    let character = |cell| match picture.at(cell) {
        Thing::Gap | Thing::Exit { .. } => '.',
        Thing::Tail { .. } => 'X',
        thing => ascii(thing),
    };
    (0..picture.size.height).flat_map(|y| row(y).map(character).chain(['\n'])).collect()
}

pub(super) fn ascii(thing: Thing) -> char {
    match thing {
        Thing::Floor => ' ',
        Thing::Wall | Thing::Brick => '*',
        Thing::Gap => ':',
        Thing::Portal { group, leads: Leads::ToTwin } => digit(group),
        Thing::Portal { .. } => '&',
        Thing::Exit { .. } => '_',
        Thing::Food => '$',
        Thing::Poison => '!',
        Thing::Bonus(_) => '%',
        Thing::Ghost => '~',
        Thing::Hint => '+',
        Thing::Body { seat, .. } => char::from(b"Xobcde"[seat]),
        Thing::Tail { .. } => 'h',
        Thing::Head { seat, .. } => char::from(b"HOBCDE"[seat]),
        Thing::Crash => '@',
        Thing::Problem => '?',
    }
}

pub(super) fn blocks(thing: Thing) -> char {
    match thing {
        Thing::Wall | Thing::Brick => '#',
        Thing::Food => '*',
        Thing::Body { seat: 0, .. } => '■',
        Thing::Head { looking, .. } => ['▲', '▶', '▼', '◀'][looking as usize],
        Thing::Crash => 'X',
        _ => ascii(thing),
    }
}

/// What is written on a coloured cell two columns wide, so that shape tells things apart too.
pub(super) fn mark(thing: Thing) -> Option<[char; 2]> {
    Some(match thing {
        Thing::Head { looking: Direction::Up, .. } => ['\'', '\''],
        Thing::Head { looking: Direction::Right, .. } => [' ', ':'],
        Thing::Head { looking: Direction::Down, .. } => ['.', '.'],
        Thing::Head { looking: Direction::Left, .. } => [':', ' '],
        Thing::Body { pattern, .. } => match pattern {
            Pattern::Plain => return None,
            Pattern::Stripes => ['/', '/'],
            Pattern::Dots => ['o', ' '],
            Pattern::Chevrons => ['^', '^'],
            Pattern::Diamonds => ['<', '>'],
            Pattern::Line => ['=', '='],
        },
        Thing::Tail { .. } => ['~', '~'],
        Thing::Food => ['(', ')'],
        Thing::Portal { group, leads: Leads::ToTwin } => ['@', digit(group)],
        Thing::Portal { group, leads: Leads::ToExit } => ['>', digit(group)],
        Thing::Portal { .. } => ['@', '?'],
        Thing::Exit { group } => [digit(group), '>'],
        Thing::Brick => ['_', '|'],
        Thing::Poison => ['!', '!'],
        Thing::Bonus(tenths) => ['%', digit(tenths)],
        Thing::Hint => ['·', ' '],
        Thing::Crash => ['>', '<'],
        Thing::Problem => ['?', '?'],
        Thing::Floor | Thing::Wall | Thing::Gap | Thing::Ghost => return None,
    })
}

fn digit(number: u8) -> char {
    char::from(b'0' + number % 10)
}
