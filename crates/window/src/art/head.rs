//! A snake's head, from above. It faces right, and a cell is one unit.

use eframe::egui::{Color32, Vec2};

use super::ease;
use super::pen::Pen;
use crate::palette::{Palette, Skin};

/// The width of the outline round a snake.
pub(crate) const RIM: f32 = 0.06;

/// What the eyes are doing.
#[derive(Clone, Copy)]
pub(crate) enum Eyes {
    /// Looking along this unit vector; to the right is straight ahead.
    Open(Vec2),
    Shut,
    Crossed,
}

/// An expression.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(crate) eyes: Eyes,
    /// From 0, closed, to 1.
    pub(crate) mouth: f32,
    /// From 0, drawn in, to 1.
    pub(crate) tongue: f32,
}

impl Face {
    pub(crate) fn still(eyes: Eyes) -> Self {
        Self { eyes, mouth: 0.0, tongue: 0.0 }
    }

    /// A face that blinks and tastes the air now and then.
    pub(crate) fn lively(gaze: Vec2, seconds: f32) -> Self {
        let eyes = if seconds % 4.3 > 4.18 { Eyes::Shut } else { Eyes::Open(gaze) };
        Self { eyes, mouth: 0.0, tongue: ease::hump((seconds % 2.9 - 1.2) / 0.55) }
    }
}

/// What lies under the body, so that head and neck share one outline.
pub(crate) fn outline(pen: &mut Pen, face: Face, skin: Skin, palette: &Palette) {
    if face.tongue > 0.05 {
        let (fork, red) = (0.5 + 0.32 * face.tongue, palette.tint(0xE8384F));
        pen.stroke(&[(0.4, 0.0), (fork, 0.0)], 0.09, red);
        pen.lines(&[(fork + 0.13, -0.1), (fork, 0.0), (fork + 0.13, 0.1)], 0.065, red);
    }
    skull(pen, face, RIM, skin.rim);
}

/// What lies over the body.
pub(crate) fn features(pen: &mut Pen, face: Face, skin: Skin, palette: &Palette) {
    masked(pen, face, skin, palette, |_| {});
}

/// The same, with something painted on the head and under the eyes.
pub(crate) fn masked(
    pen: &mut Pen,
    face: Face,
    skin: Skin,
    palette: &Palette,
    mask: impl Fn(&mut Pen),
) {
    skull(pen, face, 0.0, skin.body);
    mask(pen);
    if face.mouth > 0.05 {
        let open = face.mouth;
        pen.oval((0.36, 0.0), (0.19 * open, 0.18 + 0.12 * open), palette.tint(0x5A1020));
        pen.oval((0.38, 0.0), (0.1 * open, 0.13 * open), palette.tint(0xFF7C8F));
    }
    for side in [-1.0, 1.0] {
        if face.mouth <= 0.05 {
            pen.oval((0.39, 0.11 * side), (0.04, 0.03), skin.rim);
        }
        eye(&mut pen.part((-0.04, 0.25 * side), 1.0, 0.0), face.eyes, skin, palette);
    }
}

fn skull(pen: &mut Pen, face: Face, swell: f32, colour: Color32) {
    let gape = 0.06 * face.mouth;
    pen.oval((0.06, 0.0), (0.48 + gape + swell, 0.39 + gape + swell), colour);
    for side in [-1.0, 1.0] {
        pen.disc((-0.04, 0.25 * side), 0.25 + swell, colour);
    }
}

fn eye(pen: &mut Pen, eyes: Eyes, skin: Skin, palette: &Palette) {
    let (white, pupil) = (palette.tint(0xFFFFFF), palette.tint(0x14181F));
    if let Eyes::Shut = eyes {
        return pen.arc((-0.08, 0.0), 0.16, (-1.0, 1.0), 0.06, skin.mark);
    }
    // The ring keeps the eye apart from a white snake.
    pen.disc((0.0, 0.0), 0.21, skin.rim);
    pen.disc((0.0, 0.0), 0.185, white);
    if let Eyes::Open(gaze) = eyes {
        let (x, y) = (gaze.x * 0.07, gaze.y * 0.07);
        pen.disc((x, y), 0.112, pupil);
        pen.disc((x - 0.025, y - 0.04), 0.036, white);
    } else {
        pen.cross((0.0, 0.0), 0.085, 0.065, pupil);
    }
}
