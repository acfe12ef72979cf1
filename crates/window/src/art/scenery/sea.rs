//! The Open Sea: bright water with palm islands and reefs, and fish to eat.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Vec2};

use super::Landscape;
use crate::art::land::{Brush, Corners, Piece, Plot};
use crate::art::pen::{Pen, around};
use crate::art::things::{dot_eye, morsel};
use crate::palette::{Palette, rgb, veil};

const ISLAND: [Color32; 2] = [rgb(0xFBE3A1), rgb(0x7A5326)];
const REEF: [Color32; 2] = [rgb(0x6F7BA3), rgb(0x252C52)];
const SHORE: Corners = Corners { sloped: true, round: 0.65 };

pub(super) static SEA: Landscape = Landscape {
    field: [rgb(0x63CFEA), rgb(0x57C5E6)],
    materials: [ISLAND, REEF],
    surround: [rgb(0x155680), rgb(0x0E4268), rgb(0x082640)],
    ground: water,
    walls: [island, reef],
    motion,
    foods: &[fish, starfish, scallop],
};

fn water(brush: &mut Brush) {
    for plot in brush.districts(2) {
        let depth = plot.pick(&[veil(0x2B9BE0, 0.36), veil(0x9CF5E4, 0.36)]);
        brush.pen(plot.at).glow((0.0, 0.0), 3.5 + 3.0 * plot.luck(0), depth);
    }
    for plot in brush.floor(0.012, 1) {
        let (mut pen, weed) = (brush.upright(plot.near(0.3)), veil(0x1E9CB5, 0.3));
        for (x, height) in [(-0.16, 0.09), (0.0, 0.15), (0.16, 0.11)] {
            let sway = |step: f32| (x + 0.05 * (1.6 * step).sin(), 0.3 - height * step);
            pen.stroke(&[0.0, 1.0, 2.0, 3.0, 4.0].map(sway), 0.09, weed);
        }
    }
    for plot in brush.floor(0.035, 0) {
        crest(&mut brush.upright(plot.near(0.3)), veil(0xFFFFFF, 0.36));
    }
    // The shallows come first, so that one island's never wash over another.
    for piece in &brush.terrain.pieces {
        let shore = brush.outline(piece, SHORE, 0.0);
        brush.halo(&shore, 0.8, veil(0xC4FFF0, 0.8));
    }
}

fn crest(pen: &mut Pen, colour: Color32) {
    let height = |x: f32| -0.06 * (x * TAU / 0.42).cos();
    let spots = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(|step| step as f32 * 0.08);
    pen.stroke(&spots.map(|x| (x, height(x))), 0.06, colour);
}

fn surf(brush: &mut Brush, piece: &Piece) {
    let foam = brush.outline(piece, SHORE, 0.1).ruffled(0.9, 0.09, brush.seen());
    brush.fill(&foam, veil(0xFFFFFF, 0.9));
}

fn island(brush: &mut Brush, piece: &Piece) {
    surf(brush, piece);
    brush.fill(&brush.outline(piece, SHORE, 0.0), ISLAND[1]);
    brush.fill(&brush.outline(piece, SHORE, -0.05), rgb(0xDDB066));
    brush.fill(&brush.top(piece, SHORE, -0.06, 0.1), ISLAND[0]);
    let grass = brush.top(piece, SHORE, -0.33, 0.06);
    let fallen = brush.down() * 0.08;
    brush.fill(&grass.moved(|at| at + fallen), rgb(0x3B9347));
    brush.fill(&grass, rgb(0x72C850));
    for plot in brush.on(piece, 0.5, 2) {
        let patch = plot.pick(&[veil(0xB5E868, 0.6), veil(0x3B9347, 0.45)]);
        if brush.is_inland(plot.at) {
            brush.pen(plot.near(0.2)).glow((0.0, 0.0), 0.8, patch);
        }
    }
    for plot in brush.on(piece, 0.1, 1) {
        let mut pen = brush.upright(plot.near(0.1));
        pen.part((0.0, -0.02), 0.22, 0.0).tuft(0.0, rgb(0x2F8F45));
        pen.part((-0.03, -0.08), 0.14, 0.0).tuft(0.6, rgb(0x58B84E));
    }
    for plot in brush.on(piece, if piece.is_border { 0.25 } else { 0.55 }, 0) {
        if brush.is_inland(plot.at) {
            palm(&mut brush.upright(plot.near(0.15)), plot);
        }
    }
}

fn palm(pen: &mut Pen, plot: Plot) {
    let lean = 0.4 * plot.luck(0) - 0.2;
    pen.oval((0.0, 0.38), (0.36, 0.11), veil(0x14471F, 0.35));
    pen.stroke(&[(0.0, 0.36), (0.2 * lean, 0.05), (lean, -0.28)], 0.13, rgb(0x8A5A2B));
    for (angle, green) in
        [(2.5, 0x17693A), (0.64, 0x17693A), (3.25, 0x1F8442), (-0.1, 0x1F8442), (4.1, 0x2FA04A)]
            .into_iter()
            .chain([(-0.95, 0x2FA04A)])
    {
        pen.part(around((lean, -0.3), 0.29, angle), 0.33, angle).leaf(rgb(green));
    }
    pen.disc((lean, -0.26), 0.075, rgb(0x5E3A1A));
}

