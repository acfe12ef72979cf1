//! A line of text that is being typed.

use tanchi_levels::clean_name;

use super::context::Context;
use crate::keyboard::Key;
use crate::protocol::{Block, Command};

pub(crate) struct TextEntry {
    text: String,
    /// The text is only a suggestion, and the first key replaces it.
    is_offer: bool,
}

impl TextEntry {
    pub(crate) fn offering(text: String) -> Self {
        Self { text, is_offer: true }
    }

    pub(crate) fn answer(&self) -> &str {
        self.text.trim()
    }

    pub(crate) fn block(&self, label: String) -> Block {
        Block::TextBox { label, text: self.text.clone(), is_offer: self.is_offer }
    }

    pub(crate) fn replace(&mut self, text: &str) {
        *self = Self { text: clean_name(text), is_offer: false };
        // A name doesn't end in a space, but one that is half typed may.
        if text.strip_suffix(' ') == Some(&self.text) && !self.text.is_empty() {
            self.text.push(' ');
        }
    }

    pub(crate) fn press(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Enter => cx.run(Command::Accept),
            Key::Char(character) => {
                let kept = if self.is_offer { "" } else { &self.text };
                self.replace(&format!("{kept}{character}"));
            }
            Key::Backspace => {
                self.text.pop();
                self.is_offer = false;
            }
            _ => {}
        }
    }
}
