//! A skin or a food, shown off on a patch of ground.

use eframe::egui::{Painter, Rect, Vec2};
use tanchi_app::{Choice, Look, Thumbnail};

use super::{Camera, Easel, land, snake};
use crate::art::ink::Ink;
use crate::art::land::Plan;
use crate::art::things;
use crate::palette::Palette;

/// Fills `room` with the thumbnail's reward.
pub(super) fn paint(painter: &Painter, room: Rect, thumbnail: &Thumbnail, look: Look) {
    // The margin is for ears and horns.
    let stage = Rect::from_center_size(room.center(), room.size() * Vec2::new(0.86, 0.74));
    let camera = Camera::fit(thumbnail.layout.size, stage, false, painter.pixels_per_point());
    let easel = Easel { camera, palette: Palette::new(look), look, seconds: 0.0 };
    let (painter, wide) = (&painter.with_clip_rect(room), camera.extended(room));
    let plan = Plan { size: wide.size(), wraps: true, walls: &[], second_material: &[] };
    land::paint(painter, &Easel { camera: wide, ..easel }, plan, false);
    Ink::paint(painter, |ink| {
        if let Some(Choice::Snack(_)) = thumbnail.reward {
            let mut pen = ink.pen(room.center(), 0.78 * room.size().min_elem());
            things::shadow(&mut pen.part((0.0, 0.06), 1.0, 0.0), &easel.palette);
            things::food(&mut pen, 0, &easel.palette);
        } else {
            thumbnail.layout.starts.iter().for_each(|start| snake::model(ink, &easel, start));
        }
    });
}
