//! A picture as coloured shapes. Each character is painted as eight dots, shown as the block most
//! like them, and then given a mark or a texture where it has room for one.

mod dot;
mod ground;
mod lcd;
mod shapes;
mod snake;
mod walls;

use tanchi_app::{Look, Theme};

pub(super) use self::dot::Dot;
#[cfg(test)]
pub(super) use self::ground::HALO;
use super::colour::Paint;
use super::mosaic::{Dots, Glyph};
use super::palette::Palette;
use super::picture::{Picture, Shape};

pub(super) struct Painter<'a> {
    pub(super) picture: &'a Picture,
    pub(super) palette: &'a Palette,
    pub(super) look: Look,
    pub(super) has_blocks: bool,
}

impl Painter<'_> {
    /// The character whose halves begin with these dots. The last row may have no lower half.
    pub(super) fn glyph(&self, upper: Dot, lower: Option<Dot>) -> Glyph {
        // Most of a board is bare ground, and needs no dots.
        let is_bare = self.picture.at(upper.cell) == Shape::Floor && !ground::has_lines(self);
        if let Some(lower) = lower.filter(|lower| is_bare && lower.cell == upper.cell) {
            let glyph = Glyph::solid(ground::paint(self, upper.cell));
            return ground::marked(self, glyph, upper, lower).unwrap_or(glyph);
        }
        let halves = [Some(upper), lower].map(|half| match half {
            Some(corner) => self.half(corner),
            None => [self.palette.paper; 4],
        });
        let dots: Dots = std::array::from_fn(|at| halves[at / 4][at % 4]);
        let glyph = if self.has_blocks {
            Glyph::of_blocks(&dots, self.palette.depth)
        } else {
            let is_bare = |dot: &Dot| self.picture.at(dot.cell) == Shape::Floor;
            let bare = lower.filter(is_bare).unwrap_or(upper);
            Glyph::of_braille(&dots, self.palette.depth, ground::paint(self, bare.cell))
        };
        lower.and_then(|lower| self.decorated(glyph, upper, lower)).unwrap_or(glyph)
    }

    /// Two dots by two, which always lie in one cell.
    fn half(&self, corner: Dot) -> [Paint; 4] {
        let dots = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| Dot {
            x: corner.x + right,
            y: corner.y + down,
            ..corner
        });
        let shape = self.picture.at(corner.cell);
        let own = match shape {
            _ if corner.size == 2 => [shapes::speck(self, shape, corner); 4],
            Shape::Floor => [None; 4],
            _ if self.palette.theme == Theme::Lcd => [lcd::paint(self, shape, corner); 4],
            Shape::Wall(wall) => {
                let outline = walls::Outline::new(self, wall, corner.cell);
                dots.map(|dot| outline.paint(dot))
            }
            _ => dots.map(|dot| shapes::paint(self, shape, dot)),
        };
        let bare = ground::paint(self, corner.cell);
        std::array::from_fn(|at| own[at].or_else(|| ground::lines(self, dots[at])).unwrap_or(bare))
    }

    fn decorated(&self, glyph: Glyph, upper: Dot, lower: Dot) -> Option<Glyph> {
        match (self.picture.at(upper.cell), self.picture.at(lower.cell)) {
            (Shape::Wall(wall), Shape::Wall(_)) => walls::textured(self, wall, glyph, upper),
            (Shape::Floor | Shape::Gap, Shape::Floor | Shape::Gap) => {
                ground::marked(self, glyph, upper, lower)
            }
            (shape, _) if upper.cell == lower.cell => shapes::marked(self, shape, glyph, upper),
            (shape, Shape::Floor) | (Shape::Floor, shape) if upper.size == 2 => {
                shapes::numbered_speck(self, shape)
            }
            _ => None,
        }
    }
}
