//! Thumbnails of levels, in Braille dots and the colours of their sceneries.

use std::ops::Range;

use ratatui_core::layout::Rect;
use tanchi_app::{GALLERY_COLUMNS, Look, Page, SnakeColour, Thumbnail};
use tanchi_rules::{Cell, Size};

use super::lines::stars;
use super::mosaic::{Glyph, braille};
use super::palette::Palette;
use super::picture::{Picture, Shape};
use super::text::centre;
use super::{Frame, Target};

const TILE_WIDTH: u16 = 24;
const PICTURE_COLUMNS: u16 = 20;
const PICTURE_ROWS: u16 = 5;
/// A picture, its name, and a gap.
pub(super) const BAND_ROWS: u16 = PICTURE_ROWS + 2;
pub(super) const WIDTH: u16 = TILE_WIDTH * GALLERY_COLUMNS as u16;

/// The items with thumbnails, a row of them at a time.
pub(super) fn bands(page: &Page) -> Vec<Range<usize>> {
    let count = page.items.iter().take_while(|item| item.thumbnail.is_some()).count();
    (0..count)
        .step_by(GALLERY_COLUMNS)
        .map(|first| first..count.min(first + GALLERY_COLUMNS))
        .collect()
}

impl Frame<'_> {
    /// One row of a level's thumbnail, in the middle of `tile`.
    fn thumbnail_row(&mut self, tile: Rect, thumbnail: &Thumbnail, row: u16, is_locked: bool) {
        let picture = Picture::of_layout(&thumbnail.layout, &thumbnail.second_material);
        let look = Look { scenery: thumbnail.scenery, ..self.view.look };
        // A black snake's lighter ground is for play only.
        let palette = Palette::of(look, &[SnakeColour::Green], self.display.depth);
        let Size { width, height } = picture.size;
        let shrink = width.div_ceil(2 * PICTURE_COLUMNS).max(height.div_ceil(4 * PICTURE_ROWS));
        let top = (4 * PICTURE_ROWS - height.div_ceil(shrink)) / 2;
        // Of the cells that a dot stands for, the first with anything in it.
        let shape = |x: u16, y: u16| {
            let corner = Cell::new(x * shrink, y.checked_sub(top)? * shrink);
            (Size::new(shrink, shrink).cells())
                .map(|cell| Cell::new(corner.x + cell.x, corner.y + cell.y))
                .filter(|&cell| picture.size.contains(cell))
                .map(|cell| picture.at(cell))
                .find(|&shape| shape != Shape::Floor)
        };
        let ground = palette.ground[0];
        for (column, at) in (0..).zip(centre(tile, width.div_ceil(2 * shrink), 1).positions()) {
            let dots =
                [0, 1, 2, 3, 4, 5, 6, 7].map(|dot| shape(2 * column + dot % 2, 4 * row + dot / 2));
            let inked = (0..8).map(|dot| u8::from(dots[dot].is_some()) << dot).sum();
            let ink = match dots.into_iter().flatten().next() {
                Some(Shape::Wall(wall)) => palette.material(wall).fill,
                other => palette.paint_of(other.unwrap_or(Shape::Floor)),
            };
            let glyph = if is_locked {
                Glyph::faint(
                    braille(inked),
                    ink.mixed(ground, 25).or_basic(8),
                    ground,
                    palette.depth,
                )
            } else {
                // Dots are thin, and need a stronger ink than a whole wall does.
                Glyph::new(braille(inked), ink.mixed(palette.scheme.text, 35), ground)
            };
            glyph.put(&mut self.buffer[at], palette.depth);
        }
    }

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
                    self.thumbnail_row(tile, thumbnail, band_row, item.disabled.is_some());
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
