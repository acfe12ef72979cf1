//! The skins that stars unlock. Everything here faces right.
//!
//! A skin is data that the usual snake is drawn with, so it bends, swallows and glides as any does.

use std::f32::consts::{FRAC_PI_2, PI};
use std::num::NonZero;

use eframe::egui::Color32;
use tanchi_app::SnakeSkin;

use super::head::RIM;
use super::pen::{Pen, Spot};
use crate::palette::{Skin, rgb, skin};

/// The cells of a snake that have a mark each.
pub(crate) const DENSE_CELLS: f32 = 256.0;
const CELLS_A_HUE: f32 = 1.3;

const SIDES: [f32; 2] = [-1.0, 1.0];
const WHITE: Color32 = Color32::WHITE;
const SOOT: Color32 = rgb(0x22202A);
const GOLD: Color32 = rgb(0xFFCE3A);

/// Part of a skin, with a cell as its unit. It is handed the colour of the snake's outline.
type Ornament = fn(&mut Pen, Color32);

/// All that makes one skin look like itself.
#[derive(Debug)]
pub(crate) struct Design {
    pub(crate) colours: Skin,
    /// The outline on a dark ground, where the usual one would lose a dark snake.
    pub(crate) rim_by_night: Option<Color32>,
    pub(crate) head: Color32,
    /// Colours that take turns along the body, in place of its own.
    pub(crate) hues: &'static [Color32],
    /// The mark with this number, on a body of radius 1. A cell is about 3 long. Nothing that is as
    /// wide as the body may reach past 0.8 either way, or it would stick out of a bend.
    pub(crate) mark: fn(&mut Pen, usize),
    /// Under the head, such as ears.
    pub(crate) behind: Ornament,
    /// On the head, under the eyes.
    pub(crate) mask: Ornament,
    /// Under the tip of the tail.
    pub(crate) tail: Ornament,
}

impl Design {
    pub(crate) fn of(skin: SnakeSkin) -> &'static Self {
        match skin {
            SnakeSkin::Coral => &CORAL,
            SnakeSkin::Bee => &BEE,
            SnakeSkin::Panda => &PANDA,
            SnakeSkin::Koi => &KOI,
            SnakeSkin::Rainbow => &RAINBOW,
            SnakeSkin::Tiger => &TIGER,
            SnakeSkin::Porcelain => &PORCELAIN,
            SnakeSkin::Lava => &LAVA,
            SnakeSkin::Robot => &ROBOT,
            SnakeSkin::Galaxy => &GALAXY,
            SnakeSkin::Dragon => &DRAGON,
        }
    }

    const fn bare(colours: Skin) -> Self {
        Self {
            colours,
            rim_by_night: None,
            head: colours.body,
            hues: &[],
            mark: |_, _| {},
            behind: |_, _| {},
            mask: |_, _| {},
            tail: |_, _| {},
        }
    }

    /// The colour so many cells behind the head, if it has hues.
    pub(crate) fn hue(&self, distance: f32) -> Option<Color32> {
        let count = NonZero::new(self.hues.len())?;
        let stretched = (distance - DENSE_CELLS).max(0.0);
        let turn = (distance.clamp(0.0, DENSE_CELLS) + stretched / 16.0) / CELLS_A_HUE;
        let hue = |turn: usize| self.hues[turn % count];
        Some(hue(turn as usize).lerp_to_gamma(hue(turn as usize + 1), turn.fract()))
    }

    /// Whether a straight body needs a rib in this cell, for its colours to show.
    pub(crate) fn changes_hue_at(&self, cell: usize) -> bool {
        !self.hues.is_empty() && ((cell as f32) < DENSE_CELLS || cell.is_multiple_of(8))
    }
}

/// How many cells behind the first a mark lies. Far back they thin out, so that a snake of 2,000
/// cells has about 400.
pub(crate) fn place_of(mark: usize) -> f32 {
    let beyond = (mark as f32 - DENSE_CELLS).max(0.0);
    mark as f32 + beyond * beyond / 14.0
}

/// A ring round the body, which reaches so far each way.
fn band(pen: &mut Pen, reach: f32, colour: Color32) {
    pen.polygon([(-reach, -1.0), (reach, -1.0), (reach, 1.0), (-reach, 1.0)], colour);
}

