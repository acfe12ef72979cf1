//! What floats above the board: crumbs, points, crashes, labels and confetti.

use std::f32::consts::TAU;
use std::time::Duration;

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};
use tanchi_app::Scene;
use tanchi_rules::{Cell, Death, Event, Snake, Thing};

use super::{Easel, grid};
use crate::art::ease::{self, scatter};
use crate::art::ink::Ink;
use crate::art::pen::around;
use crate::art::{fittings, pixels, things};
use crate::fonts;
use crate::palette::Palette;
use crate::widgets::{fitted, put};

const BURST_SECONDS: f32 = 0.5;
const POINTS_SECONDS: f32 = 0.9;
const LATEST_BITE: f32 = 0.2;
const CONFETTI_SECONDS: f32 = 3.5;

pub(super) fn all(painter: &Painter, easel: &Easel, scene: &Scene) {
    let painter = &painter.with_clip_rect(easel.camera.window.expand(easel.camera.cell.max(80.0)));
    for seat in scene.shown() {
        // A screen of signs has one of its own for a crash.
        if grid::screen(easel.look.theme).is_none() {
            crash(painter, easel, scene, seat);
        }
        if let Some(text) = &scene.look(seat).label {
            label(painter, easel, scene.snake(seat), text);
        }
    }
    Ink::paint(painter, |ink| {
        scene.field.things().filter(Thing::is_sought).for_each(|it| signpost(ink, easel, it))
    });
    if !easel.look.reduced_motion {
        moments(painter, easel, scene);
    }
}

/// Points from the edge of a board that scrolls to a food, a key or a crate that is out of sight.
fn signpost(ink: &mut Ink, easel: &Easel, thing: Thing) {
    let (window, food) = (easel.camera.window, easel.camera.centre(thing.cell()));
    if !window.contains(food) {
        let at = food.max(window.min + Vec2::splat(22.0)).min(window.max - Vec2::splat(22.0));
        let mut arrow = ink.pen(at, 20.0).facing((food - at).normalized());
        arrow.disc((0.0, 0.0), 0.66, easel.palette.chrome.backdrop[0]);
        arrow.polygon([(0.4, -0.5), (1.05, 0.0), (0.4, 0.5)], easel.palette.chrome.backdrop[0]);
        let (pen, palette) = (&mut ink.pen(at, 20.0), &easel.palette);
        match thing {
            Thing::Key { pair, .. } => fittings::key(pen, pair, palette),
            Thing::Crate(_) => {
                fittings::wooden_crate(&mut pen.part((0.0, 0.0), 0.85, 0.0), palette)
            }
            _ => things::food(pen, 0, palette),
        }
    }
}

fn moments(painter: &Painter, easel: &Easel, scene: &Scene) {
    let (palette, has_crumbs) = (&easel.palette, !easel.is_stepwise());
    // The gliding head reaches what it eats about half a step after the engine says so.
    let bite = scene.field.step_ms().map_or(0.0, |ms| ms as f32 / 2000.0).min(LATEST_BITE);
    for moment in &scene.moments {
        let is_meal = matches!(moment.event, Event::Ate { .. });
        let seconds = moment.age.as_secs_f32() - if is_meal && has_crumbs { bite } else { 0.0 };
        if !(0.0..POINTS_SECONDS).contains(&seconds) {
            continue;
        }
        let head = |seat: usize| scene.field.snakes()[seat].head();
        let (cell, colour, points) = match moment.event {
            Event::Ate { cell, points, .. } => (cell, palette.food.body, format!("+{points}")),
            Event::CaughtBonus { cell, points, .. } => {
                (cell, palette.tint(0xF2493C), format!("+{points}"))
            }
            Event::Singed { points: 0, .. } => continue,
            Event::Singed { cell, points, .. } => {
                (cell, palette.tint(0x45423C), format!("-{points}"))
            }
            Event::Poisoned { cell, points: 0, .. } => {
                (cell, palette.tint(0x14606E), String::new())
            }
            Event::Poisoned { cell, points, .. } => {
                (cell, palette.tint(0x14606E), format!("-{points}"))
            }
            Event::ExitOpened { cell } => (cell, palette.tint(0xFFE58A), String::new()),
            Event::BrickRaised { cell } => (cell, palette.wall[0], String::new()),
            Event::Crumbled { cell } => (cell, palette.tint(0xA39C8C), String::new()),
            Event::Unlocked { cell, pair, .. } => {
                Ink::paint(painter, |ink| ripple(ink, easel, cell, seconds));
                (cell, fittings::pair_colour(pair, palette), String::new())
            }
            Event::Delivered { cell } | Event::Smashed { cell } => {
                (cell, palette.tint(fittings::WOOD), String::new())
            }
            Event::ShieldFell { cell } => (cell, palette.tint(fittings::STEEL), String::new()),
            Event::Banged { cell } => {
                if has_crumbs {
                    Ink::paint(painter, |ink| bang(ink, easel, cell, seconds));
                }
                continue;
            }
            Event::Crashed { seat } => {
                (head(seat), palette.snake(scene.snakes[seat].colour).body, String::new())
            }
            Event::Flipped { seat } | Event::Waited { seat } => {
                Ink::paint(painter, |ink| ripple(ink, easel, head(seat), seconds));
                continue;
            }
            Event::Crossed { cell, points, .. } => {
                Ink::paint(painter, |ink| ripple(ink, easel, cell, seconds));
                if points == 0 {
                    continue;
                }
                (cell, palette.tint(0xFFD24A), format!("+{points}"))
            }
            Event::Famished { .. }
            | Event::TwinAte
            | Event::FoodMoved { .. }
            | Event::FoodDrawnIn { .. }
            | Event::Brightened { .. }
            | Event::Bounced { .. }
            | Event::Moulted { .. }
            | Event::FuseLit { .. }
            | Event::Pushed { .. }
            | Event::Carried { .. }
            | Event::StageRose { .. }
            | Event::RoundStarted => continue,
        };
        if has_crumbs {
            Ink::paint(painter, |ink| burst(ink, easel, cell, colour, seconds));
        }
        // Points decide nothing in a match.
        if !scene.field.rules().is_versus() {
            float(painter, easel, cell, &points, seconds);
        }
    }
}

