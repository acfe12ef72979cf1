//! The player's own levels: imported, or made in the editor.

use tanchi_levels::{Level, MAX_BYTES};

use super::platform::Folder;
use super::{Fault, Store};

const SUFFIX: &str = ".level";

/// A level in the player's folder.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    /// What `--level` calls it: its file's name, less the ending.
    pub id: String,
    pub level: Level,
}

/// Only letters and digits of a level's name get into its file's, so that can't be a path.
fn stem(level: &Level) -> String {
    let words =
        level.layout.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    // Windows keeps some short names, such as "con" and "com1", for its devices.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device {
        stem.push_str("level");
    }
    stem
}

/// The ids that a level could have, best first.
fn ids(level: &Level) -> impl Iterator<Item = String> + use<> {
    let stem = stem(level);
    (1..).map(move |copy| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") })
}

pub(crate) fn level_file_name(level: &Level) -> String {
    stem(level) + SUFFIX
}

impl Store {
    pub fn own_levels(&mut self) -> Vec<OwnLevel> {
        let files = self.list(Folder::Levels, SUFFIX);
        let locale = self.locale();
        let load = |file: &String| {
            let parse = |bytes: &[u8]| Level::parse_in(&locale, file, bytes).map_err(Fault::Level);
            let level = self.load(Folder::Levels, file, MAX_BYTES, parse).ok()??;
            Some(OwnLevel { id: file.strip_suffix(SUFFIX)?.to_owned(), level })
        };
        files.iter().filter_map(load).collect()
    }

    /// Stores a level, unless the very same one is there already, and returns its id.
    pub fn add_level(&mut self, level: &Level) -> String {
        let text = Some(level.to_text().into_bytes());
        let unused = self.unused_level_id(level);
        let mut taken = ids(level).take_while(|id| *id != unused);
        let is_same = |id: &String| {
            self.read(Folder::Levels, &format!("{id}{SUFFIX}"), MAX_BYTES)
                .is_ok_and(|old| old == text)
        };
        taken.find(is_same).unwrap_or_else(|| {
            self.replace_level(&unused, level);
            unused.clone()
        })
    }

    pub(crate) fn unused_level_id(&mut self, level: &Level) -> String {
        // Some disks don't tell upper case from lower.
        let taken: Vec<String> =
            self.list(Folder::Levels, "").iter().map(|file| file.to_lowercase()).collect();
        ids(level).find(|id| !taken.contains(&format!("{id}{SUFFIX}"))).unwrap_or_default()
    }

    pub(crate) fn level_path(&self, id: &str) -> String {
        self.platform.locate(Folder::Levels, &format!("{id}{SUFFIX}"))
    }

    pub(crate) fn remove_level(&mut self, id: &str) {
        self.remove(Folder::Levels, &format!("{id}{SUFFIX}"));
    }

    pub(crate) fn replace_level(&mut self, id: &str, level: &Level) {
        self.write(Folder::Levels, &format!("{id}{SUFFIX}"), level.to_text().into_bytes());
    }

    /// Whether every level that was added has really been stored.
    pub fn are_levels_written(&self) -> bool {
        self.is_written(Folder::Levels)
    }
}
