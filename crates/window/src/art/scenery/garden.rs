//! The Garden: a lawn with hedges, ponds and fruit, where butterflies come and go.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Vec2, vec2};

use super::Landscape;
use crate::art::land::{Brush, Corners, Material, Piece, Plot};
use crate::art::pen::Pen;
use crate::art::things::fruit;
use crate::palette::{Palette, rgb, veil};

const HEDGE: [Color32; 2] = [rgb(0x3E9E42), rgb(0x14472A)];
const POND: [Color32; 2] = [rgb(0x3AA7DB), rgb(0x4E5560)];
const SOFT: Corners = Corners { sloped: true, round: 0.5 };
/// A piece of the second material with no more cells than this is a stone, and not a pond.
const STONE_CELLS: usize = 4;

pub(super) const FRUITS: &[fn(&mut Pen, &Palette)] = &[
    |pen, palette| fruit(pen, 0, palette),
    |pen, palette| fruit(pen, 1, palette),
    |pen, palette| fruit(pen, 2, palette),
    |pen, palette| fruit(pen, 3, palette),
    |pen, palette| fruit(pen, 4, palette),
];

pub(super) static GARDEN: Landscape = Landscape {
    field: [rgb(0xC6E88A), rgb(0xB9DF78)],
    materials: [HEDGE, POND],
    surround: [rgb(0x245A3E), rgb(0x17452F), rgb(0x0D2B20)],
    ground: lawn,
    walls: [hedge, |brush, piece| {
        if piece.cells.len() > STONE_CELLS { pond(brush, piece) } else { stone(brush, piece) }
    }],
    motion,
    foods: FRUITS,
};

fn lawn(brush: &mut Brush) {
    for plot in brush.districts(1) {
        let light = plot.pick(&[veil(0xFFFBB0, 0.36), veil(0x7CC456, 0.24)]);
        brush.pen(plot.at).glow((0.0, 0.0), 4.0 + 3.0 * plot.luck(0), light);
    }
    for plot in brush.floor(0.07, 0) {
        let mut pen = brush.upright(plot.near(0.25));
        for (lean, height) in [(-1.0, 0.08), (0.0, 0.17), (1.0, 0.08)] {
            let root = 0.08 * lean;
            let blade = [(0.17 * lean, -height), (root + 0.045, 0.13), (root - 0.045, 0.13)];
            pen.polygon(blade, veil(0x6DB645, 0.55));
        }
    }
    for plot in brush.floor(0.016, 1) {
        let colours = [rgb(0xFAFFF0), rgb(0xF0D35C)];
        brush.pen(plot.near(0.25)).flower((0.0, 0.0), 0.16, colours);
    }
}

fn hedge(brush: &mut Brush, piece: &Piece) {
    let (foot, seen) = (brush.outline(piece, SOFT, 0.0), brush.seen());
    brush.shadow(&foot);
    brush.fill(&foot.ruffled(0.8, 0.14, seen), HEDGE[1]);
    brush.fill(&brush.top(piece, SOFT, -0.12, 0.08), rgb(0x247238));
    for plot in brush.on(piece, 1.0, 0) {
        let size = if brush.is_inland(plot.at) { 0.5 + 0.16 * plot.luck(0) } else { 0.39 };
        let mut pen = brush.upright(plot.near(size - 0.35) + Vec2::UP * 0.05);
        let shade = HEDGE[0].lerp_to_gamma(rgb(0x2C8440), plot.luck(1));
        let mut bush = pen.part((0.0, 0.0), size, 0.0);
        bush.tuft(TAU * plot.luck(2), shade);
        let lit = shade.lerp_to_gamma(rgb(0x9BE05A), 0.3);
        bush.part((-0.14, -0.24), 0.58, 0.0).tuft(TAU * plot.luck(3), lit);
    }
    for plot in brush.on(piece, 0.15, 1) {
        let petals = plot.pick(&[rgb(0xFFB3D1), rgb(0xFFF6F0)]);
        brush.pen(plot.near(0.18)).flower((0.0, 0.0), 0.2, [petals, rgb(0xFFD24A)]);
    }
}

