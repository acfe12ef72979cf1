//! What a goal puts on the board. Each is centred on its pen, and a cell is one unit.

use std::f32::consts::TAU;

use super::pen::{Pen, around};
use crate::palette::Palette;

/// An arch with a portcullis, which has risen by `lift`, from 0 to 1.
pub(crate) fn exit(pen: &mut Pen, lift: f32, seconds: f32, palette: &Palette) {
    let light = palette.tint(0xFFE58A);
    let arch = |radius: f32| [radius, radius, 0.04, 0.04];
    if lift > 0.0 {
        let (reach, wave) = (1.5 + 0.15 * (3.0 * seconds).sin(), (0.7 * seconds).fract());
        pen.glow((0.0, 0.0), reach * lift, light.gamma_multiply(0.75));
        pen.ring((0.0, 0.0), 1.5 - wave, 0.07, light.gamma_multiply(wave * lift));
    }
    pen.slab((-0.55, -0.6), (0.55, 0.54), arch(0.54), palette.tint(0x2B2118));
    pen.slab((-0.49, -0.54), (0.49, 0.48), arch(0.48), palette.tint(0xE2B04A));
    let inside = palette.tint(0x1C1A24).lerp_to_gamma(palette.tint(0xFFFBE6), lift);
    pen.slab((-0.34, -0.39), (0.34, 0.48), arch(0.33), inside);
    if lift < 1.0 {
        let (iron, foot) = (palette.tint(0xB9BEC9), 0.44 - 0.7 * lift);
        for (x, top) in [(-0.19, -0.28), (0.0, -0.35), (0.19, -0.28)] {
            pen.stroke(&[(x, top), (x, foot)], 0.07, iron);
        }
        pen.stroke(&[(-0.31, foot * 0.3), (0.31, foot * 0.3)], 0.07, iron);
        return;
    }
    pen.star((0.0, 0.08), 0.26, palette.tint(0x2FA84F));
    for spark in 0..3 {
        let at = around((0.0, 0.0), 0.85, seconds + TAU * spark as f32 / 3.0);
        pen.sparkle(at, 0.16, light);
    }
}

/// The pebble that a food's number is written on until it ripens.
pub(crate) fn unripe(pen: &mut Pen, is_next: bool, palette: &Palette) {
    pen.disc((0.0, 0.0), 0.46, palette.tint(0x1C1A24));
    pen.disc((0.0, 0.0), 0.4, palette.tint(if is_next { 0xFFF3C4 } else { 0xB9BEC9 }));
}
