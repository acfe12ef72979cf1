//! The game's name, version and licence.

use crate::layer::{Dialog, Layer, PageBuilder};
use crate::protocol::{Block, Command, Page, Screen};
use crate::text::Language;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const RELEASE_DATE: &str = "2026-12-25";

pub(super) struct About;

pub(super) fn version(language: Language) -> String {
    language.version(VERSION, RELEASE_DATE)
}

impl Dialog for About {
    fn screen(&self) -> Screen {
        Screen::About
    }
}

impl Layer for About {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let language = builder.cx.language();
        let lines = [version(language), language.about_game(), language.licence()];
        let mut page = builder.dialog(lines, [Command::Back]);
        page.body.insert(0, Block::Highlight(language.full_name()));
        Some(page)
    }
}
