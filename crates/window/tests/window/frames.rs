//! When frames are drawn, and what is in them.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Event, Key, Modifiers, TouchDeviceId, TouchId, TouchPhase, ViewportCommand, ViewportId, pos2,
    vec2,
};
use egui_kittest::kittest::Queryable;
use tanchi_app::{BannerKind, Choice, Command, GameOptions, Input, Language, Theme};
use tanchi_rules::{Direction, Size, Twist};

use crate::player::{DESKTOP, PHONE, Player};

fn seeded() -> GameOptions {
    GameOptions { seed: Some(1), ..GameOptions::default() }
}

fn playing(game: GameOptions) -> Player {
    let mut player = Player::new(Language::English, DESKTOP, game);
    player.press(&[Key::ArrowRight]);
    player.wait(0.2);
    player
}

fn next_frame_in(player: &Player) -> Duration {
    player.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
}

fn key_down(key: Key, repeat: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed: true, repeat, modifiers: Modifiers::NONE }
}

#[test]
fn play_asks_for_every_frame_and_a_pause_for_none() {
    let mut player = playing(seeded());
    assert_eq!(next_frame_in(&player), Duration::ZERO);
    player.press(&[Key::Space]);
    player.settle();
    assert_eq!(next_frame_in(&player), Duration::MAX);
    player.press(&[Key::Escape]);
    player.wait(0.5);
    assert_eq!(next_frame_in(&player), Duration::MAX, "under the pause menu");
}

#[test]
fn with_reduced_motion_frames_come_only_with_steps() {
    let mut player = playing(GameOptions { step_ms: Some(400), ..seeded() });
    player.window().send(Input::Command(Command::Choose(Choice::ReducedMotion(true))));
    player.wait(0.35);
    assert!(
        (Duration::from_millis(1)..Duration::from_millis(400)).contains(&next_frame_in(&player))
    );
}

#[test]
fn a_turn_shows_in_the_frame_that_takes_its_key() {
    let frame = |key: Option<Key>| {
        let mut player = playing(GameOptions { step_ms: Some(2000), ..seeded() });
        let steps = player.steps();
        player.harness.input_mut().events.extend(key.map(|key| key_down(key, false)));
        player.harness.step();
        assert_eq!(player.steps(), steps);
        player.harness.output().shapes.clone()
    };
    let untouched = frame(None);
    assert!(untouched == frame(Some(Key::X)), "a key with no meaning changed the picture");
    assert!(untouched != frame(Some(Key::ArrowUp)), "the eyes didn't move");
}

#[test]
fn a_held_key_pauses_once() {
    let mut player = playing(seeded());
    player.harness.event(key_down(Key::Space, false));
    player.harness.event(key_down(Key::Space, true));
    player.settle();
    assert_eq!(player.view().banner.unwrap().kind, BannerKind::Paused);
}

#[test]
fn the_mouse_alone_starts_steers_and_resumes() {
    let mut player = Player::new(Language::English, DESKTOP, seeded());
    let board = player.harness.get_by_role(Role::Canvas).rect();
    for (x, y, heading) in
        [(0.9, 0.4, Direction::Right), (0.9, 0.9, Direction::Down), (0.02, 0.95, Direction::Left)]
    {
        player.harness.drag_at(board.lerp_inside(vec2(x, y)));
        player.harness.drop_at(board.lerp_inside(vec2(x, y)));
        player.wait(0.35);
        assert_eq!(player.view().scene.unwrap().field.snakes()[0].heading(), heading);
    }
    player.choose(Command::Pause);
    player.harness.get_by_label_contains("Paused").click();
    player.settle();
    assert_eq!(player.view().banner.unwrap().kind, BannerKind::Countdown);
}

#[test]
fn losing_the_focus_or_the_room_pauses() {
    let unfocus = |player: &mut Player| player.harness.event(Event::WindowFocused(false));
    let shrink = |player: &mut Player| _ = player.harness.set_size(vec2(200.0, 150.0));
    for interrupt in [&unfocus as &dyn Fn(&mut Player), &shrink] {
        let mut player = playing(seeded());
        interrupt(&mut player);
        player.settle();
        assert_eq!(player.view().banner.unwrap().kind, BannerKind::Paused);
    }
}

