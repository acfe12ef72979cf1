//! The exit, and the numbers of the foods that wait their turn.

use eframe::egui::{Align2, Painter};
use tanchi_app::Scene;
use tanchi_rules::{Event, Exit, Unripe};

use super::Easel;
use crate::art::ink::Ink;
use crate::art::{ease, goals};
use crate::fonts;

const OPENING_SECONDS: f32 = 0.5;
/// On small cells both are drawn larger than life, up to this many points, to be legible.
const SMALLEST: f32 = 17.0;

fn unit(easel: &Easel) -> f32 {
    easel.camera.cell * (SMALLEST / easel.camera.cell).clamp(1.05, 1.5)
}

pub(super) fn exit(ink: &mut Ink, easel: &Easel, scene: &Scene, Exit { cell, is_open }: Exit) {
    let opened = scene.moments.iter().find(|moment| moment.event == Event::ExitOpened { cell });
    let lift = match opened.filter(|_| !easel.look.reduced_motion) {
        Some(moment) => ease::smooth(moment.age.as_secs_f32() / OPENING_SECONDS),
        None => f32::from(is_open),
    };
    let mut pen = ink.pen(easel.camera.centre(cell), unit(easel));
    goals::exit(&mut pen, lift, easel.seconds, &easel.palette);
}

/// Draws foods by their numbers. The first of them is lit, as the next to ripen.
pub(super) fn numbered(painter: &Painter, easel: &Easel, foods: impl Iterator<Item = Unripe>) {
    let font = fonts::bold((0.6 * unit(easel)).round().clamp(6.0, 48.0));
    for (place, Unripe { cell, number }) in foods.enumerate() {
        let at = easel.camera.centre(cell);
        Ink::paint(painter, |ink| {
            goals::unripe(&mut ink.pen(at, unit(easel)), place == 0, &easel.palette);
        });
        painter.text(at, Align2::CENTER_CENTER, number, font.clone(), easel.palette.tint(0x1C1A24));
    }
}