/// A shape on each side of the spine. `corners` go clockwise round the lower one.
fn paired<const N: usize>(pen: &mut Pen, corners: [Spot; N], colour: Color32) {
    pen.polygon(corners, colour);
    pen.polygon(corners.into_iter().rev().map(|(x, y)| (x, -y)), colour);
}

/// An outlined oval on each side, turned outward by `angle`: ears, wings or fins.
fn lobes(pen: &mut Pen, (x, y): Spot, size: Spot, angle: f32, [rim, fill]: [Color32; 2]) {
    for side in SIDES {
        let mut lobe = pen.part((x, y * side), 1.0, -angle * side);
        lobe.oval((0.0, 0.0), (size.0 + RIM, size.1 + RIM), rim);
        lobe.oval((0.0, 0.0), size, fill);
    }
}

/// An outlined line on each side: horns, whiskers or feelers.
fn feelers<const N: usize>(pen: &mut Pen, spots: [Spot; N], width: f32, colours: [Color32; 2]) {
    for side in SIDES {
        let spots = spots.map(|(x, y)| (x, y * side));
        pen.stroke(&spots, width + 1.4 * RIM, colours[0]);
        pen.stroke(&spots, width, colours[1]);
    }
}

/// A tongue of flame that points left from the pen.
fn flame(pen: &mut Pen, rim: Color32, [outer, inner]: [Color32; 2]) {
    let corners = [(0.1, 0.0), (-0.12, 0.26), (-0.5, 0.3), (-0.38, 0.13), (-0.72, 0.0)];
    let mirrored = corners[1..4].iter().rev().map(|&(x, y)| (x, -y));
    let outline = corners.into_iter().chain(mirrored);
    for (x, scale, colour) in [(0.07, 1.24, rim), (0.0, 1.0, outer), (0.0, 0.55, inner)] {
        pen.part((x, 0.0), scale, 0.0).polygon(outline.clone(), colour);
    }
}

const CORAL: Design = Design {
    head: rgb(0x34303C),
    mark: |pen, number| {
        if number % 2 == 0 {
            band(pen, 0.85, rgb(0xFFE9A0));
            band(pen, 0.48, SOOT);
        }
    },
    mask: |pen, _| pen.oval((0.36, 0.0), (0.17, 0.25), rgb(0xF5452F)),
    rim_by_night: Some(rgb(0xFFD9B0)),
    ..Design::bare(skin(0xF5452F, 0xE8352E, 0x4A0E0E, 0xFFE9A0))
};

const BEE: Design = Design {
    mark: |pen, _| band(pen, 0.62, rgb(0x3A2610)),
    mask: |pen, rim| {
        lobes(pen, (-0.62, 0.36), (0.34, 0.17), 0.85, [rgb(0x3F6F9C), rgb(0xE6F7FF)]);
        for side in SIDES {
            pen.stroke(&[(0.25, 0.2 * side), (0.5, 0.3 * side), (0.58, 0.46 * side)], 0.06, rim);
        }
        lobes(pen, (0.58, 0.47), (0.05, 0.05), 0.0, [rim, GOLD]);
    },
    tail: |pen, rim| pen.polygon([(0.0, -0.13), (0.0, 0.13), (-0.52, 0.0)], rim),
    rim_by_night: Some(rgb(0xB98A2A)),
    ..Design::bare(skin(0xFFD21F, 0xFFB612, 0x3A2610, 0x3A2610))
};

const PANDA: Design = Design {
    mark: |pen, number| match number % 3 {
        0 => band(pen, 0.85, SOOT),
        1 => {}
        // A paw's print.
        _ => {
            pen.oval((-1.55, 0.0), (0.36, 0.44), SOOT);
            for toe in [(-1.1, -0.5), (-0.9, 0.0), (-1.1, 0.5)] {
                pen.polygon(diamond(toe, 0.23), SOOT);
            }
        }
    },
    behind: |pen, rim| lobes(pen, (-0.33, 0.45), (0.16, 0.16), 0.0, [rim, SOOT]),
    mask: |pen, _| {
        lobes(pen, (-0.03, 0.255), (0.22, 0.18), 0.5, [SOOT; 2]);
        pen.oval((0.4, 0.0), (0.09, 0.14), SOOT);
    },
    tail: |pen, rim| lobes(pen, (-0.08, 0.0), (0.2, 0.2), 0.0, [rim, WHITE]),
    rim_by_night: Some(rgb(0x9BA3B8)),
    ..Design::bare(skin(0xFFFFFF, 0xEFF1F5, 0x22202A, 0xFFFFFF))
};

