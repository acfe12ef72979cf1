//! The player's own levels: imported, or made in the editor.

use tanchi_levels::{Level, MAX_BYTES};

use super::{Fault, Store};
use crate::platform::Folder;

const SUFFIX: &str = ".level";

/// A level in the player's folder.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    /// What `--level` calls it: its file's name, less the ending.
    pub id: String,
    pub level: Level,
}

/// A file name for a level. Only letters and digits of its name get in, so it can't be a path.
pub(crate) fn level_file_name(level: &Level, copy: usize) -> String {
    let words =
        level.layout.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    // Windows keeps some short names, such as "con" and "com1", for its devices.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device {
        stem.push_str("level");
    }
    if copy > 1 { format!("{stem}-{copy}{SUFFIX}") } else { format!("{stem}{SUFFIX}") }
}

impl Store {
    pub fn own_levels(&mut self) -> Vec<OwnLevel> {
        let files = self.list(Folder::Levels, SUFFIX);
        let load = |file: &String| {
            let parse = |bytes: &[u8]| Level::parse(file, bytes).map_err(Fault::Level);
            let level = self.load(Folder::Levels, file, MAX_BYTES, parse).ok()??;
            Some(OwnLevel { id: file.strip_suffix(SUFFIX)?.to_owned(), level })
        };
        files.iter().filter_map(load).collect()
    }

    /// Stores a level under a name that no different one has, and returns its id.
    pub fn add_level(&mut self, level: &Level) -> String {
        let text = level.to_text().into_bytes();
        let taken = self.list(Folder::Levels, SUFFIX);
        let mut is_usable = |file: &String| {
            !taken.contains(file)
                || self
                    .read(Folder::Levels, file, MAX_BYTES)
                    .is_ok_and(|old| old.as_ref() == Some(&text))
        };
        let file =
            (1..).map(|copy| level_file_name(level, copy)).find(&mut is_usable).unwrap_or_default();
        self.write(Folder::Levels, &file, text);
        file.trim_end_matches(SUFFIX).to_owned()
    }

    pub(crate) fn replace_level(&mut self, id: &str, level: &Level) {
        self.write(Folder::Levels, &format!("{id}{SUFFIX}"), level.to_text().into_bytes());
    }

    /// Whether every level that was added has really been stored.
    pub fn are_levels_written(&self) -> bool {
        self.is_written(Folder::Levels)
    }
}
