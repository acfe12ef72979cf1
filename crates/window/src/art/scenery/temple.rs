//! The Old Temple: a paved court, red walls under tiled roofs, falling leaves and peaches.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Rect, Vec2, vec2};

use super::Landscape;
use crate::art::land::{Brush, Corners, Piece, Plot, Stripes};
use crate::art::pen::{Pen, around};
use crate::art::things::morsel;
use crate::palette::{Palette, rgb, veil};

const SLATE: [Color32; 2] = [rgb(0x4F7F80), rgb(0x3A1A18)];
const GOLD: [Color32; 2] = [rgb(0xF2B233), rgb(0x3A1A18)];
const EAVES: Corners = Corners { sloped: true, round: 0.3 };
/// How much of the wall shows under a roof.
const HEIGHT: f32 = 0.32;
const LEAVES: [u32; 3] = [0xD9583B, 0xE0A030, 0xC9703A];

pub(super) static TEMPLE: Landscape = Landscape {
    field: [rgb(0xF0E2C2), rgb(0xE9D9B5)],
    materials: [SLATE, GOLD],
    surround: [rgb(0x7A3328), rgb(0x5E241D), rgb(0x33120F)],
    ground: court,
    walls: [
        |brush, piece| hall(brush, piece, [SLATE[0], rgb(0x27484F), rgb(0x9CC4B8)]),
        |brush, piece| hall(brush, piece, [GOLD[0], rgb(0xB36A14), rgb(0xFFE9A0)]),
    ],
    motion,
    foods: &[peach, gourd, persimmon],
};

fn court(brush: &mut Brush) {
    for plot in brush.districts(1) {
        let light = plot.pick(&[veil(0xFFF6DC, 0.5), veil(0xD9A468, 0.2), veil(0xA9B878, 0.2)]);
        brush.pen(plot.at).glow((0.0, 0.0), 3.5 + 3.0 * plot.luck(0), light);
    }
    // Flagstones of two cells by one, laid like bricks.
    let (region, joint) = (brush.terrain.region, veil(0x8A6A3C, 0.17));
    let thin = (0.04 * brush.pixels()).ceil() / brush.pixels();
    for plot in brush.floor(1.0, 0) {
        let corner = plot.at - vec2(0.5, 0.5);
        if (corner.x + corner.y).rem_euclid(2.0) < 1.0 {
            brush.block(Rect::from_min_size(corner, vec2(thin, 1.0)), joint);
        }
    }
    for row in (0..region.height() as usize).filter(|_| thin < 0.12) {
        let corner = region.min + vec2(0.0, row as f32);
        brush.block(Rect::from_min_size(corner, vec2(region.width(), thin)), joint);
    }
    trigrams(&mut brush.middle(), veil(0xB0783C, 0.13));
    for plot in brush.floor(0.035, 1) {
        let mut pen = brush.pen(plot.near(0.3));
        maple(&mut pen.part((0.0, 0.0), 1.0, TAU * plot.luck(0)), veil(plot.pick(&LEAVES), 0.4));
    }
}

/// The eight trigrams in a ring, worn into the paving.
fn trigrams(pen: &mut Pen, colour: Color32) {
    for radius in [0.3, 0.72] {
        pen.ring((0.0, 0.0), radius, 0.02, colour);
    }
    for (side, middle) in [(0.0, 0.15), (PI, -0.15)] {
        pen.arc((0.0, middle), 0.15, (side - PI / 2.0, side + PI / 2.0), 0.02, colour);
        pen.disc((0.0, middle), 0.04, colour);
    }
    for (place, broken) in [0, 1, 5, 3, 7, 6, 2, 4].into_iter().enumerate() {
        let mut spoke = pen.part((0.0, 0.0), 1.0, TAU * place as f32 / 8.0);
        for line in 0..3 {
            let (y, gap) = (-0.44 - 0.07 * line as f32, 0.02 * (broken >> line & 1) as f32);
            spoke.slab((-0.12, y - 0.02), (-gap, y + 0.02), [0.0; 4], colour);
            spoke.slab((gap, y - 0.02), (0.12, y + 0.02), [0.0; 4], colour);
        }
    }
}

