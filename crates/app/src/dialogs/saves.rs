//! Every saved game: the list, one save, and the question before deleting it.

use super::delete;
use crate::common;
use crate::layer::{Context, Dialog, Layer, News, PageBuilder};
use crate::protocol::{Block, Command, Item, Page, Screen};
use crate::store::{Save, Store};
use crate::text::{Sentence, clock_time};

pub(super) struct Saves {
    saves: Vec<Save>,
}

impl Saves {
    pub(super) fn load(store: &mut Store) -> Self {
        Self { saves: store.saves().collect() }
    }
}

impl Dialog for Saves {
    fn screen(&self) -> Screen {
        Screen::Saves
    }
}

impl Layer for Saves {
    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let Screen::Save(place) = screen else { return None };
        Some(Box::new(OneSave { place, save: self.saves.get(place)?.clone() }))
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let language = builder.cx.language();
        let row = |(place, Save { replay, .. }): (usize, &Save)| {
            let progress = if replay.recording.rules.is_versus() {
                clock_time(replay.notes.played)
            } else if replay.recording.rules.is_puzzle() {
                language.step_count(replay.recording.steps as usize)
            } else {
                language.points(replay.score)
            };
            Item::new(Command::Open(Screen::Save(place)), replay.caption(language))
                .with_value(progress)
        };
        let items = self.saves.iter().enumerate().map(row).chain([builder.item(Command::Back)]);
        let none = self.saves.is_empty().then(|| Block::Text(language.no_saved_game()));
        Some(Page { body: none.into_iter().collect(), items: items.collect(), ..Page::default() })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::FilesMayHaveChanged) {
            *self = Self::load(&mut cx.store);
        }
    }
}

struct OneSave {
    /// In the list.
    place: usize,
    save: Save,
}

impl Dialog for OneSave {
    fn screen(&self) -> Screen {
        Screen::Save(self.place)
    }
}

impl Layer for OneSave {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        (command == Command::ContinueThis)
            .then(|| Item::new(command, cx.language().continue_this()))
    }

    fn run(&mut self, _continue: Command, cx: &mut Context) {
        common::resume(&self.save, cx);
    }

    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let save = self.save.clone();
        (screen == Screen::ConfirmDelete).then(|| {
            let question = Sentence::new(|language| {
                language.really_delete_save(save.replay.caption(language))
            });
            delete::question(question, Screen::Saves, move |store| store.delete_save(&save))
        })
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, replay) = (builder.cx.language(), &self.save.replay);
        let commands = [Command::ContinueThis, Command::Open(Screen::ConfirmDelete), Command::Back];
        let mut page = builder.dialog([replay.caption(language)], commands);
        page.body.push(Block::Facts(vec![
            (language.score(), replay.score.to_string()),
            (language.length(), replay.length.to_string()),
            (language.time(), clock_time(replay.notes.played)),
        ]));
        Some(page)
    }
}
