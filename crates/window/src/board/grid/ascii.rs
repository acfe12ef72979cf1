//! The board of `H`, `X`, `$` and `*`, in the terminal's characters.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2};

use super::signs::{Part, Sign, Signs};
use crate::art::fittings;
use crate::art::ink::Ink;
use crate::board::{Easel, FRAME, border};
use crate::fonts;

/// On cells of fewer points than this, as in a thumbnail, each character is a dot.
const LEGIBLE_CELL: f32 = 6.0;
/// Type is never larger than this, so that the font's atlas stays small.
const LARGEST_TYPE: f32 = 96.0;

pub(super) fn paint(painter: &Painter, easel: &Easel, signs: &Signs) {
    let (camera, palette) = (&easel.camera, &easel.palette);
    painter.rect_filled(border::reach(camera), 0, palette.field[0]);
    Ink::paint(painter, |ink| {
        let side = if easel.look.grid { camera.cell - 1.0 } else { (camera.cell / 14.0).ceil() };
        for at in camera.centres_in_view().filter(|_| camera.cell >= LEGIBLE_CELL) {
            let colour = if easel.look.grid { palette.field[1] } else { palette.grid };
            ink.block(Rect::from_center_size(at, Vec2::splat(side)), colour);
        }
    });
    let characters =
        super::in_view(easel, signs).map(|(at, sign)| (at, character(easel, signs, sign)));
    if camera.cell < LEGIBLE_CELL {
        let dot = |at| Rect::from_center_size(at, Vec2::splat(camera.cell));
        return Ink::paint(painter, |ink| {
            characters.for_each(|(at, (_, colour))| ink.block(dot(at), colour))
        });
    }
    write(painter, (camera.cell * 1.05).min(LARGEST_TYPE), characters);
    write(painter, (camera.cell * 0.55).min(LARGEST_TYPE), plates(easel, signs));
    if !signs.wraps {
        let star = |at| (at, ('*', palette.wall[0]));
        write(painter, 1.4 * FRAME, fence(camera.board.expand(FRAME / 2.0 - 0.5)).map(star));
    }
}

fn character(easel: &Easel, signs: &Signs, sign: Sign) -> (char, Color32) {
    let palette = &easel.palette;
    match sign {
        Sign::Wall(_) | Sign::Brick => ('*', palette.wall[0]),
        Sign::Portal(group) => (char::from(b'0' + group % 10), palette.guide),
        Sign::Exit(_) => ('_', palette.guide),
        Sign::Unripe(number) => (char::from(b'0' + number % 10), palette.wall[0]),
        Sign::Gate { is_open: true } => ('E', palette.food.body),
        Sign::Gate { is_open: false } => ('e', palette.wall[0]),
        Sign::Hint => ('+', palette.guide),
        Sign::Ghost => ('~', palette.wall[1]),
        Sign::Food | Sign::Moth | Sign::Shield(_) => ('$', palette.food.body),
        Sign::Skin { is_cracked } => (if is_cracked { ';' } else { '=' }, palette.wall[0]),
        Sign::Cracker(fuse) => {
            (fuse.map_or('i', |steps| char::from(b'0' + steps)), palette.tint(0xFF6B6B))
        }
        Sign::Key(pair) => ('K', fittings::pair_colour(pair, palette)),
        Sign::Lock(pair) => ('P', fittings::pair_colour(pair, palette)),
        Sign::Crate => ('C', palette.tint(fittings::WOOD)),
        Sign::Mark => ('+', palette.tint(fittings::WOOD)),
        Sign::Current(way) => (arrow(easel.way(way)), palette.tint(0x6FD0FF)),
        Sign::Threat => ('^', palette.tint(0xFF6B6B)),
        Sign::Bang => ('"', palette.food.body),
        Sign::Wake(way) => (if easel.way(way).x == 0.0 { '|' } else { '-' }, palette.food.body),
        Sign::Dark => ('.', palette.wall[1]),
        Sign::Poison => ('!', palette.tint(0xFF6B6B)),
        Sign::Bonus(_) => ('%', palette.food.body),
        Sign::Crash => ('@', palette.tint(0xFF6B6B)),
        Sign::Snake(seat, part, _) => {
            let skin = palette.coat(signs.snakes[seat].0, signs.snakes[seat].1);
            let of_seat = |letters: &str| letters.chars().nth(seat).unwrap_or('?');
            match part {
                Part::Head | Part::Jaws => (of_seat("HOBCDE"), skin.mark),
                Part::Body | Part::Lump | Part::Tail => (of_seat("Xobcde"), skin.body),
                Part::Hollow => ('x', skin.body.gamma_multiply(0.6)),
                Part::Sleeper => ('h', skin.body),
            }
        }
    }
}

/// The character that points that way on the screen.
fn arrow(way: Vec2) -> char {
    match (way.x.abs() > way.y.abs(), way.x + way.y > 0.0) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => 'v',
        (false, false) => '^',
    }
}

/// A row of small walls along each closed side of each shield.
fn plates(easel: &Easel, signs: &Signs) -> impl Iterator<Item = (Pos2, (char, Color32))> {
    let shields = super::in_view(easel, signs).filter_map(move |(at, sign)| match sign {
        Sign::Shield(open) => Some(open.others().iter().map(move |side| (at, easel.way(side)))),
        _ => None,
    });
    let (half, steel) = (easel.camera.cell / 2.0, easel.palette.tint(fittings::STEEL));
    shields.flatten().flat_map(move |(at, side)| {
        [-1.0, -0.33, 0.33, 1.0]
            .map(|along| (at + (side + side.rot90() * along) * half, ('*', steel)))
    })
}

/// Sets each character with the middle of its ink on its place, since the font is proportional.
fn write(painter: &Painter, size: f32, characters: impl Iterator<Item = (Pos2, (char, Color32))>) {
    let mut laid_out = BTreeMap::new();
    for (at, (character, colour)) in characters {
        let galley = laid_out.entry(character).or_insert_with(|| {
            // An asterisk is half the height of a letter, and a wall should fill its cell.
            let size = if character == '*' { 1.4 * size } else { size };
            painter.layout_no_wrap(character.into(), fonts::bold(size), Color32::PLACEHOLDER)
        });
        painter.galley(at - galley.mesh_bounds.center().to_vec2(), galley.clone(), colour);
    }
}

/// Places all the way round a rectangle.
fn fence(rect: Rect) -> impl Iterator<Item = Pos2> {
    let corners = [rect.min, rect.right_top(), rect.max, rect.left_bottom()];
    (0..4).flat_map(move |side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let posts = (from.distance(to) / (1.4 * FRAME)).ceil();
        (0..posts as usize).map(move |post| from.lerp(to, post as f32 / posts))
    })
}
