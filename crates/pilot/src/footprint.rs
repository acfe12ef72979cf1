//! The board's [`Weave`], in the spots that searches use.

use tanchi_rules::{Cell, Weave};

/// A cell's place in reading order.
type Spot = usize;

/// Which spots a body blocks by lying on one: its twin's too, or none at a gap.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint(Option<Weave>);

impl Footprint {
    pub(crate) fn new(weave: Weave) -> Self {
        Self(Some(weave).filter(|weave| !weave.is_plain()))
    }

    /// The spot on which the twin is while the snake is on `spot`. With no twin, that is `spot`.
    #[inline]
    pub(crate) fn twin(self, spot: Spot) -> Spot {
        let reflection =
            |weave: Weave| Some(weave.size().index(weave.reflection(cell(weave, spot))?));
        self.0.and_then(reflection).unwrap_or(spot)
    }

    /// The one spot that stands for both `spot` and its twin.
    #[inline]
    pub(crate) fn fold(self, spot: Spot) -> Spot {
        spot.min(self.twin(spot))
    }

    #[inline]
    pub(crate) fn is_hollow(self, spot: Spot) -> bool {
        self.0.is_some_and(|weave| weave.is_hollow(cell(weave, spot)))
    }

    /// Writes `entry` for `spot` and its twin, in a list with one entry a cell.
    #[inline]
    pub(crate) fn mark<T: Copy>(self, list: &mut [T], spot: Spot, entry: T) {
        list[spot] = entry;
        list[self.twin(spot)] = entry;
    }
}

fn cell(weave: Weave, spot: Spot) -> Cell {
    let width = usize::from(weave.size().width);
    Cell::new((spot % width) as u16, (spot / width) as u16)
}
