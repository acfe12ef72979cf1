//! The Night Market: dark paving, striped stalls, strings of lights, lanterns and snacks.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::Landscape;
use crate::art::land::{Brush, Corners, Material, Piece, Plot, Stripes};
use crate::art::pen::{Pen, around};
use crate::art::things::morsel;
use crate::palette::{Palette, rgb, veil};

const SHOPS: [Color32; 2] = [rgb(0x5A4A8C), rgb(0xF2B45C)];
const LANTERN: [Color32; 2] = [rgb(0xE5302F), rgb(0xFFC95C)];
const BUILT: Corners = Corners { sloped: true, round: 0.2 };
/// A piece of the second material that is no larger than this, and nearly solid, is one lantern.
const LARGEST_LANTERN: f32 = 8.0;

pub(super) static MARKET: Landscape = Landscape {
    field: [rgb(0x1F1630), rgb(0x271B39)],
    materials: [SHOPS, LANTERN],
    surround: [rgb(0x632838), rgb(0x451A2A), rgb(0x220D19)],
    ground: paving,
    walls: [
        |brush, piece| match piece.cells[..] {
            [cell] if hangs_from_a_lantern(brush, cell) => tassel(brush, cell),
            [_] => rack(brush, piece),
            _ if piece.is_border || piece.bounds.width() < 2.0 => shops(brush, piece),
            _ => stall(brush, piece),
        },
        |brush, piece| {
            if is_one_lantern(piece) { great_lantern(brush, piece) } else { rack(brush, piece) }
        },
    ],
    motion,
    foods: &[bun, skewer, mooncake, dumpling],
};

fn paving(brush: &mut Brush) {
    for plot in brush.floor(0.22, 0) {
        let sett = Rect::from_center_size(plot.near(0.2), vec2(0.46, 0.24));
        brush.block(sett, veil(0xC98AA0, 0.03 + 0.05 * plot.luck(0)));
    }
    for plot in brush.districts(1) {
        let light = plot.pick(&[veil(0xFF5A4E, 0.14), veil(0xB030A0, 0.16)]);
        brush.pen(plot.at).glow((0.0, 0.0), 4.0 + 2.5 * plot.luck(0), light);
    }
    rosette(&mut brush.middle(), veil(0xFFB45C, 0.075));
    for piece in &brush.terrain.pieces {
        if is_one_lantern(piece) {
            let reach = piece.bounds.size().max_elem() * 0.75 + 1.2;
            brush.pen(piece.bounds.center()).glow((0.0, 0.0), reach, veil(0xFF3C30, 0.7));
        } else {
            brush.halo(&brush.outline(piece, BUILT, 0.0), 0.7, veil(0xFF7A30, 0.22));
        }
    }
}

/// A flower like a paper cutting, which the lamps throw on the paving.
fn rosette(pen: &mut Pen, colour: Color32) {
    pen.ring((0.0, 0.0), 0.12, 0.03, colour);
    pen.ring((0.0, 0.0), 0.74, 0.02, colour);
    for spoke in 0..24 {
        let mut spoke_pen = pen.part((0.0, 0.0), 1.0, TAU * spoke as f32 / 24.0);
        spoke_pen.disc((0.8, 0.0), 0.022, colour);
        if spoke % 2 == 0 {
            spoke_pen.part((0.56, 0.0), 0.13, PI).leaf(colour);
        }
        if spoke % 3 == 0 {
            spoke_pen.part((0.29, 0.0), 0.12, 0.0).leaf(colour);
        }
    }
}

