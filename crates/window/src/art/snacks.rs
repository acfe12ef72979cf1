//! The foods that stars unlock. Each is centred on its pen, and a cell is one unit.

use std::f32::consts::{PI, TAU};

use eframe::egui::Color32;
use tanchi_app::Snack;

use super::pen::{Pen, Spot, around};
use crate::palette::{Palette, rgb};

const RIM: f32 = 0.055;
/// The outline of every one. It is pale on a dark ground.
pub(crate) const EDGE: u32 = 0x42200F;
const LEAF: Color32 = rgb(0x3FB548);
const CREAM: Color32 = rgb(0xFFFAF0);
const PINK: Color32 = rgb(0xFF7DB4);
const RED: Color32 = rgb(0xF5364A);
const CRUST: Color32 = rgb(0xE8A248);
const COCOA: Color32 = rgb(0x4A2412);

pub(crate) fn draw(pen: &mut Pen, snack: Snack, palette: &Palette) {
    let draw = match snack {
        Snack::Strawberry => strawberry,
        Snack::Watermelon => watermelon,
        Snack::Doughnut => doughnut,
        Snack::Sushi => sushi,
        Snack::IceCream => ice_cream,
        Snack::Pizza => pizza,
        Snack::BubbleTea => bubble_tea,
        Snack::Zongzi => zongzi,
        Snack::Burger => burger,
        Snack::Noodles => noodles,
        Snack::Cake => cake,
    };
    draw(pen, palette.edge(EDGE));
}

/// A shape with round corners of this radius. Its corners go clockwise.
fn rounded(pen: &mut Pen, corners: &[Spot], radius: f32, colour: Color32) {
    pen.polygon(corners.iter().copied(), colour);
    pen.lines(&[corners, &corners[..1]].concat(), 2.0 * radius, colour);
}

/// The same, inside an outline.
fn outlined(pen: &mut Pen, corners: &[Spot], radius: f32, [rim, fill]: [Color32; 2]) {
    rounded(pen, corners, radius + RIM, rim);
    rounded(pen, corners, radius, fill);
}

fn ball(pen: &mut Pen, centre: Spot, radius: f32, [rim, fill]: [Color32; 2]) {
    pen.disc(centre, radius + RIM, rim);
    pen.disc(centre, radius, fill);
}

fn strawberry(pen: &mut Pen, rim: Color32) {
    let mut pen = pen.part((0.0, 0.02), 1.0, 0.25);
    pen.stroke(&[(0.0, -0.25), (0.03, -0.44)], 0.09, rim);
    outlined(&mut pen, &[(-0.15, -0.09), (0.15, -0.09), (0.0, 0.2)], 0.2, [rim, RED]);
    for seed in [(-0.2, -0.02), (0.0, 0.02), (0.2, -0.02), (-0.1, 0.15), (0.1, 0.15), (0.0, 0.28)] {
        pen.oval(seed, (0.024, 0.038), rgb(0xFFEFA8));
    }
    for (size, colour) in [(0.17, rgb(0x14561F)), (0.13, LEAF)] {
        for angle in [0.15, 1.0, PI - 1.0, PI - 0.15] {
            pen.part(around((0.0, -0.3), 0.14, angle), size, angle).leaf(colour);
        }
    }
}

fn watermelon(pen: &mut Pen, rim: Color32) {
    let mut pen = pen.part((-0.03, -0.14), 1.0, -0.3);
    let layers = [(0.47 + RIM, rim), (0.47, rgb(0x1E9440)), (0.39, rgb(0xE4FAC8)), (0.34, RED)];
    for (radius, colour) in layers {
        let lift = if colour == rim { RIM } else { 0.0 };
        let ends = [(-radius, -lift), (radius, -lift)];
        pen.polygon(ends.into_iter().chain(pen.curve((0.0, 0.0), radius, 0.1, PI - 0.1)), colour);
    }
    for angle in [0.55, 1.22, PI - 1.22, PI - 0.55] {
        pen.part(around((0.0, 0.0), 0.21, angle), 1.0, angle).oval((0.0, 0.0), (0.05, 0.03), COCOA);
    }
}

fn doughnut(pen: &mut Pen, rim: Color32) {
    pen.ring((0.0, 0.0), 0.25, 0.3 + 2.0 * RIM, rim);
    pen.ring((0.0, 0.0), 0.25, 0.3, CRUST);
    pen.ring((0.0, -0.02), 0.235, 0.22, PINK);
    let sprinkles = [CREAM, rgb(0x3CC8FF), rgb(0xFFE83A)];
    for (place, colour) in (0..8u8).zip(sprinkles.into_iter().cycle()) {
        let angle = TAU * f32::from(place) / 8.0;
        let mut sprinkle = pen.part(around((0.0, -0.02), 0.24, angle), 1.0, 2.4 * angle);
        sprinkle.stroke(&[(-0.03, 0.0), (0.03, 0.0)], 0.045, colour);
    }
}

