//! Sets keys, crates, shields and currents on the board, in a game and in the editor.

use eframe::egui::Pos2;
use tanchi_app::Scene;
use tanchi_rules::{Cell, Direction, Event, Placed, Shield, Thing};

use super::Easel;
use super::camera::centre;
use crate::art::ink::Ink;
use crate::art::{fittings, things};

/// Marks and currents, which everything else lies on.
pub(super) fn floor(ink: &mut Ink, easel: &Easel, things: impl Iterator<Item = Thing>) {
    let (palette, camera) = (&easel.palette, &easel.camera);
    let in_view = camera.window.expand(camera.cell);
    for thing in things.filter(|thing| in_view.contains(camera.centre(thing.cell()))) {
        let mut pen = easel.pen(ink, thing.cell());
        if let Thing::Current(current) = thing {
            fittings::current(&mut pen.facing(easel.way(current.way)), easel.seconds, palette);
        } else if let Thing::Mark(_) = thing {
            fittings::mark(&mut pen, easel.seconds, palette);
        }
    }
}

pub(super) fn wooden_crate(ink: &mut Ink, easel: &Easel, at: Pos2) {
    fittings::wooden_crate(&mut ink.pen(easel.camera.point(at), easel.camera.cell), &easel.palette);
}

pub(super) fn shield(ink: &mut Ink, easel: &Easel, shield: Shield, at: Pos2) {
    let closed = Direction::ALL.into_iter().filter(|&side| !shield.open.has(side));
    let mut pen = ink.pen(easel.camera.point(at), easel.camera.cell);
    fittings::shield(&mut pen, closed.map(|side| easel.way(side)), &easel.palette);
}

/// The latest step's push onto `cell`, as the place that the gliding crate has got to.
pub(super) fn sliding(easel: &Easel, scene: &Scene, cell: Cell) -> Option<Pos2> {
    let glide = easel.glide(scene);
    scene.moments.iter().find_map(|moment| match moment.event {
        Event::Pushed { from, to } if moment.steps_ago == 0 && to == cell && glide < 1.0 => {
            (from.distance(to) == 1).then(|| centre(from).lerp(centre(to), glide))
        }
        _ => None,
    })
}

/// All that a level places, standing still.
pub(super) fn placed(ink: &mut Ink, easel: &Easel, placed: &Placed) {
    let palette = &easel.palette;
    floor(ink, easel, placed.things());
    placed.crates.iter().for_each(|&cell| wooden_crate(ink, easel, centre(cell)));
    for (lock, pair) in placed.locks.iter().zip(0..) {
        fittings::key(&mut easel.pen(ink, lock.key), pair, palette);
        fittings::lock(&mut easel.pen(ink, lock.cell), pair, palette);
    }
    for &each in &placed.shields {
        things::food(&mut easel.pen(ink, each.cell).part((0.0, 0.0), 0.8, 0.0), 0, palette);
        shield(ink, easel, each, centre(each.cell));
    }
}
