//! The question before quitting, which says what will be kept and what won't.

use crate::keyboard::{Action, Key};
use crate::layer::{Context, Cursor, Dialog, Layer, PageBuilder};
use crate::protocol::{Command, Edit, Page, Screen};
use crate::store::Folder;

pub(super) struct ConfirmQuit;

impl Dialog for ConfirmQuit {
    fn screen(&self) -> Screen {
        Screen::ConfirmQuit
    }

    fn lapses(&self) -> bool {
        true
    }
}

impl Layer for ConfirmQuit {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (cx, language) = (builder.cx, builder.cx.language());
        let has_unsaved_level = cx.situation().has_unsaved_level();
        let lines = [
            Some(language.really_quit()),
            cx.situation().game.as_ref().filter(|game| game.is_worth_saving).map(|_| {
                if cx.store.is_written(Folder::Saves) {
                    language.game_will_be_saved()
                } else {
                    language.game_is_not_saved()
                }
            }),
            cx.situation()
                .room
                .as_ref()
                .filter(|it| it.is_hosted_here)
                .map(|_| language.leaving_closes_room()),
            cx.store.has_unwritten_scores().then(|| language.scores_are_not_saved()),
            cx.situation()
                .spare_copy()
                .filter(|_| has_unsaved_level)
                .map(|copy| copy.describe(language)),
        ];
        let save = has_unsaved_level.then_some(Command::Edit(Edit::Save));
        let commands = save.into_iter().chain([Command::QuitNow, Command::Back]);
        Some(builder.dialog(lines.into_iter().flatten(), commands))
    }

    fn press(&mut self, key: Key, _cursor: Cursor, cx: &mut Context) -> bool {
        match (cx.settings.keymap.general_action(key), key.folded()) {
            (Some(Action::Quit), _) | (_, Key::Char('y')) => cx.run(Command::QuitNow),
            (_, Key::Char('n')) => cx.run(Command::Back),
            _ => return false,
        }
        true
    }
}
