//! The editor's canvas, under the mouse and under fingers.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect, TouchPhase,
    Vec2, vec2,
};
use egui_kittest::kittest::Queryable;
use tanchi_app::{Command, GameOptions, Input, Language};
use tanchi_rules::Cell;

use crate::player::{PHONE, Player};

fn in_editor() -> (Player, Rect) {
    let mut player = Player::new(Language::English, PHONE, GameOptions::default());
    player.window().send(Input::Command(Command::NewLevel));
    // The first touch changes the layout.
    player.tap((1.0, 1.0).into(), Vec2::ZERO);
    let canvas = player.harness.get_by_role(Role::Canvas).rect();
    (player, canvas)
}

fn is_painted(player: &mut Player) -> bool {
    player.view().caption.starts_with("Unsaved")
}

fn button(player: &mut Player, button: PointerButton, pos: Pos2, pressed: bool) {
    let press = Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    player.happen([Event::PointerMoved(pos), press]);
}

/// Finds out by painting there, and undoing it.
fn cell_under(player: &mut Player, at: Pos2) -> Cell {
    player.tap(at, Vec2::ZERO);
    let cell = player.view().canvas.expect("a canvas").cursor;
    player.press(&[Key::Z]);
    cell
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_pans_with_them_and_paints_nothing() {
    let (mut player, canvas) = in_editor();
    let (from, to) = (canvas.lerp_inside([0.3, 0.27]), canvas.center());
    let held = cell_under(&mut player, from);

    player.finger(0, TouchPhase::Start, from - Vec2::Y * 20.0);
    player.wait(0.1);
    player.finger(1, TouchPhase::Start, from + Vec2::Y * 20.0);
    for (phase, middle) in [(TouchPhase::Move, from), (TouchPhase::Move, to), (TouchPhase::End, to)]
    {
        player.finger(1, phase, middle + Vec2::Y * 60.0);
        player.finger(0, phase, middle - Vec2::Y * 60.0);
    }
    assert!(!is_painted(&mut player));
    assert!((player.view().canvas.unwrap().viewport.zoom - 3.0).abs() < 0.01);
    assert_eq!(cell_under(&mut player, to), held);
}

#[test]
fn a_finger_paints_one_cell_with_a_sliding_tap_and_a_line_with_a_stroke() {
    let (mut player, canvas) = in_editor();
    let walls = |player: &Player| player.view().canvas.unwrap().layout.walls.len();
    let before = walls(&player);
    player.tap(canvas.lerp_inside([0.3, 0.8]), vec2(9.0, 0.0));
    assert_eq!(walls(&player), before + 1);

    let (from, to) = (canvas.lerp_inside([0.5, 0.62]), canvas.lerp_inside([0.8, 0.62]));
    let length = cell_under(&mut player, from).distance(cell_under(&mut player, to)) as usize + 1;
    player.finger(0, TouchPhase::Start, from);
    player.finger(0, TouchPhase::Move, to);
    player.wait(0.2);
    assert_eq!(walls(&player), before + 1 + length, "before the finger lifts");
}

#[test]
fn the_wheel_and_the_right_button_move_the_view_and_paint_nothing() {
    let (mut player, canvas) = in_editor();
    let middle = canvas.center() + Vec2::splat(3.0);
    let wheel = |player: &mut Player, modifiers| {
        let (unit, phase, source) =
            (MouseWheelUnit::Point, TouchPhase::Move, MouseWheelSource::Unknown);
        let turn = Event::MouseWheel { unit, delta: Vec2::Y * 150.0, modifiers, phase, source };
        player.happen([Event::PointerMoved(middle), turn]);
        player.wait(0.5);
    };
    let first = cell_under(&mut player, middle);
    wheel(&mut player, Modifiers::COMMAND);
    assert!(player.view().canvas.unwrap().viewport.zoom > 1.5);
    assert_eq!(cell_under(&mut player, middle), first);

    let aside = middle + vec2(70.0, 0.0);
    button(&mut player, PointerButton::Secondary, middle, true);
    player.happen([Event::PointerMoved(aside)]);
    button(&mut player, PointerButton::Secondary, aside, false);
    assert!(!is_painted(&mut player));
    assert_eq!(cell_under(&mut player, aside), first);

    wheel(&mut player, Modifiers::NONE);
    assert_eq!(cell_under(&mut player, aside + Vec2::Y * 150.0), first);
}

#[test]
fn a_double_click_that_opens_the_editor_does_not_paint_in_it() {
    let mut player = Player::at_title(Language::English);
    player.click(&["Workshop"]);
    let at = player.control("Level editor").rect().center();
    let click = |player: &mut Player| {
        [true, false]
            .into_iter()
            .for_each(|pressed| button(player, PointerButton::Primary, at, pressed));
    };
    click(&mut player);
    click(&mut player);
    assert!(!is_painted(&mut player));
    player.wait(0.5);
    click(&mut player);
    assert!(is_painted(&mut player));
}

#[test]
fn a_tooltip_closes_when_a_dialog_opens_over_it() {
    let mut player = Player::at_title(Language::English);
    player.window().send(Input::Command(Command::NewLevel));
    player.settle();
    player.control("Undo").hover();
    player.wait(1.0);
    assert!(player.sees("There is nothing to undo"));
    player.press(&[Key::F1]);
    assert!(!player.sees("There is nothing to undo"));
}
