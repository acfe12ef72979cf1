//! All that lies or moves on the ground: its shape, and the mark that is written on it.

use ratatui_core::style::Modifier;
use tanchi_app::{Pattern, Theme};

use super::{Dot, Painter, fittings, snake};
use crate::draw::colour::{Depth, Paint, WHITE};
use crate::draw::fittings::Fitting;
use crate::draw::glyphs;
use crate::draw::mosaic::Glyph;
use crate::draw::picture::Shape;
use crate::draw::sprites::{CRACKER, MOTH, SKULL, Sprite};

/// How many percent of the food's colour the ground under it takes.
const GLOW: u16 = 16;

/// A whole cell as one colour, where it is half a character. `None` leaves the ground.
pub(super) fn speck(painter: &Painter, shape: Shape, dot: Dot) -> Option<Paint> {
    let palette = painter.palette;
    let is_dash = dot.parity() == 0;
    match shape {
        // A broken line, so that it can't be taken for a wall.
        Shape::Floor | Shape::Gap => {
            painter.picture.way_out(dot.cell).filter(|_| is_dash).map(|_| palette.ghost)
        }
        Shape::Threat => Some(threatened(painter, dot).or_basic(1)),
        Shape::Fitting(Fitting::Mark) => {
            Some(painter.ground(dot.cell).mixed(palette.paint_of(shape), 50))
        }
        Shape::Hollow { .. } | Shape::Wake(_) => Some(trace(painter, shape, dot)),
        Shape::Dark if dots_the_dark(painter) => None,
        Shape::Marked(_) if palette.depth == Depth::True => None,
        Shape::Hint | Shape::Marked(_) => is_dash.then_some(palette.ghost),
        Shape::Body { seat, pattern, .. } => {
            let is_segmented = palette.theme == Theme::Lcd && pattern == Pattern::Plain;
            let pattern = if is_segmented { Pattern::Stripes } else { pattern };
            Some(snake::skin(&palette.snakes[seat], pattern, dot))
        }
        _ => Some(palette.paint_of(shape)),
    }
}

/// A portal's number, in a character that it shares only with bare ground. That hides which half it
/// is in, so it is only for where portals have no colours of their own.
pub(super) fn numbered_speck(painter: &Painter, shape: Shape) -> Option<Glyph> {
    let Shape::Portal { group, .. } = shape else { return None };
    let palette = painter.palette;
    (palette.depth == Depth::None || palette.theme == Theme::Lcd)
        .then(|| Glyph::new(glyphs::digit(group), palette.portal(group), palette.ground[0]))
}

/// One dot of a shape. `None` leaves the ground.
pub(super) fn paint(painter: &Painter, shape: Shape, dot: Dot) -> Option<Paint> {
    let palette = painter.palette;
    let own = palette.paint_of(shape);
    let is_own = match shape {
        Shape::Floor | Shape::Gap | Shape::Hint | Shape::Exit { .. } | Shape::Problem => false,
        Shape::Wake(_) | Shape::Marked(_) => false,
        Shape::Food | Shape::Moth if dot.size == 4 => false,
        Shape::Moth => return of_sprite(painter, &MOTH, own, dot),
        Shape::Cracker(None) if dot.size >= 6 => return of_sprite(painter, &CRACKER, own, dot),
        Shape::Fitting(fitting) => return fittings::paint(painter, fitting, dot),
        Shape::Threat | Shape::Bang => return Some(threatened(painter, dot)),
        Shape::Dark => return Some(own).filter(|_| !dots_the_dark(painter)),
        Shape::Food => return of_sprite(painter, &palette.land.dish.large, own, dot),
        Shape::Poison if dot.size >= 8 => return of_sprite(painter, &SKULL, own, dot),
        Shape::Body { seat, pattern, joins } => {
            return snake::is_in_body(dot, joins)
                .then(|| snake::skin(&palette.snakes[seat], pattern, dot));
        }
        Shape::Tail { seat, joins } => {
            return snake::is_in_body(dot, [Some(joins); 2]).then_some(palette.snakes[seat].band);
        }
        Shape::Hollow { .. } => snake::is_in_hoop(dot),
        Shape::Head { heading, looking, .. } => snake::is_in_head(dot, heading, looking),
        Shape::Ghost => palette.depth != Depth::None && snake::is_in_body(dot, [None; 2]),
        Shape::Portal { .. } | Shape::Bonus(_) | Shape::Poison => dot.size < 8 || dot.is_in_disc(),
        Shape::Gate { .. } => true,
        Shape::Unripe(_) | Shape::Skin { .. } => dot.size < 8 || dot.is_in_disc(),
        Shape::Wall(_) | Shape::Cracker(_) | Shape::Crash => true,
    };
    is_own.then_some(own)
}

