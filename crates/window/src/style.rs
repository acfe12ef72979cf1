//! Dresses the few things that egui draws itself: tooltips, scroll bars and the text cursor.

use eframe::egui::style::{ScrollAnimation, ScrollStyle};
use eframe::egui::{Context, CornerRadius, Margin, Stroke, TextStyle, Vec2, Visuals};

use crate::fonts;
use crate::palette::Chrome;

/// The size of window, in points, that the interface is designed for.
pub(crate) const USUAL_SIZE: Vec2 = Vec2::new(1200.0, 720.0);

pub(crate) fn apply(ctx: &Context, chrome: Chrome) {
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, fonts::regular(14.0));
        style.interaction.tooltip_delay = 0.25;
        style.spacing.tooltip_width = 320.0;
        style.spacing.menu_margin = Margin::symmetric(10, 7);
        style.spacing.scroll = ScrollStyle {
            dormant_handle_opacity: 0.5,
            bar_width: 8.0,
            floating_width: 4.0,
            ..ScrollStyle::floating()
        };
        style.scroll_animation = ScrollAnimation::none();
        style.visuals = Visuals::light();
        let visuals = &mut style.visuals;
        visuals.window_fill = chrome.outline;
        visuals.window_stroke = Stroke::new(1.0, chrome.faint_on_backdrop);
        visuals.menu_corner_radius = CornerRadius::same(9);
        visuals.override_text_color = Some(chrome.on_backdrop);
        visuals.extreme_bg_color = chrome.well;
        visuals.selection.bg_fill = chrome.accent;
        visuals.selection.stroke.color = chrome.on_accent;
        visuals.text_cursor.stroke.color = chrome.on_card;
        let widgets = &mut visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke.color = chrome.faint_on_card;
        }
    });
}

/// Enlarges the whole interface in a window that is much larger than usual.
pub(crate) fn zoom_to_fit(ctx: &Context) {
    let size = ctx.content_rect().size() * ctx.zoom_factor();
    // The margin keeps rounding from flipping between two steps on a boundary.
    let zoom = (((size / USUAL_SIZE).min_elem() + 0.01) * 4.0).floor().max(4.0) / 4.0;
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}
