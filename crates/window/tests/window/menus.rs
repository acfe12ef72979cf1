//! The menu bar and the title screen.

use eframe::egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F2, F10, Tab};
use eframe::egui::accesskit::Toggled;
use egui_kittest::kittest::NodeT;
use tanchi_app::{
    Backdrop, BannerKind, Folder, GameOptions, Language, Platform, SnakeColour, Theme,
};

use crate::player::{DESKTOP, PHONE, Player};

#[test]
fn a_choice_from_the_bar_is_applied_ticked_and_saved() {
    for (language, [settings, colour, blue, green]) in [
        (Language::English, ["Settings", "Snake colour", "Blue", "Green"]),
        (Language::Chinese, ["设置", "蛇体颜色", "蓝色", "绿色"]),
    ] {
        let mut player = Player::at_title(language);
        player.click(&[settings, colour, blue]);
        assert_eq!(player.view().look.snake_colour, SnakeColour::Blue);
        assert_eq!(player.page().kind, tanchi_app::PageKind::Title, "the bar opens no page");
        let saved = player.disk.read(Folder::Config, "settings.toml", 4096).unwrap().unwrap();
        assert!(String::from_utf8(saved).unwrap().contains("blue"));

        player.click(&[settings, colour]);
        let ticks = [blue, green].map(|name| player.control(name).accesskit_node().toggled());
        assert_eq!(ticks, [Some(Toggled::True), Some(Toggled::False)]);
    }
}

#[test]
fn the_language_changes_at_once() {
    let mut player = Player::at_title(Language::English);
    player.click(&["Settings", "Language 语言", "简体中文", "游戏", "英雄榜"]);
    assert_eq!(player.page().title, "英雄榜");
}

#[test]
fn opening_a_menu_pauses_the_game_and_shows_what_is_locked() {
    for (language, [game, pause, settings, difficulty]) in [
        (Language::English, ["Game", "Pause", "Settings", "Difficulty"]),
        (Language::Chinese, ["游戏", "暂停", "设置", "难度"]),
    ] {
        let mut player = Player::at_title(language);
        player.click(&[game]);
        assert!(player.control(pause).accesskit_node().is_disabled());
        player.press(&[Escape, F2, ArrowUp]);
        player.wait(0.3);
        player.click(&[settings]);
        assert_eq!(player.view().banner.unwrap().kind, BannerKind::Paused);
        let locked = player.control(difficulty).accesskit_node();
        assert!(locked.is_disabled() && locked.description().is_some());
    }
}

#[test]
fn the_bar_works_from_the_keyboard_alone() {
    let mut player = Player::at_title(Language::English);
    player.press(&[F10, ArrowLeft, ArrowLeft]);
    let rows = &player.app().menu_bar()[1].children;
    let theme = rows.iter().position(|row| row.item.label == "Theme").unwrap();
    player.press(&vec![ArrowDown; theme]);
    assert!(player.control("Theme").is_focused());
    player.press(&[ArrowRight, ArrowDown, Enter]);
    assert_eq!(player.view().look.theme, Theme::Lcd);
    assert_eq!((player.view().backdrop, player.page().selected), (Backdrop::Title, 0));
}

#[test]
fn a_key_moves_the_selection_once_and_a_screen_reader_follows() {
    let mut player = Player::at_title(Language::English);
    player.press(&[ArrowRight]);
    let page = player.page();
    assert_eq!(page.selected, 1);
    assert!(player.control(&page.items[1].label).is_focused());
    player.press(&[Enter]);
    assert_eq!(player.page().title, page.items[1].label);
    assert!(player.page().items.iter().all(|item| item.ticked != Some(true)), "Enter acted twice");
}

#[test]
fn every_entry_of_the_title_opens_and_closes_at_both_sizes_in_both_languages() {
    for (language, size) in [(Language::English, PHONE), (Language::Chinese, DESKTOP)] {
        let mut player = Player::new(language, size, GameOptions::default());
        for item in &player.page().items[1..] {
            player.press(&[Tab]);
            if item.command == tanchi_app::Command::QuickGame {
                continue;
            }
            let rect = player.control(&item.label).rect();
            assert!(rect.bottom() <= size.y + 8.0, "{} is out of sight", item.label);
            assert!(size != PHONE || rect.height() >= 44.0, "{} is too small to touch", item.label);
            player.press(&[Enter]);
            assert!(player.sees(&player.page().title));
            player.click(&[&language.close()]);
            assert_eq!(player.page().kind, tanchi_app::PageKind::Title);
        }
    }
}
