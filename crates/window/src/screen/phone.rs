//! A game on a phone. The board takes all that it can use, and the rest makes do with what is left.

use eframe::egui::{Align2, Rect, Vec2, vec2};
use tanchi_app::View;

use super::layout::Places;
use super::panel::{self, FEW_BUTTONS, GAP};
use crate::board::{Camera, FRAME};
use crate::touch::PAD_SIDE;
use crate::widgets::TARGET;

/// How much of the board's frame is kept in sight, unless the cells need the room.
const FRAME_SEEN: f32 = 7.0;
const MARGIN: f32 = 4.0;
/// The height that a banner would like, and the least that it gets.
const STRIP: [f32; 2] = [44.0, 22.0];

type Fit<'a> = &'a dyn Fn(Rect) -> Camera;

pub(super) fn lay_out(
    view: &View,
    room: Rect,
    is_sideways: bool,
    has_pad: bool,
    scale: f32,
    fit_at: &dyn Fn(Rect, f32) -> Camera,
) -> Places {
    let arrange = if is_sideways { sideways } else { upright };
    let attempt =
        |frame, scale| arrange(view, room, has_pad, &|free| fit_at(free.shrink(frame), scale));
    // The share that the cells should have of the side that limits them.
    let share = if has_pad { 0.7 } else { 0.9 };
    let mut best = attempt(FRAME_SEEN, scale);
    // The frame gives way first, and then, on a coarse screen, cells of whole pixels do.
    for scale in [scale, scale.max(2.0)] {
        if (best.camera.window.size() / room.size()).max_elem() < share {
            let other = attempt(0.0, scale);
            if other.camera.cell > best.camera.cell {
                best = other;
            }
        }
    }
    best
}

/// Figures go above the board. The buttons join them, unless there is room under the thumb.
fn upright(view: &View, room: Rect, has_pad: bool, fit: Fit) -> Places {
    let inner = room.shrink2(vec2(MARGIN, 0.0));
    let mut free = room;
    let mut stats = inner.with_max_y(room.top() + TARGET);
    if has_pad {
        let pad = Align2::CENTER_BOTTOM
            .align_size_within_rect(Vec2::splat(PAD_SIDE), room.shrink(MARGIN));
        let foot = inner.with_min_y(pad.top()).with_max_y(pad.bottom());
        free.max.y = pad.top();
        if spare(free, fit).y >= TARGET + MARGIN {
            stats = stats.translate(Vec2::Y * MARGIN);
            free.min.y = stats.bottom();
        } else {
            stats = foot.with_max_x(pad.left() - GAP);
        }
        // Well clear of the pad, so that a hurried thumb doesn't open the menu.
        let buttons = foot.with_min_x((foot.right() - 64.0).max(pad.right()));
        return Places { pad: Some(pad), ..places(free, fit, stats, buttons, 1) };
    }
    free.min.y = stats.bottom();
    let left_over = spare(free, fit).y;
    stats = stats.translate(Vec2::Y * (left_over / 4.0).clamp(0.0, MARGIN));
    free.min.y = stats.bottom();
    if left_over >= TARGET + STRIP[0] + 2.0 * GAP {
        let buttons = inner.with_min_y(room.bottom() - TARGET - GAP).shrink2(vec2(MARGIN, 0.0));
        let places =
            places(free.with_max_y(buttons.top()), fit, stats, buttons, view.buttons.len());
        return Places { has_all_buttons: true, ..places };
    }
    let count = view.buttons.len().clamp(1, FEW_BUTTONS);
    let buttons = stats.with_min_x(stats.right() - count as f32 * (TARGET + GAP) + GAP);
    places(free, fit, stats.with_max_x(buttons.left() - MARGIN), buttons, count)
}

/// Figures and buttons share one column: the pad's, or else one to the right of the board.
fn sideways(view: &View, room: Rect, has_pad: bool, fit: Fit) -> Places {
    let inner = room.shrink2(vec2(0.0, GAP));
    if has_pad {
        let column =
            inner.with_min_x(room.left() + MARGIN).with_max_x(room.left() + MARGIN + PAD_SIDE);
        let pad = column.with_min_y(column.bottom() - PAD_SIDE);
        let stats =
            column.with_min_y(column.top() + TARGET + MARGIN).with_max_y(pad.top() - MARGIN);
        let places = places(room.with_min_x(column.right()), fit, stats, column, FEW_BUTTONS);
        return Places { pad: Some(pad), ..places };
    }
    let left_over = spare(room.with_max_x(room.right() - TARGET), fit).x.max(0.0);
    let margin = (left_over / 4.0).min(GAP);
    let width = (TARGET + left_over - 3.0 * margin).min(190.0);
    let slack = (TARGET + left_over - width - margin) / 2.0;
    let column = inner.with_max_x(room.right() - slack).with_min_x(room.right() - slack - width);
    let columns = (((width + GAP) / (TARGET + GAP)) as usize).clamp(1, FEW_BUTTONS);
    let buttons = column.with_min_y(column.bottom() - panel::buttons_height(FEW_BUTTONS, columns));
    let mut stats = column.with_max_y(buttons.top() - MARGIN);
    let as_list = panel::stats_height(view, true, true);
    let is_sidebar = width >= 160.0 && as_list <= stats.height();
    if is_sidebar {
        stats.set_height(as_list);
    }
    let free = room.with_min_x(room.left() + slack).with_max_x(column.left() - margin);
    Places { is_sidebar, ..places(free, fit, stats, buttons, columns) }
}

/// What a board as large as possible would leave of `free`.
fn spare(free: Rect, fit: Fit) -> Vec2 {
    free.size() - fit(free).window.expand(FRAME).size()
}

/// Puts the board in `free`, with as much of a strip below it as there is room for.
fn places(free: Rect, fit: Fit, stats: Rect, buttons: Rect, button_columns: usize) -> Places {
    let height = spare(free, fit).y.clamp(0.0, STRIP[0]);
    let camera = fit(free.with_max_y(free.bottom() - height));
    let bottom = (camera.window.bottom() + FRAME + STRIP[0]).min(free.bottom());
    let strip = free.with_min_y(bottom - height.max(STRIP[1])).with_max_y(bottom);
    Places {
        camera,
        is_sidebar: false,
        stats,
        buttons,
        button_columns,
        has_all_buttons: false,
        strip: strip.shrink2(vec2(GAP, 0.0)),
        timeline: Rect::NOTHING,
        bot_lines: Rect::NOTHING,
        pad: None,
    }
}
