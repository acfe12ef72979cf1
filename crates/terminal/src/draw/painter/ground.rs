//! The ground: its tints, the grid, what is strewn on it, and the arrows where a board wraps.

use tanchi_app::Theme;
use tanchi_rules::{Cell, Direction};

use super::{Dot, Painter};
use crate::draw::colour::{Depth, Paint, WHITE};
use crate::draw::mosaic::Glyph;
use crate::draw::palette::Palette;
use crate::draw::picture::{Picture, Shape};

/// How many percent of a wall's halo the ground beside it takes.
pub(in crate::draw) const HALO: u16 = 18;
/// How many percent paler the ground is where it is lit at night.
const LAMPLIGHT: u16 = 12;
/// How many percent of a snake's colour the ground takes where its bot has marked it.
const MARKED: u16 = 30;
/// A piece of litter stirs once in so many steps, so that few of them change in any one step.
const STIRRING_STEPS: u64 = 160;

/// The ground of every cell, in reading order.
pub(super) fn lay(picture: &Picture, palette: &Palette) -> Vec<Paint> {
    let size = picture.size;
    let shades =
        palette.ground.map(|it| if picture.is_night { it.tinted(WHITE, LAMPLIGHT) } else { it });
    let chequer = |cell: Cell| shades[usize::from((cell.x + cell.y) % 2)];
    let mut grounds: Vec<Paint> = size.cells().map(chequer).collect();
    for cell in size.cells() {
        match picture.at(cell) {
            Shape::Gap => grounds[size.index(cell)] = palette.paper,
            Shape::Wall(wall) if let Some(halo) = palette.material(wall).halo => {
                let tinted = palette.ground[0].tinted(halo, HALO);
                let beside = Direction::ALL.into_iter().filter_map(|way| size.beside(cell, way));
                for cell in beside.chain([cell]).filter(|&cell| picture.at(cell) != Shape::Gap) {
                    grounds[size.index(cell)] = tinted;
                }
            }
            _ => {}
        }
    }
    for &(cell, seat) in &picture.marks {
        grounds[size.index(cell)] = palette.ground[0].mixed(palette.snakes[seat].body, MARKED);
    }
    grounds
}

/// The grid, where this dot is part of it.
pub(super) fn grid(painter: &Painter, dot: Dot) -> Option<Paint> {
    if !painter.look.grid {
        return None;
    }
    // Neither square pixels nor cells that share a row of characters have room for a finer line.
    let width = if painter.palette.theme == Theme::Lcd { 2 } else { 1 + dot.size / 2 % 2 };
    let is_line = match dot.size {
        _ if painter.picture.at(dot.cell) != Shape::Floor => false,
        _ if painter.palette.depth == Depth::None => false,
        2 => dot.parity() == 1,
        4 => false,
        _ => dot.gap_to(Direction::Right).min(dot.gap_to(Direction::Down)) < width,
    };
    is_line.then_some(painter.palette.grid)
}

/// A character of bare ground, with whatever is written there.
pub(super) fn marked(painter: &Painter, glyph: Glyph, upper: Dot, lower: Dot) -> Option<Glyph> {
    let Painter { picture, palette, look, .. } = painter;
    let faint = |symbol, ink| Glyph::faint(symbol, ink, painter.ground(upper.cell), palette.depth);
    let place = upper.place_in_mark().filter(|_| upper.cell == lower.cell);
    if let Some(way) = picture.way_out(upper.cell) {
        let arrow = match way {
            Direction::Up => '^',
            Direction::Right => '>',
            Direction::Down => 'v',
            Direction::Left => '<',
        };
        let is_outer = place == Some(usize::from(way == Direction::Right && upper.size != 6));
        return is_outer.then(|| faint(arrow, palette.scheme.gap));
    }
    if picture.at(upper.cell) == Shape::Gap {
        return None;
    }
    if look.grid {
        let has_no_lines = upper.size == 4 || palette.depth == Depth::None;
        return (has_no_lines && place == Some(1)).then(|| faint('.', palette.grid));
    }
    // Where a cell is half a character, a mark would be as large as the food.
    if upper.size == 2 || (upper.cell != lower.cell && !glyph.is_solid()) {
        return None;
    }
    litter(painter, upper).map(|symbol| faint(symbol, palette.land.litter.ink))
}

fn litter(painter: &Painter, dot: Dot) -> Option<char> {
    let litter = &painter.palette.land.litter;
    let chance = scramble(dot.character());
    // A larger cell has more characters, and would be crowded at the same rate.
    let rarity = litter.rarity * u32::from(dot.size + 4) / 8;
    if litter.kinds.is_empty() || !chance.is_multiple_of(rarity) {
        return None;
    }
    let steps = if painter.look.reduced_motion { 0 } else { painter.picture.steps };
    let stirs = (steps + u64::from(chance >> 16)) / STIRRING_STEPS;
    Some(litter.kinds[(chance / rarity) as usize % litter.kinds.len()][(stirs % 2) as usize])
}

/// A number that looks random, and is always the same for one place.
fn scramble((column, row): (usize, usize)) -> u32 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    let bits = stir(stir((row << 12 | column) as u32 + 1));
    bits ^ bits >> 16
}
