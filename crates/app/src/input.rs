//! What a front end tells the app, and what the app asks of it in return.

use std::fmt;

use tanchi_rules::Direction;
use tanchi_sound::Sound;

use crate::command::Command;
use crate::store::Problem;

/// Something that happened in a front end.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// A click on a button or a menu row.
    Command(Command),
    /// The pointer is over this item of the page.
    Point(usize),
    /// A swipe or a direction pad, which steers the first snake.
    Steer(Direction),
    /// The whole new content of the page's text field.
    Text(String),
    /// A replay or a level that was opened or dropped.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file that was opened or dropped, and couldn't be read.
    Problem(Problem),
    /// The system couldn't show the dialog that [`Effect::PickFile`] asked for.
    NoFileDialog,
    /// What follows the `#` in a link to a challenge or a level.
    Link(String),
    Focus(bool),
    /// Whether the player is using a finger, and so should be told of swipes and not of keys.
    Touch(bool),
    /// Whether the screen is large enough to play on.
    Room(bool),
    /// The program was suspended, or the front end opened a menu of its own.
    Interrupted,
    /// The program must end now. Whatever is unfinished is saved.
    Close,
}

/// Something that the app can't do itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// Put this text on the clipboard.
    Copy(String),
    /// Put the page's own address on the clipboard, with this after the `#`.
    CopyLink(String),
    /// Let the player choose a file, and send it as [`Input::File`].
    PickFile,
    Quit,
}

/// A key press, whatever the toolkit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A character as typed; the space bar is `' '`.
    Char(char),
    Function(u8),
    Enter,
    Escape,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED_KEYS: [(Key, &str); 13] = [
    (Key::Arrow(Direction::Up), "Up"),
    (Key::Arrow(Direction::Right), "Right"),
    (Key::Arrow(Direction::Down), "Down"),
    (Key::Arrow(Direction::Left), "Left"),
    (Key::Char(' '), "Space"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Backspace, "Backspace"),
    (Key::Tab, "Tab"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
];

impl Key {
    /// The same key whatever Caps Lock or a full-width input method made of it.
    pub fn folded(self) -> Self {
        let Self::Char(typed) = self else { return self };
        let narrow = half_width(typed);
        Self::Char(narrow.to_lowercase().next().unwrap_or(narrow))
    }

    /// Reads what [`Display`](fmt::Display) writes, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let named = NAMED_KEYS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        let mut characters = name.chars();
        match (named, characters.next()?, characters.as_str()) {
            (Some(&(key, _)), ..) => Some(key),
            (None, only, "") if !only.is_control() => Some(Self::Char(only).folded()),
            (None, 'f' | 'F', number) => {
                number.parse().ok().filter(|number| (1..=24).contains(number)).map(Self::Function)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED_KEYS.iter().find(|(key, _)| key == self)) {
            (_, Some((_, name))) => out.write_str(name),
            (Self::Function(number), _) => write!(out, "F{number}"),
            (Self::Char(character), _) => write!(out, "{}", character.to_ascii_uppercase()),
            _ => Ok(()),
        }
    }
}

/// The ASCII character that a full-width one stands for, or else the character itself.
pub(crate) fn half_width(character: char) -> char {
    match character {
        '\u{3000}' => ' ',
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}
