//! All the boards of a race at once, in Braille dots.

use ratatui_core::layout::Rect;
use tanchi_app::{Item, SmallBoard, Speck, View};
use tanchi_rules::Size;

use super::mosaic::{Glyph, braille};
use super::text::{centre, columns, shorten, take};
use super::{Frame, STANDARD};

/// Beside a scene, the boards need this many columns.
const NARROWEST_SIDE: u16 = 24;

/// Where the small boards go, if there is a scene too and room for both.
pub(super) fn side_of(view: &View, screen: Rect) -> Option<Rect> {
    let width = (screen.width / 3).min(screen.width.checked_sub(STANDARD.width)?);
    let has_both = view.scene.is_some() && !view.small_boards.is_empty();
    (has_both && width >= NARROWEST_SIDE).then(|| Rect { x: screen.width - width, width, ..screen })
}

/// The dots across and down of a board that is as large as fits in so many characters.
fn dots_for(board: Size, columns: u16, rows: u16) -> (u32, u32) {
    let (width, height) = (u32::from(board.width), u32::from(board.height));
    let across = (2 * u32::from(columns)).min(4 * u32::from(rows) * width / height);
    // With a whole number of dots for each cell, a snake keeps its thickness as it moves.
    let across = if across >= width { across / width * width } else { across };
    (across, (across * height).div_ceil(width))
}

impl Frame<'_> {
    /// The whole screen, for someone who is only watching.
    pub(super) fn race(&mut self) {
        let (view, mut rest) = (self.view, self.buffer.area);
        self.stats(take(&mut rest, 1), &view.stats);
        let height = rest.height - 2;
        self.small_boards(take(&mut rest, height));
        self.status(take(&mut rest, 1), &[], &view.caption);
        self.buttons(rest, &view.buttons.iter().collect::<Vec<&Item>>());
    }

    pub(super) fn small_boards(&mut self, area: Rect) {
        let boards = &self.view.small_boards;
        let Some(size) = boards.first().map(|board| board.field.board().size()) else { return };
        let count = boards.len() as u16;
        // Each has a column of space after it, and its name above it.
        let tile = |across: u16| (area.width / across, area.height / count.div_ceil(across));
        let merit = |&across: &u16| {
            let (width, height) = tile(across);
            (dots_for(size, width.saturating_sub(1), height.saturating_sub(1)).0, height > 0, width)
        };
        let across = (1..=count).max_by_key(merit).unwrap_or(1);
        let (width, height) = tile(across);
        let grid = centre(area, width * across, height * count.div_ceil(across));
        for (place, board) in (0..).zip(boards).filter(|_| width > 1 && height > 0) {
            let (x, y) = (grid.x + place % across * width, grid.y + place / across * height);
            self.small_board(Rect::new(x, y, width - 1, height), board);
        }
    }

    fn small_board(&mut self, tile: Rect, board: &SmallBoard) {
        let size = board.field.board().size();
        let (across, down) = dots_for(size, tile.width, tile.height - 1);
        let (width, height) = (across.div_ceil(2) as u16, down.div_ceil(4) as u16);
        let mut area = centre(tile, width.max(tile.width.min(12)), height + 1);
        let snake = self.palette.snake_in(board.colour);
        let style =
            if board.has_stopped { self.palette.quiet } else { self.palette.style_on(snake.body) };
        let (label, score) = (take(&mut area, 1), board.score.to_string());
        self.fill(label, style);
        self.write(
            label,
            &shorten(&board.name, label.width.saturating_sub(columns(&score) + 1)),
            style,
        );
        self.right_aligned(label, &score, style);

        let area = centre(area, width, height);
        // A character has one colour, which goes to what matters most in it.
        let mut characters = vec![(0_u8, Speck::Obstacle); area.area() as usize];
        let span = |cell: u16, cells: u16, dots: u32| {
            let first = u32::from(cell) * dots / u32::from(cells);
            first..(u32::from(cell + 1) * dots / u32::from(cells)).max(first + 1)
        };
        for (cell, speck) in board.specks() {
            for y in span(cell.y, size.height, down) {
                for x in span(cell.x, size.width, across) {
                    if let Some(character) =
                        characters.get_mut((y / 4 * u32::from(width) + x / 2) as usize)
                    {
                        *character = (character.0 | 1 << (y % 4 * 2 + x % 2), speck);
                    }
                }
            }
        }
        let palette = &self.palette;
        for (at, (dots, speck)) in area.positions().zip(characters) {
            let ink = match speck {
                _ if board.has_stopped => palette.ghost,
                Speck::Obstacle => palette.ghost,
                Speck::Food => palette.food,
                Speck::Body => snake.body,
                Speck::Head => snake.head,
            };
            Glyph::new(braille(dots), ink, palette.ground[0])
                .put(&mut self.buffer[at], palette.depth);
        }
    }
}