fn sushi(pen: &mut Pen, rim: Color32) {
    let (rice, fish) = ([(-0.24, 0.15), (0.24, 0.15)], [(-0.32, 0.0), (0.0, -0.1), (0.32, 0.0)]);
    pen.stroke(&rice, 0.34 + 2.0 * RIM, rim);
    pen.stroke(&fish, 0.28 + 2.0 * RIM, rim);
    pen.stroke(&rice, 0.34, CREAM);
    pen.stroke(&fish, 0.28, rgb(0xFF7A3C));
    for (x, y) in [(-0.33, 0.0), (-0.19, -0.05), (0.19, -0.05), (0.33, 0.0)] {
        pen.stroke(&[(x + 0.04, y - 0.08), (x - 0.04, y + 0.08)], 0.04, rgb(0xFFDCC0));
    }
    pen.slab((-0.09, -0.25), (0.09, 0.33), [0.02; 4], rgb(0x1C4630));
}

fn ice_cream(pen: &mut Pen, rim: Color32) {
    let mut pen = pen.part((0.0, 0.0), 1.0, 0.3);
    outlined(&mut pen, &[(-0.2, 0.0), (0.2, 0.0), (0.0, 0.45)], 0.02, [rim, CRUST]);
    for side in [-1.0, 1.0] {
        pen.stroke(&[(0.14 * side, 0.08), (-0.06 * side, 0.28)], 0.03, rgb(0xA8651E));
    }
    let scoops = [((0.0, -0.27), CREAM), ((-0.15, -0.07), PINK), ((0.15, -0.07), rgb(0x7CE8C0))];
    scoops.iter().for_each(|&(centre, _)| pen.disc(centre, 0.18 + RIM, rim));
    scoops.iter().for_each(|&(centre, colour)| pen.disc(centre, 0.18, colour));
    ball(&mut pen, (0.0, -0.44), 0.06, [rim, RED]);
}

fn pizza(pen: &mut Pen, rim: Color32) {
    let mut pen = pen.part((0.0, 0.0), 1.0, -0.4);
    let crust = [(-0.3, -0.25), (0.0, -0.32), (0.3, -0.25)];
    pen.stroke(&crust, 0.17 + 2.0 * RIM, rim);
    outlined(&mut pen, &[(-0.31, -0.24), (0.31, -0.24), (0.0, 0.44)], 0.02, [rim, rgb(0xFFD84A)]);
    pen.stroke(&crust, 0.17, rgb(0xD9852E));
    for (centre, radius) in [((-0.12, -0.09), 0.085), ((0.13, -0.05), 0.075), ((0.0, 0.16), 0.07)] {
        pen.disc(centre, radius, rgb(0xDB2A2A));
    }
    pen.part((-0.02, 0.02), 0.06, 0.5).leaf(LEAF);
}

fn bubble_tea(pen: &mut Pen, rim: Color32) {
    let (mut pen, straw) = (pen.part((0.0, 0.02), 1.0, -0.15), [(0.04, -0.2), (0.12, -0.47)]);
    pen.stroke(&straw, 0.09 + 2.0 * RIM, rim);
    pen.stroke(&straw, 0.09, PINK);
    let cup = [(-0.23, -0.2), (0.23, -0.2), (0.17, 0.34), (-0.17, 0.34)];
    outlined(&mut pen, &cup, 0.04, [rim, rgb(0xF0C48E)]);
    let lid = [(-0.27, -0.21), (0.27, -0.21)];
    pen.stroke(&lid, 0.09 + 2.0 * RIM, rim);
    pen.stroke(&lid, 0.09, CREAM);
    for pearl in [(-0.12, 0.29), (0.0, 0.3), (0.12, 0.29), (-0.07, 0.17), (0.08, 0.16)] {
        pen.disc(pearl, 0.055, COCOA);
    }
    pen.stroke(&[(-0.17, -0.06), (-0.16, 0.05)], 0.045, CREAM);
}

