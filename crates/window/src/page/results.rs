//! The body of a result: the score and the stars first, then the lesser figures as tiles.

use eframe::egui::{Align2, Ui, Vec2, vec2};
use tanchi_app::{Block, Page};

use super::blocks;
use crate::widgets::{Kit, announce, put, shrunk};

const TILE: f32 = 42.0;
const GAP: f32 = 4.0;
/// A card is this wide only where height is scarce, and then its body has two columns.
const WIDE: f32 = 520.0;

pub(super) fn show(ui: &mut Ui, kit: &mut Kit, page: &Page) {
    let lead = page.body.iter().take_while(|block| !matches!(block, Block::Facts(_))).count();
    let (lead, rest) = page.body.split_at(lead);
    let has_columns = ui.available_width() > WIDE && !lead.is_empty();
    let a_row = if has_columns && rest.len() == 1 { 2 } else { 3 };
    let mut column = |ui: &mut Ui, blocks: &[Block]| {
        for block in blocks {
            match block {
                Block::Facts(facts) => tiles(ui, kit, facts, a_row),
                _ => blocks::show_one(ui, kit, page, block),
            }
            ui.add_space(6.0);
        }
    };
    if has_columns {
        ui.columns_const(|[left, right]| {
            column(left, lead);
            column(right, rest);
        });
    } else {
        column(ui, &page.body);
    }
}

/// At most so many to `a_row`, and fewer if their words need it.
fn tiles(ui: &mut Ui, kit: &Kit, facts: &[(String, String)], a_row: usize) {
    let (painter, chrome, width) = (ui.painter().clone(), kit.chrome(), ui.available_width());
    let need = |(label, value): &(String, String)| {
        let words = [(label, 11.5), (value, 14.0)];
        let widths = words.map(|(text, size)| shrunk(&painter, text, size, f32::INFINITY).size().x);
        widths[0].max(widths[1]).max(50.0) + 3.0 * GAP
    };
    let mut rest = facts;
    while !rest.is_empty() {
        let fits = |count: &usize| rest[..*count].iter().map(need).sum::<f32>() <= width;
        let (row, after) = rest.split_at((1..=rest.len().min(a_row)).rfind(fits).unwrap_or(1));
        let (id, line) = ui.allocate_space(vec2(width, TILE + GAP));
        let stretch = (width + GAP) / row.iter().map(need).sum::<f32>();
        let mut left = line.left();
        for fact @ (label, value) in row {
            let right = left + need(fact) * stretch;
            let tile = line.with_min_x(left).with_max_x(right - GAP).with_max_y(line.top() + TILE);
            painter.rect_filled(tile, 9, chrome.well);
            for (text, size, lift, colour) in
                [(label, 11.5, 10.0, chrome.faint_on_card), (value, 15.5, -8.0, chrome.on_card)]
            {
                let text = shrunk(&painter, text, size, tile.width() - GAP);
                put(&painter, text, tile.center() - Vec2::Y * lift, Align2::CENTER_CENTER, colour);
            }
            announce(ui, id.with(label), tile, &format!("{label} {value}"));
            left = right;
        }
        rest = after;
    }
}
