//! The best result of each campaign level and each daily challenge, a file for each.

use std::time::Duration;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tanchi_levels::BuiltIn;
use tanchi_rules::limits;

use super::files::File;
use super::platform::Folder;
use super::{Fault, Splits, Store, from_json, to_json};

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

/// A progress file of any kind.
#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Level(LevelResult),
    Daily(DailyResult),
    Splits(Splits),
}

impl Progress {
    pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        match name.split_once('-') {
            Some(("level", _)) => decode(bytes).map(Self::Level),
            Some(("daily" | "late", _)) => decode(bytes).map(Self::Daily),
            Some(("splits", _)) => decode(bytes).map(Self::Splits),
            _ => Err(Fault::Damaged),
        }
    }

    /// What to store in place of `old`, if this, which was read from `bytes`, improves on it.
    pub(super) fn improvement(self, bytes: &[u8], old: Self) -> Option<Vec<u8>> {
        match (self, old) {
            (Self::Level(new), Self::Level(old)) => new.beats(old).then(|| bytes.into()),
            (Self::Daily(new), Self::Daily(old)) => new.beats(old).then(|| bytes.into()),
            (Self::Splits(new), Self::Splits(old)) => {
                let best = new.merged(old);
                (best != old).then(|| to_json(&Stored { version: Splits::VERSION, best }))
            }
            _ => None,
        }
    }
}

impl LevelResult {
    fn stars(self) -> u8 {
        self.stars.min(3)
    }

    /// A hint costs a star, so fewer steps alone don't make a result better.
    fn beats(self, old: Self) -> bool {
        (self.stars, old.steps) > (old.stars, self.steps)
    }
}

impl DailyResult {
    fn beats(self, old: Self) -> bool {
        (self.score, old.played_ms) > (old.score, self.played_ms)
    }

    pub(crate) fn played(self) -> Duration {
        Duration::from_millis(self.played_ms)
    }
}

/// A daily challenge, and when it was begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) date: Date,
    /// After its date. Such results are kept apart, and are no part of a streak.
    pub(crate) is_late: bool,
}

impl Day {
    pub(crate) fn on_time(date: Date) -> Self {
        Self { date, is_late: false }
    }

    /// The first version of the files that knows such a day.
    pub(super) fn edition(self) -> u32 {
        if self.is_late { 2 } else { 1 }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    best: T,
}

fn level_file(id: &str) -> File {
    File::new(Folder::Progress, format!("level-{id}.json"))
}

fn daily_file(Day { date, is_late }: Day) -> File {
    let kind = if is_late { "late" } else { "daily" };
    File::new(Folder::Progress, format!("{kind}-{date}.json"))
}

impl Store {
    /// The stars of each of these levels, or 0 where it hasn't been cleared.
    pub(crate) fn stars_of(&mut self, levels: impl Iterator<Item = &'static BuiltIn>) -> Vec<u8> {
        // One listing is quicker than looking for a hundred files, and the title waits for this.
        let names = self.files.list(Folder::Progress, ".json");
        let stars = |level: &BuiltIn| {
            let file =
                Some(level_file(level.id)).filter(|it| names.binary_search(&it.name).is_ok());
            file.and_then(|file| self.best(&file)).map_or(0, LevelResult::stars)
        };
        levels.map(stars).collect()
    }

    pub(crate) fn store_level_result(&mut self, id: &'static str, result: LevelResult) {
        self.stars_before = self.stars_before.or_else(|| Some(self.stars()));
        self.keep_better(&level_file(id), 1, result, move |old| result.beats(old));
    }

    /// All that levels and puzzles have earned.
    pub(crate) fn stars(&mut self) -> usize {
        let names = self.files.list(Folder::Progress, ".json");
        let levels = names.into_iter().filter(|name| name.starts_with("level-"));
        let results = levels.filter_map(|name| self.best(&File::new(Folder::Progress, name)));
        results.map(|result: LevelResult| usize::from(result.stars())).sum()
    }

    /// The stars before and after, if a level's result has been stored since the last call.
    pub(crate) fn take_change_in_stars(&mut self) -> Option<(usize, usize)> {
        Some((self.stars_before.take()?, self.stars()))
    }

    pub(crate) fn first_daily_date(&mut self) -> Option<Date> {
        let date = |name: &String| name.strip_suffix(".json")?.split_once('-')?.1.parse().ok();
        self.files.list(Folder::Progress, ".json").iter().filter_map(date).min()
    }

    pub(crate) fn daily_result(&mut self, day: Day) -> Option<DailyResult> {
        self.best(&daily_file(day))
    }

    pub(crate) fn store_daily_result(&mut self, day: Day, new: DailyResult) {
        self.keep_better(&daily_file(day), day.edition(), new, move |old| new.beats(old));
    }

    /// The days in a row with a result. Today isn't missed until it is over.
    pub(crate) fn streak(&mut self, today: Date) -> usize {
        let files = self.files.list(Folder::Progress, ".json");
        let played =
            |date: &Date| files.binary_search(&daily_file(Day::on_time(*date)).name).is_ok();
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!played(&today))).take_while(played).count()
    }

    fn keep_better<T: Copy + Serialize + DeserializeOwned + 'static>(
        &mut self,
        file: &File,
        version: u32,
        best: T,
        beats: impl Fn(T) -> bool + 'static,
    ) {
        self.improve(file, version, move |old| old.is_none_or(&beats).then_some(best));
    }

    pub(super) fn best<T: DeserializeOwned>(&mut self, file: &File) -> Option<T> {
        self.load(file, decode)
    }

    /// Stores what `better` makes of the best so far, unless that is `None`.
    pub(super) fn improve<T: Serialize + DeserializeOwned>(
        &mut self,
        file: &File,
        version: u32,
        better: impl Fn(Option<T>) -> Option<T> + 'static,
    ) {
        self.update(file, move |old| {
            let best = better(old.map(decode).transpose()?);
            Ok(best.map(|best| to_json(&Stored { version, best })))
        });
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    match from_json(bytes, limits::EDITION) {
        Ok(Stored { best, .. }) => Ok(best),
        Err(Fault::Newer) => Err(Fault::Newer),
        Err(_) => Err(Fault::Damaged),
    }
}
