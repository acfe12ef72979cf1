//! Reading files within limits, and writing them whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tanchi_app::{Fault, Problem, Replay};
use tanchi_levels::Level;
use tempfile::NamedTempFile;

use crate::usage::system_locale;

/// How the name of a file starts until it is whole.
const ASIDE: &str = ".tmp-tanchi-";

/// Windows' `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`.
const IN_USE: [i32; 2] = [5, 32];
const READER_PATIENCE: Duration = Duration::from_secs(1);
const READER_POLL: Duration = Duration::from_millis(10);

/// Reads no more than one byte past `limit`, so a huge or endless file is refused quickly.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes aside, syncs, then renames, so a crash or a full disk leaves the old file as it was.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, the file that it points to is the one to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(path) {
        // A pipe or a device is written to, never replaced.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        old => old.ok().map(|old| old.permissions()),
    };
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    replace(&target, write_aside(folder, bytes, permissions)?)?;
    // This makes the rename last through a power cut. Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows won't replace a file that is open, if only to a virus scanner or to another copy of the
/// game that is reading it. Those let go in a moment.
fn replace(target: &Path, mut aside: NamedTempFile) -> io::Result<()> {
    let deadline = Instant::now() + READER_PATIENCE;
    while let Err(refusal) = aside.persist(target) {
        let is_in_use = cfg!(windows) && IN_USE.map(Some).contains(&refusal.error.raw_os_error());
        if !is_in_use || Instant::now() >= deadline {
            return Err(refusal.error);
        }
        aside = refusal.file;
        thread::sleep(READER_POLL);
    }
    Ok(())
}

/// Writes to the first of `paths`, all in `folder`, that isn't taken.
pub(crate) fn create_whole(
    folder: &Path,
    paths: impl Iterator<Item = PathBuf>,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    let mut aside = write_aside(folder, bytes, None)?;
    for path in paths {
        match aside.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => {
                aside = refusal.file
            }
            Err(refusal) => return Err(refusal.error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn write_aside(
    folder: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    if let Some(permissions) = permissions {
        builder.permissions(permissions);
    }
    let mut aside = builder.prefix(ASIDE).tempfile_in(folder)?;
    aside.as_file_mut().write_all(bytes)?;
    aside.as_file().sync_all()?;
    Ok(aside)
}

/// Removes what killed copies left half written. The folder must be locked. In one that is wholly
/// the game's, any temporary file is ours.
pub(crate) fn sweep(folder: &Path, is_wholly_ours: bool) {
    let is_plain_temporary = |name: &str| {
        name.strip_prefix(".tmp")
            .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_alphanumeric()))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(ASIDE) || (is_wholly_ours && is_plain_temporary(&name)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn problem(path: &Path, fault: Fault) -> Problem {
    Problem::new(&path.to_string_lossy(), fault)
}

/// Reads a file that the player named, up to the size of the largest kind.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    read_at_most(path, Replay::MAX_BYTES)
        .map_err(|error| problem(path, Fault::Unreadable(error.into())))
}

/// Reads a replay, and checks it.
pub fn read_replay(path: &Path) -> Result<Replay, Problem> {
    Replay::decode(&read_file(path)?).map_err(|fault| problem(path, fault))
}

/// Reads a level in any of the three formats.
pub fn read_level(path: &Path) -> Result<Level, Problem> {
    let bytes = read_at_most(path, tanchi_levels::MAX_BYTES)
        .map_err(|error| Fault::Unreadable(error.into()));
    let (locale, name) = (system_locale(), path.to_string_lossy());
    let level =
        bytes.and_then(|bytes| Level::parse_in(&locale, &name, &bytes).map_err(Fault::Level));
    level.map_err(|fault| problem(path, fault))
}

/// Writes a file that the player named.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_whole(path, bytes).map_err(|error| problem(path, Fault::Unwritable(error.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_although_someone_is_reading_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        thread::spawn(move || {
            thread::sleep(READER_PATIENCE / 10);
            drop(reader);
        });
        write_whole(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
