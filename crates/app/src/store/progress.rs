//! The best result of each campaign level and each daily challenge, a file for each.

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::platform::Folder;
use super::{Fault, Reported, Store, from_json, to_json};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 4096;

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

fn level_file(id: &str) -> String {
    format!("level-{id}.json")
}

fn daily_file(date: Date) -> String {
    format!("daily-{date}.json")
}

impl Store {
    /// `id` is a built-in level's, never a player's text.
    pub(crate) fn level_result(&mut self, id: &'static str) -> Option<LevelResult> {
        self.result(&level_file(id)).ok()?
    }

    pub(crate) fn store_level_result(&mut self, id: &'static str, result: LevelResult) {
        self.keep_better(&level_file(id), result, |old| result.steps < old.steps);
    }

    pub(crate) fn daily_result(&mut self, date: Date) -> Option<DailyResult> {
        self.result(&daily_file(date)).ok()?
    }

    pub(crate) fn store_daily_result(&mut self, date: Date, new: DailyResult) {
        let beats = |old: DailyResult| (new.score, old.played_ms) > (old.score, new.played_ms);
        self.keep_better(&daily_file(date), new, beats);
    }

    /// The days in a row with a result. Today isn't missed until it is over.
    pub(crate) fn streak(&mut self, today: Date) -> usize {
        let files = self.list(Folder::Progress, ".json");
        let played = |date: &Date| files.binary_search(&daily_file(*date)).is_ok();
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!played(&today))).take_while(played).count()
    }

    fn result<T: DeserializeOwned>(&mut self, file: &str) -> Result<Option<T>, Reported> {
        self.load(Folder::Progress, file, MAX_BYTES, |bytes| match from_json(bytes, VERSION) {
            Ok(Stored { best, .. }) => Ok(best),
            Err(Fault::Newer) => Err(Fault::Newer),
            Err(_) => Err(Fault::Damaged),
        })
    }

    fn keep_better<T: Serialize + DeserializeOwned>(
        &mut self,
        file: &str,
        best: T,
        beats: impl Fn(T) -> bool,
    ) {
        if self.result(file).is_ok_and(|old| old.is_none_or(beats)) {
            self.write(Folder::Progress, file, to_json(&Stored { version: VERSION, best }));
        }
    }
}