/// What does no harm and has no room for a shape is a faint tint, or bare with few colours.
fn trace(painter: &Painter, shape: Shape, dot: Dot) -> Paint {
    painter.ground(dot.cell).tinted(painter.palette.paint_of(shape), 28)
}

fn threatened(painter: &Painter, dot: Dot) -> Paint {
    painter.ground(dot.cell).tinted(painter.palette.scheme.danger, 35)
}

/// With few colours the ground is as black as the night, which is then dotted instead.
fn dots_the_dark(painter: &Painter) -> bool {
    matches!(painter.palette.depth, Depth::None | Depth::Sixteen)
}

/// A character that is dark all over, if the dark is dotted.
pub(super) fn dotted_dark(painter: &Painter, dot: Dot) -> Option<Glyph> {
    let (palette, ground) = (painter.palette, painter.ground(dot.cell));
    dots_the_dark(painter).then(|| Glyph::faint(':', palette.grid, ground, palette.depth))
}

fn of_sprite(painter: &Painter, sprite: &Sprite, own: Paint, dot: Dot) -> Option<Paint> {
    match sprite.at(dot.x, dot.y, dot.size)? {
        '#' => Some(own),
        'o' if painter.palette.theme == Theme::Lcd => Some(own),
        'o' => Some(own.mixed(WHITE, 60)),
        'v' => Some(painter.palette.garnish),
        _ => None,
    }
}

/// A character that lies wholly in the cell of `shape`, with its share of the shape's mark.
pub(super) fn marked(painter: &Painter, shape: Shape, glyph: Glyph, dot: Dot) -> Option<Glyph> {
    let palette = painter.palette;
    let (own, ground) = (palette.paint_of(shape), painter.ground(dot.cell));
    let bold = |symbol, ink, paper| Glyph { symbol, ink, paper, weight: Modifier::BOLD };
    if let Shape::Head { looking, .. } = shape {
        return snake::written_eye(dot, looking).map(|eye| bold(eye, ground, own));
    }
    let place = dot.place_in_mark()?;
    let symbol = glyphs::mark(shape).map(|mark| mark[place]);
    match shape {
        Shape::Food => {
            let dish = &palette.land.dish;
            let ink = if dish.has_leaf && place == 1 { palette.garnish } else { own };
            // A character is small for the thing that the eye hunts for, so it has a glow.
            (dot.size == 4).then(|| bold(dish.small[place], ink, ground.tinted(own, GLOW)))
        }
        // A mark on the edge of a body would close the seam there.
        Shape::Body { seat, .. } | Shape::Tail { seat, .. } => {
            let symbol = symbol.or(palette.snakes[seat].coat.map(|coat| coat.mark));
            let has_room = glyph.is_solid() && glyph.paper != ground && place == 0;
            symbol.filter(|_| has_room).map(|symbol| Glyph::new(symbol, ground, glyph.paper))
        }
        Shape::Poison if dot.size >= 8 => None,
        Shape::Moth => {
            symbol.filter(|_| dot.size == 4).map(|it| bold(it, own, ground.tinted(own, GLOW)))
        }
        Shape::Cracker(None) if dot.size >= 6 => None,
        Shape::Fitting(fitting) => Some(fittings::marked(painter, fitting, place, dot)),
        Shape::Threat | Shape::Bang => Some(bold(symbol?, own, threatened(painter, dot))),
        Shape::Dark => dotted_dark(painter, dot).filter(|_| place == 0),
        Shape::Ghost if palette.depth == Depth::None => Some(Glyph::new('░', own, ground)),
        Shape::Hollow { .. } => {
            symbol.filter(|_| dot.size < 8).map(|it| Glyph::new(it, own, ground))
        }
        Shape::Hint | Shape::Wake(_) => Some(Glyph::new(symbol?, palette.food, ground)),
        Shape::Exit { .. } | Shape::Marked(_) | Shape::Problem => Some(bold(symbol?, own, ground)),
        // A large portal is an arch, with its mark in the doorway.
        Shape::Portal { .. } if dot.size >= 8 => Some(bold(symbol?, own, ground)),
        Shape::Unripe(_) | Shape::Gate { .. } => Some(bold(symbol?, palette.ink_on(own), own)),
        Shape::Crash | Shape::Cracker(_) => Some(bold(symbol?, WHITE, own)),
        _ => Some(Glyph::new(symbol?, ground, own)),
    }
}
