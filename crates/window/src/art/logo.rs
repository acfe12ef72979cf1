//! The logo, in which the h is a snake after the dot of the i, and the program's icon.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Color32, IconData, Mesh, Pos2, Rect, Vec2, pos2};

use super::head::{self, Eyes, Face};
use super::ink::Ink;
use super::pen::{Pen, Spot};
use super::{ease, things};
use crate::palette::{Palette, Skin, rgb};

/// The logo's width and height, in units of the height of a small letter.
pub(crate) const SIZE: Vec2 = Vec2::new(8.3, 3.0);
const STROKE: f32 = 0.38;
const SNAKE_LETTER: usize = 4;

/// Draws the logo to the width of `rect`. A wave runs through it as `seconds` pass.
pub(crate) fn logo(ink: &mut Ink, rect: Rect, seconds: f32, palette: &Palette) {
    let mut pen = ink.pen(rect.min, rect.width() / SIZE.x);
    let mut pen = pen.part((0.4, 2.52), 1.0, 0.0);
    let skin = palette.mascot();
    let face = Face::lively(Vec2::RIGHT, seconds);
    let hop = |letter: usize| -0.16 * ease::hump((seconds % 4.0 - 0.11 * letter as f32) / 0.6);
    let letters = letters(&pen);
    for (drop, swell) in [(0.13, 0.24), (0.0, 0.24), (0.0, 0.0)] {
        for (place, strokes) in letters.iter().enumerate() {
            let colour = match place {
                _ if swell > 0.0 => palette.chrome.outline,
                SNAKE_LETTER => skin.body,
                _ => palette.chrome.on_backdrop,
            };
            let mut letter = pen.part((0.0, hop(place) + drop), 1.0, 0.0);
            strokes.iter().for_each(|stroke| letter.stroke(stroke, STROKE + swell, colour));
        }
        let mut head = pen.part((6.3, -1.86 + hop(SNAKE_LETTER) + drop), 0.82, 0.0);
        if swell > 0.0 {
            let skin = Skin { rim: palette.chrome.outline, ..skin };
            head::outline(&mut head.part((0.0, 0.0), 1.14, 0.0), face, skin, palette);
        } else {
            head::features(&mut head, face, skin, palette);
        }
    }
    let mut dot = pen.part((7.32, -1.76 + 1.8 * hop(5)), 0.86, 0.15);
    dot.oval((0.0, 0.09), (0.53, 0.5), palette.chrome.outline);
    things::fruit(&mut dot, 0, palette);
}

/// The strokes of t, a, n, c, h and i, on a baseline at 0.
fn letters(pen: &Pen) -> [Vec<Vec<Spot>>; 6] {
    let stem = |x, top| vec![(x, top), (x, 0.0)];
    let arch =
        |x: f32| [pen.curve((x + 0.46, -0.56), 0.46, PI, TAU), vec![(x + 0.92, 0.0)]].concat();
    let hook = [vec![(0.24, -1.55)], pen.curve((0.62, -0.38), 0.38, PI, FRAC_PI_2)].concat();
    let neck = [vec![(5.68, 0.0)], pen.curve((6.12, -1.42), 0.44, PI, 1.5 * PI)].concat();
    [
        vec![hook, vec![(-0.02, -1.0), (0.64, -1.0)]],
        vec![pen.curve((1.66, -0.5), 0.5, 0.0, TAU), stem(2.18, -1.0)],
        vec![stem(2.8, -1.0), arch(2.8)],
        vec![pen.curve((4.78, -0.5), 0.5, 0.9, TAU - 0.9)],
        vec![neck, arch(5.68)],
        vec![stem(7.28, -0.95)],
    ]
}

/// The program's icon, `side` pixels square.
pub fn icon(side: u32) -> IconData {
    let palette = Palette::default();
    let skin = palette.mascot();
    let mut ink = Ink::new(1.0);
    let mut pen = ink.pen(Pos2::ZERO, side as f32 / 10.0);
    pen.slab((0.2, 0.2), (9.8, 9.8), [2.3; 4], rgb(0x17452F));
    pen.slab((0.65, 0.65), (9.35, 9.35), [1.9; 4], palette.field[0]);
    let lower = pen.curve((4.6, 6.6), 1.15, FRAC_PI_2, -FRAC_PI_2);
    let upper = pen.curve((3.2, 4.2), 1.25, FRAC_PI_2, 1.5 * PI);
    let body = [vec![(2.3, 7.75)], lower, upper, vec![(5.6, 2.95)]].concat();
    let face = Face { tongue: 1.0, ..Face::still(Eyes::Open(Vec2::angled(0.9))) };
    pen.stroke(&body, 1.85, skin.rim);
    head::outline(&mut pen.part((5.9, 2.95), 3.0, 0.0), face, skin, &palette);
    pen.stroke(&body, 1.5, skin.body);
    head::features(&mut pen.part((5.9, 2.95), 3.0, 0.0), face, skin, &palette);
    things::fruit(&mut pen.part((7.95, 7.3), 2.5, 0.1), 0, &palette);
    let pixels = rasterise(&ink.into_mesh(), side as usize);
    let rgba = pixels.iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: side, height: side }
}

/// Paints a mesh without a graphics card: the icon is needed before there is a window.
fn rasterise(mesh: &Mesh, side: usize) -> Vec<Color32> {
    let mut pixels = vec![Color32::TRANSPARENT; side * side];
    let area = |a: Pos2, b: Pos2, c: Pos2| (b - a).rot90().dot(c - a);
    for corners in mesh.triangles() {
        let [a, b, c] = corners.map(|corner| mesh.vertices[corner as usize]);
        let (whole, bounds) =
            (area(a.pos, b.pos, c.pos), Rect::from_points(&[a.pos, b.pos, c.pos]));
        let span = |from: f32, to: f32| from as usize..(to as usize + 1).min(side);
        for y in span(bounds.top(), bounds.bottom()) {
            for x in span(bounds.left(), bounds.right()) {
                let at = pos2(x as f32 + 0.501, y as f32 + 0.502);
                let shares = [(b, c), (c, a), (a, b)].map(|(p, q)| area(p.pos, q.pos, at) / whole);
                if shares.iter().all(|&share| share >= 0.0) {
                    let [red, green, blue, alpha] = [0, 1, 2, 3]
                        .map(|channel| {
                            let mixed = shares.iter().zip([a, b, c]);
                            mixed
                                .map(|(share, of)| share * f32::from(of.color[channel]))
                                .sum::<f32>()
                        })
                        .map(|channel| channel.round() as u8);
                    let colour = Color32::from_rgba_premultiplied(red, green, blue, alpha);
                    pixels[y * side + x] = pixels[y * side + x].blend(colour);
                }
            }
        }
    }
    pixels
}
