//! Which keys are the game's alone. eframe already keeps the arrows, Tab and whatever types.

use tanchi_app::Command;
use web_sys::KeyboardEvent;

use crate::Window;

/// Reload, the address bar, full screen and the developer's tools. Since the game takes Tab, F6 is
/// how a keyboard leaves the page.
const BROWSERS_OWN: [u8; 4] = [5, 6, 11, 12];

/// Whether the browser must not act on this key too, as by opening its help or its menu.
pub(super) fn is_for_game_alone(stroke: &KeyboardEvent, window: &Window) -> bool {
    let key = stroke.key();
    if stroke.alt_key() {
        false
    } else if stroke.ctrl_key() || stroke.meta_key() {
        // Safari, for one, would take Command-Z to reopen the last tab that was closed.
        let letter = key.to_ascii_lowercase().parse().ok().filter(|_| !window.is_typing());
        let backdrop = window.app().view().backdrop;
        let chord = |letter| Command::of_chord(letter, stroke.shift_key(), backdrop);
        letter.and_then(chord).is_some_and(|command| command != Command::Quit)
    } else if let Some(number) = key.strip_prefix('F').and_then(|number| number.parse().ok()) {
        !BROWSERS_OWN.contains(&number)
    } else {
        // The browser would take it for its Back button, and the game would hear it twice.
        key == "Escape"
    }
}
