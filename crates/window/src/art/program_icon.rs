//! The program's icon, as pixels.

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::{Color32, IconData, Mesh, Pos2, Rect, Vec2, pos2};

use super::head::{self, Eyes, Face};
use super::ink::Ink;
use super::things;
use crate::palette::{Palette, rgb};

/// The program's icon, `side` pixels square.
pub fn icon(side: u32) -> IconData {
    let palette = Palette::default();
    let skin = palette.mascot();
    let mut ink = Ink::new(1.0);
    let mut pen = ink.pen(Pos2::ZERO, side as f32 / 10.0);
    pen.slab((0.2, 0.2), (9.8, 9.8), [2.3; 4], rgb(0x17452F));
    pen.slab((0.65, 0.65), (9.35, 9.35), [1.9; 4], palette.field[0]);
    let lower = pen.curve((4.6, 6.6), 1.15, FRAC_PI_2, -FRAC_PI_2);
    let upper = pen.curve((3.2, 4.2), 1.25, FRAC_PI_2, 1.5 * PI);
    let body = [vec![(2.3, 7.75)], lower, upper, vec![(5.6, 2.95)]].concat();
    let face = Face { tongue: 1.0, ..Face::still(Eyes::Open(Vec2::angled(0.9))) };
    pen.stroke(&body, 1.85, skin.rim);
    head::outline(&mut pen.part((5.9, 2.95), 3.0, 0.0), face, skin, &palette);
    pen.stroke(&body, 1.5, skin.body);
    head::features(&mut pen.part((5.9, 2.95), 3.0, 0.0), face, skin, &palette);
    things::fruit(&mut pen.part((7.95, 7.3), 2.5, 0.1), 0, &palette);
    let pixels = rasterise(&ink.into_mesh(), side as usize);
    let rgba = pixels.iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: side, height: side }
}

/// Paints a mesh without a graphics card: the icon is needed before there is a window.
pub(crate) fn rasterise(mesh: &Mesh, side: usize) -> Vec<Color32> {
    let mut pixels = vec![Color32::TRANSPARENT; side * side];
    let area = |a: Pos2, b: Pos2, c: Pos2| (b - a).rot90().dot(c - a);
    for corners in mesh.triangles() {
        let [a, b, c] = corners.map(|corner| mesh.vertices[corner as usize]);
        let (whole, bounds) =
            (area(a.pos, b.pos, c.pos), Rect::from_points(&[a.pos, b.pos, c.pos]));
        let span = |from: f32, to: f32| from as usize..(to as usize + 1).min(side);
        for y in span(bounds.top(), bounds.bottom()) {
            for x in span(bounds.left(), bounds.right()) {
                let at = pos2(x as f32 + 0.501, y as f32 + 0.502);
                let shares = [(b, c), (c, a), (a, b)].map(|(p, q)| area(p.pos, q.pos, at) / whole);
                if shares.iter().all(|&share| share >= 0.0) {
                    let [red, green, blue, alpha] = [0, 1, 2, 3]
                        .map(|channel| {
                            let mixed = shares.iter().zip([a, b, c]);
                            mixed
                                .map(|(share, of)| share * f32::from(of.color[channel]))
                                .sum::<f32>()
                        })
                        .map(|channel| channel.round() as u8);
                    let colour = Color32::from_rgba_premultiplied(red, green, blue, alpha);
                    pixels[y * side + x] = pixels[y * side + x].blend(colour);
                }
            }
        }
    }
    pixels
}
