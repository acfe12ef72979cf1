//! Words that take no keys: prompts, the pause, the countdown, boosts and notices.

use eframe::egui::accesskit::Live;
use eframe::egui::{Align2, Pos2, Rect, Sense, Ui, Vec2, vec2};
use tanchi_app::{Backdrop, Banner, BannerKind, Command, Input, View};

use super::head_to_show;
use crate::art::ease;
use crate::art::icons::Icon;
use crate::board::Camera;
use crate::widgets::{Kit, announce, centred, fitted, paint_icon, put};
use crate::{fonts, page};

/// Draws a banner over the board if play has stopped, and otherwise in the `strip` below it.
pub(super) fn show(
    ui: &Ui,
    kit: &mut Kit,
    banner: &Banner,
    view: &View,
    camera: Camera,
    strip: Rect,
) {
    // Whoever is about to play on needs to see the head.
    let place = |size| {
        page::clear_of(head_to_show(view, camera), size, camera.window, camera.window.shrink(8.0))
    };
    // A notice lies over the strip, where words would stick out from under it.
    let is_strip_free = view.notice.is_none() || kit.is_upright;
    let rect = match banner.kind {
        BannerKind::Paused if view.backdrop == Backdrop::Play => {
            paused(ui, kit, banner, camera.window, place)
        }
        BannerKind::Countdown => {
            if is_strip_free {
                let text = banner.detail.clone();
                advice(ui, kit, &Banner { text, detail: String::new(), ..*banner }, strip);
            }
            countdown(ui, kit, banner, place(Vec2::splat(100.0)).center())
        }
        _ if !is_strip_free => strip,
        BannerKind::Stage => stage(ui, kit, banner, strip),
        BannerKind::Prompt if kit.is_upright && banner.detail.is_empty() => {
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

fn paused(
    ui: &Ui,
    kit: &mut Kit,
    banner: &Banner,
    board: Rect,
    place: impl Fn(Vec2) -> Rect,
) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    painter.rect_filled(board, 0, chrome.outline.gamma_multiply(0.25));
    let width = ui.max_rect().width() - 80.0;
    let title = fitted(painter, &banner.text, fonts::bold(32.0), width);
    let detail = centred(painter, &banner.detail, fonts::regular(15.0), width);
    let size = vec2(title.size().x.max(detail.size().x) + 64.0, detail.size().y + 126.0);
    let card = place(size);
    if ui.interact(card, ui.make_persistent_id("resume"), Sense::CLICK).clicked() {
        kit.inputs.push(Input::Command(Command::Pause));
    }
    kit.card(painter, card, 20);
    painter.circle_filled(card.center_top() + Vec2::Y * 40.0, 22.0, chrome.accent);
    paint_icon(painter, Icon::Play, card.center_top() + Vec2::Y * 40.0, 12.0, chrome.on_accent);
    put(painter, title, card.center_top() + Vec2::Y * 87.0, Align2::CENTER_CENTER, chrome.on_card);
    put(
        painter,
        detail,
        card.center_top() + Vec2::Y * 108.0,
        Align2::CENTER_TOP,
        chrome.faint_on_card,
    );
    card
}

/// A number on a disc, which pops as the number changes.
fn countdown(ui: &Ui, kit: &Kit, banner: &Banner, centre: Pos2) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let growth =
        if kit.look.reduced_motion { 1.0 } else { ease::pop(banner.age.as_secs_f32() / 0.2) };
    let radius = if kit.is_compact { 34.0 } else { 50.0 };
    let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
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
    let text = fitted(painter, words.trim_end(), fonts::bold(19.0), strip.width() - 110.0);
    let size = vec2((text.size().x + 110.0) * growth, strip.height() - 14.0);
    let pill = Rect::from_center_size(strip.center() + Vec2::Y * 5.0, size);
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

fn advice(ui: &Ui, kit: &Kit, banner: &Banner, strip: Rect) -> Rect {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let colour =
        if banner.kind == BannerKind::Problem { chrome.accent } else { chrome.on_backdrop };
    let size = if kit.is_compact { 13.0 } else { 17.0 };
    let at = strip.center() + Vec2::Y * if kit.is_compact { 1.0 } else { 9.0 };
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
