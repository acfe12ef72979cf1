//! All that lies on the board, its portals, and the hint.

use std::collections::BTreeMap;

use eframe::egui::{Pos2, Vec2};
use tanchi_app::Scene;
use tanchi_rules::{Cell, Cracker, Event, Portal, Thing, Twist};

use super::camera::centre;
use super::{Easel, fittings};
use crate::art::ink::Ink;
use crate::art::pen::Pen;
use crate::art::{self, ease, portals, things};

const POP_SECONDS: f32 = 0.4;
const RISING_SECONDS: f32 = 0.35;
/// On small cells things are drawn larger than life, up to this many points, to be easy to find.
const SMALLEST_THING: f32 = 15.0;

/// Everything that lies on the board.
pub(super) fn all(ink: &mut Ink, easel: &Easel, scene: &Scene) {
    let (field, palette) = (scene.field, &easel.palette);
    let twists = field.rules().twists;
    // A food's cell picks its kind, so foods that move are all of one.
    let is_varied =
        twists.has(Twist::Feast) && !twists.has(Twist::Moths) && !twists.has(Twist::Magnet);
    let kind = |cell: Cell| if is_varied { usize::from(cell.x + 2 * cell.y) } else { 0 };
    // Each meal adds one food to the end of the list.
    let meals =
        scene.moments.iter().rev().filter(|moment| matches!(moment.event, Event::Ate { .. }));
    let growths = meals
        .filter(|_| !easel.look.reduced_motion)
        .map(|meal| ease::pop(meal.age.as_secs_f32() / POP_SECONDS));
    let growth_of = |meals_ago| growths.clone().nth(meals_ago).unwrap_or(1.0);
    let glide = easel.glide(scene);
    for (order, thing) in field.things().enumerate() {
        match thing {
            Thing::Food(cell) => {
                if let Some(at) = fittings::sliding(easel, scene, cell) {
                    fittings::wooden_crate(ink, easel, at);
                    continue;
                }
                let growth = growth_of(field.food().len() - 1 - order);
                set_down(ink, easel, drifting(easel, scene, cell), growth, |pen| {
                    if twists.has(Twist::Moths) {
                        let beat = (easel.seconds * 16.0 + order as f32).cos();
                        things::wings(pen, 0.5 + 0.5 * beat, palette);
                    }
                    if twists.has(Twist::Flip) {
                        let pen = &mut pen.part((0.0, 0.0), 1.0, easel.seconds);
                        things::swap_arrows(pen, palette.guide);
                    }
                    let is_small = twists.has(Twist::Moths) || field.board().is_shielded(cell);
                    let size = if is_small { 0.75 } else { 1.0 };
                    things::food(&mut pen.part((0.0, 0.0), size, 0.0), kind(cell), palette);
                });
            }
            // Its number is type, which ink can't set.
            Thing::Unripe(_) => {}
            Thing::Exit(exit) => super::goals::exit(ink, easel, scene, exit),
            Thing::Poison(cell) => {
                place(ink, easel, cell, growth_of(0), |pen| things::toadstool(pen, palette));
            }
            Thing::Bonus(bonus) => {
                let left = ((bonus.steps_left as f32 + 1.0 - glide) / bonus.steps as f32).min(1.0);
                let growth = ease::pop(bonus.steps.saturating_sub(bonus.steps_left) as f32 + glide);
                let draw = |pen: &mut Pen| things::ladybird(pen, left, easel.seconds, palette);
                place(ink, easel, bonus.cell, growth, draw);
            }
            Thing::Key { cell, pair } => {
                place(ink, easel, cell, 1.0, |pen| art::fittings::key(pen, pair, palette));
            }
            Thing::Lock { cell, pair } => {
                art::fittings::lock(&mut easel.pen(ink, cell), pair, palette)
            }
            Thing::Crate(cell) => {
                let at = fittings::sliding(easel, scene, cell).unwrap_or(centre(cell));
                fittings::wooden_crate(ink, easel, at);
            }
            Thing::Shield(it) => fittings::shield(ink, easel, it, drifting(easel, scene, it.cell)),
            // They were painted with the floor.
            Thing::Mark(_) | Thing::Current(_) => {}
            Thing::Brick(cell) => brick(ink, easel, scene, cell),
            Thing::Skin(skin) => {
                things::stone_skin(&mut easel.pen(ink, skin.cell), skin.is_cracked(), palette);
            }
            Thing::Cracker(Cracker { cell, fuse }) => {
                let left = fuse.map(|steps| (steps as f32 - glide) / Cracker::FUSE as f32);
                place(ink, easel, cell, 1.0, |pen| {
                    things::cracker(pen, left, easel.seconds, palette)
                });
            }
        }
    }
    // The engine has taken this food already, but the gliding head is yet to reach it.
    for moment in scene.moments.iter().filter(|moment| moment.steps_ago == 0 && glide < 1.0) {
        if let Event::Ate { cell, seat, .. } = moment.event
            && scene.snakes[seat].moved
        {
            place(ink, easel, cell, 1.0 - glide * glide, |pen| {
                things::food(pen, kind(cell), palette)
            });
        }
    }
}

