//! The title screen: the logo and a few large choices, by a game that plays itself.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, vec2};
use tanchi_app::{Item, Page, PageKind, View, Weight};

use super::easel;
use crate::art::ease::scatter;
use crate::art::ink::Ink;
use crate::art::logo;
use crate::board::Camera;
use crate::button::{Button, Ground};
use crate::page::Cursor;
use crate::widgets::{Kit, TARGET, announce, centred, grid_cell, put, shrunk};
use crate::{fonts, sample};

const GAP: f32 = 8.0;
/// The size of one bush of the hedge.
const BUSH: f32 = 44.0;
const CARDS_A_ROW: usize = 2;

/// The screen is cut in two: a lawn for the demo, and a hedge that the choices stand on.
struct Parts {
    lawn: Rect,
    hedge: Rect,
    logo: Rect,
    choices: Rect,
}

impl Parts {
    fn new(kit: &Kit, room: Rect) -> Self {
        let logo_in = |space: Rect| {
            let unit = (space.size() / logo::SIZE).min_elem().min(44.0);
            Rect::from_center_size(space.center(), logo::SIZE * unit)
        };
        let column = |space: Rect, height: f32| {
            Rect::from_center_size(space.center(), space.size().min(vec2(420.0, height)))
        };
        if room.aspect_ratio() <= 1.15 {
            let height = (0.7 * room.height()).clamp(room.height().min(300.0) - 50.0, 500.0);
            let (lawn, hedge) = room.split_top_bottom_at_y(room.bottom() - height);
            let logo = logo_in(lawn.with_max_y(lawn.bottom() - 20.0).shrink2(vec2(36.0, 6.0)));
            return Self { lawn, hedge, logo, choices: column(hedge.shrink(12.0), height) };
        }
        if kit.is_compact {
            let (lawn, hedge) = room.split_left_right_at_fraction(0.43);
            let logo = logo_in(lawn.with_max_x(lawn.right() - 14.0).shrink(14.0));
            return Self { lawn, hedge, logo, choices: column(hedge.shrink(10.0), 460.0) };
        }
        let (hedge, lawn) =
            room.split_left_right_at_x(room.left() + (0.5 * room.width()).min(480.0));
        let whole = column(hedge.shrink2(vec2(30.0, 20.0)), 620.0);
        let (heading, choices) = whole.split_top_bottom_at_fraction(0.24);
        Self { lawn, hedge, logo: logo_in(heading.with_max_y(heading.bottom() - 14.0)), choices }
    }
}

pub(super) fn backdrop(painter: &Painter, kit: &Kit, view: &View, room: Rect) {
    let (painter, parts) = (&painter.with_clip_rect(room), Parts::new(kit, room));
    let has_menu = view.page.as_ref().is_some_and(|page| page.kind == PageKind::Title);
    if let Some(scene) = &view.scene {
        let (size, lawn) = (
            scene.field.board().size(),
            parts.lawn.shrink(if kit.is_compact { 4.0 } else { 36.0 }),
        );
        let camera = Camera::fit(size, lawn, true, painter.pixels_per_point());
        let seen = if has_menu { parts.lawn } else { room };
        easel(kit, camera).paint_demo(painter, scene, seen);
    }
    if has_menu {
        Ink::paint(painter, |ink| bushes(ink, kit, &parts));
        painter.rect_filled(parts.hedge, 0, kit.chrome().backdrop[0]);
    }
}

/// The leafy edge of the hedge, in layers from the farthest to the nearest.
fn bushes(ink: &mut Ink, kit: &Kit, Parts { lawn, hedge, .. }: &Parts) {
    let (edge, outward) = (lawn.intersect(*hedge), (lawn.center() - hedge.center()).normalized());
    let (length, size) = (edge.size().length(), if kit.is_compact { 0.55 * BUSH } else { BUSH });
    let leaf = kit.chrome().panel.lerp_to_gamma(kit.palette.field[0], 0.1);
    let shade = |layer: u32| leaf.lerp_to_gamma(kit.chrome().backdrop[0], layer as f32 / 2.0);
    for (layer, reach) in [(0, 0.12), (0, -0.05), (1, -0.35), (2, -0.72)] {
        for bush in 0..=(length / size) as u32 + 1 {
            let along = (bush as f32 + 0.6 * scatter(bush, layer) - 0.5) * size;
            let at = edge.min + edge.size() * along / length + outward * reach * size;
            let colour = if reach > 0.0 { kit.palette.shadow } else { shade(layer) };
            ink.pen(at, size).disc((0.0, 0.0), 0.72 + 0.25 * scatter(bush, layer + 3), colour);
        }
    }
}

