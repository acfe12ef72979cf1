//! What a cell holds besides its tile, and keeps while snakes pass over it.

use crate::grid::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Marking {
    #[default]
    None,
    /// Where a crate belongs.
    Mark,
    Current(Direction),
    /// Round a food, which can be entered only from these sides.
    Shield(Sides),
}

impl Marking {
    /// Whether it shows again once the cell is empty.
    pub(crate) fn is_on_the_floor(self) -> bool {
        matches!(self, Self::Mark | Self::Current(_))
    }

    /// The same, turned half round.
    pub(crate) fn reflected(self) -> Self {
        match self {
            Self::None | Self::Mark => self,
            Self::Current(way) => Self::Current(way.opposite()),
            Self::Shield(open) => Self::Shield(open.reflected()),
        }
    }

    /// Whether a head can't come in with that heading.
    pub(crate) fn bars(self, heading: Direction) -> bool {
        match self {
            Self::None | Self::Mark => false,
            Self::Current(way) => way == heading.opposite(),
            Self::Shield(open) => !open.has(heading.opposite()),
        }
    }
}

/// Some of the four sides of a cell. The side `Up` is the one that faces the cell above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(u8);

impl Sides {
    pub fn has(self, side: Direction) -> bool {
        self.0 & 1 << side as u8 != 0
    }

    /// Clockwise from `Up`.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.has(side))
    }

    /// The sides that aren't among these.
    pub fn others(self) -> Self {
        Direction::ALL.into_iter().filter(|&side| !self.has(side)).collect()
    }

    pub(crate) fn reflected(self) -> Self {
        self.iter().map(Direction::opposite).collect()
    }

    /// A bit for each side, of which the lowest is `Up` and the rest follow clockwise.
    pub fn bits(self) -> u8 {
        self.0
    }
}

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side as u8))
    }
}