/// Rings what was hit, and puts a flash between it and the head. Both stay.
fn crash(painter: &Painter, easel: &Easel, scene: &Scene, seat: usize) {
    let snake = scene.snake(seat);
    let Some(crash) = snake.crash().filter(|crash| crash.death != Death::Starved) else { return };
    let moment = scene.moments.iter().find(|moment| moment.event == Event::Crashed { seat });
    let moment = moment.filter(|_| !easel.look.reduced_motion);
    let growth = moment.map_or(1.0, |moment| ease::pop(moment.age.as_secs_f32() / 0.25));
    let camera = &easel.camera;
    let ahead = camera.centre(snake.head()) + easel.way(snake.heading()) * camera.cell * 0.85;
    let hit = crash.cell.map_or(ahead, |cell| camera.centre(cell));
    Ink::paint(painter, |ink| {
        let mut pen = ink.pen(hit, camera.cell.clamp(16.0, 40.0) * growth);
        pen.ring((0.0, 0.0), 0.85, 0.1, easel.palette.edge(0xE0303C).gamma_multiply(0.7));
        things::impact(&mut pen, &easel.palette);
    });
}

/// A tag that points at a snake's head: from above if there is room, and otherwise from ahead.
fn label(painter: &Painter, easel: &Easel, snake: &Snake, text: &str) {
    let (chrome, camera) = (&easel.palette.chrome, &easel.camera);
    let head = camera.centre(snake.head());
    if !camera.window.contains(head) {
        return;
    }
    let is_roomy = camera.cell >= 20.0 && head.y - camera.window.top() > 50.0;
    let away = if is_roomy { Vec2::UP } else { easel.way(snake.heading()) };
    let tip = head + away * camera.cell * 0.7;
    let galley = painter.layout_no_wrap(
        text.to_owned(),
        fonts::bold(if camera.cell < 20.0 { 12.0 } else { 15.0 }),
        chrome.on_backdrop,
    );
    let size = galley.size() + vec2(18.0, 7.0);
    let centre = tip + away * (size / 2.0 + Vec2::splat(5.0));
    painter.rect_filled(Rect::from_center_size(centre, size), 9, chrome.panel);
    Ink::paint(painter, |ink| {
        ink.pen(tip, 1.0).facing(away).polygon([(0.0, 0.0), (7.0, -6.0), (7.0, 6.0)], chrome.panel);
    });
    painter.galley(centre - galley.size() / 2.0, galley, chrome.on_backdrop);
}

fn burst(ink: &mut Ink, easel: &Easel, cell: Cell, colour: Color32, seconds: f32) {
    let progress = seconds / BURST_SECONDS;
    let seed = u32::from(cell.x) << 16 | u32::from(cell.y);
    let mut pen = easel.pen(ink, cell);
    for crumb in (0..9).filter(|_| progress < 1.0) {
        let angle = TAU * (crumb as f32 + scatter(seed, crumb)) / 9.0;
        let reach = (0.9 + 0.7 * scatter(seed, crumb + 9)) * ease::out(progress);
        pen.disc(around((0.0, 0.0), 0.3 + reach, angle), 0.14 * (1.0 - progress), colour);
    }
}

