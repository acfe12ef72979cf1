//! The desktop's clipboard.

use arboard::Clipboard;
use eframe::egui::Context;
use tanchi_app::Copied;

/// Puts text on the clipboard, and says what came of it, which egui's own way doesn't.
pub(super) fn copy(ctx: &Context, text: String) -> Copied {
    // Wayland takes text only through the window, and never answers.
    if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
        ctx.copy_text(text.clone());
        return Copied::Unconfirmed(text);
    }
    match Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text)) {
        Ok(()) => Copied::Done,
        Err(_) => Copied::Refused,
    }
}
