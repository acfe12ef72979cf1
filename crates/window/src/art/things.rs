//! What lies on a board. Each thing is centred on its pen, and a cell is one unit.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::Color32;

use super::pen::{Pen, Spot, around};
use crate::palette::{Palette, Skin, rgb};

const RIM: f32 = 0.055;

/// The fruits of a feast, each as the discs that it is made of. The first is the usual food.
const FRUITS: [&[(Spot, f32)]; 5] = [
    &[((-0.07, 0.05), 0.32), ((0.07, 0.05), 0.32)],
    &[((0.0, -0.11), 0.19), ((0.0, 0.14), 0.29)],
    &[((-0.19, -0.08), 0.18), ((0.19, -0.08), 0.18), ((0.0, -0.1), 0.18), ((0.0, 0.2), 0.21)],
    &[((-0.13, -0.04), 0.24), ((0.13, -0.04), 0.24), ((0.0, 0.09), 0.26), ((0.0, 0.23), 0.17)],
    &[((-0.29, 0.05), 0.1), ((0.29, 0.05), 0.1), ((0.0, 0.05), 0.31)],
];

/// The patch of shade that sets a thing on the ground.
pub(crate) fn shadow(pen: &mut Pen, palette: &Palette) {
    pen.oval((0.0, 0.38), (0.34, 0.12), palette.shadow);
}

/// One of the scenery's foods. The first is the usual one.
pub(crate) fn food(pen: &mut Pen, kind: usize, palette: &Palette) {
    let foods = palette.landscape.foods;
    foods[kind % foods.len()](pen, palette);
}

/// Gives a food its outline, its shade and its body. `shape` draws it, swollen by some distance.
pub(crate) fn morsel(pen: &mut Pen, skin: Skin, shape: impl Fn(&mut Pen, f32, Color32)) {
    shape(pen, RIM, skin.rim);
    shape(pen, 0.0, skin.tail);
    shape(&mut pen.part((-0.018, -0.035), 1.0, 0.0), -0.04, skin.body);
}

/// The eye of a small creature.
pub(crate) fn dot_eye(pen: &mut Pen, (x, y): Spot) {
    pen.disc((x, y), 0.085, Color32::WHITE);
    pen.disc((x - 0.015, y), 0.05, rgb(0x14181F));
}

/// One of the fruits, in the player's food colour.
pub(crate) fn fruit(pen: &mut Pen, kind: usize, palette: &Palette) {
    let (skin, discs) = (palette.food, FRUITS[kind % FRUITS.len()]);
    pen.stroke(&[(0.0, -0.2), (-0.05, -0.45)], 0.075, palette.tint_on_field(0x5B3A1E));
    morsel(pen, skin, |pen, swell, colour| {
        discs.iter().for_each(|&(centre, radius)| pen.disc(centre, radius + swell, colour));
    });
    pen.part((-0.14, -0.05), 1.0, 0.5).oval((0.0, 0.0), (0.055, 0.1), skin.mark);
    let mut leaf = pen.part((0.16, -0.39), 1.0, -0.45);
    leaf.oval((0.0, 0.0), (0.19, 0.11), palette.tint_on_field(0x1B5E2B));
    leaf.oval((0.0, 0.0), (0.14, 0.065), palette.tint(0x5CC94B));
}

/// The two arrows round a food that swaps head and tail.
pub(crate) fn swap_arrows(pen: &mut Pen, colour: Color32) {
    for half in [0.0, PI] {
        let mut arrow = pen.part((0.0, 0.0), 1.0, half);
        arrow.arc((0.0, 0.0), 0.64, (-2.1, -0.2), 0.07, colour);
        arrow.polygon([(0.48, -0.18), (0.78, -0.22), (0.66, 0.06)], colour);
    }
}

