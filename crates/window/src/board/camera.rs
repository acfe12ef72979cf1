//! The one way from cells to the screen, and back.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};
use tanchi_app::Viewport;
use tanchi_rules::{Cell, Direction, Size};

/// A board whose cells would be smaller than this, in points, scrolls instead.
const SMALLEST_CELL: f32 = 7.0;
const SCROLLING_CELL: f32 = 18.0;
/// A board is turned only if its cells come out this many times larger.
const WORTH_TURNING: f32 = 1.15;

/// Where a board lies on the screen. Places on the board are in cells from its top left corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    size: Size,
    /// The side of a cell: a whole number of pixels, so that the chequers are even.
    pub(crate) cell: f32,
    /// Whether the board is shown a quarter turn clockwise.
    pub(crate) turned: bool,
    /// The whole board.
    pub(crate) board: Rect,
    /// The part of the board that can be seen.
    pub(crate) window: Rect,
    pixels_per_point: f32,
}

impl Camera {
    /// Shows the whole board as large as fits in the middle of `room`.
    pub(crate) fn fit(size: Size, room: Rect, may_turn: bool, pixels_per_point: f32) -> Self {
        let cell_if = |turned| (room.size() / extent(size, turned)).min_elem();
        let turned = may_turn && cell_if(true) > cell_if(false) * WORTH_TURNING;
        Self::with_cell(size, room, cell_if(turned), turned, pixels_per_point)
    }

    /// A larger board with the same cells in the same places, which fills all of `room`.
    pub(crate) fn extended(self, room: Rect) -> Self {
        let overhang = (self.board.min - room.min).max(room.max - self.board.max);
        // An even margin keeps the chequers in step.
        let margin = (overhang.max_elem() / self.cell / 2.0).ceil().clamp(0.0, 256.0) as u16 * 2;
        let size = Size::new(self.size.width + 2 * margin, self.size.height + 2 * margin);
        Self { size, board: self.board.expand(f32::from(margin) * self.cell), window: room, ..self }
    }

    /// The same view, or a closer one that scrolls if the cells were too small to read.
    pub(crate) fn readable(self, room: Rect) -> Self {
        if self.cell >= SMALLEST_CELL {
            return self;
        }
        Self::with_cell(self.size, room, SCROLLING_CELL, self.turned, self.pixels_per_point)
    }

    fn with_cell(size: Size, room: Rect, cell: f32, turned: bool, pixels_per_point: f32) -> Self {
        let cell = (cell * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let whole = extent(size, turned) * cell;
        let corner = snap(room.center() - whole / 2.0, pixels_per_point);
        let board = Rect::from_min_size(corner, whole);
        Self { size, cell, turned, board, window: board.intersect(room), pixels_per_point }
    }

    /// Scrolls to bring `place` as near to the middle as the board's edges allow.
    pub(crate) fn following(self, place: Pos2) -> Self {
        let wanted = self.board.min + (self.window.center() - self.point(place));
        let corner = wanted.max(self.window.max - self.board.size()).min(self.window.min);
        let corner = snap(corner, self.pixels_per_point);
        Self { board: Rect::from_min_size(corner, self.board.size()), ..self }
    }

    /// The part of the board that the editor asks for, in the same window.
    pub(crate) fn through(self, viewport: Viewport) -> Self {
        let Self { size, window, turned, pixels_per_point, .. } = self;
        // The hundredth of a pixel keeps rounding from shrinking a board that fits exactly.
        let whole = ((window.size() / self.extent()).min_elem() * pixels_per_point + 0.01).floor();
        let cell = (whole.max(1.0) * viewport.zoom + 0.5) / pixels_per_point;
        Self::with_cell(size, window, cell, turned, pixels_per_point)
            .following(viewport.centre.into())
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The columns and rows as they appear on the screen.
    pub(crate) fn extent(&self) -> Vec2 {
        extent(self.size, self.turned)
    }

    pub(crate) fn point(&self, place: Pos2) -> Pos2 {
        let origin = if self.turned { self.board.right_top() } else { self.board.min };
        origin + self.vector(place.to_vec2()) * self.cell
    }

    /// Where a direction on the board points on the screen.
    pub(crate) fn vector(&self, way: Vec2) -> Vec2 {
        if self.turned { vec2(-way.y, way.x) } else { way }
    }

    pub(crate) fn centre(&self, cell: Cell) -> Pos2 {
        self.point(centre(cell))
    }

    /// The place on the board that is under a point of the screen.
    pub(crate) fn place_at(&self, point: Pos2) -> Pos2 {
        let seen = (point - self.board.min) / self.cell;
        if self.turned { pos2(seen.y, self.extent().x - seen.x) } else { seen.to_pos2() }
    }

    /// The cell under a point of the screen.
    pub(crate) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = self.place_at(point).to_vec2();
        let cell = Cell::new(place.x as u16, place.y as u16);
        (place.min_elem() >= 0.0 && self.size.contains(cell)).then_some(cell)
    }

    /// The middle of every cell that is in the window, row by row of the screen.
    pub(crate) fn centres_in_view(&self) -> impl Iterator<Item = Pos2> {
        let first = ((self.window.min - self.board.min) / self.cell).floor();
        let end = ((self.window.max - self.board.min) / self.cell).ceil().min(self.extent());
        (first.y as u16..end.y as u16).flat_map(move |row| {
            (first.x as u16..end.x as u16).map(move |column| {
                self.board.min + centre(Cell::new(column, row)).to_vec2() * self.cell
            })
        })
    }
}

/// The middle of a cell, as a place on the board.
pub(crate) fn centre(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

/// A direction, as a unit vector on the board.
pub(crate) fn way(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x.into(), y.into())
}

fn extent(size: Size, turned: bool) -> Vec2 {
    let upright = vec2(size.width.into(), size.height.into());
    if turned { upright.yx() } else { upright }
}

fn snap(point: Pos2, pixels_per_point: f32) -> Pos2 {
    (point * pixels_per_point).round() / pixels_per_point
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(10.0, 20.0), vec2(width, height))
    }

    #[test]
    fn a_wide_board_turns_to_fill_a_tall_screen() {
        let camera = Camera::fit(Size::new(30, 18), room(360.0, 600.0), true, 1.0);
        assert_eq!(camera.board, room(360.0, 600.0));
        assert_eq!(camera.centre(Cell::new(0, 0)), pos2(360.0, 30.0));
        assert_eq!(camera.vector(way(Direction::Right)), Vec2::DOWN);
    }

    #[test]
    fn every_cell_is_found_under_its_own_centre() {
        let size = Size::new(13, 7);
        for may_turn in [false, true] {
            let camera = Camera::fit(size, room(300.0, 700.0), may_turn, 1.25);
            assert!(size.cells().all(|cell| camera.cell_at(camera.centre(cell)) == Some(cell)));
            assert_eq!(camera.centres_in_view().count(), size.area());
            assert_eq!(camera.cell_at(camera.board.min - Vec2::splat(1.0)), None);
        }
    }

    #[test]
    fn a_huge_board_scrolls_with_the_head_and_stops_at_its_edges() {
        let room = room(800.0, 600.0);
        let camera = Camera::fit(Size::new(256, 256), room, false, 1.0).readable(room);
        for cell in [Cell::new(0, 0), Cell::new(100, 200), Cell::new(255, 255)] {
            let camera = camera.following(centre(cell));
            assert!(room.contains(camera.centre(cell)));
            assert!(camera.board.contains_rect(room));
        }
    }
}
