//! A line of text that is being typed.

use tanchi_levels::{clean_name, unfinished_name};
use tanchi_rules::Direction;
use unicode_segmentation::UnicodeSegmentation;

use super::context::Context;
use crate::keyboard::Key;
use crate::protocol::{Block, Command, TextBox};
use crate::text::printable;

/// A terminal sends the keys that edit the text. A window edits it itself, and sends the result.
pub(crate) struct TextEntry {
    text: String,
    /// In bytes, and always between two graphemes.
    caret: usize,
    /// The text is only a suggestion, and the first letter replaces it.
    is_offer: bool,
    /// It holds a link, which is longer than any name.
    is_long: bool,
}

impl TextEntry {
    pub(crate) fn offering(text: String) -> Self {
        Self { caret: text.len(), text, is_offer: true, is_long: false }
    }

    pub(crate) fn for_link() -> Self {
        Self { is_long: true, ..Self::offering(String::new()) }
    }

    /// What has been typed, as it would be kept.
    pub(crate) fn answer(&self) -> String {
        if self.is_long { self.text.clone() } else { clean_name(&self.text) }
    }

    /// As much of `text` as may stand in the line.
    fn fitted(&self, text: &str) -> String {
        if self.is_long { printable(text) } else { unfinished_name(text) }
    }

    /// The answer, unless it is empty or only what was offered.
    pub(crate) fn typed(&self) -> Option<String> {
        Some(self.answer()).filter(|answer| !self.is_offer && !answer.is_empty())
    }

    pub(crate) fn block(&self, label: String) -> Block {
        let Self { ref text, caret, is_offer, .. } = *self;
        Block::TextBox(TextBox { label, text: text.clone(), caret, is_offer })
    }

    pub(crate) fn replace(&mut self, text: &str) {
        let text = self.fitted(text.trim_end_matches(['\r', '\n']));
        *self = Self { caret: text.len(), text, is_offer: false, ..*self };
    }

    pub(crate) fn press(&mut self, key: Key, cx: &mut Context) {
        if key == Key::Enter { cx.run(Command::Accept) } else { self.edit(key) }
    }

    fn edit(&mut self, key: Key) {
        let before = self.gaps().take_while(|&gap| gap < self.caret).last().unwrap_or(self.caret);
        let after = self.gaps().find(|&gap| gap > self.caret).unwrap_or(self.caret);
        match key {
            Key::Char(character) => return self.insert(character),
            Key::Arrow(Direction::Left) => self.caret = before,
            Key::Arrow(Direction::Right) => self.caret = after,
            Key::Home => self.caret = 0,
            Key::End => self.caret = self.text.len(),
            Key::Backspace => {
                self.text.replace_range(before..self.caret, "");
                self.place_caret(before);
            }
            Key::Delete => {
                self.text.replace_range(self.caret..after, "");
                self.place_caret(self.caret);
            }
            _ => return,
        }
        self.is_offer = false;
    }

    /// A character that there is no room for is left out, and pushes nothing off the end.
    fn insert(&mut self, character: char) {
        let (mut text, at) =
            if self.is_offer { (String::new(), 0) } else { (self.text.clone(), self.caret) };
        text.insert(at, character);
        if self.fitted(&text) == text {
            (self.text, self.is_offer) = (text, false);
            self.place_caret(at + character.len_utf8());
        }
    }

    /// A change can join two graphemes into one, and the caret then goes after it.
    fn place_caret(&mut self, at: usize) {
        let gap = self.gaps().find(|&gap| gap >= at);
        self.caret = gap.unwrap_or(self.text.len());
    }

    /// The places between graphemes, with both ends.
    fn gaps(&self) -> impl Iterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(start, _)| start).chain([self.text.len()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text with `|` for the caret. `<` and `>` are arrows, `^` is Home and `$` End.
    fn after(offer: &str, keys: &str) -> String {
        let mut entry = TextEntry::offering(offer.into());
        for key in keys.chars() {
            entry.edit(match key {
                '<' => Key::Arrow(Direction::Left),
                '>' => Key::Arrow(Direction::Right),
                '^' => Key::Home,
                '$' => Key::End,
                '⌫' => Key::Backspace,
                '⌦' => Key::Delete,
                _ => Key::Char(key),
            });
        }
        entry.text.insert(entry.caret, '|');
        entry.text
    }

    #[test]
    fn the_caret_moves_and_stops_at_the_ends() {
        assert_eq!(after("", "ac<b"), "ab|c");
        assert_eq!(after("", "bc^<⌫a$>⌦d"), "abcd|");
        assert_eq!(after("", "王小明^>⌦晓"), "王晓|明");
    }

    #[test]
    fn an_offer_is_replaced_by_a_letter_and_kept_by_a_move() {
        assert_eq!(after("Alexander", "Bo"), "Bo|");
        assert_eq!(after("Alex", "^Dr "), "Dr |Alex");
    }

    #[test]
    fn a_joined_emoji_is_typed_in_pieces_and_is_then_one_letter() {
        assert_eq!(after("", "ab<👩\u{200d}🔬"), "a👩\u{200d}🔬|b");
        assert_eq!(after("", "a👩\u{200d}🔬<"), "a|👩\u{200d}🔬");
        assert_eq!(after("", "ae\u{301}👩\u{200d}🔬⌫<⌦"), "a|");
    }

    #[test]
    fn a_full_line_loses_nothing_to_one_more_letter() {
        let full = "蛇".repeat(12);
        assert_eq!(after(&full, "^a"), format!("|{full}"));
    }
}
