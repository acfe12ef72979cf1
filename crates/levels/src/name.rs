//! Names from files and keyboards, made safe to show.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The widest name, in terminal columns.
pub const NAME_COLUMNS: usize = 24;

/// Accents take no columns, so their number needs a limit of its own. The longest emoji are ten
/// characters in two columns.
const NAME_CHARACTERS: usize = 5 * NAME_COLUMNS;

/// Can't be seen by itself, but makes one emoji of a woman and a microscope.
pub const JOINER: char = '\u{200d}';

/// `text` without the characters that could steer a terminal, cut to [`NAME_COLUMNS`].
pub fn clean_name(text: &str) -> String {
    finished(&cut(&finished(&printable(text))))
}

/// As [`clean_name`], for a name that is still being typed: it may end in a space, or in the first
/// half of a joined emoji.
pub fn unfinished_name(text: &str) -> String {
    cut(&printable(text))
}

/// Whether [`clean_name`] would keep all that can be seen of `text`.
pub(crate) fn fits(text: &str) -> bool {
    clean_name(text) == finished(&printable(text))
}

fn printable(text: &str) -> String {
    let spaced = text.chars().map(|character| if character == '\t' { ' ' } else { character });
    spaced.filter(|&character| character == JOINER || !is_invisible(character)).collect()
}

/// `text` without spaces at its ends, or joiners that join nothing.
fn finished(text: &str) -> String {
    let kept: String = text.graphemes(true).map(|letter| letter.trim_matches(JOINER)).collect();
    kept.trim().to_owned()
}

/// As many whole letters and emoji as a name has room for.
fn cut(text: &str) -> String {
    let text: String = text.chars().take(NAME_CHARACTERS).collect();
    let ends = text.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let end = ends.take_while(|&end| text[..end].width() <= NAME_COLUMNS).last();
    text[..end.unwrap_or(0)].to_owned()
}

/// Controls, marks of writing direction, and spaces of no width.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SCIENTIST: &str = "👩\u{200d}🔬";
    const KISS: &str = "👩🏽\u{200d}❤\u{fe0f}\u{200d}💋\u{200d}👨🏿";
    const WALES: &str = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";

    #[test]
    fn an_emoji_is_kept_whole_or_cut_whole() {
        for emoji in [SCIENTIST, KISS, WALES, "🇨🇳", "👍🏽", "1\u{fe0f}\u{20e3}"] {
            assert_eq!(clean_name(&emoji.repeat(12)), emoji.repeat(12));
            assert_eq!(clean_name(&format!("{}{emoji}", "a".repeat(23))), "a".repeat(23));
        }
    }

    #[test]
    fn a_joiner_that_joins_nothing_lasts_only_while_the_name_is_typed() {
        assert_eq!(unfinished_name("A 👩\u{200d}"), "A 👩\u{200d}");
        assert_eq!(clean_name("\u{200d} A\u{200d}B 👩\u{200d}"), "AB 👩");
    }

    proptest! {
        /// A settings file is refused unless its name is clean already.
        #[test]
        fn a_clean_name_stays_as_it_is(text in "[a 蛇👩🔬🇨\u{200d}\u{200b}\u{301}\u{fe0f}]{0,40}") {
            let name = clean_name(&text);
            prop_assert!(name.width() <= NAME_COLUMNS);
            prop_assert_eq!(clean_name(&name), name);
        }
    }
}