/// Poison: a toadstool with crossed eyes, like no food in shape or colour.
pub(crate) fn toadstool(pen: &mut Pen, palette: &Palette) {
    let (rim, pale) = (palette.edge(0x12303A), palette.tint(0xF4F1DE));
    for (swell, stem, cap) in [(RIM, rim, rim), (0.0, pale, palette.tint(0x14606E))] {
        pen.stroke(&[(0.0, 0.05), (0.0, 0.27)], 0.28 + 2.0 * swell, stem);
        let (from, to) = ((-0.42 - swell, -0.42 - swell), (0.42 + swell, 0.12 + swell));
        pen.slab(from, to, [0.4 + swell, 0.4 + swell, 0.12, 0.12], cap);
    }
    for side in [-1.0, 1.0] {
        pen.cross((0.16 * side, -0.11), 0.075, 0.07, palette.tint(0xD9FF7A));
    }
}

/// The bonus creature: a ladybird, in a ring that runs down as `time_left` goes from 1 to 0.
pub(crate) fn ladybird(pen: &mut Pen, time_left: f32, seconds: f32, palette: &Palette) {
    let (dark, shell) = (palette.edge(0x231A1C), palette.tint(0xF2493C));
    pen.ring((0.0, 0.0), 0.68, 0.12, palette.shadow);
    let turn = (-FRAC_PI_2, TAU * time_left - FRAC_PI_2);
    pen.arc((0.0, 0.0), 0.68, turn, 0.12, palette.edge(0xD2362B));
    let mut bug = pen.part((0.0, 0.02), 1.0, (seconds * 5.0).sin() * 0.22);
    for side in [-1.0, 1.0] {
        for leg in [-1.0, 0.0, 1.0] {
            let step = (seconds * 14.0 + leg * 2.0).sin() * 0.04 * side;
            bug.stroke(&[(0.0, 0.05), (0.43 * side, 0.07 + leg * 0.23 + step)], 0.055, dark);
        }
        bug.stroke(&[(0.04 * side, -0.3), (0.16 * side, -0.5)], 0.045, dark);
    }
    bug.disc((0.0, -0.25), 0.19, dark);
    bug.disc((0.0, 0.08), 0.35, dark);
    bug.disc((0.0, 0.08), 0.3, shell);
    bug.stroke(&[(0.0, -0.2), (0.0, 0.38)], 0.04, palette.tint(0x231A1C));
    for side in [-1.0, 1.0] {
        bug.disc((0.08 * side, -0.33), 0.045, palette.tint(0xFFFFFF));
        bug.disc((0.15 * side, -0.01), 0.065, palette.tint(0x231A1C));
        bug.disc((0.14 * side, 0.2), 0.05, palette.tint(0x231A1C));
    }
}

/// A wall that the `bricks` twist raised.
pub(crate) fn brick(pen: &mut Pen, palette: &Palette) {
    pen.slab((-0.5, -0.5), (0.5, 0.5), [0.14; 4], palette.edge(0x6E2F1F));
    let courses = [
        (-0.43, 0.1, 0),
        (0.16, 0.43, 0),
        (-0.43, -0.16, 1),
        (-0.1, 0.43, 1),
        (-0.43, 0.1, 2),
        (0.16, 0.43, 2),
    ];
    for (left, right, row) in courses {
        let top = -0.43 + 0.3 * row as f32;
        let clay = palette.tint([0xE58A5A, 0xD9774A, 0xC9673F][row]);
        pen.slab((left, top), (right, top + 0.24), [0.05; 4], clay);
    }
}

/// The flash that marks where a snake crashed.
pub(crate) fn impact(pen: &mut Pen, palette: &Palette) {
    for (scale, colour) in [(1.0, palette.edge(0xB3202C)), (0.8, palette.tint(0xFFD84A))] {
        let corner = |corner: u8| {
            let reach = if corner.is_multiple_of(2) { 0.62 } else { 0.36 };
            around((0.0, 0.0), reach * scale, f32::from(corner) * PI / 8.0 + 0.2)
        };
        pen.polygon((0..16).map(corner), colour);
    }
    pen.cross((0.0, 0.0), 0.12, 0.1, palette.tint(0xB3202C));
}
