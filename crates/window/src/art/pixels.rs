//! Pictures and figures made of square pixels, for the `lcd` theme.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::ink::Ink;

/// The pixels in a sprite's side.
pub(crate) const SIDE: usize = 5;

/// A small picture, as a bit for each pixel of each row. One that has a front faces right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprite([u8; SIDE]);

const FIGURES: [(char, Sprite); 17] = [
    ('0', Sprite::new(".###. .#.#. .#.#. .#.#. .###.")),
    ('1', Sprite::new("..#.. .##.. ..#.. ..#.. .###.")),
    ('2', Sprite::new(".###. ...#. .###. .#... .###.")),
    ('3', Sprite::new(".###. ...#. .###. ...#. .###.")),
    ('4', Sprite::new(".#.#. .#.#. .###. ...#. ...#.")),
    ('5', Sprite::new(".###. .#... .###. ...#. .###.")),
    ('6', Sprite::new(".###. .#... .###. .#.#. .###.")),
    ('7', Sprite::new(".###. ...#. ...#. ..#.. ..#..")),
    ('8', Sprite::new(".###. .#.#. .###. .#.#. .###.")),
    ('9', Sprite::new(".###. .#.#. .###. ...#. .###.")),
    (':', Sprite::new("..... ..#.. ..... ..#.. .....")),
    ('/', Sprite::new("...#. ...#. ..#.. .#... .#...")),
    ('+', Sprite::new("..... ..#.. .###. ..#.. .....")),
    ('-', Sprite::new("..... ..... .###. ..... .....")),
    ('×', Sprite::new("..... .#.#. ..#.. .#.#. .....")),
    (',', Sprite::new("..... ..... ..... ..#.. .##..")),
    (' ', Sprite::new("..... ..... ..... ..... .....")),
];

impl Sprite {
    /// Reads rows of `#` and `.`, with a space between one row and the next.
    pub(crate) const fn new(picture: &str) -> Self {
        let (picture, mut rows, mut place) = (picture.as_bytes(), [0; SIDE], 0);
        while place < picture.len() {
            if picture[place] == b'#' {
                rows[place / (SIDE + 1)] |= 1 << (place % (SIDE + 1));
            }
            place += 1;
        }
        Self(rows)
    }

    /// Gives `light` two corners of each rectangle: as few as its runs and repeated rows allow.
    pub(crate) fn blocks(self, mut light: impl FnMut(Vec2, Vec2)) {
        let mut top = 0.0;
        for alike in self.0.chunk_by(|one, other| one == other) {
            let (bottom, mut bits) = (top + alike.len() as f32, alike[0]);
            while bits != 0 {
                let left = bits.trailing_zeros();
                let right = left + (bits >> left).trailing_ones();
                light(vec2(left as f32, top), vec2(right as f32, bottom));
                bits &= u8::MAX << right;
            }
            top = bottom;
        }
    }

    pub(crate) fn figure(character: char) -> Option<Self> {
        FIGURES.iter().find(|(known, _)| *known == character).map(|&(_, sprite)| sprite)
    }
}

/// Where a sprite goes on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Socket {
    pub(crate) centre: Pos2,
    /// What one pixel to the sprite's right is on the screen.
    pub(crate) right: Vec2,
}

impl Socket {
    /// Lights the pixels from one corner to another, counted from the sprite's top left.
    pub(crate) fn block(self, ink: &mut Ink, from: Vec2, to: Vec2, colour: Color32) {
        let pixel = ink.pixel();
        let [from, to] = [from, to].map(|corner| {
            let own = corner - Vec2::splat(SIDE as f32 / 2.0);
            let at = self.centre + self.right * own.x - self.right.rot90() * own.y;
            // The nudge makes an edge that is half way round the same way in every cell.
            (at / pixel + Vec2::splat(0.05)).round() * pixel
        });
        ink.block(Rect::from_two_pos(from, to), colour);
    }

    pub(crate) fn sprite(self, ink: &mut Ink, sprite: Sprite, colour: Color32) {
        sprite.blocks(|from, to| self.block(ink, from, to, colour));
    }
}

/// Writes a number as large as fits in `room`. Returns where it went, or `None` without writing
/// anything if the text has more in it than figures.
pub(crate) fn figures(
    painter: &Painter,
    text: &str,
    room: Rect,
    align: Align2,
    colour: Color32,
) -> Option<Rect> {
    const ADVANCE: f32 = 4.0;
    let sprites: Vec<Sprite> = text.chars().map(Sprite::figure).collect::<Option<_>>()?;
    let (size, scale) =
        (vec2(ADVANCE * sprites.len() as f32 - 1.0, SIDE as f32), painter.pixels_per_point());
    let pitch = ((room.size() / size).min_elem() * scale).floor().max(1.0) / scale;
    let rect = align.align_size_within_rect(size * pitch, room);
    Ink::paint(painter, |ink| {
        for (place, &sprite) in sprites.iter().enumerate() {
            let centre = rect.left_center() + Vec2::X * pitch * (1.5 + ADVANCE * place as f32);
            Socket { centre, right: Vec2::X * pitch }.sprite(ink, sprite, colour);
        }
    });
    Some(rect)
}
