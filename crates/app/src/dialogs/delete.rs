//! The question before something is deleted for good.

use crate::layer::{Context, Dialog, Layer, News, PageBuilder};
use crate::protocol::{Command, Item, Page, Screen};
use crate::store::{Refusal, Store};
use crate::text::Sentence;

type Deletion = Box<dyn Fn(&mut Store) -> Result<(), Refusal>>;

struct ConfirmDelete {
    question: Sentence,
    /// The list to go back to.
    list: Screen,
    delete: Deletion,
}

pub(super) fn question(
    question: Sentence,
    list: Screen,
    delete: impl Fn(&mut Store) -> Result<(), Refusal> + 'static,
) -> Box<dyn Dialog> {
    Box::new(ConfirmDelete { question, list, delete: Box::new(delete) })
}

impl Dialog for ConfirmDelete {
    fn screen(&self) -> Screen {
        Screen::ConfirmDelete
    }

    fn lapses(&self) -> bool {
        true
    }
}

impl Layer for ConfirmDelete {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        (command == Command::Delete).then(|| Item::new(command, cx.language().delete()))
    }

    fn run(&mut self, _delete: Command, cx: &mut Context) {
        let language = cx.language();
        match (self.delete)(&mut cx.store) {
            Ok(()) => {}
            Err(Refusal::Changed) => cx.reply(language.changed_so_not_deleted()),
            Err(Refusal::Failed(cause)) => cx.reply(language.not_deleted(cause.describe(language))),
        }
        cx.open(self.list);
        cx.tell(News::FilesMayHaveChanged);
    }

    /// Back comes first, so that Enter pressed twice deletes nothing.
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let question = self.question.get(builder.cx.language()).to_owned();
        Some(builder.dialog([question], [Command::Back, Command::Delete]))
    }
}
