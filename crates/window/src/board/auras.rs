//! What twists spread over the ground: a mirror's centre, a magnet's pull, a firecracker's reach, and the ring of health.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Painter, Pos2, Rect, StrokeKind, Vec2};
use tanchi_app::Scene;
use tanchi_rules::{Cracker, Gauge, Twist};

use super::Easel;
use crate::art::ink::Ink;
use crate::art::pen::Pen;
use crate::art::things;
use crate::palette::Palette;

const DANGER: u32 = 0xF0382E;

/// All that goes under the things and the snakes.
pub(super) fn below(ink: &mut Ink, easel: &Easel, scene: &Scene) {
    if scene.twin.is_some() {
        let centre = easel.camera.point((easel.camera.extent() / 2.0).to_pos2());
        pivot(&mut ink.pen(centre, easel.camera.cell), &easel.palette);
    }
    for cracker in scene.field.lit_crackers() {
        let burnt = (Cracker::FUSE - cracker.fuse.unwrap_or(0)) as f32 + easel.glide(scene);
        threat(&mut easel.pen(ink, cracker.cell), burnt / Cracker::FUSE as f32, &easel.palette);
    }
    if scene.field.rules().twists.has(Twist::Magnet) {
        for (seat, at) in heads(easel, scene) {
            let ahead = easel.way(scene.snake(seat).heading());
            pull(&mut ink.pen(at, easel.camera.cell).facing(ahead), easel);
        }
    }
}

/// All that goes over them.
pub(super) fn above(ink: &mut Ink, easel: &Easel, scene: &Scene) {
    // A twin shares the health of its snake.
    for (seat, at) in heads(easel, scene).filter(|&(seat, _)| seat < scene.snakes.len()) {
        if let Some(gauge) = scene.field.health(seat) {
            health(&mut ink.pen(at, easel.camera.cell.max(14.0)), gauge, &easel.palette);
        }
    }
}

/// The cells that bots have marked, each framed in its snake's colour. A frame hides nothing, and
/// those of several bots nest.
pub(super) fn marks(painter: &Painter, easel: &Easel, scene: &Scene) {
    let unit = easel.camera.cell;
    for &(cell, seat) in &scene.marks {
        let skin = easel.palette.snake(scene.snakes[seat].colour);
        let side = unit * (0.88 - 0.14 * (seat % 3) as f32);
        let frame = Rect::from_center_size(easel.camera.centre(cell), Vec2::splat(side));
        let (wash, edge) = (skin.body.gamma_multiply(0.25), ((0.07 * unit).max(1.0), skin.rim));
        painter.rect(frame, 0.2 * unit, wash, edge, StrokeKind::Inside);
    }
}

/// The seat of each living snake, and where on the screen its head is.
fn heads(easel: &Easel, scene: &Scene) -> impl Iterator<Item = (usize, Pos2)> {
    let living = scene.shown().filter(|&seat| scene.snake(seat).is_alive());
    living.map(|seat| (seat, easel.camera.point(easel.spine(scene, seat).head().place)))
}

/// Two arrows that chase each other round the point that the snake and its twin turn about.
fn pivot(pen: &mut Pen, palette: &Palette) {
    let colour = palette.guide.gamma_multiply(0.35);
    things::swap_arrows(&mut pen.part((0.0, 0.0), 1.5, 0.0), colour);
    pen.disc((0.0, 0.0), 0.14, colour);
}

/// The square of a blast, which fills from the middle as the fuse burns.
fn threat(pen: &mut Pen, burnt: f32, palette: &Palette) {
    let red = palette.tint(DANGER);
    for reach in [1.5, 0.4 + 1.1 * burnt] {
        pen.slab((-reach, -reach), (reach, reach), [0.25; 4], red.gamma_multiply(0.3));
    }
    let corners = [(-1.45, -1.45), (1.45, -1.45), (1.45, 1.45), (-1.45, 1.45), (-1.45, -1.45)];
    pen.lines(&corners, 0.09, palette.edge(0xA3150F));
}

/// Waves that close in on a head from in front of it.
fn pull(pen: &mut Pen, easel: &Easel) {
    for wave in [0.0, 1.0, 2.0] {
        let progress = (0.8 * easel.seconds + (wave + 0.5) / 3.0).fract();
        let strength = 0.6 * (progress * TAU / 2.0).sin();
        let colour = easel.palette.guide.gamma_multiply(strength);
        pen.arc((0.0, 0.0), 2.6 - 1.8 * progress, (-0.7, 0.7), 0.1, colour);
    }
}

/// A ring that runs down round the head, which is where a player is looking.
fn health(pen: &mut Pen, gauge: Gauge, palette: &Palette) {
    let share = gauge.left as f32 / gauge.full as f32;
    let (colour, width) = match gauge {
        _ if gauge.is_low() => (DANGER, 0.2),
        // Gold, for as long as a meal scores double.
        _ if gauge.is_high() => (0xFFD24A, 0.16),
        _ => (0xFFFFFF, 0.08),
    };
    let turn = (-FRAC_PI_2, TAU * share - FRAC_PI_2);
    pen.ring((0.0, 0.0), 0.92, 0.11, palette.shadow);
    pen.arc((0.0, 0.0), 0.92, turn, width + 0.08, palette.edge(0x4A2A08));
    pen.arc((0.0, 0.0), 0.92, turn, width, palette.tint(colour));
}
