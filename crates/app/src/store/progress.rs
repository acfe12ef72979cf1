//! The best result of each campaign level and each daily challenge, a file for each.

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::File;
use super::platform::Folder;
use super::{Fault, Store, from_json, to_json};

const VERSION: u32 = 1;

/// The quickest clearing of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelResult {
    pub(crate) stars: u8,
    pub(crate) steps: u64,
}

/// The best game of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    pub(crate) score: u32,
    pub(crate) played_ms: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    best: T,
}

fn level_file(id: &str) -> File {
    File::new(Folder::Progress, format!("level-{id}.json"))
}

fn daily_file(date: Date) -> File {
    File::new(Folder::Progress, format!("daily-{date}.json"))
}

impl Store {
    /// `id` is a built-in level's, never a player's text.
    pub(crate) fn level_result(&mut self, id: &'static str) -> Option<LevelResult> {
        self.load(&level_file(id), decode)
    }

    pub(crate) fn store_level_result(&mut self, id: &'static str, result: LevelResult) {
        self.keep_better(&level_file(id), result, move |old| {
            (result.stars, old.steps) > (old.stars, result.steps)
        });
    }

    pub(crate) fn daily_result(&mut self, date: Date) -> Option<DailyResult> {
        self.load(&daily_file(date), decode)
    }

    pub(crate) fn store_daily_result(&mut self, date: Date, new: DailyResult) {
        let beats = move |old: DailyResult| (new.score, old.played_ms) > (old.score, new.played_ms);
        self.keep_better(&daily_file(date), new, beats);
    }

    /// The days in a row with a result. Today isn't missed until it is over.
    pub(crate) fn streak(&mut self, today: Date) -> usize {
        let files = self.files.list(Folder::Progress, ".json");
        let played = |date: &Date| files.binary_search(&daily_file(*date).name).is_ok();
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!played(&today))).take_while(played).count()
    }

    fn keep_better<T: Copy + Serialize + DeserializeOwned + 'static>(
        &mut self,
        file: &File,
        best: T,
        beats: impl Fn(T) -> bool + 'static,
    ) {
        self.update(file, move |old| {
            let is_better = old.map(decode).transpose()?.is_none_or(&beats);
            Ok(is_better.then(|| to_json(&Stored { version: VERSION, best })))
        });
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    match from_json(bytes, VERSION) {
        Ok(Stored { best, .. }) => Ok(best),
        Err(Fault::Newer) => Err(Fault::Newer),
        Err(_) => Err(Fault::Damaged),
    }
}
