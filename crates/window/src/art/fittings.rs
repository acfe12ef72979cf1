//! What stands between a snake and its food: keys and locks, crates and marks, shields and
//! currents. Each is centred on its pen, and a cell is one unit.

use eframe::egui::{Color32, Vec2};

use super::pen::{Pen, Spot};
use super::things::{self, RIM};
use crate::palette::Palette;

const PAIR_COLOURS: [u32; 5] = [0xFFC53D, 0x5CC8FF, 0xC792FF, 0xFF8FB1, 0x7DEBC0];
const DARK: u32 = 0x33250A;
pub(crate) const WOOD: u32 = 0xDDA15E;
pub(crate) const STEEL: u32 = 0xC9D4E3;

/// The colour of a key, and of its lock.
pub(crate) fn pair_colour(pair: u8, palette: &Palette) -> Color32 {
    palette.tint(PAIR_COLOURS[usize::from(pair) % PAIR_COLOURS.len()])
}

/// The shape that a key shares with its lock, for eyes that can't go by the colour.
fn badge(pen: &mut Pen, pair: u8, centre: Spot, radius: f32, colour: Color32) {
    let mut pen = pen.part(centre, radius, 0.0);
    match (pair % 5 + pair / 5) % 5 {
        0 => pen.disc((0.0, 0.0), 0.85, colour),
        1 => pen.polygon([(0.0, -1.1), (1.05, 0.75), (-1.05, 0.75)], colour),
        2 => pen.slab((-0.8, -0.8), (0.8, 0.8), [0.0; 4], colour),
        3 => pen.cross((0.0, 0.0), 0.65, 0.6, colour),
        _ => pen.star((0.0, 0.0), 1.25, colour),
    }
}

pub(crate) fn key(pen: &mut Pen, pair: u8, palette: &Palette) {
    let mut pen = pen.part((0.0, 0.0), 1.0, 0.7);
    for (swell, colour) in [(RIM, palette.edge(DARK)), (0.0, pair_colour(pair, palette))] {
        pen.disc((-0.24, 0.0), 0.22 + swell, colour);
        pen.stroke(&[(-0.1, 0.0), (0.44, 0.0)], 0.12 + 2.0 * swell, colour);
        for tooth in [0.2, 0.4] {
            pen.stroke(&[(tooth, 0.0), (tooth, 0.17)], 0.1 + 2.0 * swell, colour);
        }
    }
    badge(&mut pen.part((-0.24, 0.0), 1.0, -0.7), pair, (0.0, 0.0), 0.11, palette.tint(DARK));
}

/// A padlock, with its food behind a round window.
pub(crate) fn lock(pen: &mut Pen, pair: u8, palette: &Palette) {
    let (rim, colour) = (palette.edge(DARK), pair_colour(pair, palette));
    let mut shackle = pen.curve((0.0, -0.3), 0.26, -std::f32::consts::PI, 0.0);
    shackle.insert(0, (-0.26, -0.1));
    shackle.push((0.26, -0.1));
    pen.stroke(&shackle, 0.12 + 2.0 * RIM, rim);
    pen.stroke(&shackle, 0.12, palette.tint(STEEL));
    pen.slab((-0.5, -0.28), (0.5, 0.5), [0.16; 4], rim);
    pen.slab((-0.44, -0.22), (0.44, 0.44), [0.11; 4], colour);
    pen.disc((-0.09, 0.11), 0.29, palette.tint(0xFFFDF2));
    things::food(&mut pen.part((-0.09, 0.12), 0.52, 0.0), 0, palette);
    badge(pen, pair, (0.31, 0.11), 0.09, palette.tint(DARK));
}

pub(crate) fn wooden_crate(pen: &mut Pen, palette: &Palette) {
    let (plank, seam) = (palette.tint(WOOD), palette.tint(0x6B3F16));
    pen.slab((-0.48, -0.48), (0.48, 0.48), [0.09; 4], palette.edge(0x4A2A0C));
    pen.slab((-0.42, -0.42), (0.42, 0.42), [0.05; 4], plank);
    pen.slab((-0.29, -0.29), (0.29, 0.29), [0.0; 4], seam);
    pen.slab((-0.25, -0.25), (0.25, 0.25), [0.0; 4], palette.tint(0xB9793A));
    pen.cross((0.0, 0.0), 0.25, 0.18, seam);
    pen.cross((0.0, 0.0), 0.3, 0.11, plank);
}

/// The outline of a crate that is wanted here, round the faint shape of the food that it holds.
pub(crate) fn mark(pen: &mut Pen, seconds: f32, palette: &Palette) {
    let reach = 0.39 + 0.02 * (seconds * 4.0).sin();
    pen.slab((-0.42, -0.42), (0.42, 0.42), [0.08; 4], palette.tint(WOOD).gamma_multiply(0.4));
    for (width, colour) in [(0.17, palette.edge(0x4A2A0C)), (0.08, palette.tint(0xFFE2A8))] {
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let corner = [(0.2 * x, reach * y), (reach * x, reach * y), (reach * x, 0.2 * y)];
            pen.lines(&corner, width, colour);
        }
    }
    pen.disc((0.0, 0.0), 0.14, palette.food.body.gamma_multiply(0.75));
}

/// Water that runs to the right, under two chevrons that light up in turn.
pub(crate) fn current(pen: &mut Pen, seconds: f32, palette: &Palette) {
    pen.slab((-0.5, -0.46), (0.5, 0.46), [0.1; 4], palette.edge(0x0F3F7A));
    pen.slab((-0.47, -0.4), (0.47, 0.4), [0.08; 4], palette.tint(0x1F78D1));
    for x in [-0.19, 0.21] {
        let glow = 0.8 + 0.2 * (seconds * 7.0 - 6.0 * x).sin();
        let colour = palette.tint(0x1F78D1).lerp_to_gamma(palette.tint(0xFFFFFF), glow);
        pen.lines(&[(x - 0.12, -0.24), (x + 0.12, 0.0), (x - 0.12, 0.24)], 0.13, colour);
    }
}

/// A steel plate on each of the sides that lie in these directions.
pub(crate) fn shield(pen: &mut Pen, closed: impl Iterator<Item = Vec2> + Clone, palette: &Palette) {
    let layers = [(0.2 + 2.0 * RIM, palette.edge(0x1C2533)), (0.17, palette.tint(STEEL))];
    for (width, colour) in layers {
        for side in closed.clone() {
            let mut plate = pen.part((0.0, 0.0), 1.0, side.angle());
            plate.stroke(&[(0.47, -0.47), (0.47, 0.47)], width, colour);
        }
    }
    for side in closed {
        let mut plate = pen.part((0.0, 0.0), 1.0, side.angle());
        for y in [-0.25, 0.25] {
            plate.disc((0.47, y), 0.04, palette.tint(0x56637A));
        }
    }
}
