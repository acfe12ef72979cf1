//! What a file says to its readers.

use std::sync::Arc;

use super::GLYPHS;
use crate::name::is_invisible;

/// The words of each comment, with the number of its line.
#[derive(Default)]
pub(super) struct Comments(Vec<(usize, String)>);

impl Comments {
    /// Keeps `text`, less the signs that began it, if it says anything.
    pub(super) fn add(&mut self, line: usize, text: &str) {
        self.0.extend(words(text).map(|words| (line, words)));
    }

    /// The same for a comment after a value. It is written back at the top, so it names its key.
    pub(super) fn add_about(&mut self, line: usize, key: &str, text: &str) {
        self.0.extend(words(text).map(|words| (line, format!("{key}: {words}"))));
    }

    pub(super) fn in_order(mut self) -> Arc<[String]> {
        self.0.sort_by_cached_key(|&(line, _)| line);
        self.0.into_iter().map(|(_, words)| words).collect()
    }
}

/// It makes one emoji of several, and can't steer a terminal.
const JOINER: char = '\u{200d}';

fn words(text: &str) -> Option<String> {
    let visible = text
        .chars()
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(|&c| c == JOINER || !is_invisible(c));
    let words: String =
        visible.skip_while(|&c| c.is_whitespace() || ";；/#`".contains(c)).collect();
    Some(words.trim_end().to_owned()).filter(|words| !words.is_empty())
}

/// A comment starts with `;`. Habit brings the others, and Markdown its fences.
pub(super) fn is_comment(folded: &str) -> bool {
    // `#` is a wall too, and a row with a slip in it must not vanish as a comment.
    let is_prose = |rest: &str| {
        let words =
            rest.chars().filter(|&letter| letter.is_alphabetic() && !GLYPHS.contains(letter));
        rest.trim_start().starts_with(char::is_alphabetic)
            && !rest.contains('#')
            && words.count() > 1
    };
    [";", "//", "```"].iter().any(|start| folded.starts_with(start))
        || folded.strip_prefix('#').is_some_and(is_prose)
}
