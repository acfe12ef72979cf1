//! Fitting a picture of the board into the terminal, with square cells.

use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Color, Modifier, Style};
use tanchi_app::Theme;
use tanchi_rules::Cell;

use super::picture::{Picture, Shape};
use super::pixels::Pixel;
use super::text::{centre, columns};
use super::{Frame, glyphs};

const LARGEST_SCALE: u16 = 8;
/// A scrolling board moves this many cells at a time, so that it isn't redrawn at every step.
const SCROLL_STRIDE: u16 = 4;

/// Which part of a picture is where on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub(super) area: Rect,
    /// A cell is this many columns wide, and half as many rows high.
    scale: u16,
    /// The top left cell in sight, and how many are in sight each way.
    first: Cell,
    cells: Size,
}

impl Placement {
    /// The cell under a pointer. Where a row holds two, it is the upper one.
    pub(crate) fn cell_at(self, at: Position) -> Option<Cell> {
        let (x, y) = (at.x.checked_sub(self.area.x)?, at.y.checked_sub(self.area.y)?);
        self.pixel(x, 2 * y).map(|pixel| pixel.cell)
    }

    fn pixel(self, x: u16, y: u16) -> Option<Pixel> {
        let Self { scale, first, cells, .. } = self;
        let cell = Cell::new(first.x + x / scale, first.y + y / scale);
        (x / scale < cells.width && y / scale < cells.height).then_some(Pixel {
            cell,
            x: x % scale,
            y: y % scale,
            scale,
        })
    }

    /// The cell in sight that is nearest to `cell`.
    fn nearest(self, cell: Cell) -> Cell {
        let Self { first, cells, .. } = self;
        Cell::new(
            cell.x.clamp(first.x, first.x + cells.width - 1),
            cell.y.clamp(first.y, first.y + cells.height - 1),
        )
    }

    pub(super) fn position_of(self, cell: Cell) -> Position {
        let cell = self.nearest(cell);
        Position::new(
            self.area.x + (cell.x - self.first.x) * self.scale,
            self.area.y + (cell.y - self.first.y) * self.scale / 2,
        )
    }
}

fn on_screen(cells: Size, scale: u16) -> Size {
    Size::new(cells.width * scale, (cells.height * scale).div_ceil(2))
}

fn cells_of(picture: &Picture) -> Size {
    Size::new(picture.size.width, picture.size.height)
}

/// Two cells in one character, with no colour: each is either there or not.
fn silhouette(picture: &Picture, halves: [Option<Pixel>; 2]) -> char {
    let is_solid = |pixel: Pixel| {
        !matches!(picture.at(pixel.cell), Shape::Floor | Shape::Ghost | Shape::Hint | Shape::Gap)
    };
    let [upper, lower] = halves.map(|half| usize::from(half.is_some_and(is_solid)));
    [' ', '▀', '▄', '█'][upper + 2 * lower]
}