/// Dark boulders in the surf, with coral on some.
fn reef(brush: &mut Brush, piece: &Piece) {
    surf(brush, piece);
    brush.fill(&brush.outline(piece, SHORE, -0.08), REEF[1]);
    for plot in brush.on(piece, 1.0, 0) {
        let size = if brush.is_inland(plot.at) { 0.7 } else { 0.52 + 0.1 * plot.luck(13) };
        let corner = |corner: u32| {
            let angle = TAU * (corner as f32 + 0.6 * plot.luck(corner)) / 6.0;
            around((0.0, 0.0), 0.9 + 0.2 * plot.luck(corner + 6), angle)
        };
        let rock = REEF[0].lerp_to_gamma(rgb(0x9A8496), plot.luck(12));
        let lit = rock.lerp_to_gamma(rgb(0xFFF4EA), 0.35);
        let mut pen = brush.upright(plot.near(0.05));
        for (lift, scale, colour) in [(0.0, 1.0, REEF[1]), (0.02, 0.85, rock), (0.12, 0.55, lit)] {
            pen.part((-0.3 * lift, -lift), scale * size, 0.0).polygon((0..6).map(corner), colour);
        }
    }
    for plot in brush.on(piece, 0.16, 1) {
        let (mut pen, coral) = (brush.upright(plot.near(0.1)), plot.pick(&[0xFF5C85, 0xFF9BB5]));
        for tip in [(-0.22, -0.14), (0.0, -0.3), (0.22, -0.18)] {
            pen.stroke(&[(0.0, 0.2), (0.75 * tip.0, 0.02), tip], 0.11, rgb(coral));
        }
    }
}

fn motion(brush: &mut Brush, seconds: f32) {
    for (plot, age, shown) in brush.motes(2, 4.5, seconds) {
        let at = plot.at + Vec2::X * 0.8 * age;
        if brush.is_floor(at) {
            crest(&mut brush.upright(at), veil(0xFFFFFF, 0.7 * shown));
        }
    }
    for (plot, age, shown) in brush.motes(1, 12.0, seconds) {
        let way = Vec2::angled(TAU * plot.luck(0));
        for place in [0.0, 1.0, 2.0].into_iter().filter(|_| plot.luck(1) < 0.5) {
            let at = plot.at + way * (4.0 * age - 0.4 * place) + Vec2::angled(place * 2.4) * 0.3;
            if brush.is_floor(at) {
                let mut pen = brush.pen(at);
                let wag = 0.15 * (seconds * 5.0 + place).sin();
                let mut shadow = pen.part((0.0, 0.0), 0.2, way.angle() + wag);
                shadow.leaf(veil(0x1273B5, 0.3 * shown));
                let tail = [(-0.9, 0.0), (-1.5, 0.45), (-1.5, -0.45)];
                shadow.polygon(tail, veil(0x1273B5, 0.3 * shown));
            }
        }
    }
}

fn fish(pen: &mut Pen, palette: &Palette) {
    morsel(pen, palette.food, |pen, swell, colour| {
        pen.lines(
            &[(0.4, -0.17), (0.22, 0.02), (0.4, 0.21), (0.36, 0.02)],
            0.13 + 2.0 * swell,
            colour,
        );
        pen.stroke(&[(-0.12, -0.2), (0.06, -0.29)], 0.14 + 2.0 * swell, colour);
        pen.oval((-0.09, 0.02), (0.36 + swell, 0.28 + swell), colour);
    });
    pen.arc((-0.36, 0.02), 0.39, (-0.55, 0.55), 0.09, palette.food.mark);
    dot_eye(pen, (-0.24, -0.04));
}

fn starfish(pen: &mut Pen, palette: &Palette) {
    let arm = |arm: u8, reach| around((0.0, 0.03), reach, TAU * f32::from(arm) / 5.0 - 1.4);
    morsel(pen, palette.food, |pen, swell, colour| {
        (0..5)
            .for_each(|one| pen.stroke(&[(0.0, 0.03), arm(one, 0.33)], 0.19 + 2.0 * swell, colour));
        pen.disc((0.0, 0.03), 0.22 + swell, colour);
    });
    (0..5).for_each(|one| pen.disc(arm(one, 0.18), 0.04, palette.food.mark));
}

fn scallop(pen: &mut Pen, palette: &Palette) {
    let rib = |rib: f32, reach| around((0.0, 0.24), reach, rib * 0.42 - PI / 2.0);
    morsel(pen, palette.food, |pen, swell, colour| {
        pen.stroke(&[(-0.13, 0.3), (0.13, 0.3)], 0.14 + 2.0 * swell, colour);
        for one in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            pen.stroke(&[rib(one, 0.1), rib(one, 0.44)], 0.24 + 2.0 * swell, colour);
        }
    });
    for one in [-1.5, -0.5, 0.5, 1.5] {
        pen.stroke(&[rib(one, 0.14), rib(one, 0.42)], 0.04, palette.food.mark);
    }
}
