//! Dragon Peak: snow, with the Great Wall, crags, bamboo, and the dragon's pearl to eat.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::Landscape;
use crate::art::land::{Brush, Corners, Piece, Plot, Stripes};
use crate::art::pen::{Pen, Spot};
use crate::art::things::morsel;
use crate::palette::{Palette, rgb, veil};

const ROCK: [Color32; 2] = [rgb(0x44618F), rgb(0x1A2747)];
const BAMBOO: [Color32; 2] = [rgb(0x6DBE4B), rgb(0x16432B)];

pub(super) static PEAK: Landscape = Landscape {
    field: [rgb(0xDCEBF9), rgb(0xCDE0F5)],
    materials: [ROCK, BAMBOO],
    surround: [rgb(0x3D4F73), rgb(0x2C3B5C), rgb(0x161F36)],
    ground: snow,
    walls: [mountains, |brush, piece| {
        let is_tall = piece.bounds.height() >= piece.bounds.width();
        if is_tall { bamboo(brush, piece) } else { rampart(brush, piece) }
    }],
    motion,
    foods: &[pearl, ingot, coin],
};

fn snow(brush: &mut Brush) {
    for plot in brush.districts(2) {
        let light = plot.pick(&[veil(0xFFFFFF, 0.5), veil(0x9DC4F0, 0.25), veil(0xFFE6D9, 0.3)]);
        brush.pen(plot.at).glow((0.0, 0.0), 3.0 + 3.0 * plot.luck(0), light);
    }
    for plot in brush.floor(0.035, 0) {
        let mut pen = brush.upright(plot.near(0.3));
        let mut drift = pen.part((0.0, 0.0), 0.7 + 0.6 * plot.luck(0), 0.0);
        let crest = [(-0.55, 0.1), (-0.25, -0.05), (0.0, -0.11), (0.25, -0.04), (0.55, 0.1)];
        drift.oval((0.05, 0.1), (0.52, 0.06), veil(0x8FAADB, 0.3));
        drift.polygon(crest, veil(0xFFFFFF, 0.85));
    }
    for plot in brush.floor(0.012, 1) {
        let blossom = [veil(0xF58FAE, 0.6), veil(0xFFFFFF, 0.8)];
        brush.pen(plot.near(0.3)).flower((0.0, 0.0), 0.14, blossom);
    }
}

/// The Great Wall: a paved walk between battlements, with a tower wherever there is room.
fn rampart(brush: &mut Brush, piece: &Piece) {
    let (square, mortar) = (Corners { sloped: false, round: 0.1 }, rgb(0x4A3226));
    let walk = brush.raise(piece, square, 0.28, [mortar, rgb(0x96694A)]);
    let courses = Stripes::level(0.25, [0.2, 0.35], mortar.gamma_multiply(0.5));
    brush.stripes(&brush.outline(piece, square, -0.06), &[courses]);
    brush.fill(&walk, rgb(0xD6B184));
    let joint = mortar.gamma_multiply(0.2);
    brush.stripes(
        &walk,
        &[Stripes::level(0.5, [0.0, 0.08], joint), Stripes::upright(1.0, [0.5, 0.54], joint)],
    );
    brush.line(&brush.top(piece, square, -0.15, 0.28), 0.18, rgb(0x8A6043));
    for (plot, outward) in brush.along(&brush.top(piece, square, -0.15, 0.28), 0.6) {
        let size = if outward.x.abs() > 0.7 { vec2(0.2, 0.32) } else { vec2(0.34, 0.2) };
        let merlon = Rect::from_center_size(plot.at + Vec2::UP * 0.03, size);
        brush.block(merlon.expand(0.04).translate(Vec2::DOWN * 0.02), mortar);
        brush.block(merlon, rgb(0xF2DAB3));
    }
    let mut towers: Vec<Pos2> = Vec::new();
    for Plot { at, .. } in brush.on(piece, 1.0, 0) {
        let is_masonry = |place: u8| {
            let way = vec2(f32::from(place % 3) - 1.0, f32::from(place / 3) - 1.0);
            brush.terrain.material(at + way) == Some(piece.material)
        };
        if (0..9).all(is_masonry) && towers.iter().all(|tower| tower.distance(at) > 3.5) {
            towers.push(at);
            tower(&mut brush.upright(at).part((0.0, 0.0), 1.4, 0.0), mortar);
        }
    }
}