fn maple(pen: &mut Pen, colour: Color32) {
    let half = [(0.05, -0.07), (0.17, -0.1), (0.1, 0.02), (0.14, 0.1), (0.02, 0.08)];
    let other_half = half.iter().rev().map(|&(x, y)| (-x, y));
    pen.polygon([(0.0, -0.2)].into_iter().chain(half).chain(other_half), colour);
}

/// A red wall with windows, under a roof in these colours: its tiles, their gutters and its ridge.
fn hall(brush: &mut Brush, piece: &Piece, [tiles, gutter, ridge]: [Color32; 3]) {
    let roof = brush.raise(piece, EAVES, HEIGHT, [SLATE[1], rgb(0xD6402F)]);
    let windows = Stripes::upright(1.0, [0.38, 0.62], rgb(0xFFCE6B));
    brush.stripes(&brush.outline(piece, EAVES, -0.13), &[windows]);
    brush.fill(&roof.moved(|at| at + Vec2::DOWN * 0.08), SLATE[1]);
    let is_pavilion = !piece.is_border && piece.cells.len() as f32 == piece.bounds.area();
    if is_pavilion {
        return hipped_roof(brush, piece.bounds, [tiles, gutter, ridge]);
    }
    brush.fill(&roof, tiles);
    let rolls = Stripes::upright(1.0 / 3.0, [0.35, 1.0], tiles).fading_to(gutter);
    let courses = Stripes::level(1.0, [0.2, 0.7], Color32::TRANSPARENT);
    brush.stripes(&roof, &[rolls, courses.fading_to(gutter.gamma_multiply(0.55))]);
    brush.halo(&roof, -0.3, ridge.gamma_multiply(0.45));
    brush.line(&brush.top(piece, EAVES, -0.1, HEIGHT), 0.09, ridge);
    if piece.is_border {
        for plot in brush.on(piece, 0.2, 0) {
            if brush.is_inland(plot.at) {
                tree(&mut brush.upright(plot.near(0.15)), plot);
            }
        }
        return;
    }
    for Plot { at, .. } in brush.on(piece, 1.0, 0) {
        let is_open = |way: Vec2| brush.is_floor(at + way);
        if is_open(Vec2::UP) && is_open(Vec2::LEFT) && is_open(Vec2::RIGHT) {
            finial(&mut brush.pen(at), ridge);
        }
    }
}

/// The knob on a point of a roof.
fn finial(pen: &mut Pen, colour: Color32) {
    for (swell, colour) in [(0.05, SLATE[1]), (0.0, colour)] {
        pen.disc((0.0, -0.3), 0.17 + swell, colour);
        pen.disc((0.0, -0.55), 0.09 + swell, colour);
    }
    pen.disc((0.0, -0.3), 0.09, rgb(0xD6402F));
}

/// Four slopes that meet at a ridge, with corners that turn up.
fn hipped_roof(brush: &mut Brush, bounds: Rect, [tiles, gutter, ridge]: [Color32; 3]) {
    let eaves = bounds.with_max_y(bounds.bottom() - HEIGHT - 0.03).shrink(0.02);
    let (Vec2 { x, y }, slope) = (eaves.size() / 2.0, eaves.size().min_elem() / 2.0);
    let (ridge_x, ridge_y) = (x - slope, y - slope);
    let mut pen = brush.pen(eaves.center());
    pen.slab((-x, -y), (x, y), [0.0; 4], SLATE[1]);
    let (x, y) = (x - 0.05, y - 0.05);
    pen.slab((-x, -y), (x, y), [0.0; 4], tiles.lerp_to_gamma(gutter, 0.55));
    let back = [(-x, -y), (x, -y), (ridge_x + 0.01, -ridge_y), (-ridge_x, -ridge_y)];
    pen.polygon(back, tiles.lerp_to_gamma(ridge, 0.3));
    pen.polygon(back.map(|(x, y)| (-x, -y)), tiles);
    for roll in 1..(6.0 * x).round() as usize {
        let across = x * (2.0 * roll as f32 / (6.0 * x).round() - 1.0);
        let rise = (x - across.abs()).min(slope);
        for side in [-1.0, 1.0] {
            let ends = [(across, side * (y - 0.03)), (across, side * (y - rise))];
            pen.stroke(&ends, 0.05, gutter.gamma_multiply(0.7));
        }
    }
    for (width, colour) in [(0.17, SLATE[1]), (0.09, ridge)] {
        for (across, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let (top, corner) =
                ((ridge_x * across, ridge_y * down), ((x - 0.06) * across, (y - 0.04) * down));
            let tip = ((x + 0.1) * across, corner.1 - 0.07);
            pen.lines(&[(-top.0, -top.1), top, corner, tip], width, colour);
        }
    }
}