/// Shop fronts under tiled roofs, with a string of lights along their edge.
fn shops(brush: &mut Brush, piece: &Piece) {
    let top = brush.raise(piece, BUILT, 0.16, [SHOPS[1], rgb(0xA8322A)]);
    brush.fill(&top, SHOPS[0]);
    brush.stripes(
        &top,
        &[
            Stripes::level(0.5, [0.3, 1.0], Color32::TRANSPARENT).fading_to(veil(0x1A1030, 0.6)),
            Stripes::upright(0.5, [0.0, 0.1], veil(0x1A1030, 0.35)),
        ],
    );
    brush.halo(&top, -0.4, veil(0xFF9A40, 0.4));
    let string = brush.outline(piece, BUILT, -0.14);
    for (place, (plot, outward)) in brush.along(&string, 1.1).into_iter().enumerate() {
        let is_roomy = [0.6, 1.0].iter().all(|&depth| !brush.is_floor(plot.at - outward * depth));
        if place % 4 == 0 && is_roomy && brush.seen().shrink(1.3).contains(plot.at) {
            brush.pen(plot.at - outward * 0.3).glow((0.0, 0.0), 1.0, veil(0xFF6A30, 0.7));
            small_lantern(brush, plot.at - outward * 0.3);
            continue;
        }
        let light = [0xFFE08A, 0xFFE08A, 0x7FE8D0, 0xFFE08A][place % 4];
        let mut pen = brush.pen(plot.at);
        pen.glow((0.0, 0.0), 0.5, veil(light, 0.6));
        pen.disc((0.0, 0.0), 0.1, rgb(light).lerp_to_gamma(Color32::WHITE, 0.4));
    }
}

fn hangs_from_a_lantern(brush: &Brush, cell: Pos2) -> bool {
    [Vec2::UP, Vec2::DOWN]
        .iter()
        .any(|&way| brush.terrain.material(cell + way) == Some(Material::Second))
}

/// A red tassel that fills its cell, since it kills like any other wall.
fn tassel(brush: &mut Brush, cell: Pos2) {
    let turn = if brush.is_floor(cell + Vec2::UP) { PI } else { 0.0 };
    let mut pen = brush.pen(cell);
    let mut pen = pen.part((0.0, 0.0), 1.0, turn);
    pen.slab((-0.42, -0.5), (0.42, 0.5), [0.3, 0.3, 0.08, 0.08], LANTERN[1]);
    pen.slab((-0.35, -0.2), (0.35, 0.43), [0.0; 4], LANTERN[0]);
    for x in [-0.18, 0.0, 0.18] {
        pen.stroke(&[(x, -0.15), (x, 0.4)], 0.05, rgb(0x8E0F22));
    }
}

/// A striped awning over a lit counter.
fn stall(brush: &mut Brush, piece: &Piece) {
    let cloth = Plot::new(piece.bounds.min).pick(&[0xD93A3A, 0x1E9C94, 0xD93A3A, 0x3F6FD1]);
    let awning = brush.raise(piece, BUILT, 0.42, [SHOPS[1], rgb(0xFFD98A)]);
    brush.stripes(
        &brush.outline(piece, BUILT, -0.06),
        &[Stripes::upright(1.0, [0.0, 0.1], rgb(0x8C3A2A))],
    );
    brush.fill(&awning.moved(|at| at + Vec2::DOWN * 0.12), rgb(0x6E2A1C));
    brush.fill(&awning, rgb(cloth));
    brush.stripes(&awning, &[Stripes::upright(2.0 / 3.0, [0.25, 0.75], rgb(0xFFF1D6))]);
    brush.halo(&awning, -0.3, veil(0x4A1020, 0.4));
}

/// A lantern of a cell or two, on its own, would look like food.
fn is_one_lantern(piece: &Piece) -> bool {
    let size = piece.bounds.size();
    piece.material == Material::Second
        && size.min_elem() >= 2.0
        && size.max_elem() <= LARGEST_LANTERN.min(2.0 * size.min_elem())
        && piece.cells.len() as f32 >= 0.7 * piece.bounds.area()
}

/// A frame with a small lantern on every cell.
fn rack(brush: &mut Brush, piece: &Piece) {
    let frame = brush.raise(piece, BUILT, 0.0, [LANTERN[1], rgb(0x5A1420)]);
    brush.halo(&frame, -0.3, veil(0xFF5A24, 0.4));
    piece.cells.iter().for_each(|&cell| small_lantern(brush, cell));
}

fn great_lantern(brush: &mut Brush, piece: &Piece) {
    let (middle, size) = (piece.bounds.center(), piece.bounds.size());
    let round = Corners { sloped: true, round: 1.0 };
    let paper = brush.outline(piece, round, -0.04);
    brush.fill(&paper, LANTERN[0]);
    brush.halo(&paper, -0.16 * size.min_elem(), veil(0x8E0F22, 0.8));
    brush.pen(middle).glow((0.0, 0.0), 0.52 * size.min_elem(), veil(0xFFE27A, 0.95));
    for width in [0.3, 0.68] {
        let rib = paper.moved(|at| middle + (at - middle) * vec2(width, 0.98));
        brush.line(&rib, 0.05, veil(0x9E1420, 0.55));
    }
    brush.line(&paper, 0.08, LANTERN[1]);
    let (wide, thick) = (0.24 * size.x, 0.085 * size.y);
    for end in [-1.0, 1.0] {
        let mut pen = brush.pen(middle + Vec2::Y * end * (size.y / 2.0 - thick / 2.0));
        pen.slab((-wide, -thick / 2.0), (wide, thick / 2.0), [0.3 * thick; 4], rgb(0xF2B23C));
    }
}

