//! The hall of fame: a sheet for each table, and a last one for recent games.

use super::question::Question;
use crate::common;
use crate::layer::{Context, Cursor, Dialog, Layer, News, PageBuilder};
use crate::protocol::{Block, Command, Item, Page, PageKind, Pager, Prompt, Screen};
use crate::store::{Entry, Occasion, Replay, Store, TableId};
use crate::text::{Language, Sentence};

const AFTER_THE_NAME: usize = 2;

pub(super) struct HallOfFame {
    tables: Vec<TableId>,
    /// The rows of the sheet on show. Only that sheet's files are opened.
    entries: Vec<Entry>,
    /// Choosing a row asks for a new name, instead of playing its replay.
    is_renaming: bool,
}

impl HallOfFame {
    pub(super) fn load(store: &mut Store) -> Self {
        Self { tables: store.table_ids(), entries: Vec::new(), is_renaming: false }
    }
}

impl Dialog for HallOfFame {
    fn screen(&self) -> Screen {
        Screen::HallOfFame
    }

    /// Opens on the table of the game at hand, and on its row if it has one.
    fn place_cursor(&self, cursor: &mut Cursor, cx: &Context) {
        let game = cx.situation().game.as_ref();
        let wanted = match game {
            Some(game) => TableId::new(&game.rules, game.known_seed),
            None => TableId::new(&cx.settings.solo_rules(), false),
        };
        cursor.sheet = self.tables.iter().position(|table| *table == wanted).unwrap_or(0);
        cursor.selected = game.and_then(|game| game.rank).map_or(0, |rank| rank - 1);
    }

    fn turn_to(&mut self, sheet: usize, cx: &mut Context) {
        self.entries = match self.tables.get(sheet) {
            Some(table) => cx.store.table(table),
            None => cx.store.recent_games(),
        };
    }
}

impl Layer for HallOfFame {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let language = cx.language();
        let row = match command {
            Command::RenameScores if self.is_renaming => {
                return Some(Item::new(command, language.cancel()));
            }
            Command::RenameScores => return Some(Item::new(command, language.rename())),
            Command::WatchEntry(row) | Command::Open(Screen::Prompt(Prompt::ScoreName(row))) => row,
            _ => return None,
        };
        let replay = &self.entries.get(row)?.replay;
        let name = language.player_name(&replay.notes.name);
        Some(Item::new(command, language.row_summary(row + 1, name, replay.score)))
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::WatchEntry(row) => cx.start(self.entries[row].replay.clone()),
            _ => self.is_renaming = !self.is_renaming,
        }
    }

    fn dialog(&self, screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        let Screen::Prompt(prompt @ Prompt::ScoreName(row)) = screen else { return None };
        let name = self.entries.get(row)?.replay.notes.name.clone();
        Some(Box::new(Question::new(prompt, Sentence::new(Language::whose_score), name)))
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::Answered(Prompt::ScoreName(row), name)
                if let Some(entry) = self.entries.get(*row) =>
            {
                cx.close_question();
                common::rename_score(entry.file(), name, cx);
                self.is_renaming = false;
            }
            News::Typed(Prompt::ScoreName(row), name)
                if let Some(entry) = self.entries.get(*row) =>
            {
                common::rename_score(entry.file(), name, cx);
            }
            News::Renamed(file, name) => {
                let renamed = self.entries.iter_mut().filter(|entry| entry.file() == file);
                renamed.for_each(|entry| entry.replay.notes.name.clone_from(name));
            }
            _ => {}
        }
    }

    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, entries) = (builder.cx.language(), &self.entries);
        let is_recent = sheet >= self.tables.len();
        let label = match entries.first() {
            _ if is_recent => language.recent_games(),
            Some(best) => best.table_title(language),
            None => language.unreadable_table(),
        };
        // Recent games are of every kind.
        let with_kind = |mut cells: Vec<String>, kind| {
            if is_recent {
                cells.insert(AFTER_THE_NAME, kind);
            }
            cells
        };
        let headings = with_kind(Entry::headings(language), language.mode_setting());
        let row = |(row, entry): (usize, &Entry)| Item {
            columns: with_kind(entry.row(row + 1, language), kind_of(&entry.replay, language)),
            hint: Some(if is_recent || self.is_renaming {
                entry.replay.caption(language)
            } else {
                language.enter_to_watch()
            }),
            ..builder.item(if self.is_renaming {
                Command::Open(Screen::Prompt(Prompt::ScoreName(row)))
            } else {
                Command::WatchEntry(row)
            })
        };
        let note = if entries.is_empty() {
            Some(language.no_games_yet())
        } else {
            self.is_renaming.then(|| language.choose_to_rename())
        };
        let rename = (!entries.is_empty()).then_some(Command::RenameScores);
        let commands = builder.items(rename.into_iter().chain([Command::Back]));
        Some(Page {
            kind: PageKind::Table,
            pager: Some(Pager { label, sheet, sheets: self.tables.len() + 1 }),
            body: note.map(Block::Text).into_iter().collect(),
            headings: if entries.is_empty() { Vec::new() } else { headings },
            items: entries.iter().enumerate().map(row).chain(commands).collect(),
            ..Page::default()
        })
    }
}

/// What a game is, in a word or two.
fn kind_of(Replay { recording, notes, .. }: &Replay, language: Language) -> String {
    match notes.occasion {
        Occasion::Campaign(_) => language.campaign(),
        Occasion::Daily(_) => language.daily(),
        _ if recording.rules.is_versus() => language.versus(),
        _ => language.mode(recording.rules.mode),
    }
}
