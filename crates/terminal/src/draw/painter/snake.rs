//! Snakes. A body keeps to the lower left of its cells and reaches up or right only where it goes
//! on that way, so a seam of ground always runs between two coils.

use tanchi_app::Pattern;
use tanchi_rules::Direction;

use super::Dot;
use crate::draw::colour::Paint;
use crate::draw::palette::SnakePaints;
use crate::draw::picture::Joins;

/// The colour of a whole cell of body. Each pattern has its own rhythm of dark bands.
pub(super) fn skin(paints: &SnakePaints, pattern: Pattern, dot: Dot) -> Paint {
    let along = usize::from(dot.cell.x + dot.cell.y);
    if let Some(coat) = paints.coat {
        return coat.rhythm[along % coat.rhythm.len()];
    }
    let rhythm: &[u8] = match pattern {
        Pattern::Plain => b".",
        Pattern::Stripes | Pattern::Boss(_) => b"#.",
        Pattern::Dots => b"#..",
        Pattern::Chevrons => b"##..",
        Pattern::Diamonds => b"#.#...",
        Pattern::Line => b"#....",
    };
    match rhythm[along % rhythm.len()] {
        b'#' => paints.band,
        _ => paints.body,
    }
}

pub(super) fn is_in_body(dot: Dot, joins: Joins) -> bool {
    let goes = |side| joins.contains(&Some(side));
    let seam = if dot.size == 4 { 1 } else { 2 };
    let size = dot.size - seam;
    match (dot.y.checked_sub(seam), dot.x < size) {
        (None, true) => goes(Direction::Up),
        (Some(_), false) => goes(Direction::Right),
        (None, false) => false,
        (Some(y), true) => {
            let dot = Dot { y, size, ..dot };
            let is_cut = |side: Direction| {
                !goes(side) && !goes(side.clockwise()) && dot.is_rounded_off(side)
            };
            match joins {
                [Some(forward), None] => is_in_tail(dot, forward),
                _ => size == 3 || !Direction::ALL.into_iter().any(is_cut),
            }
        }
    }
}

/// A gap is an open hoop where there is room for one, and otherwise only a mark.
pub(super) fn is_in_hoop(dot: Dot) -> bool {
    let pixel = dot.pixel();
    let is_rim = Direction::ALL.into_iter().any(|side| pixel.gap_to(side) == 0);
    dot.size >= 8 && is_rim && (pixel.x + pixel.y).is_multiple_of(2)
}

/// A tail narrows away from the rest of the snake.
fn is_in_tail(dot: Dot, forward: Direction) -> bool {
    let side = forward.clockwise();
    match (dot.size, forward) {
        // Three dots can be trimmed only by the seam.
        (3, Direction::Right) => dot.x == 2 || dot.y > 0,
        (3, Direction::Up) => dot.x < 2 || dot.y == 0,
        (3, _) => true,
        _ => {
            let from_side = dot.gap_to(side).min(dot.gap_to(side.opposite()));
            dot.gap_to(forward) < dot.size / 2 + 2 * from_side
        }
    }
}

/// A head fills its cell, so it is wider than the body. The ground shows through the eyes of a
/// large one.
pub(super) fn is_in_head(dot: Dot, heading: Direction, looking: Direction) -> bool {
    let is_cut =
        [heading, heading.opposite().clockwise()].iter().any(|&side| dot.gap_to_corner(side) == 0);
    match dot.size {
        ..8 => true,
        8..10 => !is_cut,
        10.. => !is_cut && !is_eye(dot, looking),
    }
}

pub(super) fn is_eye(dot: Dot, looking: Direction) -> bool {
    let (pixel, side) = (dot.pixel(), looking.clockwise());
    pixel.gap_to(looking) == 1 && pixel.gap_to(side).min(pixel.gap_to(side.opposite())) == 1
}

/// The eye in the character that begins with this dot, at the sizes where eyes are written.
pub(super) fn written_eye(dot: Dot, looking: Direction) -> Option<char> {
    match (dot.size, looking, dot.x / 2, dot.y / 4) {
        (4, Direction::Up, ..) | (6, Direction::Up, 0 | 2, _) => Some('°'),
        (4, Direction::Down, ..) | (6, Direction::Down, 0 | 2, _) => Some('.'),
        (4 | 6, Direction::Left, 0, _)
        | (6, Direction::Right, 2, _)
        | (4, Direction::Right, 1, _) => Some(':'),
        (8, Direction::Up, 1 | 2, 0)
        | (8, Direction::Down, 1 | 2, 1)
        | (8, Direction::Left, 1, _)
        | (8, Direction::Right, 2, _) => Some('•'),
        _ => None,
    }
}
