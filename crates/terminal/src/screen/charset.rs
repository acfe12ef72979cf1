//! Which characters a terminal can be sent, how to find that out, and what stands in for the rest.

use unicode_width::UnicodeWidthStr;

/// Prints some characters in the corner, and asks where that left the cursor. The answer comes in
/// with the keys, so a terminal that never gives one delays nothing.
///
/// An `ñ` takes one column in UTF-8 and two in any other encoding. The next three are of ambiguous
/// width, on which a terminal needn't be consistent: a Chinese Windows console widens all but `▀`.
/// The space keeps another encoding from reading the Esc as the end of a character.
pub(super) const PROBE: &str = "\x1b[Hññññ▀■× \x1b[6n";

/// Characters that some Chinese terminals draw two columns wide, each with one that none does.
const STAND_INS: &[(&str, &str)] = &[
    ("▀", "⠛"),
    ("■█●♥", "O"),
    ("☆", "-"),
    ("─━—▆┬┴╔╝╚╗", "-"),
    ("│║╫▌", "|"),
    ("╭╮╰╯┼", "+"),
    ("×", "x"),
    ("↑▲", "^"),
    ("↓▼", "v"),
    ("←◀", "<"),
    ("→▶", ">"),
    ("★♣", "*"),
    ("·…•", "."),
    ("“”", "\""),
    ("‘’°", "'"),
    ("≈", "~"),
    ("▒", "░"),
    ("▄", "⣤"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Charset {
    #[default]
    Whole,
    /// The terminal draws some characters of ambiguous width two columns wide.
    Unambiguous,
    /// The terminal's encoding isn't UTF-8.
    Ascii,
}

impl Charset {
    /// What it means that [`PROBE`] left the cursor in this column. F3 with Shift, Alt or Ctrl
    /// sends what looks like an answer, with a column that the probe can't give.
    pub(super) fn of_answer(column: u16) -> Option<Self> {
        match column {
            0..9 => None,
            9 => Some(Self::Whole),
            10..=12 => Some(Self::Unambiguous),
            13.. => Some(Self::Ascii),
        }
    }

    /// Text typed in another encoding would be stored as some other text.
    pub(super) fn can_read(self, typed: &[u8]) -> bool {
        self != Self::Ascii || typed.is_ascii()
    }

    /// What to send for a cell's symbol. It takes as many columns as the symbol should.
    pub(super) fn safe_symbol(self, symbol: &str) -> &str {
        let stand_in = || STAND_INS.iter().find(|(wide, _)| wide.contains(symbol)).map(|it| it.1);
        match self {
            Self::Unambiguous if symbol.width_cjk() != symbol.width() => stand_in().unwrap_or("?"),
            Self::Ascii if !symbol.is_ascii() => match stand_in() {
                Some(narrow) if narrow.is_ascii() => narrow,
                _ if symbol.width() > 1 => "??",
                _ if symbol.starts_with(char::is_alphanumeric) => "?",
                _ => "#",
            },
            _ => symbol,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_terminal_is_known_by_its_answer() {
        let printed = PROBE.trim_start_matches("\x1b[H").trim_end_matches("\x1b[6n");
        let without_controls = printed.bytes().filter(|byte| !(0x80..0xa0).contains(byte));
        for (terminal, columns, charset) in [
            ("Western", printed.width(), Charset::Whole),
            ("Chinese", printed.width_cjk(), Charset::Unambiguous),
            ("Chinese Windows", printed.width_cjk() - 1, Charset::Unambiguous),
            ("Latin-1", without_controls.count(), Charset::Ascii),
            ("GBK", printed.len(), Charset::Ascii),
        ] {
            assert_eq!(Charset::of_answer(columns as u16 + 1), Some(charset), "{terminal}");
        }
    }
}
