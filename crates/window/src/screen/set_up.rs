//! The set-up screen: a preview, its commands, and a card of pictures to choose from.

use eframe::egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use tanchi_app::{Command, Input, Page, View};

use super::{easel, shelves};
use crate::art::icons::Icon;
use crate::board::{Camera, FRAME};
use crate::button::{Button, Ground, icon_button};
use crate::fonts;
use crate::page::Cursor;
use crate::widgets::{Kit, TARGET, announce, centred, grid_cell, point_to_more, put, shrunk};

const GAP: f32 = 8.0;
const BUTTON: f32 = 50.0;

struct Parts {
    /// For the way back, and for the title if there is no preview in it.
    heading: Rect,
    preview: Rect,
    /// For the words on what is selected.
    hint: Rect,
    buttons: Rect,
    card: Rect,
}

impl Parts {
    fn new(kit: &Kit, room: Rect) -> Self {
        let (margin, hint) = if kit.is_compact { (6.0, 34.0) } else { (18.0, 64.0) };
        let room = room.shrink(margin);
        let take_foot = |rect: Rect, height| rect.split_top_bottom_at_y(rect.bottom() - height);
        if room.aspect_ratio() <= 1.15 {
            let (rest, buttons) = take_foot(room, BUTTON);
            let (top, card) =
                rest.with_max_y(rest.bottom() - GAP).split_top_bottom_at_fraction(0.34);
            let (preview, hint) = take_foot(top, hint);
            let heading = Rect::from_min_size(room.min, Vec2::splat(TARGET));
            return Self {
                heading,
                preview: preview.shrink2(vec2(TARGET, 0.0)),
                hint,
                buttons,
                card,
            };
        }
        let (left, card) =
            room.split_left_right_at_x(room.right() - (0.56 * room.width()).min(680.0));
        let left = left.with_max_x(left.right() - margin);
        let (heading, rest) = left.split_top_bottom_at_y(left.top() + TARGET);
        let (rest, buttons) = take_foot(rest, BUTTON);
        let (preview, hint) = take_foot(rest, hint + GAP);
        Self { heading, preview, hint, buttons, card }
    }
}

pub(super) fn preview(ui: &Ui, kit: &Kit, view: &View, room: Rect) {
    let Some(scene) = &view.scene else { return };
    let room = Parts::new(kit, room).preview.shrink(FRAME + 2.0);
    let camera = Camera::fit(scene.field.board().size(), room, false, ui.pixels_per_point());
    easel(kit, camera).paint_game(ui.painter(), scene);
}

pub(super) fn show(ui: &mut Ui, kit: &mut Kit, page: &Page, room: Rect) {
    let (parts, chrome) = (Parts::new(kit, room), kit.chrome());
    let cursor = Cursor::new(ui, page, room.height());
    // The commands come before the first setting, and Back after the last.
    let first = page.items.iter().take_while(|item| item.choices.is_empty()).count();
    let last = page.items.len() - 1;
    kit.card(ui.painter(), parts.card, 16);
    heading(ui, kit, &page.title, parts.heading, cursor.is_on(last));
    for (place, item) in page.items[..first].iter().enumerate() {
        // The first is twice as wide as the others.
        let cell = |place| grid_cell(parts.buttons, first + 1, BUTTON, GAP, place);
        let rect = cell(place + 1).union(cell(if place == 0 { 0 } else { place + 1 }));
        let is_lit =
            cursor.is_on(place) || (place == 0 && page.selected >= first && kit.is_compact);
        let response =
            Button { item, ground: Ground::Backdrop, is_lit }.show(ui, kit, cursor.id(place), rect);
        cursor.follow(kit, place, &response);
    }

    let inner = parts.card.shrink(if kit.is_compact { 4.0 } else { 10.0 });
    let mut card = ui.new_child(UiBuilder::new().id_salt("set-up").max_rect(inner));
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(&mut card, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        shelves::show(ui, kit, &cursor, page, first..last)
    });
    point_to_more(ui.painter(), &scrolled, chrome.faint_on_card);

    // Start's hint sums the game up, which serves where nothing else has words.
    let about = [scrolled.inner, page.items.get(page.selected), page.items.first()];
    if let Some(words) = about.into_iter().flatten().find_map(|item| item.explanation()) {
        let font = fonts::regular(if kit.is_compact { 12.5 } else { 16.0 });
        let text = centred(ui.painter(), words, font, parts.hint.width());
        put(ui.painter(), text, parts.hint.center(), Align2::CENTER_CENTER, chrome.on_backdrop);
    }
}

fn heading(ui: &Ui, kit: &mut Kit, title: &str, rect: Rect, is_back_selected: bool) {
    let (back, rest) = rect.split_left_right_at_x(rect.left() + TARGET);
    announce(ui, ui.make_persistent_id("title"), rest, title);
    if icon_button(ui, kit, back, Icon::Return, &kit.language.close()) {
        kit.inputs.push(Input::Command(Command::Back));
    }
    if is_back_selected {
        kit.ring(ui.painter(), back.shrink(4.0), 18);
    }
    if rest.width() > TARGET {
        let title = shrunk(ui.painter(), title, 24.0, rest.width());
        put(
            ui.painter(),
            title,
            rest.left_center() + Vec2::X * GAP,
            Align2::LEFT_CENTER,
            kit.chrome().on_backdrop,
        );
    }
}
