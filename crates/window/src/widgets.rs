//! The parts that every screen is made of.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::scroll_area::ScrollAreaOutput;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Galley, Id, Painter, Pos2, Rect, Response, Sense,
    Shadow, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use tanchi_app::{Input, Item, Language, Look};

use crate::art::icons::Icon;
use crate::art::ink::Ink;
use crate::fonts;
use crate::palette::{Chrome, Palette};

/// The least height of anything that a finger has to hit.
pub(crate) const TARGET: f32 = 44.0;

/// What drawing one frame needs, and the inputs that its widgets give back.
pub(crate) struct Kit {
    pub(crate) palette: Palette,
    pub(crate) look: Look,
    pub(crate) language: Language,
    /// A phone's screen, or a window as small as one.
    pub(crate) is_compact: bool,
    /// Compact, and taller than it is wide.
    pub(crate) is_upright: bool,
    /// Whether a menu of the bar is open, and has the keys.
    pub(crate) is_menu_open: bool,
    /// Whether an input method was in the middle of a word as this frame began.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the browser has the text box"))]
    pub(crate) was_composing: bool,
    /// The clock of idle animations.
    pub(crate) seconds: f32,
    /// How far down the arrow keys have asked a long dialog to scroll.
    pub(crate) scroll: f32,
    pub(crate) inputs: Vec<Input>,
}

impl Kit {
    pub(crate) fn chrome(&self) -> Chrome {
        self.palette.chrome
    }

    pub(crate) fn row_height(&self) -> f32 {
        if self.is_compact { TARGET } else { 36.0 }
    }

    /// Makes `rect` run the item when it is clicked, and describes it to screen readers.
    pub(crate) fn control(
        &mut self,
        ui: &Ui,
        id: Id,
        rect: Rect,
        item: &Item,
        role: Role,
    ) -> Response {
        let is_enabled = item.disabled.is_none() && ui.is_enabled();
        let response = ui.interact(rect, id, Sense::click());
        let name =
            if item.columns.is_empty() { item.label.clone() } else { item.columns.join(", ") };
        let role = if item.ticked.is_some() { Role::CheckBox } else { role };
        let info =
            WidgetInfo { selected: item.ticked, ..WidgetInfo::labeled(role, is_enabled, name) };
        response
            .widget_info(|| WidgetInfo { current_text_value: item.value.clone(), ..info.clone() });
        if let Some(words) = item.explanation() {
            ui.ctx().accesskit_node_builder(id, |node| node.set_description(words.as_str()));
        }
        // A disabled command is sent too: the app refuses it, and says why.
        if response.clicked() {
            self.inputs.push(Input::Command(item.command));
        }
        if is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// The sheet that a dialog or a menu is written on.
    pub(crate) fn card(&self, painter: &Painter, rect: Rect, radius: u8) {
        let shadow =
            Shadow { offset: [0, 10], blur: 30, spread: 0, color: Color32::from_black_alpha(90) };
        painter.add(shadow.as_shape(rect, radius));
        let edge = Stroke::new(1.5, self.chrome().on_card.gamma_multiply(0.5));
        painter.rect(rect, radius, self.chrome().card, edge, StrokeKind::Outside);
    }

    /// Marks something as selected with a ring. A fill would swallow its stars and its picture.
    pub(crate) fn ring(&self, painter: &Painter, rect: Rect, radius: u8) {
        painter.rect_stroke(rect, radius, (4.0, self.chrome().accent), StrokeKind::Middle);
    }

    /// Three stars, of which some are won.
    pub(crate) fn stars(&self, painter: &Painter, centre: Pos2, radius: f32, won: u8) {
        let chrome = self.chrome();
        Ink::paint(painter, |ink| {
            let mut pen = ink.pen(centre, radius);
            for star in 0..3 {
                let middle = (2.15 * (f32::from(star) - 1.0), 0.0);
                if star < won {
                    pen.star(middle, 1.0, self.palette.tint_on_field(0x8A5A00));
                    pen.star(middle, 0.76, chrome.accent);
                } else {
                    pen.star(middle, 0.9, Color32::from_gray(110).gamma_multiply(0.35));
                }
            }
        });
    }
}

pub(crate) fn paint_icon(
    painter: &Painter,
    icon: Icon,
    centre: Pos2,
    radius: f32,
    colour: Color32,
) {
    Ink::paint(painter, |ink| icon.draw(&mut ink.pen(centre, radius), colour));
}

/// An arrow at the foot of a list that goes on, which a thin scroll bar alone doesn't tell.
pub(crate) fn point_to_more<T>(painter: &Painter, list: &ScrollAreaOutput<T>, colour: Color32) {
    if list.content_size.y - list.state.clamped_offset().y > list.inner_rect.height() + 1.0 {
        paint_icon(painter, Icon::More, list.inner_rect.center_bottom() + Vec2::Y, 11.0, colour);
    }
}

/// A key's name in a little frame that ends at `right`. Returns the width that it took.
pub(crate) fn keycap(painter: &Painter, right: Pos2, key: &str, colour: Color32) -> f32 {
    let name = fitted(painter, key, fonts::bold(11.5), f32::INFINITY);
    let cap = Align2::RIGHT_CENTER.anchor_size(right, vec2((name.size().x + 12.0).max(21.0), 21.0));
    painter.rect_filled(cap, 6, colour.gamma_multiply(0.12));
    put(painter, name, cap.center(), Align2::CENTER_CENTER, colour.gamma_multiply(0.85));
    cap.width()
}

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub(crate) fn fitted(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    painter.layout_job(job)
}

/// One line of bold text, in the largest type up to `size` that fits `width` and is still legible.
pub(crate) fn shrunk(painter: &Painter, text: &str, size: f32, width: f32) -> Arc<Galley> {
    let natural = fitted(painter, text, fonts::bold(size), f32::INFINITY).size().x;
    let size = (size * (width - 2.0) / natural.max(1.0)).floor().clamp((size * 0.7).round(), size);
    fitted(painter, text, fonts::bold(size), width)
}

/// Lines of text, each centred, no wider than `width`.
pub(crate) fn centred(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width.max(1.0));
    job.halign = Align::Center;
    painter.layout_job(job)
}

