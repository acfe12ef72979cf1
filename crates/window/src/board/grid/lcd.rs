//! A liquid-crystal screen. A cell is a sprite of five pixels by five, and one pixel between.

use eframe::egui::{Color32, Painter, Stroke, StrokeKind, Vec2, vec2};
use tanchi_app::Pattern;

use super::signs::{Part, Sign, Signs};
use crate::art::ink::Ink;
use crate::art::land::Material;
use crate::art::pen::Pen;
use crate::art::pixels::{SIDE, Socket, Sprite};
use crate::board::{Easel, FRAME, border};

const PIXELS_A_CELL: usize = SIDE + 1;
const WHOLE: Vec2 = Vec2::splat(SIDE as f32);
/// The lines between pixels show only if a pixel is this many of the screen's own.
const LINED_PIXEL: f32 = 3.5;

const WALL: Sprite = Sprite::new("##### #...# #.#.# #...# #####");
const SECOND_WALL: Sprite = Sprite::new("##### #.#.# ##.## #.#.# #####");
const BRICK: Sprite = Sprite::new("##### ..#.. ##### #...# #####");
const FOOD: Sprite = Sprite::new("..#.. .###. ##.## .###. ..#..");
const OPEN_GATE: Sprite = Sprite::new(".###. #...# #...# #...# #...#");
const SHUT_GATE: Sprite = Sprite::new(".###. #.#.# ##### #.#.# #.#.#");
const POISON: Sprite = Sprite::new("#...# .#.#. ..#.. .#.#. #...#");
const BUG: Sprite = Sprite::new("#.#.# .###. ##### .###. #.#.#");
const MOTH: [Sprite; 2] =
    [Sprite::new("##.## ##### .###. ##### #.#.#"), Sprite::new(".#.#. .###. .###. .###. ..#..")];
const SKIN: Sprite = Sprite::new(".###. ##.## #.#.# ##.## .###.");
const CRACKED_SKIN: Sprite = Sprite::new(".#.#. #...# ..#.. #...# .#.#.");
const CRACKER: Sprite = Sprite::new("...## ..#.. .###. .#.#. .###.");
const KEY: Sprite = Sprite::new("..... ###.. #.### ###.# .....");
const LOCK: Sprite = Sprite::new(".###. .#.#. ##### ##.## #####");
const CRATE: Sprite = Sprite::new("##### ##.## #.#.# ##.## #####");
const MARK: Sprite = Sprite::new("##.## #...# ..#.. #...# ##.##");
const CURRENT: Sprite = Sprite::new("..#.. ...#. ##### ...#. ..#..");
const SHIELDED: Sprite = Sprite::new("..... ..#.. .###. ..#.. .....");
const WAKE: Sprite = Sprite::new("..... ..### ..... ..### .....");
const THREAT: Sprite = Sprite::new("..#.. .#... #...# ...#. ..#..");
const BOSSES: [Sprite; 6] = [
    Sprite::new("###.# ###.# ..... #.### #.###"),
    Sprite::new(".###. ##.## #...# ##.## .###."),
    Sprite::new("#.#.# .###. ##.## .###. #.#.#"),
    Sprite::new("#.##. .#### ##### .#### #.##."),
    Sprite::new(".###. #.#.# ##.## #.#.# .###."),
    Sprite::new("#..## ##### .#### ##### #..##"),
];
const HINT: Sprite = Sprite::new("..... ..... ..#.. ..... .....");
const GHOST: Sprite = Sprite::new(".#.#. #...# ..... #...# .#.#.");
const CRASH: Sprite = Sprite::new("#.#.# .#.#. #...# .#.#. #.#.#");

