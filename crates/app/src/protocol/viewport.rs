//! The part of a level that the editor shows.

use tanchi_rules::{Cell, Size};

/// At the closest, the level's longer side shows this many cells.
const FEWEST_CELLS: f32 = 6.0;
/// What one press of a key zooms by.
const STEP: f32 = 1.5;

/// A front end shows as near to this as the level's edges and its own screen allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The place in the middle, in cells from the level's top left corner.
    pub centre: (f32, f32),
    /// 1 shows the whole level, and 2 makes its cells twice as large.
    pub zoom: f32,
}

impl Viewport {
    pub(crate) fn whole(cursor: Cell) -> Self {
        Self { centre: (0.0, 0.0), zoom: 1.0 }.centred_on(cursor)
    }

    /// Closer by `factor`, as far as a level of that size allows.
    pub fn zoomed(self, factor: f32, size: Size) -> Self {
        let closest = f32::from(size.width.max(size.height)) / FEWEST_CELLS;
        // Unlike `clamp`, these make a number of what two fingers on one spot give.
        Self { zoom: (self.zoom * factor).min(closest).max(1.0), ..self }
    }

    pub(crate) fn stepped(self, closer: bool, size: Size) -> Self {
        self.zoomed(if closer { STEP } else { 1.0 / STEP }, size)
    }

    pub(crate) fn centred_on(self, cell: Cell) -> Self {
        Self { centre: (f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5), ..self }
    }

    /// The nearest viewport that lies on a level of that size.
    pub(crate) fn within(self, size: Size) -> Self {
        let inside = |at: f32, side: u16| at.min(side.into()).max(0.0);
        let centre = (inside(self.centre.0, size.width), inside(self.centre.1, size.height));
        Self { centre, ..self.zoomed(1.0, size) }
    }
}