/// A flash as wide as the blast, and scraps of red and gold paper.
fn bang(ink: &mut Ink, easel: &Easel, cell: Cell, seconds: f32) {
    let (progress, palette) = ((seconds / POINTS_SECONDS).min(1.0), &easel.palette);
    let flash = 1.0 - ease::smooth(2.5 * progress);
    let mut pen = easel.pen(ink, cell);
    for (radius, angle, colour) in
        [(2.3, 0.8, 0xFF7A1E), (1.9, 0.0, 0xFFD24A), (1.1, 0.8, 0xFFFFFF)]
    {
        let mut star =
            pen.part((0.0, 0.0), 0.6 + 0.4 * ease::out((6.0 * progress).min(1.0)), angle);
        star.sparkle((0.0, 0.0), radius, palette.tint(colour).gamma_multiply(flash));
    }
    for scrap in 0..24 {
        let reach = (0.6 + 1.5 * scatter(scrap, 0)) * ease::out(progress);
        let at = around((0.0, 0.4 * progress), reach, TAU * scatter(scrap, 1));
        let colour = palette.tint(if scrap % 3 == 0 { 0xFFD24A } else { 0xE8332E });
        let mut paper = pen.part(at, 0.2 * (1.0 - progress * progress), 9.0 * progress + reach);
        paper.slab((-1.0, -0.5), (1.0, 0.5), [0.0; 4], colour);
    }
}

fn ripple(ink: &mut Ink, easel: &Easel, cell: Cell, seconds: f32) {
    let progress = (seconds / BURST_SECONDS).min(1.0);
    let colour = easel.palette.guide.gamma_multiply(0.6 * (1.0 - progress));
    easel.pen(ink, cell).ring((0.0, 0.0), 0.6 + ease::out(progress), 0.1, colour);
}

/// Points that rise from where they were won, and fade.
fn float(painter: &Painter, easel: &Easel, cell: Cell, points: &str, seconds: f32) {
    let progress = seconds / POINTS_SECONDS;
    if points.is_empty() {
        return;
    }
    let size = (easel.camera.cell * 0.8).clamp(16.0, 34.0).round();
    // They rise to one side, out of the way of a head that is going up too.
    let at = easel.camera.centre(cell) + vec2(1.2, -0.9 - 1.2 * ease::out(progress)) * size;
    if easel.palette.is_lcd() {
        let room = Rect::from_center_size(at, vec2(4.0, 0.8) * size);
        pixels::figures(painter, points, room, Align2::CENTER_CENTER, easel.palette.wall[1]);
        return;
    }
    let mut painter = painter.clone();
    let opacity = 1.0 - ease::smooth(progress * 4.0 - 3.0);
    painter.multiply_opacity(opacity);
    let (text, chrome) =
        (fitted(&painter, points, fonts::bold(size), f32::INFINITY), easel.palette.chrome);
    // Dark copies all round make an outline, so that it can be read on anything. They pile up, so
    // they fade faster.
    let outline = chrome.outline.gamma_multiply(opacity.powi(3));
    for copy in 0..12 {
        let shift = Vec2::angled(TAU * copy as f32 / 12.0) * size / 12.0;
        put(&painter, text.clone(), at + shift, Align2::CENTER_CENTER, outline);
    }
    put(&painter, text, at, Align2::CENTER_CENTER, chrome.on_backdrop);
}

/// Paper that is shot up from the bottom corners of `room`, and flutters down.
pub(crate) fn confetti(painter: &Painter, room: Rect, age: Duration, palette: &Palette) {
    const PAPERS: [u32; 6] = [0xFFC53D, 0xF0504A, 0x3D8BFD, 0xFF8FC7, 0x5CD25F, 0xFFFFFF];
    let fading = ease::smooth((CONFETTI_SECONDS - age.as_secs_f32()) / 0.6);
    Ink::paint(painter, |ink| {
        for piece in (0..140).filter(|_| fading > 0.0) {
            let luck = |trait_of_it| scatter(piece, trait_of_it);
            let seconds = (age.as_secs_f32() - 0.4 * luck(0)).max(0.0);
            let thrown = 1.0 - (-3.0 * seconds).exp();
            let across = thrown * 0.62 * luck(1) + 0.01 * (seconds * 5.0 * luck(2)).sin() - 0.02;
            let height = thrown * (0.45 + 0.75 * luck(3)) - 0.07 * seconds * (1.0 + seconds);
            let x = if piece % 2 == 0 { across } else { 1.0 - across };
            let at: Pos2 = room.lerp_inside(vec2(x, 1.02 - height));
            let mut pen = ink
                .pen(at, (4.0 + 4.0 * luck(4)) * fading)
                .facing(Vec2::angled(seconds * 7.0 * luck(5)));
            let flat = 0.15 + 0.5 * (seconds * 9.0 * luck(6)).cos().abs();
            let colour = palette.tint(PAPERS[piece as usize / 2 % PAPERS.len()]);
            pen.polygon([(-1.0, -flat), (1.0, -flat), (1.0, flat), (-1.0, flat)], colour);
        }
    });
}