fn brick(ink: &mut Ink, easel: &Easel, scene: &Scene, cell: Cell) {
    let raised = scene.moments.iter().find(|moment| moment.event == Event::BrickRaised { cell });
    let raised = raised.filter(|_| !easel.look.reduced_motion);
    let scale = raised.map_or(1.0, |moment| ease::pop(moment.age.as_secs_f32() / RISING_SECONDS));
    things::brick(&mut easel.pen(ink, cell).part((0.0, 0.0), scale, 0.0), &easel.palette);
}

/// Where on the board the food of `cell` is drawn, which is on its way there if it has just moved.
pub(super) fn drifting(easel: &Easel, scene: &Scene, cell: Cell) -> Pos2 {
    let origin = scene.moments.iter().find_map(|moment| match moment.event {
        // One that crosses a border isn't swept over the whole board.
        Event::FoodMoved { from, to } if moment.steps_ago == 0 && to == cell => {
            Some(from).filter(|from| from.distance(to) == 1)
        }
        _ => None,
    });
    centre(origin.unwrap_or(cell)).lerp(centre(cell), easel.glide(scene))
}

fn place(ink: &mut Ink, easel: &Easel, cell: Cell, growth: f32, draw: impl FnOnce(&mut Pen)) {
    set_down(ink, easel, centre(cell), growth, draw);
}

/// Sets a thing on its shadow, where it breathes gently.
fn set_down(ink: &mut Ink, easel: &Easel, at: Pos2, growth: f32, draw: impl FnOnce(&mut Pen)) {
    let breath = (easel.seconds * 3.5 + at.x + at.y - 1.0).sin();
    let scale = growth * (SMALLEST_THING / easel.camera.cell).clamp(1.15, 1.45);
    let mut pen = ink.pen(easel.camera.point(at), easel.camera.cell);
    things::shadow(&mut pen.part((0.0, 0.0), scale, 0.0), &easel.palette);
    draw(&mut pen.part((0.0, -0.02 - 0.02 * breath), scale * (1.0 + 0.035 * breath), 0.0));
}

/// Portals. Four cells of one group in a square are one large portal.
pub(super) fn portals(ink: &mut Ink, easel: &Easel, portals: &[Portal]) {
    let mut left: BTreeMap<Cell, u8> =
        portals.iter().map(|portal| (portal.cell, portal.group)).collect();
    for (exit, group) in portals.iter().filter_map(|portal| Some((portal.exit?, portal.group))) {
        if !left.contains_key(&exit) {
            portals::exit(&mut easel.pen(ink, exit), group, &easel.palette);
        }
    }
    while let Some((cell, group)) = left.pop_first() {
        let rest = [(1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
        let (mut centre, mut unit) = (easel.camera.centre(cell), easel.camera.cell);
        if rest.iter().all(|other| left.get(other) == Some(&group)) {
            rest.iter().for_each(|other| _ = left.remove(other));
            centre += easel.camera.vector(Vec2::splat(unit / 2.0));
            unit *= 1.8;
        }
        if easel.camera.window.expand(unit).contains(centre) {
            portals::portal(&mut ink.pen(centre, unit), group, easel.seconds, &easel.palette);
        }
    }
}

/// The autopilot's suggestion, as dots that fade with distance.
pub(super) fn hint(ink: &mut Ink, easel: &Easel, path: &[Cell]) {
    for (step, &cell) in path.iter().enumerate() {
        let strength = (0.9 - step as f32 / 40.0).max(0.35);
        let pulse = (easel.seconds * 6.0 - step as f32 * 0.7).sin();
        let colour = easel.palette.guide.gamma_multiply(strength);
        easel.pen(ink, cell).disc((0.0, 0.0), 0.14 + 0.025 * pulse, colour);
    }
}
