//! The Star Gates: deep space, with the lit hull of a station, moon rock, and stars to eat.

use std::f32::consts::PI;

use eframe::egui::{Color32, Rect, Vec2, vec2};

use super::Landscape;
use crate::art::ease;
use crate::art::land::{Brush, Corners, Piece, Stripes};
use crate::art::pen::Pen;
use crate::art::things::morsel;
use crate::palette::{Palette, rgb, veil};

const HULL: [Color32; 2] = [rgb(0x3A478C), rgb(0x7FE9FF)];
const MOON: [Color32; 2] = [rgb(0xA59CD1), rgb(0xE9E4FF)];

pub(super) static STARS: Landscape = Landscape {
    field: [rgb(0x120F38), rgb(0x191548)],
    materials: [HULL, MOON],
    surround: [rgb(0x352F78), rgb(0x221C58), rgb(0x0E0B2A)],
    ground: space,
    walls: [hull, moon],
    motion,
    foods: &[star, planet, crystal],
};

fn space(brush: &mut Brush) {
    for plot in brush.districts(2) {
        let cloud = plot.pick(&[veil(0xB02FB8, 0.26), veil(0x2A62E0, 0.26), veil(0x5A2FD0, 0.3)]);
        brush.pen(plot.at).glow((0.0, 0.0), 3.0 + 4.5 * plot.luck(0), cloud);
    }
    let pixel = 1.0 / brush.pixels();
    for plot in brush.districts(26) {
        let light = plot.pick(&[0xFFFFFF, 0xA8D4FF, 0xE2BFFF]);
        let side = Vec2::splat((0.03 + 0.04 * plot.luck(0)).max(pixel));
        brush.block(Rect::from_center_size(plot.at, side), veil(light, 0.2 + 0.6 * plot.luck(1)));
    }
    for plot in brush.floor(0.007, 1) {
        let step = |star: u32| (0.9 * star as f32, 1.8 * plot.luck(star));
        let mut pen = brush.pen(plot.at);
        let (mut sky, stars) =
            (pen.part((0.0, 0.0), 1.0, 6.0 * plot.luck(9)), [0, 1, 2, 3, 4].map(step));
        sky.lines(&stars, 0.035, veil(0x9CC4FF, 0.22));
        stars.iter().for_each(|&star| sky.disc(star, 0.065, veil(0xDDEBFF, 0.75)));
    }
    for plot in brush.floor(0.02, 0) {
        let mut pen = brush.pen(plot.near(0.4));
        pen.glow((0.0, 0.0), 0.35, veil(0x9CC4FF, 0.3));
        pen.sparkle((0.0, 0.0), 0.1 + 0.08 * plot.luck(0), veil(0xDDEBFF, 0.85));
    }
}

fn hull(brush: &mut Brush, piece: &Piece) {
    let cut = Corners { sloped: true, round: 0.18 };
    let edge = brush.outline(piece, cut, 0.0);
    brush.halo(&edge, 0.45, veil(0x2FB8FF, 0.42));
    brush.fill(&edge, HULL[1]);
    brush.fill(&brush.outline(piece, cut, -0.07), rgb(0x1B2258));
    let plates = brush.outline(piece, cut, -0.18);
    brush.fill(&plates, HULL[0]);
    let (seam, sheen) = (rgb(0x262F6E), veil(0xB5C6FF, 0.22));
    brush.stripes(
        &plates,
        &[
            Stripes::level(1.0, [0.0, 0.6], sheen).fading_to(Color32::TRANSPARENT),
            Stripes::level(1.0, [0.0, 0.05], seam),
            Stripes::upright(2.0, [0.0, 0.025], seam),
        ],
    );
    brush.halo(&plates, -0.3, veil(0x7FE9FF, 0.25));
    for plot in brush.on(piece, 0.3, 2) {
        if brush.is_inland(plot.at) && brush.is_inland(plot.at + Vec2::splat(1.0)) {
            let hatch = Rect::from_center_size(plot.at, Vec2::splat(0.74));
            brush.block(hatch, seam);
            brush.block(hatch.shrink(0.08), plot.pick(&[rgb(0x2F7AD1), rgb(0x4F5FAD)]));
        }
    }
    for plot in brush.on(piece, 0.3, 0) {
        let light = plot.pick(&[rgb(0x9FF0FF), rgb(0xFF9BE0), rgb(0x1B2258), rgb(0x1B2258)]);
        for x in [-0.16, 0.0, 0.16] {
            brush.block(Rect::from_center_size(plot.at + Vec2::X * x, vec2(0.09, 0.2)), light);
        }
    }
}

