//! Sceneries and themes: what moves, what is kept from frame to frame, and what wins over what.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Key, Mesh, Shape, ViewportId};
use tanchi_app::{
    Choice, Command, Folder, GameOptions, Input, Language, Scenery, Snack, SnakeSkin, Theme,
};

use crate::player::{DESKTOP, Player};

/// A game in the middle of a slow step.
fn playing(choices: &[Choice]) -> Player {
    let game = GameOptions { seed: Some(1), step_ms: Some(2000), ..GameOptions::default() };
    let mut player = Player::new(Language::English, DESKTOP, game);
    choices.iter().for_each(|&choice| choose(&mut player, choice));
    player.press(&[Key::ArrowRight]);
    player.wait(2.1);
    player
}

fn choose(player: &mut Player, choice: Choice) {
    player.window().send(Input::Command(Command::Choose(choice)));
}

/// The meshes of the next frame, which are all that is drawn by hand.
fn next_meshes(player: &mut Player) -> Vec<Arc<Mesh>> {
    player.harness.step();
    let shapes = player.harness.output().shapes.iter();
    shapes
        .filter_map(|clipped| match &clipped.shape {
            Shape::Mesh(mesh) => Some(Arc::clone(mesh)),
            _ => None,
        })
        .collect()
}

fn next_land(player: &mut Player) -> Arc<Mesh> {
    next_meshes(player).into_iter().max_by_key(|mesh| mesh.vertices.len()).expect("a mesh")
}

#[test]
fn each_scenery_has_its_own_land_which_is_made_once() {
    let (mut player, mut lands) = (playing(&[]), Vec::new());
    for scenery in Scenery::ALL {
        choose(&mut player, Choice::Scenery(Some(scenery)));
        let land = next_land(&mut player);
        assert!(Arc::ptr_eq(&land, &next_land(&mut player)), "{scenery:?} was made again");
        assert!(!lands.contains(&land), "{scenery:?} looks like another");
        lands.push(land);
    }
}

#[test]
fn each_skin_and_snack_has_its_own_picture_and_contrast_wins_over_all() {
    let mut player = playing(&[Choice::ReducedMotion(true)]);
    for level in 0..100 {
        let file = (Folder::Progress, format!("level-{level}.json"));
        let result = br#"{"version":1,"best":{"stars":3,"steps":1}}"#;
        player.disk.0.borrow_mut().files.insert(file, result.into());
    }
    player.press(&[Key::Space]);
    let skins = SnakeSkin::ALL.iter().map(|&skin| Choice::Skin(Some(skin)));
    let snacks = Snack::ALL.iter().map(|&snack| Choice::Snack(Some(snack)));
    let rewards: Vec<Choice> = skins.chain(snacks).collect();
    for (theme, differs) in [(Theme::Garden, true), (Theme::Contrast, false)] {
        choose(&mut player, Choice::Theme(theme));
        let mut seen = vec![next_meshes(&mut player)];
        for &reward in &rewards {
            choose(&mut player, reward);
            let meshes = next_meshes(&mut player);
            assert_eq!(!seen.contains(&meshes), differs, "{reward:?} in {theme:?}");
            seen.push(meshes);
        }
    }
}

#[test]
fn contrast_wins_over_every_scenery() {
    let mut player = playing(&[Choice::Theme(Theme::Contrast), Choice::ReducedMotion(true)]);
    let plain = next_meshes(&mut player);
    for scenery in Scenery::ALL {
        choose(&mut player, Choice::Scenery(Some(scenery)));
        assert!(next_meshes(&mut player) == plain, "{scenery:?} shows");
    }
}

#[test]
fn no_scenery_moves_in_a_pause_or_with_reduced_motion() {
    let (mut calm, mut paused) = (playing(&[Choice::ReducedMotion(true)]), playing(&[]));
    paused.press(&[Key::Space]);
    paused.wait(1.0);
    for scenery in Scenery::ALL {
        for player in [&mut calm, &mut paused] {
            choose(player, Choice::Scenery(Some(scenery)));
            assert!(next_meshes(player) == next_meshes(player), "{scenery:?} moves");
        }
        let output = &paused.harness.output().viewport_output[&ViewportId::ROOT];
        assert_eq!(output.repaint_delay, Duration::MAX, "{scenery:?}");
    }
}

#[test]
fn the_lcd_snake_moves_only_with_a_step() {
    let changes = |theme| {
        let mut player = playing(&[Choice::Theme(theme)]);
        (0..4).filter(|_| next_meshes(&mut player) != next_meshes(&mut player)).count()
    };
    assert_eq!(changes(Theme::Garden), 4);
    assert!(changes(Theme::Lcd) <= 1, "more moved than the food, which hops twice a second");
}

#[test]
fn the_character_board_is_written_in_its_own_letters() {
    let player = playing(&[Choice::Theme(Theme::Ascii)]);
    let count = |letter: &str| {
        let shapes = player.harness.output().shapes.iter();
        shapes
            .filter(|clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == letter))
            .count()
    };
    assert_eq!(["H", "X", "$"].map(count), [1, 4, 1]);
    assert!(count("*") > 100, "the border is missing");
}