fn zongzi(pen: &mut Pen, rim: Color32) {
    outlined(pen, &[(0.0, -0.3), (0.32, 0.24), (-0.32, 0.24)], 0.11, [rim, CREAM]);
    rounded(pen, &[(0.25, 0.04), (0.35, 0.27), (-0.1, 0.27)], 0.07, rgb(0x1E8238));
    rounded(pen, &[(-0.25, 0.04), (0.2, 0.28), (-0.35, 0.27)], 0.07, LEAF);
    pen.stroke(&[(-0.4, 0.21), (0.4, 0.21)], 0.055, RED);
    for side in [-1.0, 1.0] {
        pen.disc((0.075 * side, -0.12), 0.035, COCOA);
        pen.oval((0.14 * side, -0.05), (0.04, 0.028), PINK);
    }
}

fn burger(pen: &mut Pen, rim: Color32) {
    let bun = rgb(0xF5A93C);
    for (swell, colour) in [(RIM, rim), (0.0, bun)] {
        let (side, dome) = (0.37 + swell, 0.3 + swell);
        pen.slab((-side, -0.37 - swell), (side, 0.0), [dome, dome, 0.04, 0.04], colour);
        pen.slab((-side, 0.0), (side, 0.35 + swell), [0.02, 0.02, 0.13, 0.13], colour);
        pen.slab((-side - 0.04, -0.06 - swell), (side + 0.04, 0.2 + swell), [0.09; 4], colour);
    }
    pen.stroke(&[(-0.34, 0.14), (0.34, 0.14)], 0.15, COCOA);
    pen.polygon([(-0.3, 0.03), (0.34, 0.03), (0.08, 0.2)], rgb(0xFFE23A));
    pen.stroke(&[(-0.36, 0.02), (0.36, 0.02)], 0.07, RED);
    for x in [-0.3, -0.1, 0.1, 0.3] {
        pen.oval((x, -0.05), (0.125, 0.055), LEAF);
    }
    for seed in [(-0.17, -0.2), (0.0, -0.27), (0.16, -0.19)] {
        pen.oval(seed, (0.04, 0.022), CREAM);
    }
}

fn noodles(pen: &mut Pen, rim: Color32) {
    for tip in [(0.44, -0.4), (0.3, -0.47)] {
        pen.stroke(&[(0.05, -0.05), tip], 0.07, rim);
    }
    ball(pen, (-0.02, 0.0), 0.29, [rim, rgb(0xFFE08A)]);
    for radius in [0.12, 0.21] {
        pen.arc((0.02, 0.0), radius, (PI, TAU), 0.03, rgb(0xD9982E));
    }
    pen.disc((-0.22, -0.07), 0.125, CREAM);
    pen.disc((-0.22, -0.07), 0.065, rgb(0xFF9A1E));
    pen.part((0.24, -0.07), 0.12, -0.6).leaf(LEAF);
    pen.slab((-0.2, 0.3), (0.2, 0.45), [0.04; 4], rim);
    for (swell, colour) in [(RIM, rim), (0.0, rgb(0xE0302A))] {
        let (side, curve) = (0.41 + swell, 0.32 + swell);
        pen.slab((-side, 0.02 - swell), (side, 0.35 + swell), [0.0, 0.0, curve, curve], colour);
    }
    let zigzag = [-0.28, -0.14, 0.0, 0.14, 0.28].into_iter().zip([0.11, 0.19].into_iter().cycle());
    pen.lines(&zigzag.collect::<Vec<_>>(), 0.04, rgb(0xFFE9A0));
}

fn cake(pen: &mut Pen, rim: Color32) {
    let tiers = [(0.38, 0.08, 0.36, PINK), (0.25, -0.15, 0.08, rgb(0x8A4A28))];
    pen.stroke(&[(0.0, -0.15), (0.0, -0.28)], 0.07 + 2.0 * RIM, rim);
    for (side, top, foot, _) in tiers {
        pen.slab((-side - RIM, top - RIM), (side + RIM, foot + RIM), [0.1; 4], rim);
    }
    pen.stroke(&[(0.0, -0.15), (0.0, -0.28)], 0.07, rgb(0x3CC8FF));
    for (side, top, foot, colour) in tiers {
        pen.slab((-side, top), (side, foot), [0.05; 4], colour);
        for drip in [-0.75, -0.25, 0.25, 0.75] {
            pen.oval((side * drip, top + 0.06), (side * 0.27, 0.07), CREAM);
        }
    }
    [-0.22, 0.0, 0.22].into_iter().for_each(|x| pen.disc((x, 0.28), 0.04, RED));
    pen.oval((0.0, -0.43), (0.085, 0.115), rgb(0xF56A14));
    pen.oval((0.0, -0.41), (0.045, 0.07), rgb(0xFFF08A));
}
