//! Keys, crates, shields and currents, as shapes in a picture and as characters.

use tanchi_rules::{Direction, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fitting {
    /// With the number of its pair.
    Key(u8),
    Lock(u8),
    Crate,
    Mark,
    Current(Direction),
    /// A food, with its open sides.
    Shield(Sides),
    /// The floor beside an open side, and the way in. A character is too small to show four sides.
    Inlet(Direction),
}

impl Fitting {
    /// As a level draws it.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Key(_) => 'K',
            Self::Lock(_) => 'P',
            Self::Crate => 'C',
            Self::Mark => '+',
            Self::Current(way) => by_way(way, ['U', 'R', 'D', 'L']),
            Self::Shield(_) => 'S',
            Self::Inlet(_) => '.',
        }
    }

    /// For a cell of two characters, in the themes that have nothing but characters.
    pub(super) fn letters(self) -> [char; 2] {
        match self {
            Self::Key(pair) | Self::Lock(pair) => [self.letter(), pair_sign(pair)],
            Self::Crate => ['[', ']'],
            Self::Mark => ['+', '+'],
            Self::Current(way) => [by_way(way, ['^', '>', 'v', '<']); 2],
            Self::Shield(_) => [self.letter(), ' '],
            Self::Inlet(way) => [by_way(way, ['|', '-', '|', '-']), ' '],
        }
    }

    /// What is written on it in the painted themes.
    pub(super) fn mark(self) -> [char; 2] {
        let arrow = |way| by_way(way, ['↑', '→', '↓', '←']);
        match self {
            Self::Key(pair) => [pair_sign(pair), '╖'],
            Self::Lock(pair) => ['∩', pair_sign(pair)],
            Self::Crate => ['>', '<'],
            Self::Mark => ['+', '+'],
            Self::Current(way) => [arrow(way); 2],
            Self::Shield(_) => ['●', ' '],
            Self::Inlet(Direction::Right) => [' ', arrow(Direction::Right)],
            Self::Inlet(way) => [arrow(way), ' '],
        }
    }
}

/// Digits are portals, so a pair has a letter. The first is the ring of a key.
fn pair_sign(pair: u8) -> char {
    let signs = b"oabcdefghjkmnpqrstuwxyz";
    char::from(signs[usize::from(pair) % signs.len()])
}

fn by_way(way: Direction, [up, right, down, left]: [char; 4]) -> char {
    match way {
        Direction::Up => up,
        Direction::Right => right,
        Direction::Down => down,
        Direction::Left => left,
    }
}
