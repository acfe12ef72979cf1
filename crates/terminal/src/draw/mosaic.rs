//! Eight square dots, two across and four down, as the one character that is most like them.

use ratatui_core::buffer::Cell;
use ratatui_core::style::Modifier;

use super::colour::{Depth, Paint};

/// The dots of one character, in reading order.
pub(super) type Dots = [Paint; 8];

/// Block characters and the dots that they ink, the first dot in the lowest bit. Swapping ink and
/// paper gives the rest. Many fonts leave a gap above a block, so these are the ones that stand on
/// the foot of a character. Of two that fit equally well, the earlier is taken.
pub(super) const BLOCKS: [(char, u8); 10] = [
    (' ', 0),
    ('▟', 0b11_11_10_10),
    ('▙', 0b11_11_01_01),
    ('▖', 0b01_01_00_00),
    ('▗', 0b10_10_00_00),
    ('▄', 0b11_11_00_00),
    ('▆', 0b11_11_11_00),
    ('▂', 0b11_00_00_00),
    ('▌', 0b01_01_01_01),
    ('▚', 0b10_10_01_01),
];

/// The bit that each dot has in a Braille character.
const BRAILLE: [u8; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/// One character in two colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glyph {
    pub(super) symbol: char,
    pub(super) ink: Paint,
    pub(super) paper: Paint,
    pub(super) weight: Modifier,
}

impl Glyph {
    pub(super) fn new(symbol: char, ink: Paint, paper: Paint) -> Self {
        Self { symbol, ink, paper, weight: Modifier::empty() }
    }

    /// A quiet character, even where no colour can make it so.
    pub(super) fn faint(symbol: char, ink: Paint, paper: Paint, depth: Depth) -> Self {
        Self { symbol, ink, paper, weight: depth.faintness() }
    }

    /// Many fonts leave a gap round a full block, and none round a coloured space.
    pub(super) fn solid(paint: Paint) -> Self {
        Self::new(' ', paint, paint)
    }

    /// The block that is most like `dots`, in their two commonest colours.
    pub(super) fn of_blocks(dots: &Dots, depth: Depth) -> Self {
        let (top, foot) = (dots[0], dots[7]);
        // Nearly every character is two plain halves, and needs no search.
        if *dots == [top, top, top, top, foot, foot, foot, foot] {
            let is_solid = top.at(depth) == foot.at(depth);
            return if is_solid { Self::solid(top) } else { Self::new('▄', foot, top) };
        }
        let Some([most, next]) = commonest(dots, depth) else { return Self::solid(dots[0]) };
        let choices = BLOCKS.iter().flat_map(|&block| [(block, next, most), (block, most, next)]);
        let wrong_dots = |&((_, inked), ink, paper): &((char, u8), Share, Share)| {
            (ink.dots & !inked | paper.dots & inked).count_ones()
        };
        choices.min_by_key(wrong_dots).map_or(Self::solid(most.paint), |(block, ink, paper)| {
            Self::new(block.0, ink.paint, paper.paint)
        })
    }

    /// `dots` in Braille, which is narrow in every terminal. Braille is too faint to show a thing
    /// by, so the thing is the paper, and `ground` is dotted over it.
    pub(super) fn of_braille(dots: &Dots, depth: Depth, ground: Paint) -> Self {
        let Some([most, next]) = commonest(dots, depth) else { return Self::solid(dots[0]) };
        let (ink, paper) = if most.paint == ground { (most, next) } else { (next, most) };
        Self::new(braille(ink.dots), ink.paint, paper.paint)
    }

    pub(super) fn is_solid(self) -> bool {
        self.symbol == ' '
    }

    pub(super) fn put(self, cell: &mut Cell, depth: Depth) {
        let ink = if self.is_solid() { self.paper } else { self.ink };
        cell.set_char(self.symbol);
        // In 16 colours, many terminals show bold black as grey.
        let would_fade = depth == Depth::Sixteen && !ink.is_light();
        let weight = if would_fade { self.weight - Modifier::BOLD } else { self.weight };
        (cell.fg, cell.bg, cell.modifier) = (ink.at(depth), self.paper.at(depth), weight);
    }
}

/// The Braille character with these dots, the first in the lowest bit.
pub(super) fn braille(dots: u8) -> char {
    let bits = (0..8).filter(|dot| dots >> dot & 1 == 1).map(|dot| u32::from(BRAILLE[dot]));
    char::from_u32(0x2800 + bits.sum::<u32>()).unwrap_or(' ')
}

/// A colour, and the dots that have it.
#[derive(Clone, Copy)]
struct Share {
    paint: Paint,
    dots: u8,
}

/// The two commonest colours of those that the terminal can tell apart, or `None` if there is one.
fn commonest(dots: &Dots, depth: Depth) -> Option<[Share; 2]> {
    if dots.iter().all(|&dot| dot == dots[0]) {
        return None;
    }
    let colours = dots.map(|dot| dot.at(depth));
    let shares: [Share; 8] = std::array::from_fn(|at| Share {
        paint: dots[at],
        dots: (0..8).map(|dot| u8::from(colours[dot] == colours[at]) << dot).sum(),
    });
    let largest_outside = |taken: u8| {
        let others = shares.into_iter().filter(|share| share.dots != taken);
        others.min_by_key(|share| share.dots.count_zeros())
    };
    let most = largest_outside(0)?;
    Some([most, largest_outside(most.dots)?])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::colour::{BLACK, WHITE, paint};

    fn dots(picture: &str) -> Dots {
        let paints = picture.chars().filter(|&dot| dot != ' ').map(|dot| match dot {
            '#' => WHITE,
            'r' => paint(0xff0000, 9),
            _ => BLACK,
        });
        paints.collect::<Vec<_>>().try_into().unwrap()
    }

    #[test]
    fn a_shape_is_a_block_or_a_block_in_reverse() {
        let glyph = |picture| Glyph::of_blocks(&dots(picture), Depth::True);
        assert_eq!(glyph(".. ## ## ##"), Glyph::new('▆', WHITE, BLACK));
        assert_eq!(glyph("## ## .# .#"), Glyph::new('▖', BLACK, WHITE));
    }

    #[test]
    fn a_third_colour_gives_way_unless_the_terminal_shows_it_as_one_of_the_two() {
        let glyph = |depth| Glyph::of_blocks(&dots("## ## rr .."), depth).symbol;
        assert_eq!([Depth::True, Depth::None].map(glyph), ['▄', '▂']);
    }
}
