//! The player's own levels: imported, or made in the editor.

use tanchi_levels::{BuiltIn, Level};

use super::files::{File, Refusal, Seen, hash};
use super::platform::Folder;
use super::{Cause, Fault, Problem, Store};

pub(super) const SUFFIX: &str = ".level";
/// In bytes, which is what disks count. It leaves room for a number and the ending.
const LONGEST_STEM: usize = 96;
/// Levels of one name are numbered up to this. More would make each new one slower to add.
const MOST_NUMBERED: usize = 9;

/// A level in the player's folder.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    /// What `--level` calls it: its file's name, less the ending.
    pub id: String,
    pub level: Level,
    pub(crate) seen: Seen,
}

/// Only letters and digits of a level's name get into its file's, so that can't be a path.
fn stem(level: &Level) -> String {
    let words =
        level.layout.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    stem.truncate(stem.floor_char_boundary(LONGEST_STEM));
    if stem.is_empty() || is_device(&stem) {
        stem.push_str("level");
    }
    stem
}

/// Windows keeps some short names, such as "con" and "com1", for its devices.
pub(super) fn is_device(stem: &str) -> bool {
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric))
}

/// The files that a level could have, best first. `--level` would never find one that has a
/// reserved id.
fn files_for(level: &Level, bytes: &[u8]) -> impl Iterator<Item = File> + use<> {
    let (stem, hash) = (stem(level), hash(bytes) as u32);
    let numbers = (2..=MOST_NUMBERED).map(|number| format!("-{number}"));
    let hashes = (0..).map(move |next| format!("-{:08x}", hash.wrapping_add(next)));
    let ids = [String::new()].into_iter().chain(numbers).chain(hashes);
    ids.map(move |ending| format!("{stem}{ending}"))
        .filter(|id| !BuiltIn::is_reserved(id))
        .map(|id| File::new(Folder::Levels, id + SUFFIX))
}

fn id_of(file: &File) -> String {
    file.name.strip_suffix(SUFFIX).unwrap_or(&file.name).to_owned()
}

pub(crate) fn level_file_name(level: &Level) -> String {
    stem(level) + SUFFIX
}

impl Store {
    pub fn own_levels(&mut self) -> Vec<OwnLevel> {
        let (names, locale) = (self.files.list(Folder::Levels, SUFFIX), self.locale());
        let load = |name: String| {
            let file = File::new(Folder::Levels, name);
            let parse =
                |bytes: &[u8]| Level::parse_in(&locale, &file.name, bytes).map_err(Fault::Level);
            let (level, seen) = self.files.load(&file, parse)?;
            Some(OwnLevel { id: id_of(&file), level, seen })
        };
        names.into_iter().filter_map(load).collect()
    }

    /// Stores a level, unless the very same one is there already, and returns its id.
    pub fn add_level(&mut self, level: &Level) -> Result<String, Problem> {
        let added = self.create_level(level, true);
        added.map(|seen| id_of(&seen.file)).map_err(|cause| self.level_problem(cause))
    }

    /// Stores a level under a name that no file has. With `may_share`, a file that already holds
    /// the very same will do.
    pub(crate) fn create_level(&mut self, level: &Level, may_share: bool) -> Result<Seen, Cause> {
        let bytes = level.to_text().into_bytes();
        for file in files_for(level, &bytes) {
            if may_share || !self.exists(&file) {
                match self.files.swap(&Seen::absent(file), Some(&bytes)) {
                    Ok(seen) => return Ok(seen),
                    Err(Refusal::Changed) => {}
                    Err(Refusal::Failed(cause)) => return Err(cause),
                }
            }
        }
        Err(Cause::busy())
    }

    /// Writes a level over what was `seen`, or in its place if that has been deleted.
    pub(crate) fn replace_level(&mut self, seen: &Seen, level: &Level) -> Result<Seen, Refusal> {
        let seen =
            if self.exists(&seen.file) { seen.clone() } else { Seen::absent(seen.file.clone()) };
        self.files.swap(&seen, Some(level.to_text().as_bytes()))
    }

    pub(crate) fn delete_level(&mut self, seen: &Seen) -> Result<(), Refusal> {
        self.files.delete(seen)
    }

    pub(crate) fn level_problem(&self, cause: Cause) -> Problem {
        self.files.problem(&File::new(Folder::Levels, ""), Fault::Unwritable(cause))
    }

    /// Where an own level's file is.
    pub fn path_of(&self, own: &OwnLevel) -> Option<String> {
        self.locate(&own.seen.file)
    }
}
