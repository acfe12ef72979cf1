//! The title screen: the logo and the main menu, over a game that plays itself.

use eframe::egui::{Align2, Painter, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use tanchi_app::{Page, PageKind, View};

use super::{easel, gradient};
use crate::art::ease::scatter;
use crate::art::ink::Ink;
use crate::art::logo;
use crate::board::Camera;
use crate::button::{Button, Ground};
use crate::fonts;
use crate::page::Cursor;
use crate::palette::Palette;
use crate::widgets::{Kit, TARGET, announce, centred, fitted, point_to_more, put};

const MENU_WIDTH: f32 = 340.0;
const MARGIN: f32 = 44.0;
const FIRST_IS_TALLER: f32 = 12.0;
/// The size of one bush of the hedge.
const BUSH: f32 = 44.0;
/// Below the logo, for the line that gives the name in Chinese.
const TAGLINE: f32 = 40.0;

/// Whether there is room for the demo beside the menu, as well as behind it.
fn is_wide(kit: &Kit, room: Rect) -> bool {
    !kit.is_compact && room.aspect_ratio() > 1.15
}

/// A lawn with the demo on it. The menu stands on a hedge beside it, or on a veil over it.
pub(super) fn backdrop(painter: &Painter, kit: &Kit, view: &View, room: Rect) {
    let (painter, shade) = (&painter.with_clip_rect(room), kit.chrome().backdrop);
    let hedge = room.with_max_x(room.left() + MENU_WIDTH + 2.0 * MARGIN);
    let lawn = if is_wide(kit, room) { room.with_min_x(hedge.right() + BUSH) } else { room };
    if let Some(scene) = &view.scene {
        let camera = Camera::fit(
            scene.field.board().size(),
            lawn.shrink(8.0),
            true,
            painter.pixels_per_point(),
        );
        easel(kit, camera).paint_demo(painter, scene, room);
    }
    if view.page.as_ref().is_none_or(|page| page.kind != PageKind::Title) {
        return;
    }
    if is_wide(kit, room) {
        Ink::paint(painter, |ink| bushes(ink, kit, hedge));
        gradient(painter, hedge, shade);
    } else {
        gradient(painter, room, shade.map(|colour| colour.gamma_multiply(0.86)));
    }
}

/// The leafy edge of the hedge, in layers from the farthest to the nearest.
fn bushes(ink: &mut Ink, kit: &Kit, hedge: Rect) {
    let (Palette { shadow, field, .. }, [top, bottom]) = (kit.palette, kit.chrome().backdrop);
    for (layer, reach) in [(0, 0.42), (0, 0.25), (1, -0.15), (2, -0.62)] {
        for bush in 0..=(hedge.height() / BUSH) as u32 + 1 {
            let y = (bush as f32 + 0.6 * scatter(bush, layer)) * BUSH - BUSH / 2.0;
            let near = top.lerp_to_gamma(bottom, (y / hedge.height()).clamp(0.0, 1.0));
            let leaf = kit.chrome().panel.lerp_to_gamma(field[0], 0.1);
            let colour =
                if reach > 0.3 { shadow } else { leaf.lerp_to_gamma(near, layer as f32 / 2.0) };
            let mut pen = ink.pen(hedge.right_top() + Vec2::Y * y, BUSH);
            pen.disc((reach, 0.0), 0.72 + 0.25 * scatter(bush, layer + 3), colour);
        }
    }
}

/// Where the logo and a menu of `count` items go, and the height of one item.
fn places(kit: &Kit, count: usize, room: Rect) -> (Rect, Rect, f32) {
    let (inner, count) = (room.shrink(12.0), count as f32);
    let is_side_by_side = kit.is_compact && inner.aspect_ratio() > 1.6;
    let width =
        MENU_WIDTH.min(if is_side_by_side { inner.width() / 2.0 - 12.0 } else { inner.width() });
    let logo_height = (width * logo::SIZE.y / logo::SIZE.x)
        .min(inner.height() * if is_side_by_side { 1.0 } else { 0.2 })
        + TAGLINE;
    let for_list = inner.height() - if is_side_by_side { 0.0 } else { logo_height };
    let least = if kit.is_compact { TARGET } else { 34.0 };
    let pitch = ((for_list - 30.0) / count).clamp(least, 46.0).floor();
    let list_height = (pitch * count + FIRST_IS_TALLER).min(for_list);
    if is_side_by_side {
        let (left, right) = inner.split_left_right_at_fraction(0.5);
        let middle =
            |half: Rect, height| Rect::from_center_size(half.center(), vec2(width, height));
        return (middle(left, logo_height), middle(right, list_height), pitch);
    }
    let mut column = Rect::from_center_size(inner.center(), vec2(width, logo_height + list_height));
    if is_wide(kit, room) {
        column = column.translate(Vec2::X * (room.left() + MARGIN - column.left()));
    }
    let (heading, list) = column.split_top_bottom_at_y(column.top() + logo_height);
    (heading, list, pitch)
}

pub(super) fn menu(ui: &mut Ui, kit: &mut Kit, page: &Page, room: Rect, has_notice: bool) {
    let (heading, list, pitch) = places(kit, page.items.len(), room);
    self::heading(ui, kit, page, heading);
    if is_wide(kit, room) && !has_notice {
        hint(ui, kit, page, room.with_min_x(list.right() + MARGIN + BUSH));
    }
    let cursor = Cursor::new(ui, page, list.height());
    let mut list_ui = ui.new_child(UiBuilder::new().id_salt("title").max_rect(list));
    let scrolled = ScrollArea::vertical().show(&mut list_ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, item) in page.items.iter().enumerate() {
            let height = pitch + if place == 0 { FIRST_IS_TALLER } else { 0.0 };
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let button = Button { item, ground: Ground::Title, is_lit: cursor.is_on(place) };
            let response = button.show(ui, kit, cursor.id(place), rect);
            cursor.follow(kit, place, &response);
        }
    });
    point_to_more(ui.painter(), &scrolled, kit.chrome().on_backdrop);
}

fn heading(ui: &Ui, kit: &Kit, page: &Page, room: Rect) {
    let painter = ui.painter();
    let size = logo::SIZE * (room.height() - TAGLINE).max(0.0) / logo::SIZE.y;
    let logo = Align2::CENTER_TOP.anchor_size(room.center_top(), size);
    Ink::paint(painter, |ink| logo::logo(ink, logo, kit.seconds, &kit.palette));
    let tagline = fitted(painter, &kit.language.tagline(), fonts::bold(17.0), room.width());
    let at = room.center_bottom() - Vec2::Y * (TAGLINE / 2.0 + 5.0);
    put(painter, tagline, at, Align2::CENTER_CENTER, kit.chrome().faint_on_backdrop);
    announce(ui, ui.make_persistent_id("logo"), room, &page.title);
}

/// What the selected item is, at the foot of the lawn.
fn hint(ui: &Ui, kit: &Kit, page: &Page, lawn: Rect) {
    let Some(words) = page.items.get(page.selected).and_then(|item| item.hint.as_ref()) else {
        return;
    };
    let text = centred(ui.painter(), words, fonts::bold(15.0), lawn.width() - 100.0);
    let pill = Align2::CENTER_BOTTOM
        .anchor_size(lawn.center_bottom() - Vec2::Y * 22.0, text.size() + vec2(40.0, 18.0));
    ui.painter().rect_filled(pill, 19, kit.chrome().backdrop[0].gamma_multiply(0.92));
    put(ui.painter(), text, pill.center(), Align2::CENTER_CENTER, kit.chrome().on_backdrop);
}
