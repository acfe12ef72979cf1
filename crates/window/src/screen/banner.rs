//! Words that take no keys: prompts, the pause, the countdown, boosts and notices.

use eframe::egui::accesskit::Live;
use eframe::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use tanchi_app::{Backdrop, Banner, BannerKind, Command, Input, View};

use super::heads;
use super::layout::Places;
use crate::art::ease;
use crate::art::icons::Icon;
use crate::board::Camera;
use crate::fonts;
use crate::widgets::{Kit, announce, centred, clear_of, fitted, paint_icon, put, shrunk};

/// A lower strip than this has room for one line, and may lie on the board's frame.
const TWO_LINES: f32 = 36.0;

/// Draws a banner over the board if play has stopped, and otherwise in the `strip` below it.
pub(super) fn show(
    ui: &Ui,
    kit: &mut Kit,
    banner: &Banner,
    view: &View,
    camera: Camera,
    places: &Places,
) {
    // Whoever is about to play on needs to see the heads, and to reach the pad and the buttons.
    let (strip, heads) = (places.strip, heads(view, camera));
    let place = |size: Vec2| {
        let board = camera.window.shrink(4.0);
        let room = Rect::from_center_size(board.center(), board.size().max(size));
        clear_of(&heads, size, board, room.intersect(ui.max_rect()))
    };
    // A notice lies over the strip, where words would stick out from under it.
    let is_strip_free = view.notice.is_none() || kit.is_upright;
    let is_waiting = view.scene.as_ref().is_some_and(|scene| scene.field.round_steps() == 0);
    let rect = match banner.kind {
        BannerKind::Paused if view.backdrop == Backdrop::Play => {
            ui.painter().rect_filled(camera.window, 0, kit.chrome().outline.gamma_multiply(0.25));
            paused(ui, kit, banner, place)
        }
        BannerKind::Countdown => {
            if is_strip_free && !banner.detail.is_empty() {
                let text = banner.detail.clone();
                advice(ui, kit, &Banner { text, detail: String::new(), ..*banner }, strip);
            }
            let side = if kit.is_compact { 68.0 } else { 100.0 };
            countdown(ui, kit, banner, place(Vec2::splat(side)))
        }
        BannerKind::Prompt if is_waiting && strip.height() < TWO_LINES => {
            let detail = if banner.detail.is_empty() { &view.caption } else { &banner.detail };
            briefing(ui, kit, &banner.text, detail, place)
        }
        _ if !is_strip_free => strip,
        BannerKind::Stage => stage(ui, kit, banner, strip),
        BannerKind::Split { is_behind } => split(ui, kit, banner, is_behind, strip),
        BannerKind::Prompt if kit.is_compact && is_waiting && banner.detail.is_empty() => {
            let (text, detail) = (banner.text.clone(), view.caption.clone());
            advice(ui, kit, &Banner { text, detail, ..*banner }, strip)
        }
        BannerKind::Prompt | BannerKind::Paused | BannerKind::Problem => {
            advice(ui, kit, banner, strip)
        }
    };
    speak(ui, "banner", rect, format!("{} {}", banner.text, banner.detail).trim_end());
}

/// What is on the board, where the menu bar has no room to say so.
pub(super) fn caption(ui: &Ui, kit: &Kit, caption: &str, strip: Rect) {
    let text = centred(ui.painter(), caption, fonts::regular(12.5), strip.width());
    put(ui.painter(), text, strip.center(), Align2::CENTER_CENTER, kit.chrome().faint_on_backdrop);
}

fn paused(ui: &Ui, kit: &mut Kit, banner: &Banner, place: impl Fn(Vec2) -> Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let (width, size) = (ui.max_rect().width() - 120.0, if kit.is_compact { 20.0 } else { 28.0 });
    let title = fitted(painter, &banner.text, fonts::bold(size), width);
    let detail = fitted(painter, &banner.detail, fonts::regular(8.0 + size / 4.0), width);
    let height = 3.2 * size;
    let card = place(vec2(title.size().x.max(detail.size().x) + height + size, height));
    if ui.interact(card, ui.make_persistent_id("resume"), Sense::CLICK).clicked() {
        kit.inputs.push(Input::Command(Command::Pause));
    }
    kit.card(painter, card, 20);
    let (button, words) =
        (card.left_center() + Vec2::X * height / 2.0, card.left_center() + vec2(height, 5.0));
    painter.circle_filled(button, size, chrome.accent);
    paint_icon(painter, Icon::Play, button, 0.55 * size, chrome.on_accent);
    put(painter, title, words, Align2::LEFT_BOTTOM, chrome.on_card);
    put(painter, detail, words, Align2::LEFT_TOP, chrome.faint_on_card);
    card
}

/// Words on a board that hasn't started, where there is no room beside it.
fn briefing(ui: &Ui, kit: &Kit, text: &str, detail: &str, place: impl Fn(Vec2) -> Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let text = centred(painter, text, fonts::bold(16.0), 230.0);
    let detail = centred(painter, detail, fonts::regular(12.5), 230.0);
    let size = vec2(text.size().x.max(detail.size().x), text.size().y + detail.size().y);
    let plate = place(size + vec2(32.0, 18.0));
    painter.rect_filled(plate, 16, chrome.outline.gamma_multiply(0.82));
    let text = put(
        painter,
        text,
        plate.center_top() + Vec2::Y * 9.0,
        Align2::CENTER_TOP,
        chrome.on_backdrop,
    );
    put(painter, detail, text.center_bottom(), Align2::CENTER_TOP, chrome.on_backdrop);
    plate
}

