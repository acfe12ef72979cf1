//! The text box. Whatever it shows, the app is told at once, even a word that an input method
//! hasn't finished. So no way of leaving the page can lose what was typed.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;

use eframe::egui::{Align2, Rect, StrokeKind, Ui};
use tanchi_app::TextBox;

use crate::fonts;
use crate::widgets::{Kit, TARGET, fitted, put};

pub(super) const HEIGHT: f32 = TARGET;
/// An iPhone zooms in on a box whose type is under 16.
pub(crate) const TYPE_SIZE: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, kit: &mut Kit, asked: &TextBox, rect: Rect) {
    let chrome = kit.chrome();
    ui.painter().rect(rect, 12, chrome.well, (2.0, chrome.positive), StrokeKind::Inside);
    if kit.is_menu_open {
        let text = fitted(ui.painter(), &asked.text, fonts::bold(TYPE_SIZE), rect.width());
        put(ui.painter(), text, rect.center(), Align2::CENTER_CENTER, chrome.on_card);
        return;
    }
    #[cfg(not(target_arch = "wasm32"))]
    desktop::show(ui, kit, asked, rect);
    // The page lays an element of its own over this place.
    #[cfg(target_arch = "wasm32")]
    eframe::egui::EmbeddedView::new(ui.make_persistent_id("text box")).above().show_in(ui, rect);
}
