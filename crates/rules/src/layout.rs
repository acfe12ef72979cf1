//! A drawn board: its walls, portals and starts.

use crate::grid::{Cell, Direction, Size};
use crate::placed::Placed;

/// The terrain of a level. It has no border but its own walls: a gap in them wraps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub name: String,
    pub size: Size,
    pub walls: Vec<Cell>,
    pub portals: Vec<Portal>,
    /// One for each snake that can play here.
    pub starts: Vec<Start>,
    /// Where the first food lies, or under some goals all of it. Empty leaves it to chance.
    pub first_food: Vec<Cell>,
    /// Where a lone snake must leave, once its goal is met.
    pub exit: Option<Cell>,
    pub placed: Placed,
}

/// One cell of a portal. No snake ever lies on it.
///
/// A head that enters jumps to `exit` and keeps its heading. If that is a portal's cell too, as
/// in a two-way pair, the head lands on the first cell beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub cell: Cell,
    /// `None` exits at random.
    pub exit: Option<Cell>,
    /// The same for cells that belong together, so that they can be drawn alike.
    pub group: u8,
}

/// A snake as it lies before the first step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// Head first, each cell beside the one before.
    pub body: Vec<Cell>,
    pub heading: Direction,
}

impl Start {
    /// A straight snake, or `None` if it would cross the border.
    pub fn straight(size: Size, head: Cell, heading: Direction, length: u16) -> Option<Self> {
        let behind = |&cell: &Cell| size.beside(cell, heading.opposite());
        let body: Vec<Cell> =
            std::iter::successors(Some(head), behind).take(length.into()).collect();
        (size.contains(head) && body.len() == usize::from(length)).then_some(Self { body, heading })
    }

    /// Whether the body is in one piece and the head doesn't face its own neck.
    fn is_whole(&self, size: Size) -> bool {
        let touch = |a, b| Direction::ALL.iter().any(|&way| size.beside_wrapping(a, way) == b);
        self.body.first().is_some_and(|&head| {
            self.body.get(1) != Some(&size.beside_wrapping(head, self.heading))
                && self.body.windows(2).all(|pair| touch(pair[0], pair[1]))
        })
    }
}

impl Layout {
    /// Every cell that something is drawn on.
    pub fn taken_cells(&self) -> impl Iterator<Item = Cell> {
        (self.walls.iter().copied())
            .chain(self.portals.iter().map(|portal| portal.cell))
            .chain(self.starts.iter().flat_map(|start| start.body.iter().copied()))
            .chain(self.exit)
            .chain(self.first_food.iter().copied())
            .chain(self.placed.cells())
    }

    /// Whether everything lies on the board, no cell is used twice, and every snake is whole.
    /// Replays carry layouts, and anyone can edit a replay.
    pub(crate) fn is_sound(&self) -> bool {
        let size = self.size;
        let mut taken = vec![false; size.area()];
        let mut take = |cell: Cell| {
            size.contains(cell) && !std::mem::replace(&mut taken[size.index(cell)], true)
        };
        self.taken_cells().all(&mut take)
            && self.placed.is_sound()
            && self.portals.iter().filter_map(|portal| portal.exit).all(|exit| size.contains(exit))
            && self.starts.iter().all(|start| start.is_whole(size))
    }
}
