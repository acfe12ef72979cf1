//! Food, poison, the bonus creature, portals and the hint.

use std::collections::BTreeMap;

use eframe::egui::Vec2;
use tanchi_app::Scene;
use tanchi_rules::{Cell, Event, Portal, Twist};

use super::Stage;
use crate::art::ink::Ink;
use crate::art::pen::Pen;
use crate::art::{ease, things};

const POP_SECONDS: f32 = 0.4;
/// On small cells things are drawn larger than life, up to this many points, to be easy to find.
const SMALLEST_THING: f32 = 15.0;

/// Everything that can be swallowed.
pub(super) fn food(ink: &mut Ink, stage: &Stage, scene: &Scene) {
    let (field, palette) = (scene.field, &stage.palette);
    let twists = field.rules().twists;
    let kind =
        |cell: Cell| if twists.has(Twist::Feast) { usize::from(cell.x + 2 * cell.y) } else { 0 };
    // Each meal adds one food to the end of the list.
    let meals =
        scene.moments.iter().rev().filter(|moment| matches!(moment.event, Event::Ate { .. }));
    let mut growths = meals
        .filter(|_| !stage.look.reduced_motion)
        .map(|meal| ease::pop(meal.age.as_secs_f32() / POP_SECONDS));
    let newest = growths.clone().next().unwrap_or(1.0);
    for &cell in field.food().iter().rev() {
        place(ink, stage, cell, growths.next().unwrap_or(1.0), |pen| {
            if twists.has(Twist::Flip) {
                things::swap_arrows(&mut pen.part((0.0, 0.0), 1.0, stage.seconds), palette.guide);
            }
            things::fruit(pen, kind(cell), palette);
        });
    }
    for &cell in field.poison() {
        place(ink, stage, cell, newest, |pen| things::toadstool(pen, palette));
    }
    let glide = stage.glide(scene);
    if let Some(bonus) = field.bonus() {
        let left = (bonus.steps_left as f32 + 1.0 - glide) / bonus.steps as f32;
        let growth = ease::pop(bonus.steps.saturating_sub(bonus.steps_left) as f32 + glide);
        let draw = |pen: &mut Pen| things::ladybird(pen, left.min(1.0), stage.seconds, palette);
        place(ink, stage, bonus.cell, growth, draw);
    }
    // The engine has taken this food already, but the gliding head is yet to reach it.
    for moment in scene.moments.iter().filter(|moment| moment.steps_ago == 0 && glide < 1.0) {
        if let Event::Ate { cell, seat, .. } = moment.event
            && scene.snakes[seat].moved
        {
            place(ink, stage, cell, 1.0 - glide * glide, |pen| {
                things::fruit(pen, kind(cell), palette)
            });
        }
    }
}

/// Sets a thing on its shadow, where it breathes gently.
fn place(ink: &mut Ink, stage: &Stage, cell: Cell, growth: f32, draw: impl FnOnce(&mut Pen)) {
    let breath = (stage.seconds * 3.5 + f32::from(cell.x + cell.y)).sin();
    let scale = growth * (SMALLEST_THING / stage.camera.cell).clamp(1.05, 1.4);
    let mut pen = stage.pen(ink, cell);
    things::shadow(&mut pen.part((0.0, 0.0), scale, 0.0), &stage.palette);
    draw(&mut pen.part((0.0, -0.02 - 0.02 * breath), scale * (1.0 + 0.035 * breath), 0.0));
}

/// Portals. Four cells of one group in a square are one large portal.
pub(super) fn portals(ink: &mut Ink, stage: &Stage, portals: &[Portal]) {
    let mut left: BTreeMap<Cell, u8> =
        portals.iter().map(|portal| (portal.cell, portal.group)).collect();
    for (exit, group) in portals.iter().filter_map(|portal| Some((portal.exit?, portal.group))) {
        if !left.contains_key(&exit) {
            things::portal_exit(&mut stage.pen(ink, exit), group, &stage.palette);
        }
    }
    while let Some((cell, group)) = left.pop_first() {
        let rest = [(1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
        let (mut centre, mut unit) = (stage.camera.centre(cell), stage.camera.cell);
        if rest.iter().all(|other| left.get(other) == Some(&group)) {
            rest.iter().for_each(|other| _ = left.remove(other));
            centre += stage.camera.vector(Vec2::splat(unit / 2.0));
            unit *= 1.8;
        }
        if stage.camera.window.expand(unit).contains(centre) {
            things::portal(&mut ink.pen(centre, unit), group, stage.seconds, &stage.palette);
        }
    }
}

/// The autopilot's suggestion, as dots that fade with distance.
pub(super) fn hint(ink: &mut Ink, stage: &Stage, path: &[Cell]) {
    for (step, &cell) in path.iter().enumerate() {
        let strength = (0.9 - step as f32 / 40.0).max(0.35);
        let pulse = (stage.seconds * 6.0 - step as f32 * 0.7).sin();
        let colour = stage.palette.guide.gamma_multiply(strength);
        stage.pen(ink, cell).disc((0.0, 0.0), 0.14 + 0.025 * pulse, colour);
    }
}