pub(super) fn menu(ui: &mut Ui, kit: &mut Kit, page: &Page, room: Rect, has_notice: bool) {
    let parts = Parts::new(kit, room);
    Ink::paint(ui.painter(), |ink| {
        logo::logo(ink, parts.logo, kit.language, kit.seconds, &kit.palette)
    });
    announce(ui, ui.make_persistent_id("logo"), parts.logo, &page.title);
    if !kit.is_compact && !has_notice && parts.lawn.left() > room.left() {
        hint(ui, kit, page, parts.lawn);
    }
    let cursor = Cursor::new(ui, page, room.height());
    for (place, (item, rect)) in
        page.items.iter().zip(places(&page.items, parts.choices)).enumerate()
    {
        let (id, is_lit) = (cursor.id(place), cursor.is_on(place));
        let response = if item.weight == Weight::Card {
            card(ui.painter(), kit, item, rect, is_lit);
            kit.control(ui, id, rect, item, Role::Button)
        } else {
            Button { item, ground: Ground::Backdrop, is_lit }.show(ui, kit, id, rect)
        };
        cursor.follow(kit, place, &response);
    }
}

/// A row for each main item and its aside, rows of cards, and one row for all the rest. The cards
/// take whatever height is left, so more of them need no new layout.
fn places(items: &[Item], mut room: Rect) -> Vec<Rect> {
    let count = |weight| items.iter().filter(|item| item.weight == weight).count();
    let card_rows = count(Weight::Card).div_ceil(CARDS_A_ROW) as f32;
    let rows = count(Weight::Main) as f32 + card_rows + 1.0;
    // On a phone on its side, the gaps give way before the buttons do.
    let gap = ((room.height() - rows * TARGET) / (rows - 1.0)).floor().clamp(2.0, GAP);
    let share = (room.height() + gap) / rows - gap;
    let (main, minor) = (share.min(62.0), share.min(TARGET + 6.0));
    let for_cards = room.height() - count(Weight::Main) as f32 * (main + gap) - minor;
    let card = for_cards / card_rows - gap;
    let mut rects = Vec::new();
    let is_one_group = |one: &Item, next: &Item| match next.weight {
        Weight::Main => false,
        Weight::Aside => true,
        Weight::Card | Weight::Minor => one.weight == next.weight,
    };
    for group in items.chunk_by(is_one_group) {
        let (columns, height) = match group[0].weight {
            Weight::Card => (CARDS_A_ROW, card),
            Weight::Minor => (group.len(), minor),
            Weight::Main | Weight::Aside => (4, main),
        };
        let cell = |place| grid_cell(room, columns, height, gap, place);
        if group[0].weight == Weight::Main {
            let first_aside = columns + 1 - group.len();
            rects.push(cell(0).union(cell(first_aside - 1)));
            rects.extend((first_aside..columns).map(cell));
        } else {
            // An odd one out has the rest of its row.
            let last = group.len() - 1;
            rects.extend((0..last).map(cell));
            rects.push(cell(last).union(cell(group.len().next_multiple_of(columns) - 1)));
        }
        room.min.y += group.len().div_ceil(columns) as f32 * (height + gap);
    }
    rects
}

/// A way to play: its picture, its name, and what is waiting there.
fn card(painter: &Painter, kit: &Kit, item: &Item, rect: Rect, is_selected: bool) {
    let chrome = kit.chrome();
    painter.rect(rect, 12, chrome.card, (1.0, chrome.faint_on_card), StrokeKind::Outside);
    let inner = rect.shrink(5.0);
    let (picture, words) = if rect.height() > 92.0 {
        inner.split_top_bottom_at_y(inner.bottom() - 36.0)
    } else {
        inner.split_left_right_at_x(inner.left() + inner.height().min(0.3 * inner.width()))
    };
    sample::paint_rounded(painter, item, kit.look, picture, chrome.card);
    let (at, width) = (words.left_center() + vec2(6.0, 5.0), words.width() - 6.0);
    put(
        painter,
        shrunk(painter, &item.label, 16.0, width),
        at,
        Align2::LEFT_BOTTOM,
        chrome.on_card,
    );
    let waiting = shrunk(painter, item.value.as_deref().unwrap_or_default(), 12.0, width);
    put(painter, waiting, at - Vec2::Y, Align2::LEFT_TOP, chrome.faint_on_card);
    if is_selected {
        kit.ring(painter, rect, 12);
    }
}

/// What the selected item is, at the foot of the lawn.
fn hint(ui: &Ui, kit: &Kit, page: &Page, lawn: Rect) {
    let Some(words) = page.items.get(page.selected).and_then(|item| item.hint.as_ref()) else {
        return;
    };
    let text = centred(ui.painter(), words, fonts::bold(15.0), lawn.width() - 140.0);
    let pill = Align2::CENTER_BOTTOM
        .anchor_size(lawn.center_bottom() - Vec2::Y * 22.0, text.size() + vec2(40.0, 18.0));
    ui.painter().rect_filled(pill, 19, kit.chrome().backdrop[0].gamma_multiply(0.92));
    put(ui.painter(), text, pill.center(), Align2::CENTER_CENTER, kit.chrome().on_backdrop);
}