fn diamond((x, y): Spot, reach: f32) -> [Spot; 4] {
    [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
}

const KOI_RED: Color32 = rgb(0xF4481F);
const KOI_FIN: Color32 = rgb(0xFFB78A);

const KOI: Design = Design {
    mark: |pen, number| {
        let side = SIDES[number % 2];
        match number % 5 {
            0 | 3 => pen.oval((0.0, 0.14 * side), (1.25, 0.8), KOI_RED),
            1 => pen.oval((0.3, 0.3 * side), (0.95, 0.62), rgb(0xFF9526)),
            2 => pen.oval((0.0, 0.3 * side), (0.5, 0.38), SOOT),
            _ => pen.oval((0.3, 0.35 * side), (0.7, 0.5), KOI_RED),
        }
    },
    behind: |pen, rim| {
        lobes(pen, (-0.55, 0.46), (0.3, 0.13), 0.75, [rim, KOI_FIN]);
        feelers(pen, [(0.42, 0.18), (0.58, 0.27), (0.58, 0.42)], 0.02, [rim, KOI_FIN]);
    },
    mask: |pen, _| pen.oval((0.02, 0.0), (0.32, 0.2), KOI_RED),
    tail: |pen, rim| {
        lobes(pen, (-0.26, 0.19), (0.34, 0.14), 0.6, [rim, KOI_FIN]);
        lobes(pen, (-0.16, 0.11), (0.16, 0.01), 0.6, [KOI_RED; 2]);
    },
    ..Design::bare(skin(0xFFFCF4, 0xFFEEDD, 0x6A1F0E, 0x6A1F0E))
};

const RAINBOW: Design = Design {
    head: rgb(0xFF5C8A),
    hues: &[
        rgb(0xFF5C7A),
        rgb(0xFF9A2E),
        rgb(0xFFE23A),
        rgb(0x48DB62),
        rgb(0x2FC4FF),
        rgb(0x6B7BFF),
        rgb(0xCB62FF),
    ],
    mark: |pen, number| {
        if number % 2 == 1 {
            pen.sparkle((0.0, 0.25 * SIDES[number / 2 % 2]), 0.62, WHITE);
        }
    },
    // It ends in a cloud.
    tail: |pen, rim| {
        for (swell, colour) in [(RIM, rim), (0.0, WHITE)] {
            for puff in [(-0.02, -0.16), (-0.02, 0.16), (-0.25, 0.0)] {
                pen.disc(puff, 0.19 + swell, colour);
            }
        }
    },
    ..Design::bare(skin(0xFF5C8A, 0xCB62FF, 0x3A1F63, 0xFFFFFF))
};

const TIGER_INK: Color32 = rgb(0x33190A);

const TIGER: Design = Design {
    mark: |pen, _| {
        paired(pen, [(-0.7, 0.98), (0.0, 0.1), (0.0, 0.98)], TIGER_INK);
        pen.polygon([(0.55, 0.0), (0.75, -0.72), (1.15, 0.0), (0.75, 0.72)], TIGER_INK);
    },
    behind: |pen, rim| {
        lobes(pen, (-0.32, 0.45), (0.16, 0.16), 0.0, [rim, rgb(0xFF9420)]);
        lobes(pen, (-0.34, 0.48), (0.02, 0.02), 0.0, [rgb(0xFFE6CC); 2]);
    },
    mask: |pen, rim| {
        pen.oval((0.33, 0.0), (0.2, 0.29), rgb(0xFFF4E4));
        pen.polygon([(0.26, -0.1), (0.4, 0.0), (0.26, 0.1)], rgb(0xE8506A));
        for side in SIDES {
            pen.stroke(&[(0.36, 0.22 * side), (0.54, 0.48 * side)], 0.035, rim);
            pen.stroke(&[(0.3, 0.26 * side), (0.36, 0.56 * side)], 0.035, rim);
        }
        // The character for "king", which a tiger wears on its brow.
        for (x, reach) in [(-0.62, 0.16), (-0.48, 0.11), (-0.34, 0.16)] {
            pen.stroke(&[(x, -reach), (x, reach)], 0.06, TIGER_INK);
        }
        pen.stroke(&[(-0.62, 0.0), (-0.34, 0.0)], 0.06, TIGER_INK);
    },
    rim_by_night: Some(rgb(0xC9772E)),
    ..Design::bare(skin(0xFF9420, 0xF57A14, 0x33190A, 0x33190A))
};

const COBALT: Color32 = rgb(0x1E48B8);

const PORCELAIN: Design = Design {
    mark: |pen, number| match number % 4 {
        0 => {
            band(pen, 0.75, COBALT);
            band(pen, 0.5, WHITE);
            pen.polygon([(-0.32, 0.0), (0.0, -0.8), (0.32, 0.0), (0.0, 0.8)], COBALT);
        }
        2 => pen.flower((0.0, 0.0), 0.88, [COBALT, WHITE]),
        _ => {
            let mut sprig = pen.part((0.0, 0.0), 1.0, if number % 4 == 1 { 0.0 } else { PI });
            sprig.polygon([(-1.3, 0.0), (0.7, -0.12), (1.2, 0.0), (0.7, 0.12)], COBALT);
            paired(
                &mut sprig,
                [(-0.5, 0.05), (0.3, 0.22), (0.7, 0.78), (-0.1, 0.6)],
                rgb(0x4C7BEA),
            );
        }
    },
    mask: |pen, _| {
        pen.flower((-0.44, 0.0), 0.2, [COBALT, WHITE]);
        pen.arc((0.1, 0.0), 0.37, (-0.8, 0.8), 0.08, COBALT);
    },
    tail: |pen, rim| lobes(pen, (-0.14, 0.0), (0.13, 0.13), 0.0, [rim, GOLD]),
    rim_by_night: Some(rgb(0x4C7BEA)),
    ..Design::bare(skin(0xFBFDFF, 0xE4EEFF, 0x12297A, 0x1E48B8))
};

const FIRE: [Color32; 2] = [rgb(0xFF5A14), rgb(0xFFE45C)];
const BASALT: Color32 = rgb(0x3A2428);

const LAVA: Design = Design {
    head: BASALT,
    hues: &[rgb(0xFFD23A), rgb(0xFF7A14), rgb(0xF53A14), rgb(0xFF8A1E)],
    // Plates of crust, with the fire showing between them.
    mark: |pen, number| {
        let mut crust = pen.part((0.0, 0.0), 1.0, PI * (number % 2) as f32);
        let upper = [(-1.1, -0.86), (0.7, -0.92), (1.2, -0.3), (0.1, -0.02), (-0.9, -0.3)];
        crust.polygon(upper, BASALT);
        crust.polygon([(-1.2, 0.04), (0.0, 0.34), (1.1, 0.08), (0.9, 0.9), (-0.7, 0.92)], BASALT);
    },
    behind: |pen, rim| {
        for side in SIDES {
            flame(&mut pen.part((-0.15, 0.3 * side), 0.75, -0.75 * side), rim, FIRE);
        }
    },
    mask: |pen, _| {
        lobes(pen, (-0.04, 0.25), (0.19, 0.19), 0.0, [FIRE[0]; 2]);
        pen.lines(&[(0.52, 0.0), (0.36, 0.07), (0.24, -0.04), (0.1, 0.0)], 0.06, FIRE[1]);
    },
    tail: |pen, rim| flame(&mut pen.part((0.05, 0.0), 0.85, 0.0), rim, FIRE),
    rim_by_night: Some(rgb(0xFF7A2A)),
    ..Design::bare(skin(0xFF7A14, 0xF53A14, 0x3A0E08, 0xFFE45C))
};

const STEEL: Color32 = rgb(0x3A4558);
const NEON: Color32 = rgb(0x2EF2FF);

const ROBOT: Design = Design {
    mark: |pen, number| {
        band(pen, 0.55, STEEL);
        let lamp = if number % 4 == 3 { rgb(0xFF4F7A) } else { NEON };
        pen.polygon([(-0.22, -0.62), (0.22, -0.62), (0.22, 0.62), (-0.22, 0.62)], lamp);
    },
    behind: |pen, rim| {
        feelers(pen, [(-0.2, 0.3), (-0.5, 0.62)], 0.03, [rim, STEEL]);
        lobes(pen, (-0.52, 0.64), (0.07, 0.07), 0.0, [rim, rgb(0xFF4F7A)]);
    },
    mask: |pen, rim| {
        pen.slab((-0.42, -0.55), (0.56, 0.55), [0.16, 0.3, 0.3, 0.16], rim);
        pen.slab((-0.36, -0.49), (0.5, 0.49), [0.11, 0.25, 0.25, 0.11], rgb(0xDDE5F0));
        pen.slab((-0.28, -0.49), (0.2, 0.49), [0.1; 4], NEON);
        pen.stroke(&[(0.35, -0.22), (0.35, 0.22)], 0.12, STEEL);
    },
    tail: |pen, rim| {
        flame(&mut pen.part((-0.14, 0.0), 0.62, 0.0), rim, [NEON, WHITE]);
        pen.slab((-0.2, -0.24), (0.1, 0.24), [0.06; 4], rim);
    },
    rim_by_night: Some(rgb(0x6E84A8)),
    ..Design::bare(skin(0xDDE5F0, 0xA9B6CA, 0x1A2130, 0x1A2130))
};

const GALAXY: Design = Design {
    head: rgb(0x4A2BC0),
    hues: &[rgb(0x4A2BC0), rgb(0x1B1668), rgb(0x1668D8), rgb(0x241478), rgb(0xB02FB8)],
    mark: |pen, number| {
        let side = SIDES[number % 2];
        match number % 4 {
            0 => pen.star((0.0, 0.0), 0.72, GOLD),
            2 => {
                pen.disc((0.0, 0.0), 0.48, rgb(0xFF9CD2));
                pen.part((0.0, 0.0), 1.0, 0.5).oval((0.0, 0.0), (0.95, 0.12), rgb(0xBDF4FF));
            }
            _ => pen.sparkle((0.0, 0.25 * side), 0.6, WHITE),
        }
        pen.polygon(diamond((1.2, -0.45 * side), 0.2), rgb(0xBDF4FF));
    },
    // A crescent moon.
    mask: |pen, _| pen.arc((-0.36, 0.0), 0.17, (FRAC_PI_2, PI + FRAC_PI_2), 0.1, GOLD),
    tail: |pen, rim| {
        let mut star = pen.part((-0.18, 0.0), 1.0, -FRAC_PI_2);
        star.star((0.0, 0.0), 0.46, rim);
        star.star((0.0, 0.0), 0.35, GOLD);
    },
    rim_by_night: Some(rgb(0xA8E6FF)),
    ..Design::bare(skin(0x4A2BC0, 0x1B1668, 0x120A3C, 0xFFFFFF))
};

const CRIMSON: Color32 = rgb(0xE0262A);

const DRAGON: Design = Design {
    mark: |pen, _| {
        for x in [-0.7, 0.7] {
            paired(pen, [(x - 0.5, 0.58), (x + 0.3, 0.26), (x + 0.3, 0.9)], rgb(0xE89410));
        }
        pen.polygon([(-1.45, 0.0), (0.7, -0.42), (1.2, 0.0), (0.7, 0.42)], CRIMSON);
    },
    behind: |pen, rim| {
        for angle in [-1.25, 1.25, -0.6, 0.6] {
            let mut mane = pen.part((-0.1, 0.0), 1.0, angle);
            flame(&mut mane.part((-0.22, 0.0), 0.68, 0.0), rim, [CRIMSON, rgb(0xFF7A2A)]);
        }
        feelers(pen, [(0.42, 0.2), (0.6, 0.34), (0.55, 0.54), (0.36, 0.66)], 0.04, [rim, GOLD]);
    },
    mask: |pen, rim| {
        let antler = [rim, rgb(0xFFF6DC)];
        feelers(pen, [(-0.55, 0.2), (-0.66, 0.42)], 0.07, antler);
        feelers(pen, [(-0.26, 0.13), (-0.55, 0.19), (-0.88, 0.22)], 0.09, antler);
        pen.oval((0.38, 0.0), (0.15, 0.24), CRIMSON);
    },
    tail: |pen, rim| flame(pen, rim, [CRIMSON, GOLD]),
    rim_by_night: Some(rgb(0xA8400E)),
    ..Design::bare(skin(0xFFD23A, 0xFFB81E, 0x5E1408, 0x5E1408))
};
