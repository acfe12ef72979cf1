//! Making a page out of commands.

use super::context::Context;
use crate::protocol::{Block, Command, Item, Page, PageKind};

/// Turns commands into items, whichever screen each belongs to.
pub(crate) struct PageBuilder<'a> {
    pub(crate) cx: &'a Context,
    describe: &'a dyn Fn(Command) -> Item,
}

impl<'a> PageBuilder<'a> {
    pub(crate) fn new(cx: &'a Context, describe: &'a dyn Fn(Command) -> Item) -> Self {
        Self { cx, describe }
    }

    pub(crate) fn item(&self, command: Command) -> Item {
        (self.describe)(command)
    }

    /// The items of those commands that this front end offers.
    pub(crate) fn items(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Item> {
        let offered = commands.into_iter().filter(|&command| self.cx.offers(command));
        offered.map(|command| self.item(command)).collect()
    }

    /// A list of commands.
    pub(crate) fn menu(&self, commands: impl IntoIterator<Item = Command>) -> Page {
        Page { items: self.items(commands), ..Page::default() }
    }

    /// Some lines of text, and a few commands.
    pub(crate) fn dialog(
        &self,
        lines: impl IntoIterator<Item = String>,
        commands: impl IntoIterator<Item = Command>,
    ) -> Page {
        let body = lines.into_iter().map(Block::Text).collect();
        Page { kind: PageKind::Dialog, body, ..self.menu(commands) }
    }
}