fn tower(pen: &mut Pen, dark: Color32) {
    pen.slab((-0.46, -0.1), (0.46, 0.62), [0.0; 4], dark);
    pen.slab((-0.4, -0.1), (0.4, 0.56), [0.0; 4], rgb(0xC9402F));
    pen.slab((-0.14, 0.18), (0.14, 0.58), [0.14, 0.14, 0.0, 0.0], dark);
    let roof = [
        (-0.3, -0.5),
        (0.3, -0.5),
        (0.46, -0.2),
        (0.74, -0.1),
        (0.55, 0.1),
        (-0.55, 0.1),
        (-0.74, -0.1),
        (-0.46, -0.2),
    ];
    pen.polygon(roof, rgb(0x24505A));
    pen.stroke(&[(-0.32, -0.48), (0.32, -0.48)], 0.14, Color32::WHITE);
}

/// A range of snowy summits, with pines among them.
fn mountains(brush: &mut Brush, piece: &Piece) {
    let broken = Corners { sloped: true, round: 0.35 };
    let foot = brush.outline(piece, broken, 0.0);
    brush.shadow(&foot);
    brush.fill(&foot, ROCK[1]);
    brush.fill(&brush.outline(piece, broken, -0.07), rgb(0x2C4570));
    let (down, across) = (brush.down(), brush.down().yx());
    for plot in brush.on(piece, 1.0, 0) {
        let is_wall = |way: Vec2| !brush.is_floor(plot.at + way);
        // A summit is as large as the wall round it allows, so that it hides no floor.
        let is_wide = is_wall(across) && is_wall(-across);
        let wide = if is_wide { 0.75 + 0.3 * plot.luck(3) } else { 0.45 };
        let high = if is_wall(-down) {
            0.7 + 0.6 * wide * plot.luck(4)
        } else {
            0.56 + 0.1 * plot.luck(4)
        };
        let is_lone = piece.cells.len() == 1;
        let mut pen = brush.upright(plot.at);
        if plot.luck(0) < 0.36 && !is_lone {
            pine(&mut pen.part((-0.14, 0.04), 0.95, 0.0));
            pine(&mut pen.part((0.18, 0.16), 0.75, 0.0));
        } else {
            summit(&mut pen, wide, high, plot);
        }
    }
}

fn summit(pen: &mut Pen, wide: f32, high: f32, plot: Plot) {
    let tip = (wide * (0.3 * plot.luck(1) - 0.15), -high);
    let (left, foot, right) = ((-wide, 0.38), (0.2 * wide, 0.42), (wide, 0.38));
    let toward =
        |(x, y): Spot, share: f32| (tip.0 + (x - tip.0) * share, tip.1 + (y - tip.1) * share);
    let rock = ROCK[0].lerp_to_gamma(rgb(0x7C9BCB), 0.4 + 0.6 * plot.luck(2));
    pen.polygon([tip, right, foot, left], rock);
    pen.polygon([tip, right, foot], rock.lerp_to_gamma(ROCK[1], 0.5));
    let notch = toward((-0.45 * wide, 0.4), 0.36);
    pen.polygon([tip, toward(foot, 0.52), notch, toward(left, 0.48)], Color32::WHITE);
    pen.polygon([tip, toward(right, 0.44), toward(foot, 0.52)], rgb(0xB5CCF0));
}

