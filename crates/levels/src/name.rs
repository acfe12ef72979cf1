//! Names from files, made safe to show.

use unicode_width::UnicodeWidthStr;

/// The widest name, in terminal columns.
pub const NAME_COLUMNS: usize = 24;

/// Accents take no columns, so their number needs a limit of its own.
const NAME_CHARACTERS: usize = 4 * NAME_COLUMNS;

/// `text` without the characters that could steer a terminal, cut to [`NAME_COLUMNS`].
pub fn clean_name(text: &str) -> String {
    let mut name = String::new();
    for character in printable(text).chars().take(NAME_CHARACTERS) {
        name.push(character);
        if name.width() > NAME_COLUMNS {
            name.pop();
            break;
        }
    }
    name.trim_end().to_owned()
}

/// Whether [`clean_name`] would keep all that can be seen of `text`.
pub(crate) fn fits(text: &str) -> bool {
    clean_name(text) == printable(text)
}

fn printable(text: &str) -> String {
    let spaced = text.chars().map(|character| if character == '\t' { ' ' } else { character });
    let kept: String = spaced.filter(|&character| !is_invisible(character)).collect();
    kept.trim().to_owned()
}

/// Controls, marks of writing direction, and spaces of no width.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}')
}
