//! Walls as whole shapes: a cell's corners and edges depend on its neighbours.

use tanchi_app::Theme;
use tanchi_rules::{Cell, Direction};

use super::{Dot, Painter};
use crate::draw::colour::{BLACK, Depth, Paint};
use crate::draw::landscapes::{Edge, Material};
use crate::draw::masonry::Wall;
use crate::draw::mosaic::Glyph;
use crate::draw::picture::Shape;

/// Where the shape that a cell belongs to ends. Each array has one entry a side, and a corner
/// counts as the side that it is clockwise of.
pub(super) struct Outline<'a> {
    material: &'a Material,
    is_flat: bool,
    is_border: bool,
    /// The shape ends on that side.
    ends: [bool; 4],
    /// It goes on along both sides, but not between them.
    inner_corners: [bool; 4],
    round_corners: [bool; 4],
}

impl<'a> Outline<'a> {
    pub(super) fn new(painter: &Painter<'a>, wall: Wall, cell: Cell) -> Self {
        let Painter { picture, palette, .. } = *painter;
        let material = palette.material(wall);
        let is_other = |cell: Cell| match picture.at(cell) {
            Shape::Wall(other) => other != wall && ![other, wall].contains(&Wall::Border),
            _ => true,
        };
        let is_open = |side| {
            let beside = picture.size.beside(cell, side);
            beside.is_some_and(|cell| !matches!(picture.at(cell), Shape::Wall(_)))
        };
        let diagonal = |side: Direction| {
            picture.size.beside(picture.size.beside(cell, side)?, side.clockwise())
        };
        let sides = Direction::ALL;
        Self {
            material,
            is_flat: palette.theme != Theme::Garden || palette.shades(material),
            is_border: wall == Wall::Border,
            ends: sides.map(|side| picture.size.beside(cell, side).is_some_and(is_other)),
            inner_corners: sides.map(|side| diagonal(side).is_some_and(is_other)),
            round_corners: sides
                .map(|side| material.is_round && is_open(side) && is_open(side.clockwise())),
        }
    }

    /// `None` where a corner is rounded off.
    pub(super) fn paint(&self, dot: Dot) -> Option<Paint> {
        let is_cut =
            |side: Direction| self.round_corners[side as usize] && dot.is_rounded_off(side);
        if !self.is_flat && Direction::ALL.into_iter().any(is_cut) {
            return None;
        }
        let width = if dot.size >= 10 { 4 } else { 2 };
        let is_along = |side: Direction| self.ends[side as usize] && dot.gap_to(side) < width;
        let is_round_corner = |side: Direction| {
            self.round_corners[side as usize] && dot.gap_to_corner(side) < dot.rounding() + width
        };
        let is_inner_corner = |side: Direction| {
            let gap = dot.gap_to(side).max(dot.gap_to(side.clockwise()));
            self.inner_corners[side as usize] && gap < width
        };
        let is_near = |side| is_along(side) || is_round_corner(side) || is_inner_corner(side);
        let paint = match self.material.edge {
            Edge::AllRound(edge) if Direction::ALL.into_iter().any(is_near) => edge,
            Edge::Top(edge)
                if is_along(Direction::Up)
                    || is_round_corner(Direction::Up)
                    || is_round_corner(Direction::Left) =>
            {
                edge
            }
            _ => self.material.fill,
        };
        // A shadow at the foot makes it stand up from the ground.
        let is_foot = self.ends[Direction::Down as usize] && dot.gap_to(Direction::Down) == 0;
        let has_foot =
            !self.is_flat && !self.is_border && dot.size >= 8 && dot.size.is_multiple_of(4);
        Some(if is_foot && has_foot { paint.mixed(BLACK, 35) } else { paint })
    }
}

/// A character that lies wholly in walls, with their texture.
pub(super) fn textured(painter: &Painter, wall: Wall, glyph: Glyph, dot: Dot) -> Option<Glyph> {
    let palette = painter.palette;
    let material = palette.material(wall);
    if palette.shades(material) {
        let symbol = if palette.depth == Depth::None && matches!(wall, Wall::Second(_)) {
            '░'
        } else {
            '▒'
        };
        return Some(Glyph::new(symbol, glyph.ink, palette.ground[0]));
    }
    if dot.size == 2
        || material.texture.is_empty()
        || glyph != Glyph::new(' ', glyph.ink, material.fill)
    {
        return None;
    }
    let (column, row) = dot.character();
    let line = material.texture[row % material.texture.len()];
    let symbol = line.chars().nth(column % line.chars().count())?;
    Some(Glyph::new(symbol, material.grain, material.fill))
}
