//! TOML as people edit it: one broken line costs that line, and is still there after a save.

use toml_edit::{Document, DocumentMut, Item, Table};

use crate::input::half_width;

/// Hides a broken line from the parser. It is taken off again before the file is written.
const MASK: &str = "#\u{fffc}";

/// A file with more broken lines than this is damaged, not mistyped.
const MOST_BROKEN_LINES: usize = 32;

/// A TOML file whose broken lines have been set aside.
pub(super) struct Tolerant {
    document: Document<String>,
    /// Line numbers, from 1.
    pub(super) broken_lines: Vec<usize>,
    crlf: bool,
}

impl Tolerant {
    /// `None` if the text is no TOML at all.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.contains('\0') {
            return None;
        }
        let mut lines: Vec<String> =
            text.lines().flat_map(|line| line.split('\r')).map(String::from).collect();
        let mut broken_lines = Vec::new();
        for _ in 0..=2 * MOST_BROKEN_LINES {
            let joined: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
            let error = match Document::parse(joined.clone()) {
                Ok(document) => {
                    broken_lines.sort_unstable();
                    return Some(Self { document, broken_lines, crlf: text.contains("\r\n") });
                }
                Err(error) => error,
            };
            // An unclosed bracket or quote is only noticed further down, where nothing is wrong.
            let noticed = line_at(&joined, error.span()?.start).min(lines.len());
            let is_code = |line: &String| !line.trim().is_empty() && !line.starts_with('#');
            let last = lines[..noticed].iter().rposition(is_code)?;
            let unclosed = lines[..last].iter().rposition(|line| line.contains('='));
            let place = unclosed
                .filter(|&place| is_code(&lines[place]) && is_toml(&lines[last]))
                .filter(|&place| !is_toml(&lines[place..last].join("\n")))
                .unwrap_or(last);
            if let Some(mended) = mend(&lines[place]).filter(|mended| *mended != lines[place]) {
                lines[place] = mended;
            } else {
                lines[place].insert_str(0, MASK);
                broken_lines.push(place + 1);
            }
        }
        None
    }

    pub(super) fn root(&self) -> &Table {
        self.document.as_table()
    }

    /// The line on which `item` starts, from 1.
    pub(super) fn line_of(&self, item: &Item) -> usize {
        line_at(self.document.raw(), item.span().map_or(0, |span| span.start))
    }

    /// The file's text after `edit`, with everything else as it was.
    pub(super) fn rewrite(self, edit: impl FnOnce(&mut DocumentMut)) -> String {
        let mut document = self.document.into_mut();
        edit(&mut document);
        let text = document.to_string().replace(MASK, "");
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}

/// Mends the slips that have only one meaning: a word without its quotes, `True`, and the
/// punctuation of a Chinese input method or a word processor.
fn mend(line: &str) -> Option<String> {
    let plain = |character| match half_width(character) {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '\u{a0}' => ' ',
        other => other,
    };
    let (code, comment) = line.split_at(line.find(['#', '＃']).unwrap_or(line.len()));
    let (code, comment): (String, _) =
        (code.chars().map(plain).collect(), comment.replacen('＃', "#", 1));
    let quoted = code.split_once('=').and_then(|(key, value)| {
        let word = value.trim();
        let is_word =
            !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
        is_word.then(|| format!("{key}={}", value.replacen(word, &format!("\"{word}\""), 1)))
    });
    [Some(code), quoted]
        .into_iter()
        .flatten()
        .map(|code| code + &comment)
        .find(|line| is_toml(line))
}

/// Keys match whatever their letter case, their separators and their spelling of "colour".
pub(super) fn same_key(written: &str, known: &str) -> bool {
    written.trim().to_ascii_lowercase().replace(['-', ' '], "_").replace("color", "colour") == known
}

/// The item under `known`, however its key is written, made if it isn't there.
pub(super) fn entry<'a>(table: &'a mut dyn toml_edit::TableLike, known: &str) -> &'a mut Item {
    let written = table.iter().map(|(key, _)| key).filter(|key| same_key(key, known)).last();
    let key = written.unwrap_or(known).to_owned();
    table.entry(&key).or_insert(Item::None)
}
