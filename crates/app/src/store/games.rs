//! Finished games: the hall of fame's tables, and the most recent games besides.
//!
//! A game's file is named `<stem>.<table id>.tanchi`, so one table can be read without
//! opening the files of any other, and there is no index to fall out of step.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use tanchi_levels::JOINER;
use tanchi_levels::stored::StoredRules;
use tanchi_rules::Rules;

use super::files::{File, Seen, lasting_hash};
use super::platform::Folder;
use super::stamps::{self, GameId};
use super::{Fault, Replay, Store, to_json};
use crate::text::{Language, clock_time};

pub(crate) const TABLE_ROWS: usize = 10;
const RECENT_GAMES: usize = 30;

/// Where a game that has just been stored stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placing {
    /// From 1.
    Place(usize),
    /// Another copy went on from the same save, and did better. A game counts once.
    CountedElsewhere,
    /// It is below the table, or may not compete.
    Unplaced,
}

/// Games compete only under equal rules, and those on a known seed only with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TableId(String);

/// A stored game.
#[derive(Clone, Debug)]
pub struct Entry {
    pub replay: Replay,
    /// Where its file is.
    pub path: String,
    seen: Seen,
}

impl Entry {
    pub(crate) fn file(&self) -> &File {
        &self.seen.file
    }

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
        let says_seed = notes.known_seed && notes.occasion.day().is_none();
        if says_seed { game + &language.caption_separator() + &language.known_seed() } else { game }
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl TableId {
    const UNRANKED: &str = "unranked";

    pub(crate) fn new(rules: &Rules, known_seed: bool) -> Self {
        // The first release dropped the joiners of emoji from a level's name, and made its table so.
        let text = String::from_utf8_lossy(&to_json(&StoredRules::from(rules))).replace(JOINER, "");
        let hash = lasting_hash(text.bytes());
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

/// Reads the stored game called `name`.
pub(crate) fn decode_game(name: &str, bytes: &[u8]) -> Result<Replay, Fault> {
    let replay = Replay::decode(bytes)?;
    // Under another table's name, it would push that table's games out.
    let is_in_place = table_of(name).is_none_or(|table| table == TableId::of(&replay).0);
    if is_in_place { Ok(replay) } else { Err(Fault::Damaged) }
}

pub(super) fn id_of(file: &str) -> GameId {
    let stem = file.trim_end_matches(Replay::SUFFIX);
    GameId::of_stem(stem.rsplit_once('.').map_or(stem, |(stem, _table)| stem))
}

/// Higher scores come first, then shorter times, then earlier games.
fn standing(replay: &Replay) -> impl Ord + use<> {
    (Reverse(replay.score), replay.notes.played, replay.notes.date.unix_ms)
}

impl Store {
    /// Every table that has a game, best first, the most recently played table first.
    pub fn hall_of_fame(&mut self) -> Vec<Vec<Entry>> {
        let names = self.game_names();
        let by_table = files_by_table(&names);
        let top = |table: TableId| self.top_of(&by_table[&*table.0]);
        tables_of(&names).into_iter().map(top).filter(|table| !table.is_empty()).collect()
    }

    /// The id of every table, the most recently played first. No file is opened.
    pub(crate) fn table_ids(&mut self) -> Vec<TableId> {
        tables_of(&self.game_names())
    }

    /// One table, best first.
    pub(crate) fn table(&mut self, table: &TableId) -> Vec<Entry> {
        let names = self.files.list(Folder::Games, &format!(".{}{}", table.0, Replay::SUFFIX));
        self.top_of(&stamps::in_order(names).iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// The latest games of every kind, the last to end first.
    pub(crate) fn recent_games(&mut self) -> Vec<Entry> {
        let names = self.game_names();
        names.iter().rev().take(RECENT_GAMES).filter_map(|name| self.entry(name)).collect()
    }

    /// Stores a finished game in place of its `save`, and returns its file and its placing.
    pub(crate) fn store_game(
        &mut self,
        id: &GameId,
        replay: &Replay,
        save: Option<Seen>,
    ) -> Option<(File, Placing)> {
        let unwritable = |fault| self.report(&File::new(Folder::Games, ""), fault);
        let bytes = replay.encode().map_err(unwritable).ok()?;
        let stem = stamps::next_stem(&self.game_names(), self.wall_time().unix_ms, id, &bytes);
        let table = TableId::of(replay);
        let file = File::new(Folder::Games, format!("{stem}.{}{}", table.0, Replay::SUFFIX));
        self.files.add(file.clone(), bytes, save);
        // Nothing is given up for a game that isn't safely stored.
        if self.is_written(Folder::Games) {
            self.prune();
        }
        let rows = if replay.is_ranked() { self.table(&table) } else { Vec::new() };
        let placing = match rows.iter().position(|entry| id_of(&entry.file().name) == *id) {
            Some(row) if *rows[row].file() == file => Placing::Place(row + 1),
            Some(_) => Placing::CountedElsewhere,
            None => Placing::Unplaced,
        };
        Some((file, placing))
    }

    /// Puts a name on a stored game, and says whether there still is such a game.
    pub(crate) fn rename_game(&mut self, file: &File, name: &str) -> bool {
        let name = name.to_owned();
        self.update(file, move |bytes| {
            let Some(mut replay) = bytes.map(Replay::decode).transpose()? else { return Ok(None) };
            replay.notes.name.clone_from(&name);
            replay.encode().map(Some)
        });
        self.exists(file)
    }

    pub(super) fn has_finished(&mut self, id: &GameId) -> bool {
        self.game_names().iter().any(|name| id_of(name) == *id)
    }

    /// From the first game to end to the last.
    fn game_names(&mut self) -> Vec<String> {
        stamps::in_order(self.files.list(Folder::Games, Replay::SUFFIX))
    }

    /// Removes the games that are neither in a table nor recent.
    fn prune(&mut self) {
        let names = self.game_names();
        let recent: BTreeSet<&str> =
            names.iter().rev().take(RECENT_GAMES).map(String::as_str).collect();
        for (table, names) in files_by_table(&names) {
            let is_ranked = table != TableId::UNRANKED;
            if is_ranked && names.len() <= TABLE_ROWS {
                continue;
            }
            let top = if is_ranked { self.top_of(&names) } else { Vec::new() };
            let is_kept = |name: &str| {
                recent.contains(name) || top.iter().any(|entry| entry.file().name == name)
            };
            for name in names.into_iter().filter(|name| !is_kept(name)) {
                // One that can't be read is left alone, and one that stays is tried again later.
                if let Some(entry) = self.entry(name) {
                    _ = self.files.delete(&entry.seen);
                }
            }
        }
    }

    /// The rows that these files make. A game that two copies finished counts once, at its best.
    fn top_of(&mut self, names: &[&str]) -> Vec<Entry> {
        let entries = names.iter().filter_map(|name| self.entry(name));
        let mut entries: Vec<Entry> = entries.filter(|entry| entry.replay.is_ranked()).collect();
        entries.sort_by_key(|entry| standing(&entry.replay));
        let mut counted = BTreeSet::new();
        entries
            .into_iter()
            .filter(|entry| counted.insert(id_of(&entry.file().name)))
            .take(TABLE_ROWS)
            .collect()
    }

    fn entry(&mut self, name: &str) -> Option<Entry> {
        let decode = |bytes: &[u8]| decode_game(name, bytes);
        let (replay, seen) = self.files.load(&File::new(Folder::Games, name), decode)?;
        Some(Entry { replay, path: self.locate(&seen.file).unwrap_or_default(), seen })
    }
}

/// The tables that these files are in, the last file's first.
fn tables_of(names: &[String]) -> Vec<TableId> {
    let mut listed = BTreeSet::from([TableId::UNRANKED]);
    let tables = names.iter().rev().filter_map(|name| table_of(name));
    tables.filter(|table| listed.insert(table)).map(|table| TableId(table.into())).collect()
}

fn files_by_table(files: &[String]) -> BTreeMap<&str, Vec<&str>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for (table, file) in files.iter().filter_map(|file| Some((table_of(file)?, file))) {
        tables.entry(table).or_default().push(file.as_str());
    }
    tables
}
