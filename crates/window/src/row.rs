//! One line of a menu, in a dialog or under the menu bar.

use eframe::egui::{Align2, Color32, Painter, Rect, Vec2, vec2};
use tanchi_app::Item;

use crate::art::icons::Icon;
use crate::widgets::{Kit, fitted, keycap, paint_icon, put};
use crate::{fonts, sample};

const PADDING: f32 = 12.0;
const TEXT: f32 = 15.5;
const TICK: f32 = 28.0;
/// Room for a shortcut, a switch, a sample or an arrow.
const TRIMMINGS: f32 = 104.0;

/// How one row is to look.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) item: &'a Item,
    pub(crate) is_selected: bool,
    /// Whether it has an arrow to say that a further menu opens.
    pub(crate) leads_on: bool,
    /// Whether its menu has a column of icons.
    pub(crate) has_icons: bool,
    /// Whether the item's hint stands under its label.
    pub(crate) shows_hint: bool,
}

/// Whether so many of a menu's items have an icon that a column of them looks whole.
pub(crate) fn has_icons<'a>(items: impl ExactSizeIterator<Item = &'a Item>) -> bool {
    3 * items.len() <= 4 * items.filter(|item| Icon::of(item.command).is_some()).count()
}

impl Row<'_> {
    /// The width at which nothing is cut short.
    pub(crate) fn width(&self, painter: &Painter) -> f32 {
        let width =
            |text: &String| fitted(painter, text, fonts::bold(TEXT), f32::INFINITY).size().x;
        let tick = if self.item.ticked.is_some() || self.has_icons { TICK } else { 0.0 };
        2.0 * PADDING
            + TRIMMINGS
            + tick
            + width(&self.item.label)
            + self.item.value.as_ref().map_or(0.0, width)
    }

    pub(crate) fn paint(&self, painter: &Painter, kit: &Kit, rect: Rect) {
        let (item, chrome) = (self.item, kit.chrome());
        let is_lit = self.is_selected && item.disabled.is_none();
        if self.is_selected {
            painter.rect_filled(rect, 10, self.ground(kit));
        }
        let [colour, faint, mark] = if is_lit {
            [chrome.on_accent; 3]
        } else if item.disabled.is_some() {
            [chrome.card.lerp_to_gamma(chrome.on_card, 0.42); 3]
        } else {
            [chrome.on_card, chrome.faint_on_card, chrome.positive]
        };
        let mut room = rect.shrink2(vec2(PADDING, 0.0));
        room.max.x -= self.trimmings(painter, kit, room, faint, mark);
        if item.ticked.is_some() && !item.is_switch() {
            if item.ticked == Some(true) {
                paint_icon(painter, Icon::Tick, room.left_center() + vec2(8.0, 0.0), 9.5, mark);
            }
            room.min.x += TICK;
        } else if self.has_icons {
            if let Some(icon) = Icon::of(item.command) {
                paint_icon(painter, icon, room.left_center() + vec2(8.0, 0.0), 8.5, mark);
            }
            room.min.x += TICK;
        }
        if let Some(hint) = item.hint.clone().filter(|_| self.shows_hint) {
            let hint = painter.layout(hint, fonts::regular(12.5), faint, room.width());
            let label_height = TEXT + 5.0;
            let top = room.center().y - (label_height + hint.size().y) / 2.0;
            room = room.with_min_y(top).with_max_y(top + label_height);
            put(painter, hint, room.left_bottom(), Align2::LEFT_TOP, faint);
        }
        let label = fitted(painter, &item.label, fonts::bold(TEXT), room.width());
        room.min.x =
            put(painter, label, room.left_center(), Align2::LEFT_CENTER, colour).right() + PADDING;
        if let Some(value) = item.value.as_ref().filter(|_| !item.is_switch()) {
            let value = fitted(painter, value, fonts::regular(TEXT), room.width());
            put(painter, value, room.right_center(), Align2::RIGHT_CENTER, faint);
        }
    }

    fn ground(&self, kit: &Kit) -> Color32 {
        match self.item.disabled {
            _ if !self.is_selected => kit.chrome().card,
            None => kit.chrome().accent,
            Some(_) => kit.chrome().well,
        }
    }

    /// Paints whatever belongs at the right end, and returns the width that it took.
    fn trimmings(
        &self,
        painter: &Painter,
        kit: &Kit,
        room: Rect,
        faint: Color32,
        mark: Color32,
    ) -> f32 {
        let mut taken = 0.0;
        let end = |taken: f32| room.right_center() - Vec2::X * taken;
        if self.leads_on {
            paint_icon(painter, Icon::Next, end(3.0), 8.0, faint);
            taken += 18.0;
        }
        if let Some(is_on) = self.item.ticked.filter(|_| self.item.is_switch()) {
            let track = Align2::RIGHT_CENTER.anchor_size(end(taken), vec2(36.0, 20.0));
            painter.rect_filled(track, 10, if is_on { mark } else { faint.gamma_multiply(0.4) });
            let knob = track.center() + Vec2::X * if is_on { 8.0 } else { -8.0 };
            painter.circle_filled(knob, 7.0, self.ground(kit));
            taken += 46.0;
        }
        if let Some(shortcut) = self.item.shortcut.as_ref().filter(|_| !kit.is_compact) {
            taken += keycap(painter, end(taken), shortcut, faint) + 8.0;
        }
        if sample::exists(self.item) {
            let size = vec2(42.0, (room.height() - 7.0).min(34.0));
            let picture = Align2::RIGHT_CENTER.anchor_size(end(taken), size);
            sample::paint_rounded(painter, self.item, kit.look, picture, self.ground(kit));
            taken += size.x + 10.0;
        }
        taken
    }
}
