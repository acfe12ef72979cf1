//! The figures and the buttons of a game, in a column beside the board of a large terminal.

use ratatui_core::layout::{Margin, Rect};
use tanchi_app::{Item, Stat};

use super::text::{columns, take, wrap};
use super::{Frame, Target, lettering};

pub(super) const WIDTH: u16 = 28;
/// The rows of a figure in large digits, with its label.
const LARGE_ROWS: u16 = 1 + lettering::DIGIT_ROWS;

impl Frame<'_> {
    /// `beside` is as high as the board, and the panel is higher only if it must be.
    pub(super) fn side_panel(&mut self, beside: Rect) {
        let view = self.view;
        let caption = wrap(&view.caption, WIDTH - 4);
        let keys: Vec<&Item> = view.buttons.iter().filter(|item| item.disabled.is_none()).collect();
        let bars = view.stats.iter().filter(|stat| stat.bar.is_some()).count();
        let needed = (caption.len() + bars + view.stats.len() + keys.len()) as u16 + LARGE_ROWS + 4;
        let area = Rect { height: beside.height.max(needed), ..beside }.clamp(self.buffer.area);
        let mut rest = self.panel(area, "").inner(Margin::new(1, 0));
        let is_roomy = rest.height >= needed + view.stats.len() as u16;

        for line in &caption {
            self.centred(take(&mut rest, 1), line, self.on_panel(self.palette.text));
        }
        take(&mut rest, 1);
        for (place, stat) in view.stats.iter().enumerate() {
            if place == 0 && stat.seat.is_none() && self.can_letter(&stat.value, rest.width) {
                self.large_figure(take(&mut rest, LARGE_ROWS + 1), stat);
            } else {
                self.figure(take(&mut rest, 1), stat);
                if let Some(share) = stat.bar {
                    self.bar(take(&mut rest, 1), share, self.palette.panel);
                }
                take(&mut rest, is_roomy.into());
            }
        }
        for (item, row) in keys.iter().rev().zip(rest.rows().rev()) {
            self.write(row, &item.label, self.on_panel(self.palette.quiet));
            let key = item.shortcut.as_deref().unwrap_or_default();
            self.right_aligned(row, key, self.on_panel(self.palette.text));
            self.offer(row, Target::Button(item.command));
        }
    }

    fn large_figure(&mut self, mut area: Rect, stat: &Stat) {
        // It is in plain text too, for a screen reader.
        let words = format!("{} {}", stat.label, stat.value);
        self.centred(take(&mut area, 1), &words, self.on_panel(self.palette.quiet));
        self.large_digits(take(&mut area, lettering::DIGIT_ROWS), &stat.value);
    }

    fn figure(&mut self, row: Rect, stat: &Stat) {
        let label = Rect { width: row.width.saturating_sub(columns(&stat.value) + 1), ..row };
        self.stat_label(label, stat, self.on_panel(self.palette.quiet));
        self.right_aligned(row, &stat.value, self.on_panel(self.palette.text));
    }
}
