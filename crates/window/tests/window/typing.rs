//! Names, from keyboards that compose and keyboards that cover the screen.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, ImeEvent, Key, MissingGlyphPolicy, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use tanchi_app::{Command, Language, Screen};

use crate::player::{DESKTOP, Player, short_game};

const SCIENTIST: &str = "👩\u{200d}🔬";

/// At the end of a game, where the name of the game before is offered.
fn offered(name: &str) -> Player {
    let mut player = Player::new(Language::English, DESKTOP, short_game());
    // The real window finds these characters in the system's fonts.
    player.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    player.choose(Command::Start);
    player.wait(3.0);
    send(&mut player, Event::Text(name.into()));
    player.press(&[Key::Enter]);
    player.press(&[Key::F2, Key::ArrowRight]);
    player.wait(3.0);
    assert_eq!(typed(&player), name);
    player
}

fn send(player: &mut Player, event: Event) {
    player.harness.event(event);
    player.settle();
}

fn compose(player: &mut Player, stages: &[&str]) {
    for &text in stages {
        send(player, Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None }));
    }
}

fn typed(player: &Player) -> String {
    player.harness.get_by_role(Role::TextInput).value().unwrap_or_default()
}

fn is_famous(player: &mut Player, name: &str) -> bool {
    player.choose(Command::Open(Screen::HallOfFame));
    player.page().items.iter().any(|item| item.columns.iter().any(|column| column == name))
}

#[test]
fn a_composed_word_replaces_all_of_the_offered_name() {
    let long = "li xiao long wang xiao xin zhang";
    for (offer, stages, word) in [
        ("王晓鑫", ["l", "li"], "李"),
        ("Alexander", ["B", "Bo"], "Bo"),
        ("Al", ["l", long], "李小龙"),
    ] {
        let mut player = offered(offer);
        compose(&mut player, &stages);
        assert_eq!(typed(&player), stages[1]);
        send(&mut player, Event::Ime(ImeEvent::Commit(word.into())));
        assert_eq!(typed(&player), word);
        player.press(&[Key::Enter]);
        assert!(is_famous(&mut player, word));
    }
}

#[test]
fn a_word_that_is_still_being_composed_is_kept_by_ok_and_by_the_cross() {
    for way_out in ["OK", "Close"] {
        let mut player = offered("Ann");
        compose(&mut player, &["B", "Bo", "Bob"]);
        player.click(&[way_out]);
        assert!(is_famous(&mut player, "Bob"), "{way_out}");
    }
}

#[test]
fn a_joined_emoji_is_one_step_and_one_deletion() {
    let mut player = offered("Ann");
    send(&mut player, Event::Text(format!("{SCIENTIST}{SCIENTIST}{SCIENTIST}")));
    player.press(&[Key::ArrowLeft]);
    send(&mut player, Event::Text("a".into()));
    assert_eq!(typed(&player), format!("{SCIENTIST}{SCIENTIST}a{SCIENTIST}"));
    player.press(&[Key::Delete, Key::Home, Key::ArrowRight]);
    player.press(&[Key::Backspace]);
    assert_eq!(typed(&player), format!("{SCIENTIST}a"));
}

#[test]
fn in_the_strip_above_a_keyboard_ok_is_in_sight_and_enter_works() {
    let resize = |player: &mut Player, size: Vec2| {
        player.harness.set_size(size + Vec2::splat(16.0));
        player.settle();
    };
    let mut player = offered("Ann");
    resize(&mut player, vec2(720.0, 170.0));
    send(&mut player, Event::Text("Bob".into()));
    assert!(player.harness.get_by_role(Role::TextInput).rect().bottom() < 170.0);
    assert!(player.control("OK").rect().bottom() < 170.0);
    player.press(&[Key::Enter]);
    resize(&mut player, DESKTOP);
    assert!(is_famous(&mut player, "Bob"));
}
