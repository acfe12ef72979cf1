//! A game in the view: its board, and the figures round it.

use std::time::Duration;

use tanchi_levels::campaign;

use super::play::Play;
use super::ticket::Ticket;
use super::timing::Phase;
use crate::game::{celebration, figures};
use crate::protocol::{Stat, View};
use crate::store::Occasion;

pub(super) fn show_figures(view: &mut View, play: &Play, ticket: &Ticket, played: Duration) {
    let (language, field, notes) = (view.language, play.field(), &ticket.notes);
    let own_snake = &field.snakes()[play.session.seats.seating().own_seat()];
    let best = ticket.best.max(if notes.assisted { 0 } else { own_snake.score() });
    view.caption = notes.caption(field.rules(), language);
    let level = match &notes.occasion {
        Occasion::Campaign(id) => campaign::find(id),
        _ => None,
    };
    // Stars go by the par, so a level's best score and its time don't matter.
    view.stats = match level {
        Some(level) => {
            let label = match level.counts_meals() {
                true => language.meals_and_par(),
                false => language.steps_and_par(),
            };
            let tally = Stat::new(label, format!("{}/{}", level.tally(field), level.par));
            [figures(field, None, None, language), vec![tally]].concat()
        }
        None => figures(field, Some(best), Some(played), language),
    };
    if notes.occasion.day().is_some_and(|day| day.is_late) {
        view.caption += &(language.caption_separator() + &language.played_later());
    }
    if let Some(friend) = ticket.friend(play) {
        let label = language.opponent(&friend.name, play.ghost().is_some());
        view.stats.insert(1, Stat::new(label, friend.score));
    }
}

/// Adds to the scene what depends on the phase: names, stillness and confetti.
pub(super) fn show_phase(view: &mut View, phase: Phase, is_triumph: bool, now: Duration) {
    if !matches!(phase, Phase::Running | Phase::Ended { .. }) {
        view.name_snakes();
    }
    let Some(scene) = &mut view.scene else { return };
    match phase {
        Phase::Countdown { .. } => view.is_moving = true,
        // A pause is a still picture, of the snakes where they really are.
        Phase::Paused => (scene.glide, scene.moments, view.is_moving) = (1.0, Vec::new(), false),
        Phase::Ended { at } => {
            scene.celebration = celebration(at, now).filter(|_| is_triumph);
            scene.hint = &[];
            view.is_moving |= scene.celebration.is_some();
        }
        Phase::Waiting | Phase::Running => {}
    }
}
