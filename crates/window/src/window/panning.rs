//! Pans and zooms the editor's canvas: with two fingers, the wheel, or the mouse's other buttons.

use eframe::egui::{InputState, Vec2};
use tanchi_app::Viewport;

use crate::board::Camera;

/// The viewport that keeps the same place of the level under the hand, if the hand has moved it.
pub(super) fn follow(input: &InputState, camera: Camera, viewport: Viewport) -> Option<Viewport> {
    let pointer = &input.pointer;
    let (start, hand, shift) = match input.multi_touch() {
        Some(fingers) => (fingers.start_pos, fingers.center_pos, fingers.translation_delta),
        None if pointer.secondary_down() || pointer.middle_down() => {
            // On the frame of the press, the pointer has moved only to get there.
            let shift = if pointer.any_pressed() { Vec2::ZERO } else { pointer.delta() };
            (pointer.press_origin()?, pointer.latest_pos()?, shift)
        }
        None => (pointer.hover_pos()?, pointer.hover_pos()?, input.smooth_scroll_delta()),
    };
    if !camera.window.contains(start) || (shift == Vec2::ZERO && input.zoom_delta() == 1.0) {
        return None;
    }
    let held = camera.place_at(hand - shift);
    let zoomed = viewport.zoomed(input.zoom_delta(), camera.size());
    let camera = camera.through(zoomed);
    let centre = camera.place_at(camera.window.center() + (camera.point(held) - hand));
    Some(Viewport { centre: centre.into(), ..zoomed })
}
