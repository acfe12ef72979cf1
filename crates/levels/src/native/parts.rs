//! Sorts the lines of a file into settings, comments and the rest.

use super::comments::{Comments, is_comment};
use super::{board, code, header};
use crate::text::{Line, Setting, folded};

/// How the line under a board of `--plain` begins, in each language.
const STATUS_LINES: [&str; 4] = ["score", "得分", "game over", "游戏结束"];

#[derive(Default)]
pub(super) struct Parts<'a> {
    pub(super) settings: Vec<Setting<'a>>,
    pub(super) comments: Comments,
    /// The rows of the board, or else the source code that holds them.
    pub(super) rest: Vec<Line<'a>>,
    pub(super) is_code: bool,
}

impl<'a> Parts<'a> {
    pub(super) fn of(lines: &[Line<'a>]) -> Self {
        let mut parts = Self::default();
        let (mut has_begun, mut has_ended) = (false, false);
        for &line in lines {
            let text = folded(line.text);
            let setting = setting(line);
            if STATUS_LINES.iter().any(|start| text.starts_with(start)) {
                has_ended = has_begun;
            } else if is_comment(&text) || setting.as_ref().is_some_and(header::is_note) {
                parts.comments.add(line.number, line.text);
            } else if has_ended {
                // What `--plain` printed after its first board is no part of the level.
            } else if let Some(setting) = setting.filter(|setting| is_no_code(line, setting)) {
                let comment = header::comment(&setting).unwrap_or_default();
                parts.comments.add_about(line.number, &setting.key, comment);
                parts.settings.push(setting);
            } else {
                has_begun |= !line.without_comment().is_blank();
                parts.rest.push(line);
            }
        }
        parts.is_code = parts.rest.iter().any(|&line| code::begins_a_board(line));
        if !parts.is_code {
            for line in &mut parts.rest {
                parts.comments.add(line.number, line.comment());
                *line = line.without_comment();
            }
        }
        parts
    }
}

/// A row can hold a `:` or an `=` too, but then it doesn't begin with a word.
fn setting(line: Line) -> Option<Setting> {
    let before_comment = line.without_comment();
    let setting = before_comment.setting()?;
    // Every letter of some keys can stand on a board too.
    let is_no_row = header::is_known(&setting) || board::check(before_comment).is_err();
    line.setting().filter(|_| setting.key.starts_with(char::is_alphabetic) && is_no_row)
}

/// A key that is unknown stays a setting, to be refused by name, unless its line is plainly code.
fn is_no_code(line: Line, setting: &Setting) -> bool {
    header::is_known(setting) || !code::is_statement(line)
}
