//! Taps, which come with no pointing first and can be over at once.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Modifiers, PointerButton, Pos2, TouchPhase, Vec2};
use egui_kittest::kittest::Queryable;
use tanchi_app::{BannerKind, Command, GameOptions, Input, Language, Menu, Screen};

use crate::player::{PHONE, Player};

/// A press and its release, within one frame.
fn tap(player: &mut Player, pos: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let events =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    player.harness.input_mut().events.extend(events.into_iter().chain([Event::PointerGone]));
    player.settle();
}

#[test]
fn a_tap_shorter_than_a_frame_paints_in_the_editor() {
    let mut player = Player::at_title(Language::English);
    player.click(&["Workshop", "Level editor"]);
    let walls = |player: &Player| player.view().canvas.expect("a canvas").layout.walls.len();
    let before = walls(&player);
    tap(&mut player, (400.0, 200.0).into());
    assert_eq!(walls(&player), before + 1);
}

#[test]
fn a_tap_selects_a_switch_so_that_its_own_hint_shows() {
    let mut player = Player::at_title(Language::English);
    player.window().send(Input::Command(Command::Open(Screen::Menu(Menu::Twists))));
    player.harness.input_mut().events.push(Event::PointerGone);
    player.settle();
    let flip = player.control("Flip").rect().center();
    tap(&mut player, flip);
    let page = player.page();
    let selected = &page.items[page.selected];
    assert_eq!((selected.label.as_str(), selected.ticked), ("Flip", Some(true)));
}

/// In a game that a finger has started.
fn on_a_phone() -> Player {
    let mut player = Player::new(
        Language::English,
        PHONE,
        GameOptions { seed: Some(1), ..GameOptions::default() },
    );
    player.tap((1.0, 1.0).into(), Vec2::ZERO);
    player.tap(player.control("Start").rect().center(), Vec2::ZERO);
    player.wait(0.3);
    player
}

#[test]
fn a_tap_that_slides_presses_its_button_and_turns_no_snake() {
    let mut player = on_a_phone();
    let looking = |player: &Player| player.view().scene.unwrap().snakes[0].looking;
    let is_paused = |player: &Player| {
        player.view().banner.is_some_and(|banner| banner.kind == BannerKind::Paused)
    };
    let before = looking(&player);
    player.tap(player.control("Pause").rect().center(), Vec2::X * 9.0);
    assert!(is_paused(&player));
    let board = player.harness.get_by_role(Role::Canvas).rect().center();
    player.tap(board, Vec2::X * 9.0);
    assert!(!is_paused(&player));
    assert_eq!(looking(&player), before);

    player.wait(3.0);
    player.tap(board, Vec2::X * 9.0);
    assert_ne!(looking(&player), before, "on a live board it is a flick");
}

#[test]
fn a_finger_may_rest_on_a_button_before_it_lifts() {
    let mut player = Player::new(Language::English, PHONE, GameOptions::default());
    let at = player.control("Hall of fame").rect().center();
    player.finger(0, TouchPhase::Start, at);
    player.wait(1.0);
    player.finger(0, TouchPhase::End, at);
    assert_eq!(player.page().title, "Hall of fame");
}

#[test]
fn the_back_button_leaves_the_board_turned() {
    let mut player = on_a_phone();
    let board = player.harness.get_by_role(Role::Canvas).rect();
    assert!(board.height() > board.width());
    for has_menu in [true, false] {
        player.window().go_back();
        player.settle();
        assert_eq!(player.view().page.is_some(), has_menu);
        assert_eq!(player.harness.get_by_role(Role::Canvas).rect(), board);
    }
}
