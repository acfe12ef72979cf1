//! Turns egui's key events into the app's keys.

use eframe::egui::Key::{Y, Z};
use eframe::egui::{self, Event, Modifiers};
use tanchi_app::Key;
use tanchi_rules::Direction;

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Press {
    pub(super) key: Key,
    pub(super) is_repeat: bool,
    pub(super) modifiers: Modifiers,
}

/// The presses among one frame's events, in order.
///
/// Letters and figures go by their place on the keyboard, so WASD is in the same place under any
/// layout or script. Symbols such as `?` go by what they type, and so does a letter with Ctrl.
pub(super) fn presses(events: &[Event]) -> Vec<Press> {
    let mut presses = Vec::new();
    let mut has_meaning = false;
    for event in events {
        match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                let place = physical_key.unwrap_or(key);
                // Y and Z change places on a German keyboard, and Z must still undo.
                let is_swapped = matches!((key, place), (Y, Z) | (Z, Y));
                let typed = alphanumeric(key).filter(|_| modifiers.command || is_swapped);
                let key = named(key).or(typed).or(alphanumeric(place));
                has_meaning = key.is_some() || repeat;
                presses.extend(key.map(|key| Press { key, is_repeat: repeat, modifiers }));
            }
            // A key's text comes straight after it.
            Event::Text(ref text) if !std::mem::take(&mut has_meaning) => {
                let symbols = text.chars().filter(char::is_ascii_punctuation).map(Key::Char);
                presses.extend(symbols.map(|key| Press {
                    key,
                    is_repeat: false,
                    modifiers: Modifiers::NONE,
                }));
            }
            _ => {}
        }
    }
    presses
}

fn named(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Arrow(Direction::Up),
        egui::Key::ArrowRight => Key::Arrow(Direction::Right),
        egui::Key::ArrowDown => Key::Arrow(Direction::Down),
        egui::Key::ArrowLeft => Key::Arrow(Direction::Left),
        egui::Key::Space => Key::Char(' '),
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        egui::Key::Backspace | egui::Key::Delete => Key::Backspace,
        egui::Key::Tab => Key::Tab,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        _ => Key::Function(key.name().strip_prefix('F')?.parse().ok()?),
    })
}

fn alphanumeric(key: egui::Key) -> Option<Key> {
    let character = key.name().parse().ok().filter(char::is_ascii_alphanumeric)?;
    Some(Key::Char(character).folded())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(logical: egui::Key, physical: egui::Key, text: &str) -> Vec<Key> {
        keys_with(Modifiers::NONE, logical, physical, text)
    }

    fn keys_with(
        modifiers: Modifiers,
        logical: egui::Key,
        physical: egui::Key,
        text: &str,
    ) -> Vec<Key> {
        let physical_key = Some(physical);
        let key =
            Event::Key { key: logical, physical_key, pressed: true, repeat: false, modifiers };
        presses(&[key, Event::Text(text.into())]).iter().map(|press| press.key).collect()
    }

    #[test]
    fn letters_go_by_place_and_symbols_by_meaning() {
        use egui::Key::{ArrowUp, Comma, F, Num8, Questionmark, Slash, W};
        assert_eq!(keys(Z, W, "z"), [Key::Char('w')], "French");
        assert_eq!(keys(Comma, W, ","), [Key::Char('w')], "Dvorak");
        assert_eq!(keys(W, W, "ц"), [Key::Char('w')], "Russian");
        assert_eq!(keys(Questionmark, Slash, "?"), [Key::Char('?')]);
        assert_eq!(keys(ArrowUp, Num8, ""), [Key::Arrow(Direction::Up)], "Num Lock off");
        assert_eq!(keys(F, F, "f"), [Key::Char('f')], "not a function key");
    }

    #[test]
    fn the_key_marked_z_undoes_in_every_layout() {
        use egui::Key::{Slash, W};
        for (place, layout) in [(Y, "German"), (W, "French"), (Slash, "Dvorak"), (Z, "US")] {
            assert_eq!(keys_with(Modifiers::COMMAND, Z, place, ""), [Key::Char('z')], "{layout}");
        }
        assert_eq!(keys(Z, Y, "z"), [Key::Char('z')], "German, with no Ctrl");
        assert_eq!(keys(Y, Z, "y"), [Key::Char('y')], "German, with no Ctrl");
    }
}
