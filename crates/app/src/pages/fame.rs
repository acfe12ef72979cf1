//! The hall of fame: a sheet for each table, and a last one for recent games.

use crate::app::App;
use crate::command::Command;
use crate::settings::Setting;
use crate::store::{Entry, TableId};
use crate::view::{Block, Item, Page, PageKind, Pager};

const AFTER_THE_NAME: usize = 2;

impl App {
    /// Opens on the table of the game at hand, and on its row if it has one.
    pub(super) fn open_hall_of_fame(&mut self) {
        self.loaded.tables = self.store.table_ids();
        let wanted = match &self.play {
            Some(play) => TableId::new(play.field().rules(), play.notes.known_seed),
            None => TableId::new(&self.settings.solo_rules(), false),
        };
        let layer = self.screens.top_mut();
        layer.sheet = self.loaded.tables.iter().position(|table| *table == wanted).unwrap_or(0);
        layer.selected =
            self.outcome.as_ref().and_then(|outcome| outcome.rank).map_or(0, |rank| rank - 1);
        self.load_entries();
    }

    pub(super) fn load_entries(&mut self) {
        self.loaded.entries = match self.loaded.tables.get(self.screens.top().sheet) {
            Some(table) => self.store.table(table),
            None => self.store.recent_games(),
        };
    }

    pub(super) fn fame_page(&self, sheet: usize) -> Page {
        let language = self.language();
        let (entries, tables) = (&self.loaded.entries, self.loaded.tables.len());
        let label = match entries.first() {
            _ if sheet >= tables => language.recent_games(),
            Some(best) => language.table_title(&best.replay),
            None => language.unreadable_table(),
        };
        // Recent games are of every kind.
        let with_kind = |mut cells: Vec<String>, kind| {
            if sheet >= tables {
                cells.insert(AFTER_THE_NAME, kind);
            }
            cells
        };
        let headings = with_kind(language.fame_headings(), language.setting(Setting::Mode));
        let row = |(place, Entry { replay, .. }): (usize, &Entry)| Item {
            label: language.row_summary(
                place + 1,
                language.player_name(&replay.notes.name),
                replay.score,
            ),
            columns: with_kind(language.fame_row(place + 1, replay), language.kind_of_game(replay)),
            hint: Some(if sheet < tables {
                language.enter_to_watch()
            } else {
                self.caption_of(replay)
            }),
            ..self.item(Command::WatchEntry(place))
        };
        Page {
            kind: PageKind::Table,
            pager: Some(Pager { label, sheet, sheets: tables + 1 }),
            body: entries
                .is_empty()
                .then(|| Block::Text(language.no_games_yet()))
                .into_iter()
                .collect(),
            headings: if entries.is_empty() { Vec::new() } else { headings },
            items: entries.iter().enumerate().map(row).chain([self.item(Command::Back)]).collect(),
            ..Page::default()
        }
    }
}
