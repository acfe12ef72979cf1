//! Finished games: the hall of fame's tables, and the most recent games besides.
//!
//! A game's file is named `<game id>.<table id>.tanchi`, so one table can be read without
//! opening the files of any other, and there is no index to fall out of step.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use tanchi_rules::Rules;

use super::platform::Folder;
use super::{Fault, Occasion, Replay, Store, StoredRules, to_json};
use crate::text::{Language, clock_time};

pub(crate) const TABLE_ROWS: usize = 10;
const RECENT_GAMES: usize = 30;

/// Stays with a game however often it is saved and resumed. Ids sort by starting time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameId(pub(super) String);

/// Games compete only under equal rules, and those on a known seed only with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TableId(String);

/// A stored game.
#[derive(Clone, Debug)]
pub struct Entry {
    pub replay: Replay,
    /// Where its file is.
    pub path: String,
    file: String,
}

impl Entry {
    /// The headings over a [row](Self::row).
    pub fn headings(language: Language) -> Vec<String> {
        let (name, score, length) = (language.name(), language.score(), language.length());
        vec!["#".into(), name, score, length, language.time(), language.date()]
    }

    /// The cells of its row in a table.
    pub fn row(&self, place: usize, language: Language) -> Vec<String> {
        let Replay { notes, score, length, .. } = &self.replay;
        vec![
            place.to_string(),
            language.player_name(&notes.name),
            score.to_string(),
            length.to_string(),
            clock_time(notes.played),
            notes.date.date().to_string(),
        ]
    }

    /// The title of the table that it competes in.
    pub fn table_title(&self, language: Language) -> String {
        let (game, notes) = (self.replay.caption(language), &self.replay.notes);
        let says_seed = notes.known_seed && !matches!(notes.occasion, Occasion::Daily(_));
        if says_seed { game + &language.caption_separator() + &language.known_seed() } else { game }
    }
}

impl TableId {
    const UNRANKED: &str = "unranked";

    pub(crate) fn new(rules: &Rules, known_seed: bool) -> Self {
        // FNV-1a. The standard library's hash may change between releases, and this must not.
        let bytes = to_json(&StoredRules::from(rules));
        let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self(format!("{hash:016x}{}", if known_seed { "-seed" } else { "" }))
    }

    pub(crate) fn of(replay: &Replay) -> Self {
        if replay.is_ranked() {
            Self::new(&replay.recording.rules, replay.notes.known_seed)
        } else {
            Self(Self::UNRANKED.into())
        }
    }
}

/// The table that a file's name puts it in.
fn table_of(file: &str) -> Option<&str> {
    Some(file.strip_suffix(Replay::SUFFIX)?.rsplit_once('.')?.1)
}

/// Higher scores come first, then shorter times, then earlier games.
fn standing(replay: &Replay) -> impl Ord + use<> {
    (Reverse(replay.score), replay.notes.played, replay.notes.date.unix_ms)
}

impl Store {
    pub(crate) fn new_game_id(&mut self) -> GameId {
        let started = self.platform.unix_ms().max(0);
        GameId(format!("{started:013}-{:08x}", self.platform.random() as u32))
    }

    /// Every table that has a game, best first, the most recently played table first.
    pub fn hall_of_fame(&mut self) -> Vec<Vec<Entry>> {
        let files = self.list(Folder::Games, Replay::SUFFIX);
        let mut tables: Vec<_> = (files_by_table(&files).into_iter())
            .filter(|(table, _)| *table != TableId::UNRANKED)
            .map(|(_, files)| files)
            .collect();
        tables.sort_by_key(|files| Reverse(files.last().copied()));
        let top = |files: Vec<&str>| self.ranked(&files).into_iter().take(TABLE_ROWS).collect();
        tables.into_iter().map(top).filter(|table: &Vec<Entry>| !table.is_empty()).collect()
    }

    /// The id of every table, the most recently played first. No file is opened.
    pub(crate) fn table_ids(&mut self) -> Vec<TableId> {
        let files = self.list(Folder::Games, Replay::SUFFIX);
        let mut seen = BTreeSet::from([TableId::UNRANKED]);
        let tables = files.iter().rev().filter_map(|file| table_of(file));
        tables.filter(|table| seen.insert(table)).map(|table| TableId(table.into())).collect()
    }

