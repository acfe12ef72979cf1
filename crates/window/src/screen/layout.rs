//! Shares the room out between the board and what stands round it.

use eframe::egui::{Align2, Rangef, Rect, Vec2, vec2};
use tanchi_app::{Backdrop, View};
use tanchi_rules::Size;

use super::panel::{self, GAP};
use super::{bot_lines, phone};
use crate::board::{Camera, FRAME};
use crate::touch::PAD_SIDE;
use crate::widgets::{Kit, TARGET};

/// Where everything on the playing screen goes.
pub(super) struct Places {
    pub(super) camera: Camera,
    /// Whether the figures are a list beside the board, and not tiles.
    pub(super) is_sidebar: bool,
    pub(super) stats: Rect,
    pub(super) buttons: Rect,
    pub(super) button_columns: usize,
    /// Otherwise it has only [a few](panel::FEW_BUTTONS).
    pub(super) has_all_buttons: bool,
    /// For banners that mustn't hide the board.
    pub(super) strip: Rect,
    pub(super) timeline: Rect,
    pub(super) bot_lines: Rect,
    pub(super) pad: Option<Rect>,
}

impl Places {
    pub(super) fn new(
        kit: &Kit,
        view: &View,
        size: Size,
        room: Rect,
        is_touch: bool,
        scale: f32,
    ) -> Self {
        let is_steered = matches!(view.backdrop, Backdrop::Play | Backdrop::Puzzle);
        let has_pad = is_touch && view.look.pad && is_steered;
        let is_sidebar = room.aspect_ratio() > 1.15;
        let fit_at = |room: Rect, scale: f32| {
            // In a window with no room at all, a tiny board is better than an inside-out one.
            let room = Rect::from_min_size(room.min, room.size().max(Vec2::splat(1.0)));
            Camera::fit(size, room, is_touch, scale).readable(room)
        };
        let lines = bot_lines::height(view);
        if view.backdrop == Backdrop::Play && (kit.is_compact || (has_pad && !is_sidebar)) {
            let (room, foot) = room.split_top_bottom_at_y(room.bottom() - lines);
            let places = phone::lay_out(view, room, is_sidebar, has_pad, scale, &fit_at);
            return Self { bot_lines: foot.shrink2(vec2(GAP, 0.0)), ..places };
        }
        let fit = |room| fit_at(room, scale);
        let mut room = room.shrink(if kit.is_compact { 6.0 } else { 20.0 });
        let strip = if kit.is_compact { 40.0 } else { 52.0 };
        let timeline = if view.timeline.is_some() { TARGET } else { 0.0 };
        let camera_in = |room: Rect| {
            fit(room.with_max_y(room.bottom() - strip - timeline - lines).shrink(FRAME))
        };
        let pad = has_pad.then(|| place_pad(room, is_sidebar));
        let (camera, stats, buttons, button_columns) = if is_sidebar {
            room.min.x = pad.map_or(room.left(), |pad| pad.right() + GAP);
            beside(kit, view, room, camera_in)
        } else {
            room.max.y = pad.map_or(room.bottom(), |pad| pad.top() - GAP);
            stacked(view, room, camera_in)
        };
        let board = camera.window.expand(FRAME);
        let across =
            if is_sidebar { Rangef::new(room.left(), stats.left() - GAP) } else { room.x_range() };
        let half_width = (board.center().x - across.min).min(across.max - board.center().x);
        let below = |top: f32, height: f32, width: f32| {
            Rect::from_center_size(
                board.center_bottom() + vec2(0.0, top + height / 2.0),
                vec2(width, height),
            )
        };
        let bot_lines = below(0.0, lines, board.width().max((2.0 * half_width).min(520.0)));
        let strip = below(lines + timeline, strip, 2.0 * half_width);
        let timeline = below(lines + 4.0, timeline, board.width());
        Self {
            camera,
            is_sidebar,
            stats,
            buttons,
            button_columns,
            has_all_buttons: true,
            strip,
            timeline,
            bot_lines,
            pad,
        }
    }
}

/// Under the left thumb beside a board, and under either below one.
fn place_pad(room: Rect, is_beside: bool) -> Rect {
    if !is_beside {
        return Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(PAD_SIDE), room);
    }
    let pad = Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(PAD_SIDE), room);
    pad.translate(Vec2::UP * room.height() / 8.0)
}

/// The board and a sidebar, centred together.
fn beside(
    kit: &Kit,
    view: &View,
    room: Rect,
    camera_in: impl Fn(Rect) -> Camera,
) -> (Camera, Rect, Rect, usize) {
    let (width, gap) = if kit.is_compact { (190.0, GAP) } else { (224.0, 20.0) };
    let wanted = panel::stats_height(view, true, kit.is_compact);
    let buttons_height = |columns| panel::buttons_height(view.buttons.len(), columns);
    let for_stats = |columns| room.height() - GAP - buttons_height(columns);
    let columns = (1..4).find(|&columns| wanted <= for_stats(columns)).unwrap_or(4);
    let stats_height = wanted.min(for_stats(columns));
    let height = stats_height + GAP + buttons_height(columns);
    let left = room.with_max_x(room.right() - width - gap);
    let camera = camera_in(left);
    let board = camera.window.expand(FRAME);
    let top = board.top().min(room.bottom() - height).max(room.top());
    let bottom = board.bottom().max(top + height);
    let sidebar =
        Rect::from_x_y_ranges(board.right() + gap..=board.right() + gap + width, top..=bottom);
    let buttons = sidebar.with_min_y(bottom - buttons_height(columns));
    (camera, sidebar.with_max_y(top + stats_height), buttons, columns)
}

/// Figures above the board, and buttons below it, where a thumb can reach them.
fn stacked(
    view: &View,
    room: Rect,
    camera_in: impl Fn(Rect) -> Camera,
) -> (Camera, Rect, Rect, usize) {
    let count = view.buttons.len().max(1);
    let rows = count.div_ceil((room.width() / 66.0).max(1.0) as usize);
    let columns = count.div_ceil(rows);
    let stats = room.with_max_y(room.top() + panel::stats_height(view, false, true));
    let buttons = room.with_min_y(room.bottom() - panel::buttons_height(count, columns));
    let camera = camera_in(room.with_min_y(stats.bottom() + GAP).with_max_y(buttons.top()));
    (camera, stats, buttons, columns)
}