impl Frame<'_> {
    fn is_drawn_in_characters(&self) -> bool {
        matches!(self.palette.theme, Theme::Ascii | Theme::Blocks)
    }

    /// The scales that a board may be drawn at, smallest first.
    fn scales(&self) -> Vec<u16> {
        if self.is_drawn_in_characters() {
            // Without colour, the default theme's large boards still fit, as bare half blocks.
            let may_shrink =
                self.view.look.theme != self.palette.theme && self.view.canvas.is_none();
            if may_shrink { vec![1, 2] } else { vec![2] }
        } else if self.view.canvas.is_some() {
            // A pointer can't tell the halves of a row apart.
            (2..=LARGEST_SCALE).step_by(2).collect()
        } else {
            (1..=LARGEST_SCALE)
                .filter(|&scale| scale <= 2 || self.display.has_half_blocks)
                .collect()
        }
    }

    pub(super) fn smallest_board(&self, picture: &Picture) -> Size {
        on_screen(cells_of(picture), self.scales()[0])
    }

    /// As large as fits in the middle of `room`, or else the part round the picture's focus.
    pub(super) fn place(&self, picture: &Picture, room: Rect) -> Placement {
        let (whole, scales) = (cells_of(picture), self.scales());
        let fits = |&&scale: &&u16| {
            on_screen(whole, scale).width <= room.width
                && on_screen(whole, scale).height <= room.height
        };
        let scale = *scales.iter().rfind(fits).unwrap_or(&scales[0]);
        let cells = Size::new(
            whole.width.min(room.width / scale).max(1),
            whole.height.min(2 * room.height / scale).max(1),
        );
        let start = |focus: u16, seen: u16, all: u16| {
            let stride = SCROLL_STRIDE.min(seen / 4).max(1);
            (focus / stride * stride + stride / 2).saturating_sub(seen / 2).min(all - seen)
        };
        let first = Cell::new(
            start(picture.focus.x, cells.width, whole.width),
            start(picture.focus.y, cells.height, whole.height),
        );
        let size = on_screen(cells, scale);
        Placement { area: centre(room, size.width, size.height), scale, first, cells }
    }

    pub(super) fn board(&mut self, picture: &Picture, placement: Placement) {
        for at in placement.area.positions() {
            let (x, y) = (at.x - placement.area.x, 2 * (at.y - placement.area.y));
            let Some(upper) = placement.pixel(x, y) else { continue };
            let lower = placement.pixel(x, y + 1);
            let (symbol, style) = match (self.is_drawn_in_characters(), placement.scale) {
                (true, 1) => (silhouette(picture, [Some(upper), lower]), self.palette.text),
                (true, _) => self.character(picture, upper, placement.cells != cells_of(picture)),
                (false, _) => self.colours(picture, upper, lower),
            };
            self.buffer[at].set_char(symbol).set_style(style);
        }
        self.annotate(picture, placement);
    }

    /// Each cell is its character and a space.
    fn character(
        &self,
        picture: &Picture,
        Pixel { cell, x, .. }: Pixel,
        scrolls: bool,
    ) -> (char, Style) {
        let thing = picture.at(cell);
        // On bare floor nothing would show that the view has moved.
        let is_dotted = self.view.look.grid || (scrolls && cell.x % 3 == 0 && cell.y % 3 == 0);
        let symbol = match thing {
            _ if x == 1 => return (' ', self.palette.text),
            Shape::Floor if is_dotted => {
                return ('.', self.palette.text.fg(self.palette.grid));
            }
            _ if self.palette.theme == Theme::Ascii => glyphs::ascii(thing),
            _ => glyphs::blocks(thing),
        };
        let style = self.palette.text.fg(self.palette.colour_of(thing, cell));
        (symbol, if thing == Shape::Crash { style.add_modifier(Modifier::REVERSED) } else { style })
    }

    fn colours(&self, picture: &Picture, upper: Pixel, lower: Option<Pixel>) -> (char, Style) {
        let (palette, thing, grid) = (&self.palette, picture.at(upper.cell), self.view.look.grid);
        let style = |ink, paper| Style::new().fg(ink).bg(paper);
        let colour = |pixel: Pixel| palette.pixel(picture.at(pixel.cell), pixel, grid);
        if upper.scale == 2 {
            if let Some(mark) = glyphs::mark(thing) {
                let (ink, paper) = palette.mark_colours(thing, upper.cell);
                return (mark[usize::from(upper.x)], style(ink, paper));
            } else if grid && thing == Shape::Floor && upper.x == 1 {
                return ('.', style(palette.grid, colour(upper)));
            }
        }
        let (top, bottom) =
            (colour(upper), lower.map(colour).or(palette.text.bg).unwrap_or(Color::Reset));
        // Dots stand in for a half block there, and they are too faint to show a thing by.
        if !self.display.has_half_blocks && top != bottom && thing != Shape::Floor {
            return ('▄', style(bottom, top));
        }
        // A coloured space is safe in every terminal, so a half block is used only where needed.
        (if top == bottom { ' ' } else { '▀' }, style(top, bottom))
    }

    /// Writes over the board: the editor's cursor, the snakes' names, and the way to hidden food.
    fn annotate(&mut self, picture: &Picture, placement: Placement) {
        let row_at =
            |at: Position, width: u16| Rect::new(at.x, at.y, width, 1).clamp(placement.area);
        for &food in picture.food.iter().filter(|&&food| placement.nearest(food) != food) {
            let edge = placement.nearest(food);
            let arrow = [(food.x < edge.x, "<"), (food.x > edge.x, ">"), (food.y < edge.y, "^")]
                .iter()
                .find(|way| way.0)
                .map_or("v", |way| way.1);
            self.write(row_at(placement.position_of(food), 1), arrow, self.palette.notice);
        }
        for (head, seat, label) in &picture.labels {
            let head = placement.position_of(*head);
            let above =
                Position::new(head.x.saturating_sub(columns(label) / 2), head.y.saturating_sub(1));
            self.write(
                row_at(above, columns(label) + 2),
                &format!(" {label} "),
                self.seat_style(*seat),
            );
        }
        if let Some(cursor) = picture.cursor {
            let at = placement.position_of(cursor);
            let cell = Rect::new(at.x, at.y, placement.scale, placement.scale / 2);
            let paper = if self.is_drawn_in_characters() {
                self.palette.panel
            } else {
                self.palette.colour_of(picture.at(cursor), cursor)
            };
            let ink = match picture.at(cursor) {
                Shape::Head { seat, .. } | Shape::Body { seat, .. }
                    if paper != self.palette.panel =>
                {
                    self.palette.snakes[seat].eyes
                }
                _ if self.palette.theme == Theme::Lcd => self.palette.dark,
                _ => self.palette.light,
            };
            for row in cell.rows() {
                self.write(row, "[", self.palette.accent.fg(ink).bg(paper));
                self.right_aligned(row, "]", self.palette.accent.fg(ink).bg(paper));
            }
        }
    }

    /// A snake's name, in its own colours.
    pub(super) fn seat_style(&self, seat: usize) -> Style {
        let colours = self.palette.snakes[seat];
        self.palette.notice.fg(colours.eyes).bg(colours.body[0])
    }
}