fn pine(pen: &mut Pen) {
    for (top, wide, green) in [(-0.2, 0.33, 0x1B6B5C), (-0.5, 0.25, 0x2E9478)] {
        pen.polygon([(0.0, top), (wide, top + 0.52), (-wide, top + 0.52)], rgb(green));
    }
    pen.polygon([(0.0, -0.52), (0.12, -0.27), (-0.12, -0.27)], Color32::WHITE);
}

fn bamboo(brush: &mut Brush, piece: &Piece) {
    let stalks = brush.raise(piece, Corners { sloped: false, round: 0.3 }, 0.0, [BAMBOO[1]; 2]);
    brush.fill(&stalks, BAMBOO[0]);
    brush.stripes(
        &stalks,
        &[
            Stripes::upright(0.5, [0.15, 0.5], rgb(0xB4E57A)).fading_to(BAMBOO[0]),
            Stripes::upright(0.5, [0.5, 1.0], BAMBOO[0]).fading_to(rgb(0x2C7A38)),
            Stripes::upright(1.0, [0.47, 0.53], BAMBOO[1]),
            Stripes::level(1.0, [0.42, 0.5], rgb(0xE2F5B0)),
            Stripes::level(1.0, [0.5, 0.56], rgb(0x1F5E33)),
        ],
    );
    for plot in brush.on(piece, 0.45, 0) {
        let mut pen = brush.pen(plot.at);
        let mut sprig = pen.part((0.0, 0.0), 1.0, plot.pick(&[-0.5, 3.6]));
        for angle in [-0.45, 0.35] {
            let mut stem = sprig.part((0.15, 0.0), 1.0, angle);
            let blade = [(0.0, 0.0), (0.25, -0.09), (0.62, 0.0), (0.25, 0.09)];
            stem.polygon(blade, rgb(0x1F7A3D));
        }
    }
}

fn motion(brush: &mut Brush, seconds: f32) {
    for (plot, age, shown) in brush.motes(1, 16.0, seconds) {
        let mist = veil(0xFFFFFF, 0.24 * shown);
        brush.pen(plot.at + Vec2::X * 4.0 * age).glow((0.0, 0.0), 2.5, mist);
    }
    for (plot, age, shown) in brush.motes(5, 7.0, seconds) {
        let flake = (0.3 * (age * 9.0 + TAU * plot.luck(0)).sin() - age, 3.5 * age);
        brush.upright(plot.at).disc(flake, 0.05 + 0.05 * plot.luck(1), veil(0xFFFFFF, shown));
    }
}

/// The flaming pearl that a dragon chases.
fn pearl(pen: &mut Pen, palette: &Palette) {
    for (swell, colour) in [(1.0, rgb(0x8E1420)), (0.8, rgb(0xF2493C))] {
        for (angle, length) in [(-0.75, 0.56), (0.0, 0.68), (0.75, 0.56)] {
            let tongue = [(0.08, -length), (0.2, -0.28), (0.0, 0.0), (-0.2, -0.28)];
            pen.part((0.0, 0.08), swell, angle).polygon(tongue, colour);
        }
    }
    morsel(pen, palette.food, |pen, swell, colour| pen.disc((0.0, 0.1), 0.3 + swell, colour));
    pen.disc((-0.1, 0.0), 0.085, palette.food.mark);
}

fn ingot(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| pen.disc((0.0, -0.07), 0.21 + swell, colour));
    morsel(pen, palette.food, |pen, swell, colour| {
        let boat = [(-0.44, -0.14), (0.0, 0.0), (0.44, -0.14), (0.26, 0.3), (-0.26, 0.3)];
        pen.part((0.0, -0.4 * swell), 1.0 + 4.0 * swell, 0.0).polygon(boat, colour);
    });
    pen.disc((-0.07, -0.16), 0.05, palette.food.mark);
}

fn coin(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| pen.disc((0.0, 0.0), 0.37 + swell, colour));
    pen.ring((-0.01, -0.02), 0.25, 0.04, palette.food.mark);
    pen.slab((-0.11, -0.12), (0.09, 0.08), [0.0; 4], palette.food.rim);
}
