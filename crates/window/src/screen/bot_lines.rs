//! What the bots say, a line for each under the board.

use eframe::egui::{Align2, Rect, Ui, Vec2};
use tanchi_app::{BotLine, View};

use super::panel::GAP;
use crate::fonts;
use crate::widgets::{Kit, announce, fitted, grid_cell, put};

const LINE: f32 = 21.0;
/// More bots than this share their lines.
const MOST_ROWS: usize = 3;

pub(super) fn height(view: &View) -> f32 {
    let rows = view.bot_lines.len().div_ceil(columns(view));
    if rows == 0 { 0.0 } else { LINE * rows as f32 + GAP / 2.0 }
}

fn columns(view: &View) -> usize {
    view.bot_lines.len().div_ceil(MOST_ROWS).max(1)
}

/// Each line starts in the same place at every step, so that a changing note can be read.
pub(super) fn show(ui: &Ui, kit: &Kit, view: &View, room: Rect) {
    let (painter, chrome, Some(scene)) = (ui.painter(), kit.chrome(), &view.scene) else { return };
    let room = room.with_min_y(room.top() + GAP / 2.0);
    for (place, BotLine { seat, name, trouble, note }) in view.bot_lines.iter().enumerate() {
        let line = grid_cell(room, columns(view), LINE, 0.0, place);
        let skin = kit.palette.snake(scene.snakes[*seat].colour);
        painter.circle(line.left_center() + Vec2::X * 7.0, 5.5, skin.body, (1.5, skin.rim));
        let mut at = line.left_center() + Vec2::X * 19.0;
        let pieces = [
            (name.as_str(), fonts::bold(14.0), chrome.on_backdrop),
            (trouble.as_deref().unwrap_or_default(), fonts::bold(14.0), chrome.accent),
            (*note, fonts::regular(14.0), chrome.on_backdrop),
        ];
        let spoken = pieces.each_ref().map(|(words, ..)| *words).join(" ");
        for (words, font, colour) in pieces {
            if !words.is_empty() && at.x + 2.0 * GAP < line.right() {
                let text = fitted(painter, words, font, line.right() - GAP - at.x);
                at.x = put(painter, text, at, Align2::LEFT_CENTER, colour).right() + GAP;
            }
        }
        announce(ui, ui.make_persistent_id(("bot", place)), line, spoken.trim_end());
    }
}
