//! The buttons at the foot of a card, in rows.

use eframe::egui::{Context, Id, Rect};
use tanchi_app::Page;
use tanchi_rules::Direction;

use crate::widgets::{TARGET, grid_cell, grid_height};

const GAP: f32 = 8.0;

/// With an odd button out, the first has a row to itself: it is the likeliest choice.
#[derive(Clone, Copy)]
pub(crate) struct ButtonGrid {
    pub(super) count: usize,
    pub(super) columns: usize,
}

impl ButtonGrid {
    pub(super) fn height(self) -> f32 {
        grid_height(self.count, self.columns, TARGET, GAP)
    }

    pub(super) fn rect(self, room: Rect, button: usize) -> Rect {
        let cell = |place| grid_cell(room, self.columns, TARGET, GAP, place);
        cell(self.first_cell(button)).union(cell(button + self.spare_cells()))
    }

    /// Keeps the layout for the next frame's keys.
    pub(super) fn remember(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// The button above or below the selected one, on a page that has only buttons. The app can't
    /// tell, as it doesn't know how many fit in a row.
    pub(crate) fn neighbour(ctx: &Context, page: &Page, way: Direction) -> Option<usize> {
        let grid: Self = ctx.data(|data| data.get_temp(Id::NULL))?;
        let rows = isize::from(way.offset().1);
        let cell =
            grid.first_cell(page.selected).checked_add_signed(rows * grid.columns as isize)?;
        let button = cell.saturating_sub(grid.spare_cells());
        (rows != 0 && grid.count == page.items.len() && button < grid.count).then_some(button)
    }

    fn first_cell(self, button: usize) -> usize {
        if button == 0 { 0 } else { button + self.spare_cells() }
    }

    fn spare_cells(self) -> usize {
        self.count.next_multiple_of(self.columns) - self.count
    }
}
