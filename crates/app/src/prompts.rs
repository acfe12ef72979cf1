//! The pages that ask for a line of text: what is offered, what is typed, and what it then sets.

use tanchi_levels::clean_name;

use crate::app::App;
use crate::command::{Command, Prompt, Screen};
use crate::input::half_width;

/// The content of the one text field that can be open.
#[derive(Default)]
pub(crate) struct Typing {
    pub(crate) text: String,
    /// The text is only a suggestion, and the first key replaces it.
    pub(crate) is_offer: bool,
}

impl Typing {
    pub(crate) fn replace(&mut self, text: &str) {
        *self = Self { text: clean_name(text), is_offer: false };
        // A name doesn't end in a space, but one that is half typed may.
        if text.strip_suffix(' ') == Some(&self.text) && !self.text.is_empty() {
            self.text.push(' ');
        }
    }

    pub(crate) fn push(&mut self, character: char) {
        let kept = if self.is_offer { "" } else { &self.text };
        self.replace(&format!("{kept}{character}"));
    }

    pub(crate) fn erase(&mut self) {
        self.text.pop();
        self.is_offer = false;
    }
}

impl App {
    /// What a prompt's field holds as it opens.
    pub(crate) fn offer(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::PlayerName => self.settings.name.clone(),
            Prompt::Number(setting) => {
                self.settings.get(setting).id().matches(char::is_numeric).collect()
            }
            _ => self.editor.as_ref().map(|editor| editor.property(prompt)).unwrap_or_default(),
        }
    }

    /// Whoever types a name and then goes on by any other way than Back meant it too.
    pub(crate) fn accept_typed_name(&mut self) {
        if self.screens.top().screen == Screen::Prompt(Prompt::PlayerName) {
            self.accept();
        }
    }

    pub(crate) fn accept(&mut self) {
        let Screen::Prompt(prompt) = self.screens.top().screen else { return };
        let language = self.language();
        let text = self.typing.text.trim().to_owned();
        let figures: String = text.chars().map(half_width).collect();
        let refusal = match (prompt, &mut self.editor) {
            (Prompt::PlayerName, _) => {
                self.name_last_game(text);
                None
            }
            (Prompt::Number(setting), _) => match setting.parse(&figures) {
                Some(choice) => {
                    self.notices.dismiss_reply();
                    self.screens.pop();
                    return self.run(Command::Choose(choice));
                }
                None => Some(language.allowed_values(language.numbers(setting))),
            },
            (Prompt::LevelName, Some(editor)) => editor.set_property(prompt, &text, language).err(),
            (_, Some(editor)) => editor.set_property(prompt, &figures, language).err(),
            (_, None) => None,
        };
        match refusal {
            Some(reason) => self.reply(reason),
            None => {
                self.notices.dismiss_reply();
                self.screens.pop();
            }
        }
    }
}