pub(super) fn paint(painter: &Painter, easel: &Easel, signs: &Signs) {
    let (camera, palette) = (&easel.camera, &easel.palette);
    let pitch = camera.cell / PIXELS_A_CELL as f32;
    painter.rect_filled(border::reach(camera), 0, palette.field[0]);
    if !signs.wraps {
        let stroke = Stroke::new(FRAME * 0.4, palette.wall[1]);
        painter.rect_stroke(camera.board.expand(2.0), 0, stroke, StrokeKind::Outside);
    }
    Ink::paint(&painter.with_clip_rect(camera.window.expand(pitch)), |ink| {
        ink.block(camera.window, palette.field[1]);
        if pitch >= ink.pixel() / 2.0 {
            let gap = if easel.look.grid { palette.grid } else { palette.field[0] };
            lines(ink, easel, &[-0.5], pitch, gap);
        }
        for (centre, sign) in super::in_view(easel, signs) {
            show(ink, easel, signs, Socket { centre, right: Vec2::X * pitch }, sign);
        }
        if pitch >= LINED_PIXEL * ink.pixel() {
            let (edges, thin) = ([0.5, 1.5, 2.5, 3.5, 4.5, 5.5], ink.pixel());
            lines(ink, easel, &edges, thin, palette.field[0].gamma_multiply(0.4));
        }
    });
}

/// Lines across and down the whole view, at these distances in pixels into every cell.
fn lines(ink: &mut Ink, easel: &Easel, starts: &[f32], width: f32, colour: Color32) {
    let (camera, pixel) = (&easel.camera, ink.pixel());
    for axis in 0..2 {
        for cell in 0..=camera.extent()[axis] as usize {
            for start in starts {
                let from = camera.cell * (cell as f32 + start / PIXELS_A_CELL as f32);
                let snapped =
                    |along: f32| ((camera.board.min[axis] + along) / pixel + 0.05).round();
                let mut line = camera.window;
                (line.min[axis], line.max[axis]) =
                    (snapped(from) * pixel, snapped(from + width) * pixel);
                if line.intersects(camera.window) {
                    ink.block(line, colour);
                }
            }
        }
    }
}

fn show(ink: &mut Ink, easel: &Easel, signs: &Signs, socket: Socket, sign: Sign) {
    let palette = &easel.palette;
    let ([grey, dark], pale) = (palette.wall, palette.field[0]);
    if socket.right.x < ink.pixel() {
        return socket.block(ink, Vec2::splat(-0.5), WHOLE + Vec2::splat(0.5), dark);
    }
    let digit = |group: u8| Sprite::figure(char::from(b'0' + group % 10)).unwrap_or(HINT);
    let turned = |way| Socket { right: easel.way(way) * socket.right.x, ..socket };
    let (sprite, colour) = match sign {
        Sign::Wall(Material::First) => (WALL, grey),
        Sign::Wall(Material::Second) => (SECOND_WALL, grey),
        Sign::Brick => (BRICK, dark),
        Sign::Exit(group) => (digit(group), grey),
        Sign::Unripe(number) => (digit(number), dark),
        Sign::Gate { is_open } => (if is_open { OPEN_GATE } else { SHUT_GATE }, dark),
        Sign::Hint => (HINT, palette.guide),
        Sign::Ghost => (GHOST, palette.guide.gamma_multiply(0.6)),
        Sign::Poison => (POISON, dark),
        Sign::Moth => {
            let is_folded = !easel.look.reduced_motion && (2.0 * easel.seconds).fract() > 0.6;
            (MOTH[usize::from(is_folded)], palette.food.body)
        }
        Sign::Skin { is_cracked } => (if is_cracked { CRACKED_SKIN } else { SKIN }, grey),
        Sign::Cracker(None) => (CRACKER, dark),
        Sign::Cracker(Some(fuse)) => {
            socket.block(ink, Vec2::splat(-1.0), WHOLE + Vec2::splat(1.0), dark);
            (digit(fuse), pale)
        }
        Sign::Key(pair) | Sign::Lock(pair) => {
            // There are no colours here, so each pair but the first has its number in dots.
            for dot in (0..pair % 4).map(|dot| 2.0 * f32::from(dot)) {
                socket.block(ink, vec2(5.0, dot), vec2(6.0, dot + 1.0), dark);
            }
            (if sign == Sign::Key(pair) { KEY } else { LOCK }, dark)
        }
        Sign::Crate => (CRATE, dark),
        Sign::Mark => (MARK, grey),
        Sign::Current(way) => return turned(way).sprite(ink, CURRENT, grey),
        Sign::Shield(open) => {
            for side in open.others().iter() {
                turned(side).block(ink, vec2(4.5, -1.0), vec2(6.0, 6.0), dark);
            }
            (SHIELDED, dark)
        }
        Sign::Wake(way) => return turned(way).sprite(ink, WAKE, grey),
        Sign::Threat => (THREAT, grey),
        Sign::Bang => (CRASH, dark),
        Sign::Dark => return socket.block(ink, Vec2::ZERO, WHOLE, grey.gamma_multiply(0.7)),
        Sign::Food => {
            // It hops, as nothing else on this screen does, and so is quickly found.
            let is_up = !easel.look.reduced_motion && easel.seconds.fract() > 0.5;
            let centre = socket.centre + socket.right.rot90() * f32::from(is_up);
            return Socket { centre, ..socket }.sprite(ink, FOOD, palette.food.body);
        }
        Sign::Bonus(left) => {
            socket.block(ink, vec2(-1.0, 6.0), vec2((7.0 * left).ceil() - 1.0, 7.0), dark);
            (BUG, dark)
        }
        Sign::Portal(group) => {
            socket.block(ink, Vec2::splat(-1.0), WHOLE + Vec2::splat(1.0), grey);
            (digit(group), pale)
        }
        Sign::Crash => {
            socket.block(ink, Vec2::splat(-1.0), WHOLE + Vec2::splat(1.0), dark);
            (CRASH, pale)
        }
        Sign::Snake(seat, part, way) => {
            let (colour, pattern) = signs.snakes[seat];
            return segment(ink, turned(way), part, pattern, palette.snake(colour).body);
        }
    };
    socket.sprite(ink, sprite, colour);
}

