//! What the bots say, in the rows under the board.

use ratatui_core::layout::Rect;
use tanchi_app::BotLine;

use super::Frame;
use super::text::{centre, shorten};

/// The least width of a row of lines, under a narrow board.
const WIDTH: u16 = 78;

impl Frame<'_> {
    /// A row for each bot, or where `area` has too few, a share of one. Each line starts in the
    /// same place at every step, so that a changing note can be read.
    pub(super) fn bot_lines(&mut self, area: Rect, board: Rect) {
        let lines = &self.view.bot_lines;
        let area = centre(area, board.width.max(WIDTH), area.height);
        let across = (lines.len() as u16).div_ceil(area.height.max(1)).max(1);
        let width = area.width / across;
        for (place, BotLine { seat, name, trouble, note }) in (0..).zip(lines) {
            let (x, y) = (area.x + place % across * width, area.y + place / across);
            let mut rest = Rect::new(x, y, width.saturating_sub(1), 1);
            let name = shorten(name, (width / 3).max(8));
            rest = self.write(rest, &format!(" {name} "), self.seat_style(*seat));
            if let Some(trouble) = trouble {
                rest = self.write(rest, &format!(" {trouble}"), self.palette.warning);
            }
            self.write(rest, &shorten(&format!(" {note}"), rest.width), self.palette.text);
        }
    }
}
