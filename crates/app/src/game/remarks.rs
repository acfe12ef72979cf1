//! Bots in the view: their names, their notes and marks, and how they died.

use tanchi_rules::{Event, Game};

use crate::protocol::{BotLine, View};
use crate::store::Commentary;

/// Call it once the scene and the figures are in the view. The remarks are those made after
/// `step` steps.
pub(crate) fn show_remarks<'a>(view: &mut View<'a>, game: &Game, bots: &'a Commentary, step: u64) {
    let (language, field) = (view.language, game.field());
    let Some(scene) = view.scene.as_mut().filter(|_| !bots.is_empty()) else { return };
    let name = |seat| bots.seat_name(field.rules(), seat, language);
    for (seat, look) in scene.snakes.iter_mut().enumerate() {
        look.label = look.label.as_ref().map(|_| name(seat));
    }
    for stat in &mut view.stats {
        stat.seat.into_iter().for_each(|seat| stat.label = name(seat));
    }
    for seat in bots.seats() {
        let death = language.death(field, seat);
        // What a bot was thinking as it died is what its author most wants to see.
        let remark = match death {
            None => bots.remark(seat, step),
            Some(_) if game.events().contains(&Event::Crashed { seat }) => {
                bots.remark(seat, field.steps().saturating_sub(1))
            }
            Some(_) => None,
        };
        let marks = remark.into_iter().flat_map(|remark| remark.marks());
        scene.marks.extend(marks.map(|&cell| (cell, seat)));
        let note = remark.map_or("", |remark| remark.note());
        view.bot_lines.push(BotLine { seat, name: name(seat), trouble: death, note });
    }
}
