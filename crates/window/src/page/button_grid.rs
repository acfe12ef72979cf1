//! The buttons at the foot of a card, in rows.

use eframe::egui::Rect;

use crate::widgets::{TARGET, grid_cell, grid_height};

const GAP: f32 = 8.0;

/// With an odd button out, the first has a row to itself: it is the likeliest choice.
#[derive(Clone, Copy)]
pub(super) struct ButtonGrid {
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

    fn first_cell(self, button: usize) -> usize {
        if button == 0 { 0 } else { button + self.spare_cells() }
    }

    fn spare_cells(self) -> usize {
        self.count.next_multiple_of(self.columns) - self.count
    }
}
