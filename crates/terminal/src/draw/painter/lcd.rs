//! The `lcd` theme: square pixels only, and a snake of segments with a link between each two.

use tanchi_rules::Direction;

use super::{Dot, Painter, shapes, snake};
use crate::draw::colour::{BLACK, Paint};
use crate::draw::picture::{Joins, Shape};

/// The pixel that begins with `dot`. `None` leaves the ground.
pub(super) fn paint(painter: &Painter, shape: Shape, dot: Dot) -> Option<Paint> {
    let (own, pixel) = (painter.palette.paint_of(shape), dot.pixel());
    let body = |seat: usize, joins| {
        let link = painter.palette.snakes[seat].band;
        is_segment(pixel).then_some(own).or(is_link(pixel, joins).then_some(link))
    };
    match shape {
        // Even where it is off, a segment shows faintly.
        Shape::Floor => is_segment(pixel).then(|| own.tinted(BLACK, 4)),
        Shape::Body { seat, joins, .. } => body(seat, joins),
        Shape::Tail { seat, joins } => body(seat, [Some(joins), None]),
        Shape::Head { looking, .. } => {
            (pixel.size <= 4 || !snake::is_eye(dot, looking)).then_some(own)
        }
        Shape::Food if pixel.size > 2 => {
            let corners =
                Direction::ALL.map(|side| pixel.gap_to(side) + pixel.gap_to(side.clockwise()));
            corners.iter().all(|&gap| gap >= (pixel.size - 1) / 2).then_some(own)
        }
        Shape::Wall(_) => {
            let along = (pixel.cell.x + pixel.cell.y) * pixel.size + pixel.x + pixel.y;
            Some(if along.is_multiple_of(2) { own } else { own.tinted(BLACK, 25) })
        }
        _ => shapes::paint(painter, shape, dot),
    }
}

fn is_segment(pixel: Dot) -> bool {
    pixel.gap_to(Direction::Up) > 0 && pixel.gap_to(Direction::Right) > 0
}

/// A link is narrower than a segment, where there are pixels enough.
fn is_link(pixel: Dot, joins: Joins) -> bool {
    let inset = u16::from(pixel.size >= 4);
    [(Direction::Up, Direction::Right), (Direction::Right, Direction::Up)].into_iter().any(
        |(way, across)| {
            joins.contains(&Some(way))
                && pixel.gap_to(way) == 0
                && pixel.gap_to(across) > inset
                && pixel.gap_to(across.opposite()) >= inset
        },
    )
}
