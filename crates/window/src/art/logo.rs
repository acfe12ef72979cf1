//! The logo, in which the h is a snake after the dot of the i.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Rect, Vec2};

use super::head::{self, Face};
use super::ink::Ink;
use super::pen::{Pen, Spot};
use super::{ease, things};
use crate::palette::{Palette, Skin};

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