    /// One table, best first.
    pub(crate) fn table(&mut self, table: &TableId) -> Vec<Entry> {
        let files = self.list(Folder::Games, &format!(".{}{}", table.0, Replay::SUFFIX));
        let mut entries = self.ranked(&files.iter().map(String::as_str).collect::<Vec<_>>());
        entries.truncate(TABLE_ROWS);
        entries
    }

    /// The latest games of every kind, newest first.
    pub(crate) fn recent_games(&mut self) -> Vec<Entry> {
        let files = self.list(Folder::Games, Replay::SUFFIX);
        files.iter().rev().take(RECENT_GAMES).filter_map(|file| self.entry(file)).collect()
    }

    /// Stores a finished game, or stores it again under a new name for its player. Returns its
    /// place in its table, from 1, if it has one.
    pub(crate) fn store_game(&mut self, id: &mut GameId, replay: &Replay) -> Option<usize> {
        let table = TableId::of(replay);
        let file_of = |id: &GameId| format!("{}.{}{}", id.0, table.0, Replay::SUFFIX);
        let save = id.clone();
        match self.load(Folder::Games, &file_of(id), Replay::MAX_BYTES, Replay::decode) {
            // Two copies resumed one save. The game counts once, at its best.
            Ok(Some(earlier)) if standing(&earlier) < standing(replay) => {
                self.remove_save(&save);
                return None;
            }
            Ok(_) => {}
            Err(_) => *id = self.new_game_id(),
        }
        let file = file_of(id);
        match replay.encode() {
            Ok(bytes) => self.write(Folder::Games, &file, bytes),
            Err(fault) => self.report(Folder::Games, &file, fault),
        }
        // Nothing is given up for a game that isn't safely stored.
        if self.is_written(Folder::Games) {
            self.remove_save(&save);
            self.prune(&file);
        }
        let place = self.table(&table).iter().position(|entry| entry.file == file)?;
        Some(place + 1)
    }

    /// Removes the games that are neither in a table nor recent.
    fn prune(&mut self, just_stored: &str) {
        let files = self.list(Folder::Games, Replay::SUFFIX);
        let Some(oldest_recent) = files.iter().rev().nth(RECENT_GAMES - 1) else { return };
        let is_old = |file: &str| file < oldest_recent.as_str() && file != just_stored;
        for (table, files) in files_by_table(&files) {
            let spare = if table == TableId::UNRANKED {
                files
                    .into_iter()
                    .filter(|file| is_old(file))
                    .filter_map(|file| self.entry(file))
                    .collect()
            } else if files.len() > TABLE_ROWS {
                self.ranked(&files).into_iter().skip(TABLE_ROWS).collect()
            } else {
                Vec::new()
            };
            for entry in spare.iter().filter(|entry| is_old(&entry.file)) {
                self.remove(Folder::Games, &entry.file);
            }
        }
    }

    fn ranked(&mut self, files: &[&str]) -> Vec<Entry> {
        let entries = files.iter().filter_map(|file| self.entry(file));
        let mut entries: Vec<Entry> = entries.filter(|entry| entry.replay.is_ranked()).collect();
        entries.sort_by_key(|entry| standing(&entry.replay));
        entries
    }

    fn entry(&mut self, file: &str) -> Option<Entry> {
        let decode = |bytes: &[u8]| {
            let replay = Replay::decode(bytes)?;
            // Under another table's name, it would push that table's games out.
            let is_in_place = table_of(file).is_none_or(|table| table == TableId::of(&replay).0);
            if is_in_place { Ok(replay) } else { Err(Fault::Damaged) }
        };
        let replay = self.load(Folder::Games, file, Replay::MAX_BYTES, decode).ok()??;
        Some(Entry {
            replay,
            path: self.platform.locate(Folder::Games, file),
            file: file.to_owned(),
        })
    }
}

fn files_by_table(files: &[String]) -> BTreeMap<&str, Vec<&str>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for (table, file) in files.iter().filter_map(|file| Some((table_of(file)?, file))) {
        tables.entry(table).or_default().push(file.as_str());
    }
    tables
}
