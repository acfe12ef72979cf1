//! Taps, which come with no pointing first and can be over at once.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2};
use tanchi_app::Language;

use crate::player::Player;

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
    player.click(&["Twists"]);
    player.harness.input_mut().events.push(Event::PointerGone);
    player.settle();
    let flip = player.control("Flip").rect().center();
    tap(&mut player, flip);
    let page = player.page();
    let selected = &page.items[page.selected];
    assert_eq!((selected.label.as_str(), selected.ticked), ("Flip", Some(true)));
}
