//! Paints keys, crates, shields and currents.

use ratatui_core::style::Modifier;
use tanchi_app::Theme;
use tanchi_rules::Direction;

use super::{Dot, Painter};
use crate::draw::colour::{BLACK, Depth, Paint, WHITE};
use crate::draw::fittings::Fitting;
use crate::draw::mosaic::Glyph;
use crate::draw::picture::Shape;

/// One dot of a fitting. `None` leaves the ground.
pub(super) fn paint(painter: &Painter, fitting: Fitting, dot: Dot) -> Option<Paint> {
    let own = painter.palette.paint_of(Shape::Fitting(fitting));
    let is_rim = |side: Direction| dot.pixel().gap_to(side) == 0;
    match fitting {
        Fitting::Key(_) | Fitting::Inlet(_) => None,
        Fitting::Mark | Fitting::Current(_) => Some(wash(painter, own, dot)),
        Fitting::Shield(open) if dot.size >= 8 => open.others().iter().any(is_rim).then_some(own),
        Fitting::Crate if dot.size >= 8 && Direction::ALL.into_iter().any(is_rim) => {
            Some(own.tinted(BLACK, 25))
        }
        Fitting::Lock(_) | Fitting::Crate | Fitting::Shield(_) => Some(own),
    }
}

/// The ground with a little of a colour in it, where there are shades enough.
fn wash(painter: &Painter, colour: Paint, dot: Dot) -> Paint {
    painter.ground(dot.cell).tinted(colour, 28)
}

/// The character at `place` in the mark of a fitting.
pub(super) fn marked(painter: &Painter, fitting: Fitting, place: usize, dot: Dot) -> Glyph {
    let palette = painter.palette;
    let (own, ground) = (palette.paint_of(Shape::Fitting(fitting)), painter.ground(dot.cell));
    let has_hues = palette.theme != Theme::Lcd && palette.depth != Depth::None;
    let (ink, paper) = match fitting {
        Fitting::Key(_) | Fitting::Inlet(_) => (own, ground),
        Fitting::Mark | Fitting::Current(_) => (own, wash(painter, own, dot)),
        Fitting::Shield(_) if dot.size >= 8 => (palette.food, ground),
        Fitting::Shield(_) if has_hues => (palette.food, own),
        Fitting::Lock(_) | Fitting::Crate | Fitting::Shield(_) if palette.depth == Depth::None => {
            (ground, own)
        }
        Fitting::Lock(_) | Fitting::Crate | Fitting::Shield(_) => {
            (if own.is_light() { BLACK } else { WHITE }, own)
        }
    };
    Glyph { symbol: fitting.mark()[place], ink, paper, weight: Modifier::BOLD }
}
