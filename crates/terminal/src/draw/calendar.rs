//! A month of days, a row for each week.

use ratatui_core::layout::Rect;
use tanchi_app::Page;

use super::text::centre;
use super::{Frame, Target};

/// Enough for `>31 1234★`, and a gap.
const DAY_COLUMNS: u16 = 10;
pub(super) const WIDTH: u16 = 7 * DAY_COLUMNS;

/// The place for one day of the week in `row`.
fn column(row: Rect, weekday: usize) -> Rect {
    let week = centre(row, WIDTH, 1);
    let width = week.width / 7;
    Rect { x: week.x + width * weekday as u16, width, ..week }
}

impl Frame<'_> {
    pub(super) fn weekdays(&mut self, row: Rect, page: &Page) {
        for (weekday, name) in page.headings.iter().enumerate() {
            self.write(
                column(row, weekday),
                &format!(" {name}"),
                self.on_panel(self.palette.quiet),
            );
        }
    }

    /// The week whose first column has the day at `first`, which is negative before the month.
    pub(super) fn week(&mut self, row: Rect, page: &Page, first: isize, hovers: bool) {
        for weekday in 0..page.headings.len() {
            let Some(place) = weekday.checked_add_signed(first) else { continue };
            let Some(day) = page.days().get(place) else { return };
            let (area, is_selected) = (column(row, weekday), place == page.selected);
            let [date_style, score_style] = match day.disabled {
                _ if is_selected => [self.palette.selected; 2],
                Some(_) => [self.on_panel(self.palette.quiet); 2],
                None => [self.palette.text, self.palette.accent].map(|style| self.on_panel(style)),
            };
            let date = format!("{}{:>2} ", if is_selected { '>' } else { ' ' }, day.label);
            let rest = self.write(area, &date, date_style);
            let star = if day.stars.is_some() { "★" } else { "" };
            self.write(rest, &format!("{star}{}", day.value.as_deref().unwrap_or("")), score_style);
            self.offer(area, Target::Item { place, command: day.command, hovers });
        }
    }
}
