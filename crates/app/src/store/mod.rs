//! Everything that is kept between runs.
//!
//! Each game, save and result is a file of its own, written whole or not at all, so damage costs
//! one file at most. A file that can't be understood is reported, and from then on left alone.
//! Several copies of the game may run at once: [`files`] has the rule that keeps them apart.

pub(crate) mod archive;
mod commentary;
mod decor_format;
mod files;
mod games;
mod levels;
mod link;
mod platform;
mod problem;
mod progress;
mod replay;
mod replay_format;
pub(crate) mod restoring;
mod saves;
mod splits;
mod stamps;

use std::io::{self, ErrorKind};

use self::files::Files;
pub(crate) use archive::Packed;
pub use commentary::{Commentary, Remark};
pub(crate) use files::{File, Refusal, Seen};
pub use games::Entry;
pub(crate) use games::{Placing, TABLE_ROWS, TableId, decode_game};
pub use levels::OwnLevel;
pub(crate) use levels::level_file_name;
pub use link::Link;
pub use platform::{Folder, Lock, Memory, Platform, WallTime};
pub(crate) use problem::Cause;
pub use problem::{Fault, Problem};
pub(crate) use progress::{DailyResult, Day, LevelResult, Progress};
pub(crate) use replay::Occasion;
pub use replay::{Friend, Notes, Replay};
pub(crate) use saves::{Save, decode_save};
pub(crate) use splits::{Milestone, Split, Splits};
pub(crate) use stamps::GameId;

/// The player's files.
pub struct Store {
    files: Files,
    /// The stars before the results that nobody has yet been told of.
    stars_before: Option<usize>,
}

impl Store {
    pub fn new(platform: impl Platform + 'static) -> Self {
        Self { files: Files::new(Box::new(platform)), stars_before: None }
    }

    /// The problems that have turned up since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.files.take_problems()
    }

    /// A seed below 2^53, which any JSON reader keeps whole.
    pub fn fresh_seed(&mut self) -> u64 {
        self.files.platform.random() % (1 << 53)
    }

    pub(crate) fn new_game_id(&mut self) -> GameId {
        GameId::new(self.files.platform.unix_ms(), self.files.platform.random())
    }

    pub(crate) fn locale(&self) -> String {
        self.files.platform.locale()
    }

    pub fn wall_time(&self) -> WallTime {
        let platform = &self.files.platform;
        WallTime { unix_ms: platform.unix_ms(), utc_offset_seconds: platform.utc_offset_seconds() }
    }

    pub(crate) fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, Problem> {
        let exported = self.files.platform.export(name, bytes);
        exported.map_err(|error| Problem::new(name, Fault::Unwritable(error.into())))
    }

    /// The exported files that end in `suffix`.
    pub(crate) fn exports(&mut self, suffix: &str) -> Vec<File> {
        let names = self.files.list(Folder::Exports, suffix);
        names.into_iter().map(|name| File::new(Folder::Exports, name)).collect()
    }

    pub(crate) fn read(&self, file: &File) -> Result<Vec<u8>, Problem> {
        let missing = || Fault::Unreadable(io::Error::from(ErrorKind::NotFound).into());
        let bytes = self.files.read(file).and_then(|bytes| bytes.ok_or_else(missing));
        bytes.map_err(|fault| self.problem(file, fault))
    }

    pub(crate) fn problem(&self, file: &File, fault: Fault) -> Problem {
        self.files.problem(file, fault)
    }

    pub(crate) fn locate(&self, file: &File) -> Option<String> {
        self.files.platform.locate(file.folder, &file.name)
    }

    /// One that can't be read may well be there.
    pub(crate) fn exists(&self, file: &File) -> bool {
        self.files.read(file) != Ok(None)
    }

    /// Reads a file and makes sense of it. What is wrong with it is reported.
    pub(crate) fn load<T>(
        &mut self,
        file: &File,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Option<T> {
        Some(self.files.load(file, decode)?.0)
    }

    /// See [`Files::update`].
    pub(crate) fn update(
        &mut self,
        file: &File,
        edit: impl Fn(Option<&[u8]>) -> Result<Option<Vec<u8>>, Fault> + 'static,
    ) {
        self.files.update(file, edit);
    }

    /// See [`Files::update_now`].
    pub(crate) fn update_now(
        &mut self,
        file: &File,
        edit: impl FnMut(Option<&[u8]>) -> Result<Option<Vec<u8>>, Fault>,
    ) -> Result<bool, Fault> {
        self.files.update_now(file, edit)
    }

    pub(crate) fn report(&mut self, file: &File, fault: Fault) {
        self.files.report(file, fault);
    }

    /// Tries every write that hasn't yet succeeded.
    pub(crate) fn flush(&mut self) {
        self.files.flush();
    }

    /// Whether everything that was written to `folder` has really been stored.
    pub(crate) fn is_written(&self, folder: Folder) -> bool {
        self.files.is_written(folder)
    }

    /// Whether a score or a result is in memory alone, and would go with the program.
    pub(crate) fn has_unwritten_scores(&self) -> bool {
        !self.is_written(Folder::Games) || !self.is_written(Folder::Progress)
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
