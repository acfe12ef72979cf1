//! The dark of the `night` twist, with soft pools of light in it.

use eframe::egui::{Pos2, vec2};
use tanchi_app::Scene;
use tanchi_rules::Cell;

use super::{Easel, pickups};
use crate::art::ease::{self, scatter};
use crate::art::ink::Ink;
use crate::palette::veil;

const DARK: u32 = 0x070B22;
/// The light is measured no closer together than this, in points, and shaded in between.
const FINEST: f32 = 10.0;
/// A pool starts to fade this many cells inside its edge, and is gone as far outside it.
const SOFTNESS: f32 = 0.8;
const FIREFLIES: u32 = 24;

pub(super) fn paint(ink: &mut Ink, easel: &Easel, scene: &Scene) {
    let Some(light) = scene.field.light() else { return };
    let camera = &easel.camera;
    let pool = |(cell, tenths)| (camera.point(middle(easel, scene, cell)), tenths as f32 / 10.0);
    let pools: Vec<(Pos2, f32)> = light.pools.into_iter().map(pool).collect();
    let darkness = |at: Pos2| {
        let beyond =
            pools.iter().map(|&(middle, radius)| at.distance(middle) / camera.cell - radius);
        ease::smooth(0.5 + beyond.fold(f32::INFINITY, f32::min) / (2.0 * SOFTNESS))
    };

    let pieces = (camera.window.size() / (camera.cell / 2.0).max(FINEST)).ceil();
    for row in 0..pieces.y as usize {
        ink.strip((0..=pieces.x as usize).map(|column| {
            [row, row + 1].map(|row| {
                let at = camera.window.lerp_inside(vec2(column as f32, row as f32) / pieces);
                (at, veil(DARK, darkness(at)))
            })
        }));
    }
    for fly in 0..FIREFLIES {
        let at = camera.window.lerp_inside([scatter(fly, 0), scatter(fly, 1)]);
        let glow = 0.3 + 0.25 * (easel.seconds * (1.0 + scatter(fly, 2)) + fly as f32).sin();
        ink.pen(at, camera.cell).sparkle((0.0, 0.0), 0.16, veil(0xCFE0FF, glow * darkness(at)));
    }
}

/// A light moves as smoothly as the head or the food that carries it.
fn middle(easel: &Easel, scene: &Scene, cell: Cell) -> Pos2 {
    match scene.shown().find(|&seat| scene.snake(seat).head() == cell) {
        Some(seat) => easel.spine(scene, seat).head().place,
        None => pickups::drifting(easel, scene, cell),
    }
}
