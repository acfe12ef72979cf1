//! The backup file, as docs/files.md describes it: the text of many stored files in one.

use serde::{Deserialize, Serialize};

use super::files::{File, lasting_hash};
use super::levels::is_device;
use super::platform::Folder;
use super::{Fault, from_json, to_json};

const VERSION: u32 = 1;
const FIRST_KEY: &str = r#""tanchi_backup""#;
/// Enough to hold that key, however an editor has indented and encoded it.
const OPENING_BYTES: usize = 128;
const MOST_FILES: usize = 50_000;
/// In bytes, which is what disks count.
const LONGEST_NAME: usize = 200;

/// The folders that a backup holds.
const FOLDERS: [Folder; 5] =
    [Folder::Progress, Folder::Config, Folder::Levels, Folder::Saves, Folder::Games];

/// A stored file's name and content.
pub(crate) struct Packed {
    pub(crate) file: File,
    pub(crate) text: String,
}

#[derive(Serialize, Deserialize)]
struct StoredArchive {
    tanchi_backup: bool,
    version: u32,
    files: Vec<StoredFile>,
    check: String,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    folder: String,
    name: String,
    text: String,
}

/// Whether a file begins as a backup does, however damaged the rest is.
pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    let opening = tanchi_levels::decode(&bytes[..bytes.len().min(OPENING_BYTES)], "");
    let inside = opening.trim_start().strip_prefix('{');
    inside.is_some_and(|inside| inside.trim_start().starts_with(FIRST_KEY))
}

pub(crate) fn pack<'a>(files: impl Iterator<Item = &'a Packed>) -> Result<Vec<u8>, Fault> {
    let stored = |Packed { file, text }: &Packed| StoredFile {
        folder: file.folder.id().into(),
        name: portable(&file.name),
        text: text.clone(),
    };
    let files: Vec<StoredFile> = files.map(stored).collect();
    check_count(&files)?;
    let check = check_of(&files);
    let bytes = to_json(&StoredArchive { tanchi_backup: true, version: VERSION, files, check });
    Folder::Exports.check_size(&bytes).map(|()| bytes)
}

/// Every name that comes out stays inside its folder, on any system.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<Packed>, Fault> {
    Folder::Exports.check_size(bytes)?;
    let text = tanchi_levels::decode(bytes, "");
    let archive: StoredArchive =
        from_json(text.as_bytes(), VERSION).map_err(|fault| match fault {
            Fault::Newer if is_archive(bytes) => Fault::Newer,
            _ if is_archive(bytes) => Fault::Damaged,
            _ => Fault::NotABackup,
        })?;
    check_count(&archive.files)?;
    let packed = |StoredFile { folder, name, text }| {
        let folder = FOLDERS.into_iter().find(|known| known.id() == folder)?;
        (portable(&name) == name).then(|| Packed { file: File::new(folder, name), text })
    };
    if archive.check != check_of(&archive.files) {
        return Err(Fault::Damaged);
    }
    archive.files.into_iter().map(packed).collect::<Option<_>>().ok_or(Fault::Damaged)
}

fn check_count(files: &[StoredFile]) -> Result<(), Fault> {
    if files.len() > MOST_FILES { Err(Fault::TooManyFiles { limit: MOST_FILES }) } else { Ok(()) }
}

/// A replay proves itself, but a changed digit in a level or a result would pass unnoticed.
fn check_of(files: &[StoredFile]) -> String {
    let parts = files.iter().flat_map(|file| [&file.folder, &file.name, &file.text]);
    format!("{:016x}", lasting_hash(parts.flat_map(|part| part.bytes().chain([0]))))
}

/// The nearest name that is no path, no hidden file and no device of Windows. It keeps its ending.
fn portable(name: &str) -> String {
    let is_plain = |c: char| !c.is_control() && !r#"/\:*?"<>|"#.contains(c);
    let name: String = name.chars().map(|c| if is_plain(c) { c } else { '-' }).collect();
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    if stem.is_empty() || is_device(&stem) {
        let first = name.chars().next().map_or(0, char::len_utf8);
        format!("_{}", &name[first..])
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_name_that_could_leave_its_folder_is_changed() {
        for name in ["../x.level", r"..\x", "/etc/x", "C:x", "..", ".lock", "", "NUL.level", "a\0"]
        {
            assert_ne!(portable(name), name);
        }
        for name in ["我的 迷宫 (2).level", "0000000000001-ab~0000000000001-cd.ef-seed.tanchi"]
        {
            assert_eq!(portable(name), name);
        }
    }

    proptest! {
        /// Otherwise a backup could be written that is then refused.
        #[test]
        fn a_portable_name_stays_as_it_is(name in r"(con|\.| |/|a|蛇){0,150}") {
            prop_assert_eq!(portable(&portable(&name)), portable(&name));
        }
    }
}
