//! Thumbnails of levels, in Braille dots: eight square dots to a character.

use std::ops::Range;

use ratatui_core::layout::Rect;
use tanchi_app::{GALLERY_COLUMNS, Page};
use tanchi_rules::{Cell, Layout};

use super::lines::stars;
use super::text::centre;
use super::{Frame, Target};

const TILE_WIDTH: u16 = 24;
const PICTURE_COLUMNS: u16 = 20;
const PICTURE_ROWS: u16 = 5;
/// A picture, its name, and a gap.
pub(super) const BAND_ROWS: u16 = PICTURE_ROWS + 2;
pub(super) const WIDTH: u16 = TILE_WIDTH * GALLERY_COLUMNS as u16;

/// The bit of each dot of a Braille character, by row and column.
const DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// The items with thumbnails, a row of them at a time.
pub(super) fn bands(page: &Page) -> Vec<Range<usize>> {
    let count = page.items.iter().take_while(|item| item.thumbnail.is_some()).count();
    (0..count)
        .step_by(GALLERY_COLUMNS)
        .map(|first| first..count.min(first + GALLERY_COLUMNS))
        .collect()
}

/// One row of a level's thumbnail.
fn picture_row(layout: &Layout, row: u16) -> String {
    let shrink = layout
        .size
        .width
        .div_ceil(2 * PICTURE_COLUMNS)
        .max(layout.size.height.div_ceil(4 * PICTURE_ROWS));
    let top = (4 * PICTURE_ROWS - layout.size.height.div_ceil(shrink)) / 2;
    let mut characters = vec![0; layout.size.width.div_ceil(2 * shrink).into()];
    for Cell { x, y } in
        layout.walls.iter().copied().chain(layout.portals.iter().map(|portal| portal.cell))
    {
        let (x, y) = (x / shrink, y / shrink + top);
        if y / 4 == row {
            characters[usize::from(x / 2)] |= DOTS[usize::from(y % 4)][usize::from(x % 2)];
        }
    }
    characters.into_iter().filter_map(|dots: u8| char::from_u32(0x2800 + u32::from(dots))).collect()
}

impl Frame<'_> {
    pub(super) fn band_row(
        &mut self,
        row: Rect,
        page: &Page,
        items: Range<usize>,
        band_row: u16,
        hovers: bool,
    ) {
        let band = centre(row, TILE_WIDTH * items.len() as u16, 1);
        for (place, x) in items.zip((band.x..).step_by(TILE_WIDTH.into())) {
            let (item, tile) = (&page.items[place], Rect { x, width: TILE_WIDTH, ..band });
            let is_selected = place == page.selected;
            let style = self.on_panel(if item.disabled.is_some() {
                self.palette.quiet
            } else {
                self.palette.text
            });
            match &item.thumbnail {
                Some(thumbnail) if band_row < PICTURE_ROWS => {
                    let style =
                        if is_selected { self.on_panel(self.palette.accent) } else { style };
                    self.centred(tile, &picture_row(&thumbnail.layout, band_row), style);
                }
                _ if band_row == PICTURE_ROWS => {
                    let earned = item
                        .stars
                        .filter(|_| item.disabled.is_none())
                        .map(stars)
                        .unwrap_or_default();
                    let name =
                        format!("{}{} {earned}", if is_selected { "> " } else { "" }, item.label);
                    self.centred(
                        tile,
                        &name,
                        if is_selected { self.palette.selected } else { style },
                    );
                }
                _ => {}
            }
            self.offer(tile, Target::Item { place, command: item.command, hovers });
        }
    }
}