/// A number on a disc, which pops as the number changes.
fn countdown(ui: &Ui, kit: &Kit, banner: &Banner, disc: Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let growth =
        if kit.look.reduced_motion { 1.0 } else { ease::pop(banner.age.as_secs_f32() / 0.2) };
    let (centre, radius) = (disc.center(), disc.width() / 2.0 - 4.0);
    painter.circle(centre, radius * (0.7 + 0.3 * growth), chrome.accent, (4.0, chrome.outline));
    let number = fitted(painter, &banner.text, fonts::bold(radius * 1.25), f32::INFINITY);
    put(painter, number, centre, Align2::CENTER_CENTER, chrome.on_accent);
    disc
}

fn stage(ui: &Ui, kit: &Kit, banner: &Banner, strip: Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let growth =
        if kit.look.reduced_motion { 1.0 } else { ease::pop(banner.age.as_secs_f32() / 0.35) };
    let words = format!("{}  {}", banner.text, banner.detail);
    let height = (strip.height() - 14.0).max(22.0);
    let font = fonts::bold((0.66 * height).min(19.0));
    let text = fitted(painter, words.trim_end(), font, strip.width() - 110.0);
    let size = vec2((text.size().x + 110.0) * growth, height);
    let pill =
        Rect::from_center_size(strip.center() + Vec2::Y * (strip.height() - height) / 3.0, size);
    painter.rect_filled(pill, 20, chrome.accent);
    let painter = painter.with_clip_rect(pill);
    for arrow in 0..3 {
        let glow = 0.6 + 0.4 * (kit.seconds * 9.0 - arrow as f32).sin();
        for start in [pill.left_center() + Vec2::X * 20.0, pill.right_center() - Vec2::X * 38.0] {
            let at = start + Vec2::X * 9.0 * arrow as f32;
            paint_icon(
                &painter,
                Icon::Next,
                at,
                10.0,
                chrome.accent.lerp_to_gamma(chrome.on_accent, glow),
            );
        }
    }
    put(&painter, text, pill.center(), Align2::CENTER_CENTER, chrome.on_accent);
    pill
}

fn split(ui: &Ui, kit: &Kit, banner: &Banner, is_behind: bool, strip: Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let (fill, colour) =
        if is_behind { (chrome.panel, chrome.on_backdrop) } else { (chrome.positive, chrome.card) };
    let height = (strip.height() - 14.0).max(22.0);
    let text = shrunk(painter, &banner.text, (0.66 * height).min(19.0), strip.width() - 32.0);
    let centre = strip.center() + Vec2::Y * (strip.height() - height) / 3.0;
    let pill = Rect::from_center_size(centre, vec2(text.size().x + 32.0, height));
    painter.rect_filled(pill, 20, fill);
    put(painter, text, centre, Align2::CENTER_CENTER, colour);
    pill
}

fn advice(ui: &Ui, kit: &Kit, banner: &Banner, strip: Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let colour =
        if banner.kind == BannerKind::Problem { chrome.accent } else { chrome.on_backdrop };
    let size = if kit.is_compact { 13.0 } else { 17.0 };
    let at = strip.center() + Vec2::Y * if kit.is_compact { 1.0 } else { 9.0 };
    if strip.height() < TWO_LINES {
        let text = shrunk(painter, &banner.text, size, strip.width() - 20.0);
        let pill = Rect::from_center_size(strip.center(), vec2(text.size().x + 20.0, 22.0));
        painter.rect_filled(pill, 11, chrome.outline);
        return put(painter, text, pill.center(), Align2::CENTER_CENTER, colour);
    }
    if banner.detail.is_empty() {
        let text = centred(painter, &banner.text, fonts::bold(size), strip.width());
        return put(painter, text, at, Align2::CENTER_CENTER, colour);
    }
    let text = fitted(painter, &banner.text, fonts::bold(size), strip.width());
    let detail =
        fitted(painter, &banner.detail, fonts::regular(size.min(14.0) - 0.5), strip.width());
    put(painter, detail, at, Align2::CENTER_TOP, chrome.faint_on_backdrop);
    put(painter, text, at + Vec2::Y, Align2::CENTER_BOTTOM, colour)
}

/// A passing message over everything else: at the bottom, unless a phone has its buttons there.
pub(super) fn notice(ui: &Ui, kit: &Kit, notice: &str, room: Rect) {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let text = centred(painter, notice, fonts::bold(14.5), (room.width() - 60.0).min(680.0));
    let (side, margin) =
        if kit.is_upright { (Align2::CENTER_TOP, 3.0) } else { (Align2::CENTER_BOTTOM, 10.0) };
    let toast = side.align_size_within_rect(text.size() + vec2(36.0, 18.0), room.shrink(margin));
    painter.rect_filled(toast.expand(1.5), 15, chrome.accent);
    painter.rect_filled(toast, 14, chrome.outline);
    put(painter, text, toast.center(), Align2::CENTER_CENTER, chrome.on_backdrop);
    speak(ui, "notice", toast, notice);
}

/// Has a screen reader say the text whenever it changes.
fn speak(ui: &Ui, name: &str, rect: Rect, text: &str) {
    let id = ui.make_persistent_id(name);
    announce(ui, id, rect, text);
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}