#[test]
fn six_snakes_leave_room_for_the_buttons_in_a_small_window() {
    let (size, game) = (vec2(400.0, 320.0), GameOptions { rivals: Some(5), ..seeded() });
    let player = Player::new(Language::English, size, game);
    let margin = 8.0;
    assert!(player.control("Menu").rect().bottom() <= size.y + margin);
}

#[test]
fn f11_asks_for_the_full_screen() {
    let mut player = Player::at_title(Language::English);
    player.harness.event(key_down(Key::F11, false));
    player.harness.step();
    let commands = &player.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::Fullscreen(true)));
}

#[test]
fn turning_a_phone_pauses() {
    let mut player = Player::new(Language::English, PHONE, seeded());
    let (device_id, id, pos) = (TouchDeviceId(0), TouchId(0), pos2(200.0, 300.0));
    player.harness.event(Event::Touch {
        device_id,
        id,
        phase: TouchPhase::Start,
        pos,
        force: None,
    });
    player.choose(Command::Start);
    assert!(player.view().banner.is_none());
    player.harness.set_size(PHONE.yx());
    player.settle();
    assert_eq!(player.view().banner.unwrap().kind, BannerKind::Paused);
}

#[test]
fn a_turned_board_turns_the_steering_with_it() {
    let mut player = Player::new(Language::English, PHONE, seeded());
    let is_turned =
        |player: &Player| player.harness.get_by_role(Role::Canvas).rect().aspect_ratio() < 1.0;
    assert!(!is_turned(&player));
    for (phase, x) in [(TouchPhase::Start, 200.0), (TouchPhase::Move, 170.0)] {
        let (device_id, id, pos) = (TouchDeviceId(0), TouchId(0), pos2(x, 300.0));
        player.harness.event(Event::Touch { device_id, id, phase, pos, force: None });
        player.settle();
    }
    assert!(is_turned(&player));
    assert_eq!(player.view().scene.expect("a board").snakes[0].looking, Direction::Down);
    player.press(&[Key::ArrowRight]);
    assert!(!is_turned(&player), "keys don't turn with the board");
}

#[test]
fn every_shape_is_finite_in_any_theme_at_any_size() {
    let twists = Some(Twist::ALL.into_iter().filter(|twist| twist.suits_versus()).collect());
    let boards = [
        (Size::new(30, 18), 5, Theme::Garden),
        (Size::new(256, 256), 1, Theme::Lcd),
        (Size::new(256, 256), 1, Theme::Garden),
        (Size::new(8, 6), 0, Theme::Contrast),
        (Size::new(30, 18), 5, Theme::Ascii),
    ];
    for (board, rivals, theme) in boards {
        let mut player =
            playing(GameOptions { board: Some(board), rivals: Some(rivals), twists, ..seeded() });
        player.window().send(Input::Command(Command::Choose(Choice::Theme(theme))));
        for size in [
            vec2(2560.0, 1440.0),
            PHONE.yx(),
            PHONE,
            vec2(20.0, 900.0),
            vec2(900.0, 20.0),
            vec2(17.0, 17.0),
        ] {
            player.harness.set_size(size);
            for key in [Key::Escape, Key::F10] {
                player.harness.event(key_down(key, false));
                player.harness.key_up(key);
                player.harness.step();
                let shapes = &player.harness.output().shapes;
                let is_sound = |shape: &eframe::egui::Shape| match shape {
                    eframe::egui::Shape::Mesh(mesh) => {
                        mesh.vertices.iter().all(|vertex| vertex.pos.is_finite())
                    }
                    eframe::egui::Shape::Text(text) => text.pos.is_finite(),
                    other => !other.visual_bounding_rect().any_nan(),
                };
                assert!(
                    shapes.iter().all(|clipped| is_sound(&clipped.shape)),
                    "{board:?} at {size}"
                );
            }
        }
    }
}
