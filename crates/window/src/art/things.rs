//! What lies on a board. Each thing is centred on its pen, and a cell is one unit.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::Color32;

use super::pen::{Pen, Spot, around};
use crate::palette::{Palette, Skin, rgb};

pub(super) const RIM: f32 = 0.055;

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

/// The food that the player has chosen, or else one of the scenery's, whose first is the usual one.
pub(crate) fn food(pen: &mut Pen, kind: usize, palette: &Palette) {
    if let Some(snack) = palette.outfit.snack {
        return super::snacks::draw(pen, snack, palette);
    }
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

/// The wings that a food flies on. They `spread` from 0, folded, to 1.
pub(crate) fn wings(pen: &mut Pen, spread: f32, palette: &Palette) {
    let (rim, pale, spot) =
        (palette.edge(0x4A3560), palette.tint(0xFFF6E0), palette.tint(0xB58BE0));
    for side in [-1.0, 1.0] {
        for (lift, size) in [(0.55, 0.7), (-0.25 - 0.35 * spread, 1.0)] {
            let mut wing = pen.part((0.12 * side, 0.0), size * (0.75 + 0.25 * spread), lift * side);
            wing.oval((0.36 * side, 0.0), (0.36 + RIM, 0.22 + RIM), rim);
            wing.oval((0.36 * side, 0.0), (0.36, 0.22), pale);
            wing.disc((0.48 * side, 0.0), 0.1, spot);
        }
    }
}

/// A horseshoe magnet whose poles point to the right.
pub(crate) fn magnet(pen: &mut Pen, palette: &Palette) {
    let mut bend = pen.curve((-0.05, 0.0), 0.27, FRAC_PI_2, PI + FRAC_PI_2);
    bend.insert(0, (0.2, 0.27));
    bend.push((0.2, -0.27));
    let rim = palette.edge(0x5A1218);
    pen.stroke(&bend, 0.24 + 2.0 * RIM, rim);
    pen.stroke(&bend, 0.24, palette.tint(0xF0413C));
    for y in [-0.27, 0.27] {
        pen.slab((0.16, y - 0.12 - RIM), (0.42 + RIM, y + 0.12 + RIM), [0.04; 4], rim);
        pen.slab((0.2, y - 0.12), (0.42, y + 0.12), [0.02; 4], palette.tint(0xEEF2F7));
    }
}

/// One cell of a skin that has turned to stone, with its scales still on it.
pub(crate) fn stone_skin(pen: &mut Pen, is_cracked: bool, palette: &Palette) {
    let (rim, line) = (palette.edge(0x45423C), palette.tint(0x7C766A));
    pen.slab((-0.5, -0.5), (0.5, 0.5), [0.3; 4], rim);
    pen.slab((-0.44, -0.44), (0.44, 0.44), [0.25; 4], palette.tint(0xA39C8C));
    pen.slab((-0.44, -0.44), (0.44, 0.33), [0.25; 4], palette.tint(0xD3CCBB));
    for scale in [(-0.17, -0.2), (0.17, -0.2), (0.0, 0.02)] {
        pen.arc(scale, 0.15, (0.2, PI - 0.2), 0.055, line);
    }
    if is_cracked {
        let crack = palette.tint(0x2B2925);
        pen.lines(&[(0.1, -0.44), (-0.1, -0.12), (0.12, 0.1), (-0.06, 0.44)], 0.08, crack);
        pen.lines(&[(-0.1, -0.12), (-0.42, 0.02)], 0.06, crack);
        pen.lines(&[(0.12, 0.1), (0.42, 0.0)], 0.06, crack);
    }
}

/// A firecracker. Once it is lit, `fuse` is the share of its fuse that is left.
pub(crate) fn cracker(pen: &mut Pen, fuse: Option<f32>, seconds: f32, palette: &Palette) {
    let mut pen = pen.part((-0.03, 0.06), 1.0, 0.45);
    let (rim, gold) = (palette.edge(0x57100F), palette.tint(0xFFD24A));
    let left = fuse.unwrap_or(1.0);
    let tip = (0.14 * left * left, -0.32 - 0.26 * left);
    pen.stroke(&[(0.0, -0.3), (0.02 * left, -0.32 - 0.14 * left), tip], 0.07, rim);
    pen.slab((-0.2 - RIM, -0.32 - RIM), (0.2 + RIM, 0.36 + RIM), [0.1; 4], rim);
    pen.slab((-0.2, -0.32), (0.2, 0.36), [0.06; 4], palette.tint(0xE8332E));
    for top in [-0.25, 0.21] {
        pen.slab((-0.2, top), (0.2, top + 0.08), [0.0; 4], gold);
    }
    pen.polygon([(0.0, -0.11), (0.11, 0.02), (0.0, 0.15), (-0.11, 0.02)], gold);
    if fuse.is_some() {
        let mut spark = pen.part(tip, 1.0 + 0.2 * (seconds * 30.0).sin(), seconds * 9.0);
        spark.sparkle((0.0, 0.0), 0.34, palette.tint(0xFF8A1E));
        spark.sparkle((0.0, 0.0), 0.2, palette.tint(0xFFFBD0));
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
