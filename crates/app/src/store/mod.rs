//! Everything that is kept between runs.
//!
//! Each game, save and result is a file of its own, written whole or not at all. So two running
//! copies need no lock, and damage costs one file at most. A file that can't be understood is
//! reported, and from then on left alone.

mod decor_format;
mod games;
mod levels;
mod link;
mod platform;
mod problem;
mod progress;
mod replay;
mod replay_format;
mod rules_format;
mod saves;

use std::collections::BTreeMap;

pub use games::Entry;
pub(crate) use games::{GameId, TABLE_ROWS, TableId};
pub use levels::OwnLevel;
pub(crate) use levels::level_file_name;
pub(crate) use link::Link;
pub use platform::{Folder, Memory, Platform, WallTime};
pub use problem::{Fault, Problem};
pub(crate) use progress::{DailyResult, LevelResult};
pub(crate) use replay::Occasion;
pub use replay::{Notes, Replay};
pub(crate) use rules_format::StoredRules;
pub(crate) use saves::Save;

/// A file couldn't be read, and that has been reported.
pub(crate) struct Reported;

/// The player's files.
pub struct Store {
    platform: Box<dyn Platform>,
    /// Writes that failed. They stand in for their files in this run, and are tried again.
    unwritten: BTreeMap<(Folder, String), Vec<u8>>,
    /// Every problem so far, so that none is told twice.
    problems: Vec<Problem>,
    told: usize,
    unwritable: Vec<Folder>,
}

impl Store {
    pub fn new(platform: impl Platform + 'static) -> Self {
        Self {
            platform: Box::new(platform),
            unwritten: BTreeMap::new(),
            problems: Vec::new(),
            told: 0,
            unwritable: Vec::new(),
        }
    }

    /// The problems that have turned up since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let told = std::mem::replace(&mut self.told, self.problems.len());
        self.problems[told..].to_vec()
    }

    /// A seed below 2^53, which any JSON reader keeps whole.
    pub fn fresh_seed(&mut self) -> u64 {
        self.platform.random() % (1 << 53)
    }

    pub(crate) fn locale(&self) -> String {
        self.platform.locale()
    }

    pub fn wall_time(&self) -> WallTime {
        WallTime {
            unix_ms: self.platform.unix_ms(),
            utc_offset_seconds: self.platform.utc_offset_seconds(),
        }
    }

    pub(crate) fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, Problem> {
        let exported = self.platform.export(name, bytes);
        exported.map_err(|error| Problem::new(name, Fault::Unwritable(error.into())))
    }

    pub(crate) fn report(&mut self, folder: Folder, name: &str, fault: Fault) {
        let problem = Problem::new(&self.platform.locate(folder, name), fault);
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub(crate) fn read(
        &mut self,
        folder: Folder,
        name: &str,
        limit: usize,
    ) -> Result<Option<Vec<u8>>, Reported> {
        if let Some(bytes) = self.unwritten.get(&(folder, name.to_owned())) {
            return Ok(Some(bytes.clone()));
        }
        let fault = match self.platform.read(folder, name, limit) {
            Ok(Some(bytes)) if bytes.len() > limit => Fault::TooLarge { limit },
            Ok(bytes) => return Ok(bytes),
            Err(error) => Fault::Unreadable(error.into()),
        };
        self.report(folder, name, fault);
        Err(Reported)
    }

    /// Reads a file and makes sense of it. `Ok(None)` means that there is no such file.
    fn load<T>(
        &mut self,
        folder: Folder,
        name: &str,
        limit: usize,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<Option<T>, Reported> {
        self.read(folder, name, limit)?.map(|bytes| decode(&bytes)).transpose().map_err(|fault| {
            self.report(folder, name, fault);
            Reported
        })
    }

    pub(crate) fn write(&mut self, folder: Folder, name: &str, bytes: Vec<u8>) {
        self.unwritten.insert((folder, name.to_owned()), bytes);
        self.flush();
    }

    /// Tries every write that hasn't yet succeeded.
    pub(crate) fn flush(&mut self) {
        for ((folder, name), bytes) in std::mem::take(&mut self.unwritten) {
            let Err(error) = self.platform.write(folder, &name, &bytes) else { continue };
            // A full disk is one piece of news for each kind of file, not one for each game.
            if !self.unwritable.contains(&folder) {
                self.unwritable.push(folder);
                self.report(folder, &name, Fault::Unwritable(error.into()));
            }
            self.unwritten.insert((folder, name), bytes);
        }
    }

    /// Whether everything that was written to `folder` has really been stored.
    pub(crate) fn is_written(&self, folder: Folder) -> bool {
        self.unwritten.keys().all(|(other, _)| *other != folder)
    }

    /// Whether a score or a result is in memory alone, and would go with the program.
    pub(crate) fn has_unwritten_scores(&self) -> bool {
        !self.is_written(Folder::Games) || !self.is_written(Folder::Progress)
    }

    fn remove(&mut self, folder: Folder, name: &str) {
        self.unwritten.remove(&(folder, name.to_owned()));
        // A file that outstays its use does no harm, and the next clean-up tries again.
        let _ = self.platform.remove(folder, name);
    }

    /// The names in `folder` that end in `suffix`, sorted.
    fn list(&mut self, folder: Folder, suffix: &str) -> Vec<String> {
        let mut names = self.platform.list(folder).unwrap_or_else(|error| {
            self.report(folder, "", Fault::Unreadable(error.into()));
            Vec::new()
        });
        names.extend(self.unwritten.keys().filter(|key| key.0 == folder).map(|key| key.1.clone()));
        names.retain(|name| name.ends_with(suffix));
        names.sort_unstable();
        names.dedup();
        names
    }
}

/// Reads a JSON file of ours, unless it has a later version than `version`.
pub(crate) fn from_json<T: serde::de::DeserializeOwned>(
    bytes: &[u8],
    version: u32,
) -> Result<T, Fault> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let fault =
        |error: serde_json::Error| Fault::NotAReplay { line: error.line(), column: error.column() };
    // The version is read alone first, as a newer file may differ in everything else.
    if serde_json::from_slice::<Versioned>(bytes).map_err(fault)?.version > version.into() {
        return Err(Fault::Newer);
    }
    serde_json::from_slice(bytes).map_err(fault)
}

/// One line of JSON.
pub(crate) fn to_json(value: &impl serde::Serialize) -> Vec<u8> {
    // Only a map with keys that aren't strings can fail, and no format here has one.
    let mut bytes = serde_json::to_vec(value).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}
