//! Portals. Each of the ten groups has a colour and an emblem, so either alone tells it apart.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::Color32;

use super::pen::{Pen, around};
use crate::palette::Palette;

const DEEP: u32 = 0x14103A;
/// An emblem fills a circle of radius 1.
type Emblem = fn(&mut Pen, Color32);

const GROUPS: [(u32, Emblem); 10] = [
    (0xB08CFF, |pen, colour| pen.ring((0.0, 0.0), 0.65, 0.4, colour)),
    (0x38D6FF, |pen, colour| pen.star((0.0, 0.0), 1.15, colour)),
    (0xFF7AD0, |pen, colour| pen.polygon(regular(3, 1.1), colour)),
    (0xFFE03D, |pen, colour| pen.slab((-0.7, -0.7), (0.7, 0.7), [0.0; 4], colour)),
    (0x3DE08A, |pen, colour| pen.cross((0.0, 0.0), 0.55, 0.45, colour)),
    (0xFF7A1F, |pen, colour| {
        pen.polygon([(0.0, -1.1), (0.7, 0.0), (0.0, 1.1), (-0.7, 0.0)], colour)
    }),
    (0xFFFFFF, |pen, colour| pen.arc((0.1, 0.0), 0.68, (1.0, TAU - 1.0), 0.45, colour)),
    (0xFF4D5E, |pen, colour| pen.lines(&[(-0.65, -0.4), (0.0, 0.55), (0.65, -0.4)], 0.5, colour)),
    (0x4D7DFF, |pen, colour| regular(3, 0.6).for_each(|at| pen.disc(at, 0.4, colour))),
    (0xB5F56A, |pen, colour| {
        [-0.45, 0.45].iter().for_each(|&y| pen.stroke(&[(-0.6, y), (0.6, y)], 0.45, colour))
    }),
];

fn regular(corners: u8, radius: f32) -> impl Iterator<Item = (f32, f32)> {
    let angle = move |corner| TAU * f32::from(corner) / f32::from(corners) - FRAC_PI_2;
    (0..corners).map(move |corner| around((0.0, 0.0), radius, angle(corner)))
}

fn look(group: u8, palette: &Palette) -> (Color32, Emblem) {
    let (colour, emblem) = GROUPS[usize::from(group) % GROUPS.len()];
    (palette.tint(colour), emblem)
}

/// A whirl round its group's emblem.
pub(crate) fn portal(pen: &mut Pen, group: u8, seconds: f32, palette: &Palette) {
    let (glow, emblem) = look(group, palette);
    pen.glow((0.0, 0.0), 1.25 + 0.08 * (seconds * 3.0).sin(), glow.gamma_multiply(0.8));
    pen.disc((0.0, 0.0), 0.6, palette.tint(DEEP));
    pen.ring((0.0, 0.0), 0.5, 0.1, glow);
    for arm in 0..3 {
        let start = seconds * 2.2 + TAU * arm as f32 / 3.0;
        let spiral = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
            .map(|step| around((0.0, 0.0), 0.48 + 0.008 * step * step, start - 0.28 * step));
        pen.stroke(&spiral, 0.09, glow);
    }
    emblem(&mut pen.part((0.0, 0.0), 0.29, 0.0), glow);
}

/// Where a one-way portal lets out: its emblem, in a broken ring.
pub(crate) fn exit(pen: &mut Pen, group: u8, palette: &Palette) {
    let ((glow, emblem), deep) = (look(group, palette), palette.tint(DEEP));
    for (width, colour) in [(0.14, deep), (0.07, glow)] {
        for start in [0.0, 1.0, 2.0, 3.0].map(|quarter| quarter * FRAC_PI_2) {
            pen.arc((0.0, 0.0), 0.42, (start + 0.4, start + 1.17), width, colour);
        }
    }
    pen.disc((0.0, 0.0), 0.26, deep);
    emblem(&mut pen.part((0.0, 0.0), 0.19, 0.0), glow);
}

#[cfg(test)]
mod tests {
    use eframe::egui::Pos2;

    use super::*;
    use crate::art::ink::Ink;

    #[test]
    fn ten_groups_differ_in_colour_and_in_shape() {
        let picture = |group| {
            let (mut ink, (colour, emblem)) = (Ink::new(1.0), look(group, &Palette::default()));
            emblem(&mut ink.pen(Pos2::ZERO, 20.0), Color32::WHITE);
            (colour, ink.into_mesh())
        };
        for (one, other) in (0..10).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let ((colour, shape), (other_colour, other_shape)) = (picture(one), picture(other));
            let apart: u32 =
                (0..3).map(|at| u32::from(colour[at].abs_diff(other_colour[at]))).sum();
            assert!(apart >= 100 && shape != other_shape, "{one} and {other}: {apart}");
        }
    }
}
