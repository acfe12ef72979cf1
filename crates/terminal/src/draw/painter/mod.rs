//! A picture as coloured shapes. Each character is painted as eight dots, shown as the block most
//! like them, and then given a mark or a texture where it has room for one.

mod dot;
mod fittings;
mod ground;
mod lcd;
mod shapes;
mod snake;
mod walls;

use tanchi_app::{Look, Theme};
use tanchi_rules::Cell;

pub(super) use self::dot::Dot;
#[cfg(test)]
pub(super) use self::ground::HALO;
use super::colour::Paint;
use super::mosaic::{Dots, Glyph};
use super::palette::Palette;
use super::picture::{Picture, Shape};

pub(super) struct Painter<'a> {
    picture: &'a Picture,
    palette: &'a Palette,
    look: Look,
    has_blocks: bool,
    grounds: Vec<Paint>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        picture: &'a Picture,
        palette: &'a Palette,
        look: Look,
        has_blocks: bool,
    ) -> Self {
        Self { picture, palette, look, has_blocks, grounds: ground::lay(picture, palette) }
    }

    fn ground(&self, cell: Cell) -> Paint {
        self.grounds[self.picture.size.index(cell)]
    }

    /// The character whose halves begin with these dots. The last row may have no lower half.
    pub(super) fn glyph(&self, upper: Dot, lower: Option<Dot>) -> Glyph {
        let glyph = self.block(upper, lower);
        lower.and_then(|lower| self.decorated(glyph, upper, lower)).unwrap_or(glyph)
    }

    fn block(&self, upper: Dot, lower: Option<Dot>) -> Glyph {
        let is_floor = |dot: &Dot| self.picture.at(dot.cell) == Shape::Floor;
        let is_one_cell = lower.is_some_and(|lower| lower.cell == upper.cell);
        // Most of a board is bare ground, and needs no dots.
        if is_one_cell && is_floor(&upper) && !self.look.grid && self.palette.theme != Theme::Lcd {
            return Glyph::solid(self.ground(upper.cell));
        }
        let top = self.half(upper);
        let foot = lower.map_or([self.palette.paper; 4], |lower| self.half(lower));
        let dots: Dots = [top[0], top[1], top[2], top[3], foot[0], foot[1], foot[2], foot[3]];
        if self.has_blocks {
            return Glyph::of_blocks(&dots, self.palette.depth);
        }
        let bare = lower.filter(is_floor).unwrap_or(upper);
        Glyph::of_braille(&dots, self.palette.depth, self.ground(bare.cell))
    }

    /// Two dots by two, which always lie in one cell.
    fn half(&self, corner: Dot) -> [Paint; 4] {
        let dots = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| Dot {
            x: corner.x + right,
            y: corner.y + down,
            ..corner
        });
        let shape = self.picture.at(corner.cell);
        let or_ground = |own: Option<Paint>, dot| {
            own.or_else(|| ground::grid(self, dot)).unwrap_or_else(|| self.ground(corner.cell))
        };
        match shape {
            _ if corner.size == 2 => [or_ground(shapes::speck(self, shape, corner), corner); 4],
            _ if self.palette.theme == Theme::Lcd => {
                [or_ground(lcd::paint(self, shape, corner), corner); 4]
            }
            Shape::Wall(wall) => {
                let outline = walls::Outline::new(self, wall, corner.cell);
                dots.map(|dot| or_ground(outline.paint(dot), dot))
            }
            _ => dots.map(|dot| or_ground(shapes::paint(self, shape, dot), dot)),
        }
    }

    fn decorated(&self, glyph: Glyph, upper: Dot, lower: Dot) -> Option<Glyph> {
        match (self.picture.at(upper.cell), self.picture.at(lower.cell)) {
            (Shape::Wall(wall), Shape::Wall(_)) => walls::textured(self, wall, glyph, upper),
            (Shape::Floor | Shape::Gap, Shape::Floor | Shape::Gap) => {
                ground::marked(self, glyph, upper, lower)
            }
            (Shape::Dark, Shape::Dark) if upper.size == 2 => shapes::dotted_dark(self, upper),
            (shape, _) if upper.cell == lower.cell => shapes::marked(self, shape, glyph, upper),
            (shape, Shape::Floor) | (Shape::Floor, shape) if upper.size == 2 => {
                shapes::numbered_speck(self, shape)
            }
            _ => None,
        }
    }
}
