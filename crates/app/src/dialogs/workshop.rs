//! The player's own levels: the list, one level, and the question before deleting it.

use super::delete;
use crate::common;
use crate::layer::{Context, Dialog, Layer, News, PageBuilder, Plan, Start};
use crate::protocol::{Command, Item, Page, PageKind, Screen, Thumbnail};
use crate::store::{OwnLevel, Store};
use crate::text::Sentence;

pub(super) struct Workshop {
    levels: Vec<OwnLevel>,
}

impl Workshop {
    pub(super) fn load(store: &mut Store) -> Self {
        Self { levels: store.own_levels() }
    }
}

impl Dialog for Workshop {
    fn screen(&self) -> Screen {
        Screen::OwnLevels
    }
}

impl Layer for Workshop {
    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let Screen::OwnLevel(place) = screen else { return None };
        Some(Box::new(OneLevel { place, own: self.levels.get(place)?.clone() }))
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let row = |(place, OwnLevel { level, .. }): (usize, &OwnLevel)| {
            let item = Item::new(Command::Open(Screen::OwnLevel(place)), level.layout.name.clone());
            item.with_value(builder.cx.language().board(level.layout.size))
        };
        let mut page = builder.menu([
            Command::NewLevel,
            Command::NewPuzzle,
            Command::OpenFile,
            Command::WatchAutopilot,
        ]);
        page.items.extend(self.levels.iter().enumerate().map(row));
        page.items.push(builder.item(Command::Back));
        Some(page)
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::FilesMayHaveChanged) {
            *self = Self::load(&mut cx.store);
        }
    }
}

struct OneLevel {
    /// In the Workshop's list.
    place: usize,
    own: OwnLevel,
}

impl Dialog for OneLevel {
    fn screen(&self) -> Screen {
        Screen::OwnLevel(self.place)
    }
}

impl Layer for OneLevel {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let (language, item) = (cx.language(), |label| Item::new(command, label));
        Some(match command {
            Command::StartOwnLevel => {
                let thumbnail = Some(Thumbnail::new(&self.own.level, &cx.settings));
                Item { thumbnail, ..item(language.start()) }
            }
            Command::EditOwnLevel => item(language.edit_level()).refused(common::why_no_editor(cx)),
            _ => return None,
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::StartOwnLevel => cx.start(Plan::on_level(&self.own.level, &cx.settings)),
            _ => cx.start(Start::EditOwnLevel(self.own.clone())),
        }
    }

    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let OwnLevel { level, seen, .. } = self.own.clone();
        (screen == Screen::ConfirmDelete).then(|| {
            let question = Sentence::new(|language| language.really_delete(&level.layout.name));
            delete::question(question, Screen::OwnLevels, move |store| store.delete_level(&seen))
        })
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let delete = Command::Open(Screen::ConfirmDelete);
        let menu =
            builder.menu([Command::StartOwnLevel, Command::EditOwnLevel, delete, Command::Back]);
        Some(Page { kind: PageKind::Gallery, title: self.own.level.layout.name.clone(), ..menu })
    }
}