fn moon(brush: &mut Brush, piece: &Piece) {
    let worn = Corners { sloped: true, round: 0.4 };
    brush.halo(&brush.outline(piece, worn, -0.1), 0.6, veil(0xB79CFF, 0.4));
    let edge = brush.outline(piece, worn, 0.0).chipped(0.55, 0.1);
    brush.fill(&edge, rgb(0x5F5598));
    brush.line(&edge, 0.06, MOON[1]);
    brush.fill(&brush.top(piece, worn, -0.14, 0.16).chipped(0.65, 0.1), MOON[0]);
    for plot in brush.on(piece, 0.5, 1) {
        let facet = [(-0.26, -0.12), (0.08, -0.3), (0.28, -0.04), (-0.04, 0.12)];
        let shade = plot.pick(&[rgb(0xC4BCE8), rgb(0x9288C4)]);
        brush.pen(plot.near(0.08)).part((0.0, 0.0), 1.0, plot.luck(0)).polygon(facet, shade);
    }
    for plot in brush.on(piece, 0.4, 0) {
        let room = if brush.is_inland(plot.at) { 0.24 } else { 0.1 };
        let (at, radius) = (plot.near(room) + Vec2::UP * 0.08, 0.12 + 1.3 * room * plot.luck(0));
        let mut pen = brush.upright(at);
        pen.disc((0.0, 0.03), radius + 0.04, rgb(0xD9D2F7));
        pen.disc((0.0, 0.0), radius, rgb(0x5F5598));
        pen.disc((0.0, 0.2 * radius), 0.8 * radius, rgb(0x8379BA));
    }
}

fn motion(brush: &mut Brush, seconds: f32) {
    for (plot, age, _) in brush.motes(2, 3.5, seconds) {
        if brush.is_floor(plot.at) {
            let shown = ease::hump(age);
            brush.pen(plot.at).sparkle((0.0, 0.0), 0.05 + 0.17 * shown, veil(0xFFFFFF, shown));
        }
    }
    for (plot, age, shown) in brush.motes(1, 1.8, seconds) {
        let at = plot.at + vec2(-5.0, 2.5) * age;
        if plot.luck(0) < 0.04 && brush.is_floor(at) {
            let streak = [(0.0, -0.04), (1.5, -0.75), (0.04, 0.04)];
            brush.pen(at).polygon(streak, veil(0xCFE6FF, 0.6 * shown));
        }
    }
}

fn aura(pen: &mut Pen, palette: &Palette) {
    pen.glow((0.0, 0.0), 0.95, palette.food.body.gamma_multiply(0.5));
}

fn star(pen: &mut Pen, palette: &Palette) {
    aura(pen, palette);
    morsel(pen, palette.food, |pen, swell, colour| {
        pen.star((0.0, 0.03), 0.47 + 1.7 * swell, colour)
    });
    pen.star((-0.01, 0.01), 0.18, palette.food.mark);
}

fn planet(pen: &mut Pen, palette: &Palette) {
    aura(pen, palette);
    morsel(pen, palette.food, |pen, swell, colour| pen.disc((0.0, 0.0), 0.32 + swell, colour));
    let ring = pen.curve((0.0, 0.0), 0.5, -0.7, PI + 0.7);
    let ring: Vec<_> = ring.into_iter().map(|(x, y)| (x, 0.3 * y)).collect();
    pen.part((0.0, 0.0), 1.0, -0.35).lines(&ring, 0.07, palette.food.mark);
}

fn crystal(pen: &mut Pen, palette: &Palette) {
    aura(pen, palette);
    morsel(pen, palette.food, |pen, swell, colour| {
        let corners = [(-0.2, -0.3), (0.2, -0.3), (0.38, -0.08), (0.0, 0.4), (-0.38, -0.08)];
        pen.part((0.0, 0.0), 1.0 + 3.5 * swell, 0.0).polygon(corners, colour);
    });
    pen.polygon([(0.0, -0.28), (0.15, -0.09), (0.0, 0.28), (-0.15, -0.09)], palette.food.mark);
}