/// A maple in autumn, which hangs over the roofs.
fn tree(pen: &mut Pen, plot: Plot) {
    let leaves = rgb(plot.pick(&[0xD9482B, 0xE8742A, 0xC2352B]));
    let shades = [leaves.lerp_to_gamma(SLATE[1], 0.55), leaves, leaves.lerp_to_gamma(GOLD[0], 0.5)];
    for (layer, (lift, spread, size)) in
        [(-0.1, 0.45, 0.44), (0.0, 0.42, 0.38), (0.16, 0.3, 0.2)].into_iter().enumerate()
    {
        for clump in 0..5 {
            let angle = TAU * (clump as f32 + 0.6 * plot.luck(clump)) / 4.0;
            let middle = around((0.0, -lift), if clump < 4 { spread } else { 0.0 }, angle);
            pen.part(middle, size, 0.0).tuft(angle, shades[layer]);
        }
    }
}

fn motion(brush: &mut Brush, seconds: f32) {
    for (plot, age, shown) in brush.motes(1, 8.0, seconds) {
        let sway = (age * 11.0 + TAU * plot.luck(0)).sin();
        let mut pen = brush.upright(plot.at);
        let mut leaf = pen.part((2.0 * age + 0.4 * sway, 3.0 * age), 1.1, sway + 5.0 * age);
        maple(&mut leaf, veil(plot.pick(&LEAVES), 0.7 * shown));
    }
}

fn peach(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| {
        pen.oval((0.0, 0.05), (0.37 + swell, 0.32 + swell), colour);
        let tip = [(0.06, -0.43 - 1.5 * swell), (0.28 + swell, -0.14), (-0.26 - swell, -0.16)];
        pen.polygon(tip, colour);
    });
    pen.arc((0.22, 0.0), 0.33, (2.7, 4.05), 0.05, palette.food.mark);
    for side in [-1.0, 1.0] {
        let mut leaf = pen.part((0.22 * side, 0.34), 0.26, -0.3 * side);
        leaf.leaf(rgb(0x14502A));
        leaf.part((0.0, 0.0), 0.68, 0.0).leaf(rgb(0x5CC94B));
    }
}

fn gourd(pen: &mut Pen, palette: &Palette) {
    pen.stroke(&[(0.0, -0.3), (0.07, -0.49)], 0.08, palette.food.rim);
    morsel(pen, palette.food, |pen, swell, colour| {
        pen.disc((0.0, -0.2), 0.18 + swell, colour);
        pen.disc((0.0, 0.15), 0.28 + swell, colour);
    });
    pen.stroke(&[(-0.15, -0.07), (0.15, -0.07), (0.3, -0.02)], 0.07, rgb(0xC92A2A));
    pen.oval((-0.13, 0.12), (0.045, 0.08), palette.food.mark);
}

fn persimmon(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| {
        pen.oval((0.0, 0.05), (0.41 + swell, 0.31 + swell), colour);
    });
    for angle in [0.3, -0.3, 1.57] {
        pen.part((0.0, -0.24), if angle > 1.0 { 0.17 } else { 0.28 }, angle).leaf(rgb(0x23703A));
    }
    pen.oval((-0.22, 0.04), (0.05, 0.085), palette.food.mark);
}