fn small_lantern(brush: &mut Brush, at: Pos2) {
    let mut pen = brush.upright(at);
    pen.slab((-0.15, -0.43), (0.15, 0.43), [0.0; 4], LANTERN[1]);
    pen.oval((0.0, 0.0), (0.41, 0.35), LANTERN[0]);
    pen.glow((0.0, 0.0), 0.36, veil(0xFFE27A, 0.9));
}

fn motion(brush: &mut Brush, seconds: f32) {
    for piece in brush.terrain.pieces.iter().filter(|piece| is_one_lantern(piece)) {
        let breath = (seconds * 1.7 + TAU * Plot::new(piece.bounds.min).luck(0)).sin();
        let (reach, flame) = (0.6 * piece.bounds.size().min_elem(), 0.16 + 0.14 * breath);
        brush.pen(piece.bounds.center()).glow((0.0, 0.0), reach, veil(0xFFE9A0, flame));
    }
    for (plot, age, shown) in brush.motes(2, 6.0, seconds) {
        let mut pen = brush.upright(plot.at);
        let ember = (0.25 * (age * 8.0 + TAU * plot.luck(0)).sin(), -2.2 * age);
        pen.glow(ember, 0.3, veil(0xFF9A40, 0.5 * shown));
        pen.disc(ember, 0.04, veil(0xFFE0A0, 0.9 * shown));
    }
}

fn bun(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| {
        let (from, to) = ((-0.41 - swell, -0.22 - swell), (0.41 + swell, 0.36 + swell));
        pen.slab(from, to, [0.36, 0.36, 0.2, 0.2].map(|radius| radius + swell), colour);
        pen.oval((0.0, -0.25), (0.12 + swell, 0.1 + swell), colour);
    });
    for x in [-0.22, 0.0, 0.22] {
        pen.stroke(&[(0.25 * x, -0.2), (0.75 * x, -0.11), (x, 0.03)], 0.05, palette.food.mark);
    }
}

fn skewer(pen: &mut Pen, palette: &Palette) {
    let mut pen = pen.part((0.0, 0.0), 1.0, 0.7);
    pen.stroke(&[(0.0, -0.58), (0.0, 0.6)], 0.07, rgb(0xF0D9A8));
    for y in [0.24, -0.04, -0.32] {
        morsel(&mut pen, palette.food, |pen, swell, colour| {
            pen.disc((0.0, y), 0.18 + swell, colour)
        });
        pen.disc((-0.08, y - 0.03), 0.05, palette.food.mark);
    }
}

fn mooncake(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| {
        for flute in 0..8 {
            pen.disc(around((0.0, 0.0), 0.26, TAU * flute as f32 / 8.0), 0.14 + swell, colour);
        }
        pen.disc((0.0, 0.0), 0.28, colour);
    });
    pen.ring((-0.01, -0.02), 0.22, 0.04, palette.food.mark);
    pen.flower((-0.01, -0.02), 0.14, [palette.food.mark, palette.food.tail]);
}

fn dumpling(pen: &mut Pen, palette: &Palette) {
    let pleat = |pleat: f32, reach| around((0.0, 0.17), reach, pleat * 0.58 - PI / 2.0);
    let pleats = [-2.0, -1.0, 0.0, 1.0, 2.0];
    morsel(pen, palette.food, |pen, swell, colour| {
        pleats.iter().for_each(|&one| pen.disc(pleat(one, 0.33), 0.13 + swell, colour));
        pen.oval((0.0, 0.1), (0.42 + swell, 0.22 + swell), colour);
    });
    for one in [-1.5, -0.5, 0.5, 1.5] {
        pen.stroke(&[pleat(one, 0.22), pleat(one, 0.35)], 0.045, palette.food.mark);
    }
}
