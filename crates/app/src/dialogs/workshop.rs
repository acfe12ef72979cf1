//! The player's own levels: the list, one level, and the question before deleting it.

use crate::common;
use crate::layer::{Context, Dialog, Layer, PageBuilder, Plan, Start};
use crate::protocol::{Command, Item, Page, PageKind, Screen, Thumbnail};
use crate::store::{OwnLevel, Store};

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
        let mut page =
            builder.menu([Command::NewLevel, Command::OpenFile, Command::WatchAutopilot]);
        page.items.extend(self.levels.iter().enumerate().map(row));
        page.items.push(builder.item(Command::Back));
        Some(page)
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
        (screen == Screen::ConfirmDelete).then(|| Box::new(ConfirmDelete(self.own.clone())) as _)
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let delete = Command::Open(Screen::ConfirmDelete);
        let menu =
            builder.menu([Command::StartOwnLevel, Command::EditOwnLevel, delete, Command::Back]);
        Some(Page { kind: PageKind::Gallery, title: self.own.level.layout.name.clone(), ..menu })
    }
}

struct ConfirmDelete(OwnLevel);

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
        (command == Command::Delete).then(|| Item::new(command, cx.language().delete_level()))
    }

    fn run(&mut self, _delete: Command, cx: &mut Context) {
        let id = &self.0.id;
        cx.store.remove_level(id);
        if cx.store.own_levels().iter().any(|own| own.id == *id) {
            cx.reply(cx.language().level_not_deleted(cx.store.level_path(id)));
        }
        cx.open(Screen::OwnLevels);
    }

    /// Back comes first, so that Enter pressed twice deletes nothing.
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let question = builder.cx.language().really_delete(&self.0.level.layout.name);
        Some(builder.dialog([question], [Command::Back, Command::Delete]))
    }
}
