//! What the player's stars allow them to wear.

use std::sync::Arc;

use tanchi_rules::{Cell, Direction, Layout, Placed, Size, Start};

use crate::layer::Context;
use crate::protocol::Thumbnail;
use crate::settings::Choice;
use crate::text::Language;

/// The snake that shows a skin off, head first.
const POSE: [(u16, u16); 9] =
    [(4, 1), (3, 1), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)];

/// Why a player with so many stars can't have `choice`, if they can't.
pub(crate) fn why_unearned(choice: Choice, stars: usize, language: Language) -> Option<String> {
    (stars < choice.price())
        .then(|| language.not_earned(choice.label(language), choice.price(), stars))
}

/// The same by the stored progress, which is read only for a choice that has a price.
pub(super) fn refusal(choice: Choice, cx: &mut Context) -> Option<String> {
    let stars = if choice.price() > 0 { cx.store.stars() } else { 0 };
    why_unearned(choice, stars, cx.language())
}

/// Takes off what `settings.toml` names and the stars don't allow. The file keeps its line.
pub(crate) fn take_off_unearned(cx: &mut Context) {
    for bare in [Choice::Skin(None), Choice::Snack(None)] {
        let named = cx.settings.get(bare.setting());
        cx.settings.set(bare);
        try_on(named, cx);
    }
}

/// Wears `choice` for this run, or warns that it hasn't been earned.
pub(crate) fn try_on(choice: Choice, cx: &mut Context) {
    match refusal(choice, cx) {
        Some(reason) => cx.shell.notices.warn(reason),
        None => cx.settings.set(choice),
    }
}

/// Tells of whatever the stars that have just been won unlock.
pub(crate) fn announce(cx: &mut Context) {
    let (Some((before, now)), language) = (cx.store.take_change_in_stars(), cx.language()) else {
        return;
    };
    let mut unlocked = Choice::rewards();
    unlocked.retain(|reward| before < reward.price() && reward.price() <= now);
    if !unlocked.is_empty() {
        let names = language.list(unlocked.iter().map(|reward| reward.label(language)));
        cx.reply(language.unlocked(names));
    }
}

/// The picture of a skin or a food.
pub(crate) fn portrait(choice: Choice, cx: &Context) -> Thumbnail {
    let body = POSE.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    let layout = Layout {
        name: String::new(),
        size: Size::new(5, 2),
        walls: Vec::new(),
        portals: Vec::new(),
        starts: vec![Start { heading: Direction::Right, body }],
        first_food: Vec::new(),
        exit: None,
        placed: Placed::NONE,
    };
    Thumbnail {
        layout: Arc::new(layout),
        scenery: cx.settings.scenery.unwrap_or_default(),
        second_material: Arc::new([]),
        boss: None,
        reward: Some(choice),
    }
}