/// One segment, and the pixel that links it to the next, so that a coil can be followed.
fn segment(ink: &mut Ink, socket: Socket, part: Part, pattern: Pattern, colour: Color32) {
    socket.sprite(ink, sprite_of(part, pattern), colour);
    if !matches!(part, Part::Head | Part::Jaws) {
        socket.block(ink, vec2(5.0, 2.0), vec2(6.0, 3.0), colour);
    }
}

/// Two segments and a head, a unit apart.
pub(in crate::board) fn swatch(pen: &mut Pen, pattern: Pattern, colour: Color32) {
    for (left, part) in [(-1.42, Part::Body), (-0.42, Part::Body), (0.58, Part::Head)] {
        let mut pen = pen.part((left, -0.42), 1.0 / PIXELS_A_CELL as f32, 0.0);
        sprite_of(part, pattern)
            .blocks(|from, to| pen.slab(from.into(), to.into(), [0.0; 4], colour));
    }
}

fn sprite_of(part: Part, pattern: Pattern) -> Sprite {
    match (part, pattern) {
        (Part::Head, _) => const { Sprite::new("####. ##.## ##### ##.## ####.") },
        (Part::Jaws, _) => const { Sprite::new("##### #.#.. ###.. #.#.. #####") },
        (Part::Lump, _) => const { Sprite::new("##### ##### ##.## ##### #####") },
        (Part::Tail, _) => const { Sprite::new("..... ..### ##### ..### .....") },
        (Part::Hollow, _) => const { Sprite::new("..... ..... .#.#. ..... .....") },
        (Part::Sleeper, _) => const { Sprite::new("..... .#.## ##### .#.## .....") },
        (_, Pattern::Plain) => const { Sprite::new(".###. ##### ##### ##### .###.") },
        (_, Pattern::Stripes) => const { Sprite::new("##.## ##.## ##### ##.## ##.##") },
        (_, Pattern::Dots) => const { Sprite::new(".###. #...# #...# #...# .###.") },
        (_, Pattern::Chevrons) => const { Sprite::new("###.. .###. ##### .###. ###..") },
        (_, Pattern::Diamonds) => const { Sprite::new("..#.. .###. ##### .###. ..#..") },
        (_, Pattern::Boss(boss)) => BOSSES[boss as usize],
        (_, Pattern::Line) => const { Sprite::new("##### ..... ##### ..... #####") },
    }
}
