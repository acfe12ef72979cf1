//! Turning a frame into as few bytes as will change the screen into it.

use std::fmt::{self, Write};

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Position;
use ratatui_core::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::charset::Charset;

const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

/// What the terminal is showing, and the state that it is in.
#[derive(Default)]
pub(super) struct Output {
    shown: Buffer,
    caret: Option<Position>,
    pen: Option<Pen>,
    pub(super) charset: Charset,
}

#[derive(Clone, Copy, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    style: Modifier,
}

impl Output {
    /// Makes the next frame draw every cell. That repairs the screen without a flicker.
    pub(super) fn forget(&mut self) {
        *self = Self { charset: self.charset, ..Self::default() };
    }

    /// The bytes that show `frame`. There are none if nothing has changed. It keeps the frame, and
    /// leaves an older one in its place to be drawn over.
    pub(super) fn update(&mut self, frame: &mut Buffer, caret: Option<Position>) -> String {
        let mut out = String::new();
        // Writing to a `String` can't fail.
        let _ = self.write_changes(frame, caret, &mut out);
        std::mem::swap(&mut self.shown, frame);
        if out.is_empty() { out } else { format!("{BEGIN_FRAME}{out}{END_FRAME}") }
    }

    fn write_changes(
        &mut self,
        frame: &Buffer,
        caret: Option<Position>,
        out: &mut String,
    ) -> fmt::Result {
        let is_fresh = self.shown.area != frame.area;
        let mut cursor = None;
        let mut cells = frame.content.iter().enumerate();
        // Overwriting half of a wide character blanks its other half too.
        let mut is_blanked = false;
        while let Some((index, cell)) = cells.next() {
            let old = self.shown.content.get(index).filter(|_| !is_fresh);
            let has_changed = old != Some(cell) || is_blanked;
            // Most cells are like this, and a frame's cost is mostly theirs.
            if !has_changed && cell.symbol().len() == 1 {
                continue;
            }
            let is_wide = cell.symbol().len() > 2 && cell.symbol().width() > 1;
            is_blanked = has_changed && old.is_some_and(|old| old.symbol().width() > 1) && !is_wide;
            // In some fonts a block overhangs its cell, and would leave a sliver in the next one.
            is_blanked |=
                cell.symbol() == " " && old.is_some_and(|old| old.symbol().starts_with(is_block));
            if is_wide {
                let covered = cells.next().and_then(|(index, _)| self.shown.content.get(index));
                is_blanked = covered.is_some_and(|old| old.symbol().width() > 1);
            }
            if has_changed {
                let at = Position::from(frame.pos_of(index));
                if cursor != Some(at) {
                    write!(out, "\x1b[{};{}H", at.y + 1, at.x + 1)?;
                }
                self.write_pen(cell, out)?;
                out.push_str(self.charset.safe_symbol(cell.symbol()));
                // Terminals disagree on the width of rare characters, so don't count on it.
                cursor = (cell.symbol().len() <= 3)
                    .then_some(Position::new(at.x + 1 + u16::from(is_wide), at.y));
            }
        }
        // An input method shows its candidates at the cursor.
        match (std::mem::replace(&mut self.caret, caret), caret) {
            (old, Some(at)) if old != caret || !out.is_empty() => {
                write!(out, "\x1b[{};{}H\x1b[?25h", at.y + 1, at.x + 1)
            }
            (Some(_), None) => write!(out, "\x1b[?25l"),
            _ => Ok(()),
        }
    }

    fn write_pen(&mut self, cell: &Cell, out: &mut String) -> fmt::Result {
        let mut pen = match self.pen {
            Some(pen) if pen.style == cell.modifier => pen,
            // Unlike a reset, this keeps the colours.
            Some(pen) if pen.style | Modifier::BOLD == cell.modifier => {
                out.push_str("\x1b[1m");
                Pen { style: cell.modifier, ..pen }
            }
            _ => {
                let codes =
                    [(Modifier::BOLD, ";1"), (Modifier::DIM, ";2"), (Modifier::REVERSED, ";7")];
                let on = codes.into_iter().filter(|&(style, _)| cell.modifier.contains(style));
                write!(out, "\x1b[0{}m", on.map(|(_, code)| code).collect::<String>())?;
                Pen { ink: Color::Reset, paper: Color::Reset, style: cell.modifier }
            }
        };
        // A space has no ink to show.
        if pen.ink != cell.fg
            && (cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED))
        {
            pen.ink = cell.fg;
            write_colour(out, cell.fg, 30)?;
        }
        if pen.paper != cell.bg {
            pen.paper = cell.bg;
            write_colour(out, cell.bg, 40)?;
        }
        self.pen = Some(pen);
        Ok(())
    }
}

fn is_block(character: char) -> bool {
    ('▀'..='▟').contains(&character)
}

/// `base` is 30 for the ink and 40 for the paper.
fn write_colour(out: &mut String, colour: Color, base: u8) -> fmt::Result {
    match colour {
        Color::Rgb(red, green, blue) => write!(out, "\x1b[{};2;{red};{green};{blue}m", base + 8),
        Color::Indexed(index @ 0..8) => write!(out, "\x1b[{}m", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "\x1b[{}m", base + 60 + index - 8),
        Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + 8),
        _ => write!(out, "\x1b[{}m", base + 9),
    }
}
