//! The logo: a name in which one stroke is a snake, after a dot that is a fruit.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Rect, Vec2};
use tanchi_app::Language;

use super::head::{self, Face};
use super::ink::Ink;
use super::pen::{Pen, Spot};
use super::{ease, things};
use crate::palette::{Palette, Skin};

/// The logo's width and height, in units of the height of a small letter.
pub(crate) const SIZE: Vec2 = Vec2::new(8.3, 3.0);

/// A name, on a baseline at 0.
struct Lettering {
    /// The strokes of each letter.
    letters: Vec<Vec<Vec<Spot>>>,
    thickness: f32,
    /// The letter that the snake is in, and its first stroke that is snake.
    snake: (usize, usize),
    /// Where the head is, its size, and the way that it faces.
    head: (Spot, f32, f32),
    /// Where the fruit is, and its size.
    fruit: (Spot, f32),
}

/// Draws the logo to the width of `rect`. A wave runs through it as `seconds` pass.
pub(crate) fn logo(ink: &mut Ink, rect: Rect, language: Language, seconds: f32, palette: &Palette) {
    let mut pen = ink.pen(rect.min, rect.width() / SIZE.x);
    let mut pen = pen.part((0.4, 2.52), 1.0, 0.0);
    let (skin, face) = (palette.mascot(), Face::lively(Vec2::RIGHT, seconds));
    let hop = |letter: usize| -0.16 * ease::hump((seconds % 4.0 - 0.11 * letter as f32) / 0.6);
    let name = match language {
        Language::English => latin(&pen),
        Language::Chinese => chinese(),
    };
    let rim = 0.1 + 0.37 * name.thickness;
    for (drop, swell) in [(0.13, rim), (0.0, rim), (0.0, 0.0)] {
        for (place, strokes) in name.letters.iter().enumerate() {
            let mut letter = pen.part((0.0, hop(place) + drop), 1.0, 0.0);
            for (order, stroke) in strokes.iter().enumerate() {
                let colour = match place == name.snake.0 && order >= name.snake.1 {
                    _ if swell > 0.0 => palette.chrome.outline,
                    true => skin.body,
                    false => palette.chrome.on_backdrop,
                };
                letter.lines(stroke, name.thickness + swell, colour);
            }
        }
        let ((x, y), size, angle) = name.head;
        let mut head = pen.part((x, y + hop(name.snake.0) + drop), size, angle);
        if swell > 0.0 {
            let skin = Skin { rim: palette.chrome.outline, ..skin };
            head::outline(&mut head.part((0.0, 0.0), 1.14, 0.0), face, skin, palette);
        } else {
            head::features(&mut head, face, skin, palette);
        }
    }
    let ((x, y), size) = name.fruit;
    let mut dot = pen.part((x, y + 1.8 * hop(name.letters.len() - 1)), size, 0.15);
    dot.oval((0.0, 0.09), (0.53, 0.5), palette.chrome.outline);
    things::fruit(&mut dot, 0, palette);
}

/// 贪吃蛇, each character on a grid of ten by ten.
fn chinese() -> Lettering {
    const GREEDY: &[&[Spot]] = &[
        &[(0.2, 2.7), (3.0, 1.5), (5.0, -0.3), (7.0, 1.5), (9.8, 2.7)],
        &[(4.7, 1.7), (5.2, 2.2)],
        &[(3.0, 3.6), (7.0, 3.6), (6.1, 5.0)],
        &[(2.1, 8.0), (2.1, 5.4), (7.9, 5.4), (7.9, 8.0)],
        &[(5.0, 7.0), (4.7, 8.5), (3.4, 9.6), (1.0, 10.3)],
        &[(6.2, 9.2), (8.9, 10.3)],
    ];
    const EAT: &[&[Spot]] = &[
        &[(0.4, 2.2), (3.0, 2.2), (3.0, 7.4), (0.4, 7.4), (0.4, 2.2)],
        &[(6.0, -0.1), (5.4, 1.8), (4.6, 3.0)],
        &[(5.5, 1.8), (9.7, 1.8)],
        &[
            (5.2, 4.6),
            (8.4, 4.6),
            (5.1, 8.2),
            (4.8, 9.3),
            (5.7, 10.1),
            (8.8, 10.1),
            (9.6, 9.4),
            (9.7, 8.2),
        ],
    ];
    const SNAKE: &[&[Spot]] = &[
        &[(0.2, 2.5), (3.8, 2.5), (3.8, 6.0), (0.2, 6.0), (0.2, 2.5)],
        &[(2.0, 0.0), (2.0, 9.1)],
        &[(0.0, 9.7), (3.8, 8.8)],
        &[(3.6, 7.7), (4.2, 9.8)],
        &[(5.4, 3.5), (5.4, 2.2), (10.0, 2.2), (10.0, 3.5)],
        &[(8.8, 4.6), (6.4, 6.3)],
        &[(6.3, 4.4), (6.3, 9.2), (7.1, 10.1), (9.2, 10.1), (10.0, 9.3), (10.0, 8.0)],
    ];
    let place =
        |letter: usize, (x, y): Spot| (2.66 * letter as f32 + 0.225 * x - 0.1, 0.225 * y - 2.1);
    let letter = |(letter, strokes): (usize, &[&[Spot]])| {
        let stroke = |spots: &&[Spot]| spots.iter().map(|&spot| place(letter, spot)).collect();
        strokes.iter().map(stroke).collect()
    };
    Lettering {
        letters: [GREEDY, EAT, SNAKE].into_iter().enumerate().map(letter).collect(),
        thickness: 0.26,
        snake: (2, SNAKE.len() - 1),
        head: (place(2, (10.1, 7.8)), 0.46, -FRAC_PI_2),
        fruit: (place(2, (7.7, 0.0)), 0.56),
    }
}

/// tanchi, in which the h is after the dot of the i.
fn latin(pen: &Pen) -> Lettering {
    let stem = |x, top| vec![(x, top), (x, 0.0)];
    let arch =
        |x: f32| [pen.curve((x + 0.46, -0.56), 0.46, PI, TAU), vec![(x + 0.92, 0.0)]].concat();
    let hook = [vec![(0.24, -1.55)], pen.curve((0.62, -0.38), 0.38, PI, FRAC_PI_2)].concat();
    let neck = [vec![(5.68, 0.0)], pen.curve((6.12, -1.42), 0.44, PI, 1.5 * PI)].concat();
    let letters = vec![
        vec![hook, vec![(-0.02, -1.0), (0.64, -1.0)]],
        vec![pen.curve((1.66, -0.5), 0.5, 0.0, TAU), stem(2.18, -1.0)],
        vec![stem(2.8, -1.0), arch(2.8)],
        vec![pen.curve((4.78, -0.5), 0.5, 0.9, TAU - 0.9)],
        vec![neck, arch(5.68)],
        vec![stem(7.28, -0.95)],
    ];
    let (head, fruit) = (((6.3, -1.86), 0.82, 0.0), ((7.32, -1.76), 0.86));
    Lettering { letters, thickness: 0.38, snake: (4, 0), head, fruit }
}