fn stone(brush: &mut Brush, piece: &Piece) {
    let worn = Corners { sloped: true, round: 0.8 };
    let top = brush.raise(piece, worn, 0.2, [rgb(0x3F4652), rgb(0x747D8A)]);
    brush.fill(&top, rgb(0xA9B1BA));
    brush.halo(&top, -0.2, veil(0xFFFFFF, 0.4));
    for plot in brush.on(piece, 0.7, 0) {
        let at = plot.near(0.15).lerp(piece.bounds.center(), 0.3) + Vec2::UP * 0.1;
        let speck = plot.pick(&[rgb(0x939CA8), rgb(0x8DB872)]);
        brush.upright(at).oval((0.0, 0.0), (0.1 + 0.1 * plot.luck(0), 0.09), speck);
    }
}

fn pond(brush: &mut Brush, piece: &Piece) {
    let (bank, water) = (brush.outline(piece, SOFT, 0.0), brush.outline(piece, SOFT, -0.22));
    brush.fill(&bank, POND[1]);
    brush.fill(&water, POND[0]);
    brush.halo(&water, -0.45, veil(0x14609E, 0.7));
    for (plot, outward) in brush.along(&brush.outline(piece, SOFT, -0.15), 0.5) {
        let mut pen = brush.pen(plot.at);
        let pebble = plot.pick(&[rgb(0xD9D6CC), rgb(0xBFC0BC), rgb(0xA9AEB2)]);
        pen.part((0.0, 0.0), 1.0, outward.angle()).oval((0.0, 0.0), (0.12, 0.22), pebble);
    }
    for plot in brush.on(piece, 0.45, 0) {
        if brush.is_inland(plot.at) {
            lily(&mut brush.pen(plot.near(0.2)), plot);
        }
    }
}

fn lily(pen: &mut Pen, plot: Plot) {
    let mut pad = pen.part((0.0, 0.0), 0.34 + 0.14 * plot.luck(0), TAU * plot.luck(1));
    pad.disc((0.0, 0.0), 1.1, veil(0x14609E, 0.45));
    let mut edge = pad.curve((0.0, 0.0), 1.0, 0.3, TAU - 0.3);
    edge.push((0.15, 0.0));
    pad.polygon(edge, rgb(0x6CC653));
    if plot.luck(2) < 0.5 {
        pad.flower((0.0, 0.0), 0.85, [rgb(0xFF8FBD); 2]);
        pad.part((0.0, 0.0), 1.0, 0.63).flower((0.0, 0.0), 0.55, [rgb(0xFFE0EE), rgb(0xFFD24A)]);
    }
}

fn motion(brush: &mut Brush, seconds: f32) {
    for (plot, age, shown) in brush.motes(4, 3.0, seconds) {
        if brush.terrain.material(plot.at) == Some(Material::Second) && brush.is_inland(plot.at) {
            brush.pen(plot.at).ring((0.0, 0.0), 0.5 * age, 0.05, veil(0xFFFFFF, 0.5 * shown));
        }
    }
    for (plot, age, shown) in brush.motes(1, 11.0, seconds) {
        if plot.luck(0) > 0.4 {
            continue;
        }
        let way = Vec2::angled(TAU * plot.luck(1));
        let at = plot.at + way * 5.0 * age + vec2(0.0, 0.3 * (age * 19.0).sin());
        let beat = 0.4 + 0.6 * (seconds * 7.0 + 9.0 * plot.luck(2)).sin().abs();
        let mut pen = brush.pen(at);
        let mut wings = pen.part((0.0, 0.0), 1.0, way.angle());
        for (x, size) in [(0.06, 0.11), (-0.09, 0.075)] {
            for side in [-beat, beat] {
                wings.oval((x, size * side), (size, size * beat), veil(0xFFFFFF, 0.9 * shown));
            }
        }
    }
}
