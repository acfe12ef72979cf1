//! The hall of fame: a sheet for each table, and a last one for recent games.

use crate::layer::{Context, Cursor, Dialog, Layer, PageBuilder};
use crate::protocol::{Block, Command, Item, Page, PageKind, Pager, Screen};
use crate::store::{Entry, Occasion, Replay, Store, TableId};
use crate::text::Language;

const AFTER_THE_NAME: usize = 2;

pub(super) struct HallOfFame {
    tables: Vec<TableId>,
    /// The rows of the sheet on show. Only that sheet's files are opened.
    entries: Vec<Entry>,
}

impl HallOfFame {
    pub(super) fn load(store: &mut Store) -> Self {
        Self { tables: store.table_ids(), entries: Vec::new() }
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
        let Command::WatchEntry(row) = command else { return None };
        let (language, replay) = (cx.language(), &self.entries.get(row)?.replay);
        let name = language.player_name(&replay.notes.name);
        Some(Item::new(command, language.row_summary(row + 1, name, replay.score)))
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if let Command::WatchEntry(row) = command {
            cx.start(self.entries[row].replay.clone());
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
            hint: Some(if is_recent {
                entry.replay.caption(language)
            } else {
                language.enter_to_watch()
            }),
            ..builder.item(Command::WatchEntry(row))
        };
        let nothing_yet = entries.is_empty().then(|| Block::Text(language.no_games_yet()));
        Some(Page {
            kind: PageKind::Table,
            pager: Some(Pager { label, sheet, sheets: self.tables.len() + 1 }),
            body: nothing_yet.into_iter().collect(),
            headings: if entries.is_empty() { Vec::new() } else { headings },
            items: entries
                .iter()
                .enumerate()
                .map(row)
                .chain([builder.item(Command::Back)])
                .collect(),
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
