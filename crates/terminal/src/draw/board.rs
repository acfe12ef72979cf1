//! The board: painted or in characters, with what is written over it.

use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Modifier, Style};
use tanchi_app::Theme;
use tanchi_rules::{Cell, Direction, Twist};

use super::colour::{Depth, WHITE};
use super::mosaic::Glyph;
use super::painter::{Dot, Painter};
use super::picture::{Picture, Shape};
use super::placement::{Placement, cells_of, on_screen};
use super::text::columns;
use super::{Frame, glyphs};

/// Larger cells would have no more to show.
const LARGEST_SCALE: u16 = 6;

impl Frame<'_> {
    fn is_drawn_in_characters(&self) -> bool {
        matches!(self.palette.theme, Theme::Ascii | Theme::Blocks)
    }

    /// The scales that a board may be drawn at, smallest first.
    fn scales(&self) -> Vec<u16> {
        let twists = self.view.scene.as_ref().map(|scene| scene.field.rules().twists_in_play());
        let has_ways = twists.is_some_and(|it| it.has(Twist::Currents) || it.has(Twist::Shields));
        let is_possible = |&scale: &u16| match scale {
            2 => true,
            // A pointer can't tell the halves of a row apart.
            _ if self.view.canvas.is_some() && scale % 2 == 1 => false,
            // Half a character can't show which way a current runs, or a shield is open.
            1 if has_ways => false,
            // A theme of characters that nobody chose gives way to let a large board fit.
            1 => !self.is_drawn_in_characters() || self.view.look.theme != self.palette.theme,
            _ if self.is_drawn_in_characters() || !self.display.has_half_blocks => false,
            // Without colour, a wall and a snake can't share a character.
            _ => scale % 2 == 0 || self.palette.depth != Depth::None,
        };
        (1..=LARGEST_SCALE).filter(is_possible).collect()
    }

    pub(super) fn smallest_board(&self, picture: &Picture) -> Size {
        on_screen(cells_of(picture), self.scales()[0])
    }

    pub(super) fn place(&self, picture: &Picture, room: Rect) -> Placement {
        Placement::new(picture, &self.scales(), room)
    }

    /// With cells at least a character high, even if only a part is then in sight.
    pub(super) fn place_in_detail(&self, picture: &Picture, room: Rect) -> Placement {
        let scales: Vec<u16> = self.scales().into_iter().filter(|&scale| scale >= 2).collect();
        Placement::new(picture, &scales, room)
    }

    pub(super) fn board(&mut self, picture: &Picture, placement: Placement) {
        let (palette, look) = (&self.palette, self.view.look);
        let painter = Painter::new(picture, palette, look, self.display.has_half_blocks);
        let in_characters = self.is_drawn_in_characters() && placement.scale == 2;
        for at in placement.area.positions() {
            let (x, y) = (at.x - placement.area.x, 2 * (at.y - placement.area.y));
            let Some(upper) = placement.dot(x, y) else { continue };
            let glyph = if in_characters {
                self.character(picture, upper, !placement.shows_all(picture))
            } else {
                painter.glyph(upper, placement.dot(x, y + 1))
            };
            glyph.put(&mut self.buffer[at], palette.depth);
        }
        #[cfg(test)]
        self.drawn.placement.replace(placement);
        self.point_to_food(picture, placement);
        self.name_snakes(picture, placement);
        if let Some(cursor) = picture.cursor.filter(|&cursor| placement.nearest(cursor) == cursor) {
            self.cursor(picture.at(cursor), placement.area_of(cursor));
        }
    }

    /// Each cell is its character and a space.
    fn character(&self, picture: &Picture, Dot { cell, x, .. }: Dot, scrolls: bool) -> Glyph {
        let (palette, shape) = (&self.palette, picture.at(cell));
        let glyph = |symbol, ink| Glyph::new(symbol, ink, palette.paper);
        // On bare floor nothing would show that the view has moved.
        let is_dotted = self.view.look.grid || (scrolls && cell.x % 3 == 0 && cell.y % 3 == 0);
        let symbol = if palette.theme == Theme::Ascii {
            glyphs::ascii(shape)
        } else {
            glyphs::blocks(shape)
        };
        match shape {
            Shape::Fitting(it) => glyph(it.letters()[usize::from(x > 0)], palette.paint_of(shape)),
            _ if x > 0 && needs_link(picture, cell) => glyph('-', palette.paint_of(shape)),
            _ if x > 0 => Glyph::solid(palette.paper),
            Shape::Floor if picture.way_out(cell).is_some() => {
                glyph(glyphs::ascii(Shape::Gap), palette.scheme.gap)
            }
            Shape::Dark => glyph(symbol, palette.grid),
            Shape::Floor if is_dotted && !picture.is_night => glyph('.', palette.grid),
            Shape::Crash => Glyph::new(symbol, WHITE, palette.scheme.danger),
            _ => glyph(symbol, palette.paint_of(shape)),
        }
    }

    /// Arrows on the edge of a scrolling board, toward the food that is out of sight.
    fn point_to_food(&mut self, picture: &Picture, placement: Placement) {
        for &food in picture.food.iter().filter(|&&food| placement.nearest(food) != food) {
            let edge = placement.nearest(food);
            let arrow = [(food.x < edge.x, "<"), (food.x > edge.x, ">"), (food.y < edge.y, "^")]
                .iter()
                .find(|way| way.0)
                .map_or("v", |way| way.1);
            let at = placement.position_of(food);
            self.write(Rect::new(at.x, at.y, 1, 1), arrow, self.palette.notice);
        }
    }

    /// Each name goes beside its head, where it hides no head and no other name.
    fn name_snakes(&mut self, picture: &Picture, placement: Placement) {
        self.in_sight = picture.heads.iter().map(|&head| placement.area_of(head)).collect();
        for (head, seat, label) in &picture.labels {
            let (head, width) = (placement.area_of(*head), columns(label) + 2);
            let middle = (head.x + head.width / 2).saturating_sub(width / 2);
            let places = [
                Position::new(middle, head.y.saturating_sub(1)),
                Position::new(middle, head.bottom()),
                Position::new(head.right(), head.y),
                Position::new(head.x.saturating_sub(width), head.y),
            ];
            let rows = places.map(|at| Rect::new(at.x, at.y, width, 1).clamp(placement.area));
            if let Some(row) = rows.into_iter().find(|&row| self.hides_nothing(row)) {
                self.write(row, &format!(" {label} "), self.seat_style(*seat));
                self.in_sight.push(row);
            }
        }
    }

    /// Whether `area` is clear of the heads and their names.
    pub(super) fn hides_nothing(&self, area: Rect) -> bool {
        !self.in_sight.iter().any(|kept| kept.intersects(area))
    }

    fn cursor(&mut self, shape: Shape, area: Rect) {
        let palette = &self.palette;
        let paper =
            if self.is_drawn_in_characters() { palette.paper } else { palette.paint_of(shape) };
        let style = palette.style_on(paper).add_modifier(Modifier::BOLD);
        for row in area.rows() {
            self.write(row, "[", style);
            self.right_aligned(row, "]", style);
        }
    }

    /// A snake's name, in its own colours.
    pub(super) fn seat_style(&self, seat: usize) -> Style {
        self.palette.style_on(self.palette.snakes[seat].body)
    }
}

/// Whether to draw a dash from this cell to the one on its right. Only a snake that lies against
/// itself needs them to be followed, so elsewhere it is the bare row of its design.
fn needs_link(picture: &Picture, cell: Cell) -> bool {
    let goes_right = |(_, joins): (usize, [_; 2])| joins.contains(&Some(Direction::Right));
    picture.at(cell).segment().is_some_and(goes_right)
        && picture.size.beside(cell, Direction::Right).is_some_and(|next| {
            picture.lies_against_itself(cell) || picture.lies_against_itself(next)
        })
}
