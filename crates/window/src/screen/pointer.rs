//! Steering with the mouse: a click beside the snake turns it that way. A click or a tap on a
//! paused board resumes.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Id, Sense, Ui, WidgetInfo};
use tanchi_app::{BannerKind, Command, Input, Scene, View};
use tanchi_rules::Direction;

use crate::board::{self, Camera};
use crate::widgets::Kit;

/// The board while it takes turns, as opposed to a paused one, which is a button.
pub(crate) fn live_board() -> Id {
    Id::unique("live board")
}

pub(super) fn steer(ui: &Ui, kit: &mut Kit, view: &View, scene: &Scene, camera: Camera) {
    let is_paused = view.banner.as_ref().is_some_and(|banner| banner.kind == BannerKind::Paused);
    let id = if is_paused { Id::unique("paused board") } else { live_board() };
    let response = ui.interact(camera.window, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &view.caption));
    if is_paused {
        return kit.inputs.extend(response.clicked().then_some(Input::Command(Command::Pause)));
    }
    // It acts as the button goes down, as a key does. A finger swipes instead.
    let is_mouse_press = ui.input(|input| {
        input.pointer.primary_pressed()
            && !input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
    });
    let Some(pointer) = response.interact_pointer_pos().filter(|_| is_mouse_press) else { return };
    let offset =
        (pointer - camera.centre(scene.field.snakes()[scene.own_seat].head())) / camera.cell;
    let moves_by_itself = scene.field.step_ms().is_some() && scene.field.round_steps() > 0;
    let direction = toward(
        |way| offset.dot(camera.vector(board::way(way))),
        scene.snakes[scene.own_seat].looking,
        moves_by_itself,
    );
    kit.inputs.extend(direction.map(Input::Steer));
}

/// The way to go, given how many cells `reach` says that the pointer lies in each direction. A
/// snake that moves by itself needs no telling to go on, so a click anywhere to its side turns it.
fn toward(
    reach: impl Fn(Direction) -> f32,
    heading: Direction,
    moves_by_itself: bool,
) -> Option<Direction> {
    let is_open =
        |&way: &Direction| way.turns_from(heading) || (way == heading && !moves_by_itself);
    let ways = Direction::ALL.into_iter().filter(is_open).filter(|&way| reach(way) > 0.5);
    ways.max_by(|&one, &other| reach(one).total_cmp(&reach(other)))
}
