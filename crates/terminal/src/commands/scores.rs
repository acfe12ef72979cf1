//! `tanchi scores`: the hall of fame.

use serde::Serialize;
use tanchi_app::{Entry, Language, Store};
use tanchi_host::{Disk, Failure, Flags};

use super::{print, print_json, warn_of_problems};
use crate::draw::table_lines;

#[derive(Serialize)]
struct Score<'a> {
    mode: &'static str,
    difficulty: &'static str,
    name: String,
    score: u32,
    length: usize,
    seconds: f64,
    date: String,
    replay: &'a str,
}

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    let language = flags.language;
    let mut store = Store::new(Disk::locate());
    let tables = store.hall_of_fame();
    warn_of_problems(&mut store, language);
    if flags.is_set("json") {
        print_json(
            &tables.iter().flatten().map(|entry| score(entry, language)).collect::<Vec<_>>(),
            language,
        )
    } else if tables.is_empty() {
        print(language.no_games_yet(), language)
    } else {
        print(
            tables.iter().map(|table| table_text(table, language)).collect::<Vec<_>>().join("\n\n"),
            language,
        )
    }
}

fn score(Entry { replay, path, .. }: &Entry, language: Language) -> Score<'_> {
    Score {
        mode: replay.recording.rules.mode.id(),
        difficulty: replay.recording.rules.difficulty.id(),
        name: language.player_name(&replay.notes.name),
        score: replay.score,
        length: replay.length,
        seconds: replay.notes.played.as_millis() as f64 / 1000.0,
        date: replay.notes.date.date().to_string(),
        replay: path,
    }
}

fn table_text(table: &[Entry], language: Language) -> String {
    let rows = table.iter().zip(1..).map(|(entry, place)| entry.row(place, language));
    let rows: Vec<_> = std::iter::once(Entry::headings(language)).chain(rows).collect();
    let title = table.first().map(|best| best.table_title(language));
    title.into_iter().chain(table_lines(&rows)).collect::<Vec<_>>().join("\n")
}
