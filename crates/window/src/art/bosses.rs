//! What each boss wears. Like a head, it is seen from above and faces right.

use eframe::egui::Color32;
use tanchi_rules::Boss;

use super::pen::{Pen, around};
use crate::palette::Palette;

const SIDES: [f32; 2] = [-1.0, 1.0];
const OUTLINE: u32 = 0x1C1A24;

/// What goes on the head, behind the eyes. A cell is one unit.
pub(crate) fn headgear(pen: &mut Pen, boss: Boss, palette: &Palette) {
    match boss {
        Boss::OldMason => straw_hat(pen, palette),
        Boss::Inkfin => tentacles(pen, palette),
        Boss::Lodestar => star_crown(pen, palette),
        Boss::RedBoy => topknots(pen, palette),
        Boss::LadyWhite => hairpin(pen, palette),
        Boss::DragonKing => antlers(pen, palette),
    }
}

/// One repeat of its pattern, on a body of radius 1.
pub(crate) fn mark(pen: &mut Pen, boss: Boss, colour: Color32) {
    match boss {
        Boss::OldMason => {
            pen.slab((-1.0, -0.68), (0.3, -0.12), [0.1; 4], colour);
            pen.slab((-0.3, 0.12), (1.0, 0.68), [0.1; 4], colour);
        }
        Boss::Inkfin => pen.ring((0.0, 0.0), 0.45, 0.26, colour),
        Boss::Lodestar => pen.sparkle((0.0, 0.0), 0.95, colour),
        Boss::RedBoy => pen.leaf(colour),
        Boss::LadyWhite => pen.flower((0.0, 0.0), 0.6, [colour, Color32::WHITE]),
        Boss::DragonKing => pen.polygon([(-1.0, 0.0), (0.8, -0.6), (0.8, 0.6)], colour),
    }
}

/// A line with a dark edge, which shows on any ground.
fn strand(pen: &mut Pen, spots: &[(f32, f32)], width: f32, colour: u32, palette: &Palette) {
    pen.lines(spots, width + 0.08, palette.tint(OUTLINE));
    pen.lines(spots, width, palette.tint(colour));
}

fn straw_hat(pen: &mut Pen, palette: &Palette) {
    let (middle, weave) = ((-0.62, 0.0), palette.tint(0xB98A3C));
    pen.disc(middle, 0.6, palette.tint(OUTLINE));
    pen.disc(middle, 0.55, palette.tint(0xF2D58A));
    for spoke in 0..8u8 {
        pen.stroke(&[middle, around(middle, 0.5, f32::from(spoke) * 0.785)], 0.04, weave);
    }
    pen.disc(middle, 0.13, palette.tint(0xC8402E));
    for side in SIDES {
        strand(
            pen,
            &[(0.46, 0.1 * side), (0.48, 0.3 * side), (0.38, 0.48 * side)],
            0.09,
            0xFFFFFF,
            palette,
        );
    }
}

fn tentacles(pen: &mut Pen, palette: &Palette) {
    for side in SIDES {
        let far = [(-0.35, 0.2), (-0.45, 0.62), (-0.72, 0.8), (-0.95, 0.7)];
        let near = [(-0.4, 0.1), (-0.75, 0.42), (-1.1, 0.4), (-1.3, 0.55)];
        for arm in [far, near] {
            strand(pen, &arm.map(|(x, y)| (x, y * side)), 0.16, 0xE59CF5, palette);
        }
    }
    pen.oval((-0.5, 0.0), (0.3, 0.36), palette.tint(OUTLINE));
    pen.oval((-0.5, 0.0), (0.25, 0.31), palette.tint(0xE59CF5));
}

fn star_crown(pen: &mut Pen, palette: &Palette) {
    let (middle, gold) = ((-0.68, 0.0), palette.tint(0xFFE066));
    pen.glow(middle, 1.3, gold.gamma_multiply(0.5));
    pen.ring(middle, 0.72, 0.05, gold);
    pen.star(middle, 0.6, palette.tint(OUTLINE));
    pen.star(middle, 0.5, gold);
}

fn topknots(pen: &mut Pen, palette: &Palette) {
    for (reach, colour) in [(0.55, 0xFF8A1F), (0.33, 0xFFE066)] {
        pen.part((-0.3 - reach, 0.0), reach, 0.0).leaf(palette.tint(colour));
    }
    for side in SIDES {
        pen.disc((-0.42, 0.5 * side), 0.3, palette.tint(0xFFD23F));
        pen.disc((-0.42, 0.5 * side), 0.22, palette.tint(OUTLINE));
    }
}

fn hairpin(pen: &mut Pen, palette: &Palette) {
    for side in SIDES {
        let ribbon = [(-0.5, 0.1), (-0.75, 0.55), (-1.1, 0.6), (-1.35, 0.82)];
        strand(pen, &ribbon.map(|(x, y)| (x, y * side)), 0.13, 0x8FE3CF, palette);
    }
    strand(pen, &[(-0.42, -0.62), (-0.62, 0.62)], 0.07, 0xFFD23F, palette);
    pen.disc((-0.55, 0.0), 0.33, palette.tint(OUTLINE));
    pen.flower((-0.55, 0.0), 0.25, [0xFF9FC4, 0xFFE066].map(|colour| palette.tint(colour)));
}

fn antlers(pen: &mut Pen, palette: &Palette) {
    for side in SIDES {
        let turned = |(x, y): (f32, f32)| (x, y * side);
        pen.part((-0.6, 0.16 * side), 0.4, -0.4 * side).leaf(palette.tint(0xD8322B));
        let whisker = [(0.45, 0.2), (0.6, 0.5), (0.4, 0.72), (0.48, 0.9)];
        strand(pen, &whisker.map(turned), 0.04, 0xFFE066, palette);
        strand(pen, &[(-0.62, 0.5), (-0.55, 0.85)].map(turned), 0.11, 0xFFF6E0, palette);
        strand(
            pen,
            &[(-0.3, 0.25), (-0.62, 0.5), (-1.1, 0.62)].map(turned),
            0.13,
            0xFFF6E0,
            palette,
        );
    }
}
