//! Fitting a picture of the board into the terminal, with square cells.

use ratatui_core::layout::{Position, Rect, Size};
use tanchi_rules::Cell;

use super::painter::Dot;
use super::picture::Picture;
use super::text::centre;

/// A scrolling board moves this many cells at a time, so that it isn't redrawn at every step.
const SCROLL_STRIDE: u16 = 4;

/// Which part of a picture is where on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub(super) area: Rect,
    /// A cell is this many columns wide, and half as many rows high.
    pub(super) scale: u16,
    /// The top left cell in sight, and how many are in sight each way.
    first: Cell,
    cells: Size,
}

impl Placement {
    /// At the largest of `scales` that fits in the middle of `room`, or else the part round the
    /// picture's focus at the first.
    pub(super) fn new(picture: &Picture, scales: &[u16], room: Rect) -> Self {
        let whole = cells_of(picture);
        let fits = |&&scale: &&u16| {
            on_screen(whole, scale).width <= room.width
                && on_screen(whole, scale).height <= room.height
        };
        let scale = *scales.iter().rfind(fits).unwrap_or(&scales[0]);
        // The editor zooms to the next scale that is as close as it asks for.
        let wanted = f32::from(scale) * picture.zoom.unwrap_or(1.0);
        let is_close = |&&scale: &&u16| f32::from(scale) + 0.01 >= wanted;
        let scale = *scales.iter().find(is_close).or(scales.last()).unwrap_or(&scale);
        let cells = Size::new(
            whole.width.min(room.width / scale).max(1),
            whole.height.min(2 * room.height / scale).max(1),
        );
        let start = |focus: u16, seen: u16, all: u16| {
            let stride =
                if picture.zoom.is_some() { 1 } else { SCROLL_STRIDE.min(seen / 4).max(1) };
            (focus / stride * stride + stride / 2).saturating_sub(seen / 2).min(all - seen)
        };
        let first = Cell::new(
            start(picture.focus.x, cells.width, whole.width),
            start(picture.focus.y, cells.height, whole.height),
        );
        let size = on_screen(cells, scale);
        Self { area: centre(room, size.width, size.height), scale, first, cells }
    }

    pub(super) fn shows_all(self, picture: &Picture) -> bool {
        self.cells == cells_of(picture)
    }

    /// The cell under a pointer. Where a row holds two, it is the upper one.
    pub(crate) fn cell_at(self, at: Position) -> Option<Cell> {
        let (x, y) = (at.x.checked_sub(self.area.x)?, at.y.checked_sub(self.area.y)?);
        self.dot(x, 2 * y).map(|dot| dot.cell)
    }

    /// The cell that is in the middle of those in sight.
    pub(crate) fn middle(self) -> Cell {
        Cell::new(self.first.x + self.cells.width / 2, self.first.y + self.cells.height / 2)
    }

    /// The first dot of the half character that is `x` columns and `y` half rows in.
    pub(super) fn dot(self, x: u16, y: u16) -> Option<Dot> {
        let Self { scale, first, cells, .. } = self;
        let cell = Cell::new(first.x + x / scale, first.y + y / scale);
        (x / scale < cells.width && y / scale < cells.height).then_some(Dot {
            cell,
            x: 2 * (x % scale),
            y: 2 * (y % scale),
            size: 2 * scale,
        })
    }

    /// The cell in sight that is nearest to `cell`.
    pub(super) fn nearest(self, cell: Cell) -> Cell {
        let Self { first, cells, .. } = self;
        Cell::new(
            cell.x.clamp(first.x, first.x + cells.width - 1),
            cell.y.clamp(first.y, first.y + cells.height - 1),
        )
    }

    /// The characters that show any part of `cell`, or of the nearest cell in sight.
    pub(super) fn area_of(self, cell: Cell) -> Rect {
        let at = self.position_of(cell);
        Rect::new(at.x, at.y, self.scale, self.scale.div_ceil(2))
    }

    pub(super) fn position_of(self, cell: Cell) -> Position {
        let cell = self.nearest(cell);
        Position::new(
            self.area.x + (cell.x - self.first.x) * self.scale,
            self.area.y + (cell.y - self.first.y) * self.scale / 2,
        )
    }
}

pub(super) fn on_screen(cells: Size, scale: u16) -> Size {
    Size::new(cells.width * scale, (cells.height * scale).div_ceil(2))
}

pub(super) fn cells_of(picture: &Picture) -> Size {
    Size::new(picture.size.width, picture.size.height)
}