/// Paints laid-out text with its `anchor` at `at`, and returns where it went.
pub(crate) fn put(
    painter: &Painter,
    text: Arc<Galley>,
    at: Pos2,
    anchor: Align2,
    colour: Color32,
) -> Rect {
    let rect = anchor.anchor_size(at, text.size());
    painter.galley(pos2(rect.left() - text.rect.left(), rect.top()), text, colour);
    rect
}

/// Whether the pointer is moving over the widget. One that only rests there yields to the keys.
pub(crate) fn is_pointing(response: &Response) -> bool {
    response.hovered() && response.ctx.input(|input| input.pointer.delta() != Vec2::ZERO)
}

/// Tells screen readers of text that was painted.
pub(crate) fn announce(ui: &Ui, id: Id, rect: Rect, text: &str) {
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Cuts `room` into equal cells with gaps between them, and returns the one at `place`.
pub(crate) fn grid_cell(room: Rect, columns: usize, height: f32, gap: f32, place: usize) -> Rect {
    let width = (room.width() + gap) / columns as f32 - gap;
    let corner =
        vec2((place % columns) as f32 * (width + gap), (place / columns) as f32 * (height + gap));
    Rect::from_min_size(room.min + corner, vec2(width, height))
}

/// The height of a grid of `count` cells, as [`grid_cell`] lays them out.
pub(crate) fn grid_height(count: usize, columns: usize, height: f32, gap: f32) -> f32 {
    (count.div_ceil(columns) as f32 * (height + gap) - gap).max(0.0)
}

/// A place in `room` for something of this `size`: as near to the middle of the `board` as leaves
/// all that must be `seen` in sight, with some space round it if there is any to spare.
pub(crate) fn clear_of(seen: &[Rect], size: Vec2, board: Rect, room: Rect) -> Rect {
    const CLEARANCE: f32 = 40.0;
    const STEPS: u8 = 16;
    // Something larger than the room stays in the middle.
    let centres = Rect::from_center_size(room.center(), (room.size() - size).max(Vec2::ZERO));
    let middle = centres.clamp(board.center());
    let shares = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let others = shares().flat_map(|x| shares().map(move |y| centres.lerp_inside(vec2(x, y))));
    let merit = |centre: Pos2| {
        let gap = |other: &Rect| {
            ((other.center() - centre).abs() - (other.size() + size) / 2.0).max_elem()
        };
        seen.iter().map(gap).fold(CLEARANCE, f32::min) - centre.distance(middle) / 100.0
    };
    let best = others.chain([middle]).map(|centre| (merit(centre), centre));
    let best = best.max_by(|one, other| one.0.total_cmp(&other.0));
    Rect::from_center_size(best.map_or(middle, |(_, centre)| centre), size)
}
