//! Whole errands, through the dialogs that they need.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, ImeEvent, Key};
use egui_kittest::kittest::Queryable;
use tanchi_app::{
    Backdrop, Command, Effect, Folder, GameOptions, Input, Language, Platform, Screen,
};
use tanchi_rules::{Cell, Direction};

use crate::player::{DESKTOP, Player, short_game};

const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

fn at_name_entry(language: Language) -> Player {
    let mut player = Player::new(language, DESKTOP, short_game());
    player.choose(Command::Start);
    assert!(
        player.harness.output().platform_output.ime.is_none(),
        "the input method is on in play"
    );
    player.wait(3.0);
    player
}

#[test]
fn a_game_is_named_ranked_and_replayed_with_the_pointer() {
    for (language, game_over) in LANGUAGES.into_iter().zip(["Game over", "游戏结束"]) {
        let mut player = at_name_entry(language);
        assert!(player.sees(game_over));
        assert!(player.harness.output().platform_output.ime.is_some());
        player.harness.get_by_role(Role::TextInput).type_text("Wasd 小明");
        player.settle();
        player.choose(Command::Accept);
        player.choose(Command::Open(Screen::HallOfFame));
        player.harness.get_by_label_contains("Wasd 小明").click();
        player.settle();
        assert_eq!(player.view().backdrop, Backdrop::Replay);

        player.choose(Command::Pause);
        let (bar, steps) = (
            player.harness.get_by_role(Role::Slider).rect(),
            player.view().timeline.unwrap().steps,
        );
        for (end, step) in [(bar.right_center(), steps), (bar.left_center(), 0)] {
            player.harness.drag_at(end.lerp(bar.center(), 0.02));
            player.harness.drop_at(end.lerp(bar.center(), 0.02));
            player.settle();
            assert_eq!(player.steps(), step);
        }
    }
}

#[test]
fn the_enter_that_finishes_a_chinese_word_does_not_accept_the_name() {
    let mut player = at_name_entry(Language::Chinese);
    let preedit = ImeEvent::Preedit { text: "xiao ming".into(), active_range_chars: None };
    player.harness.event(Event::Ime(preedit));
    player.press(&[Key::Enter]);
    player.harness.event(Event::Ime(ImeEvent::Commit("小明".into())));
    player.settle();
    assert_eq!(player.harness.get_by_role(Role::TextInput).value().as_deref(), Some("小明"));
    player.press(&[Key::Enter]);
    assert!(player.harness.query_by_role(Role::TextInput).is_none());
}

#[test]
fn letters_that_come_in_one_frame_with_enter_are_kept() {
    let mut player = at_name_entry(Language::English);
    player.harness.input_mut().events.push(Event::Text("Mei".into()));
    player.press(&[Key::Enter]);
    player.choose(Command::Open(Screen::HallOfFame));
    assert!(player.sees("Mei"));
}

#[test]
fn up_and_down_move_between_rows_of_buttons() {
    let mut player = at_name_entry(Language::English);
    player.choose(Command::Accept);
    let mut after = |key| {
        player.press(&[key]);
        player.page().items[player.page().selected].label.clone()
    };
    assert_eq!(
        [Key::ArrowDown, Key::ArrowRight, Key::ArrowUp].map(&mut after),
        ["Watch the replay", "Rename", "Play again"]
    );
}

#[test]
fn the_arrows_stay_put_as_the_sheets_turn() {
    let mut player = Player::at_title(Language::English);
    player.press(&[Key::F1]);
    let first = player.control("Next").rect();
    for _ in 0..3 {
        player.click(&["Next"]);
        assert_eq!(player.control("Next").rect(), first);
    }
}

#[test]
fn quitting_asks_first_and_saves_the_game() {
    for language in LANGUAGES {
        let mut player = Player::at_title(language);
        player.press(&[Key::F2, Key::ArrowUp]);
        player.wait(0.3);
        player.choose(Command::Quit);
        player.choose(Command::Back);
        assert!(!player.window().take_effects().contains(&Effect::Quit));
        player.choose(Command::Quit);
        player.choose(Command::QuitNow);
        assert!(player.window().take_effects().contains(&Effect::Quit));
        assert_eq!(player.disk.list(Folder::Saves).unwrap().len(), 1);
    }
}

#[test]
fn help_turns_its_sheets_and_about_gives_the_version() {
    for language in LANGUAGES {
        let mut player = Player::at_title(language);
        player.press(&[Key::F1]);
        for sheet in 1..player.page().pager.unwrap().sheets {
            player.choose(Command::TurnSheet { forward: true });
            assert_eq!(player.page().pager.unwrap().sheet, sheet);
        }
        player.choose(Command::Open(Screen::About));
        assert!(player.sees(env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn a_key_bound_in_the_dialog_steers() {
    for language in LANGUAGES {
        let mut player =
            Player::new(language, DESKTOP, GameOptions { seed: Some(1), ..GameOptions::default() });
        player.click(&[&player.app().menu_bar()[1].item.label]);
        player.choose(Command::Open(Screen::Keys));
        player.choose(Command::Open(Screen::Rebind(tanchi_app::Action::Steer(Direction::Up))));
        player.press(&[Key::E, Key::Escape, Key::E]);
        player.wait(0.3);
        assert_eq!(player.view().scene.unwrap().field.snakes()[0].heading(), Direction::Up);
    }
}

#[test]
fn a_thumbnail_starts_its_level() {
    let mut player = Player::at_title(Language::Chinese);
    player.choose(Command::Open(Screen::Campaign));
    let level = player.page().items.swap_remove(1);
    player.click(&[&level.label]);
    assert_eq!(
        player.view().scene.unwrap().field.rules().arena.layout(),
        level.thumbnail.as_ref().map(|thumbnail| &*thumbnail.layout)
    );
}

#[test]
fn one_stroke_of_the_pointer_paints_a_wall_that_one_undo_removes() {
    let mut player = Player::at_title(Language::English);
    player.window().send(Input::Command(Command::NewLevel));
    player.settle();
    let walls = |player: &Player| player.view().canvas.unwrap().layout.walls.clone();
    let (before, size) = (walls(&player), player.view().canvas.unwrap().layout.size);
    let canvas = player.harness.get_by_role(Role::Canvas).rect();
    let point = |x: f32| {
        canvas.min + eframe::egui::vec2(x + 0.5, 2.5) * canvas.width() / f32::from(size.width)
    };
    player.harness.hover_at(point(3.0));
    player.harness.drag_at(point(3.0));
    player.harness.hover_at(point(6.0));
    player.harness.drop_at(point(6.0));
    player.settle();
    let mut painted: Vec<Cell> =
        walls(&player).into_iter().filter(|cell| !before.contains(cell)).collect();
    painted.sort();
    assert_eq!(painted, [3, 4, 5, 6].map(|x| Cell::new(x, 2)));
    player.harness.key_press_modifiers(eframe::egui::Modifiers::COMMAND, Key::Z);
    player.settle();
    assert_eq!(walls(&player), before);
}
