use eframe::egui::{TouchDeviceId, pos2};
use tanchi_rules::Direction::{Down, Left, Right, Up};

use super::*;

const PAD: Pad = Pad(Rect::from_min_max(pos2(500.0, 500.0), pos2(640.0, 640.0)));

fn with_pad() -> Touch {
    Touch { pad: Some(PAD), ..Touch::default() }
}

fn event(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

/// The turns of a finger that goes from corner to corner in small steps, and doesn't lift.
fn draw(touch: &mut Touch, finger: u64, corners: &[(f32, f32)]) -> Vec<Direction> {
    let start = event(finger, TouchPhase::Start, corners[0].into());
    let moves = corners.windows(2).flat_map(|ends| {
        let (from, to) = (Pos2::from(ends[0]), Pos2::from(ends[1]));
        (1..=20_u8).map(move |step| from.lerp(to, f32::from(step) / 20.0))
    });
    let events = [start].into_iter().chain(moves.map(|to| event(finger, TouchPhase::Move, to)));
    events.filter_map(|event| touch.follow(&event)).collect()
}

fn turns(corners: &[(f32, f32)]) -> Vec<Direction> {
    draw(&mut with_pad(), 0, corners)
}

/// The turn that a stroke from the origin makes as it ends.
fn ending(phase: TouchPhase, at: (f32, f32)) -> Option<Direction> {
    let mut touch = with_pad();
    draw(&mut touch, 0, &[(0.0, 0.0), at]);
    touch.follow(&event(0, phase, at.into()))
}

#[test]
fn a_swipe_turns_once_and_before_it_lifts() {
    assert_eq!(turns(&[(0.0, 0.0), (3.0, -15.0)]), [Up]);
    assert_eq!(turns(&[(0.0, 0.0), (-300.0, 40.0)]), [Left]);
    assert_eq!(ending(TouchPhase::End, (-300.0, 40.0)), None);
}

#[test]
fn one_stroke_draws_several_turns() {
    let hook = [(0.0, 0.0), (200.0, 0.0), (200.0, 25.0), (170.0, 25.0), (170.0, -5.0)];
    assert_eq!(turns(&hook), [Right, Down, Left, Up]);
}

#[test]
fn the_arc_of_a_thumb_and_its_hook_are_no_turns() {
    let arc = [(0.0, 0.0), (40.0, 4.0), (80.0, 24.0), (130.0, 84.0), (130.0, 92.0)];
    assert_eq!(turns(&arc), [Right]);
}

#[test]
fn a_slanting_stroke_waits_until_it_is_clear() {
    assert_eq!(turns(&[(0.0, 0.0), (12.0, 11.0), (12.0, 40.0)]), [Down]);
    assert_eq!(turns(&[(0.0, 0.0), (100.0, 90.0)]), [Right]);
}

#[test]
fn a_short_flick_turns_but_a_tap_or_a_cancelled_touch_does_not() {
    assert_eq!(ending(TouchPhase::End, (0.0, 10.0)), Some(Down));
    assert_eq!(ending(TouchPhase::End, (3.0, 4.0)), None);
    assert_eq!(ending(TouchPhase::Cancel, (0.0, 10.0)), None);
}

#[test]
fn a_resting_thumb_does_not_hinder_the_other() {
    let mut touch = with_pad();
    assert_eq!(draw(&mut touch, 0, &[(0.0, 0.0)]), []);
    assert_eq!(draw(&mut touch, 1, &[(300.0, 0.0), (270.0, 0.0)]), [Left]);
}

#[test]
fn the_pad_turns_on_landing_and_as_a_thumb_rolls_over_it() {
    assert_eq!(turns(&[(570.0, 520.0)]), [Up]);
    assert_eq!(turns(&[(570.0, 570.0)]), []);
    assert_eq!(turns(&[(570.0, 520.0), (700.0, 570.0), (570.0, 620.0)]), [Up, Right, Down]);
    assert_eq!(turns(&[(610.0, 528.0), (613.0, 532.0), (610.0, 528.0)]), [Up], "a tremble");
}

#[test]
fn a_key_is_held_until_its_finger_lifts() {
    let mut touch = with_pad();
    draw(&mut touch, 0, &[(520.0, 570.0)]);
    assert_eq!(touch.held_key(), Some(Left));
    touch.follow(&event(0, TouchPhase::End, pos2(520.0, 570.0)));
    assert_eq!(touch.held_key(), None);
}
