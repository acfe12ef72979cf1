//! The player's folders on a native system.

use std::fs::{File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use chrono::{DateTime, Local};
use directories::{ProjectDirs, UserDirs};
use tanchi_app::{Folder, Lock, Platform};

use crate::files::{create_whole, read_at_most, sweep, write_whole};
use crate::usage::system_locale;

/// A copy holds a lock for one write. One that holds it this long has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(1);

/// The platform's usual config and data folders, or `TANCHI_HOME` for both. Nothing is created
/// until there is something to store.
#[derive(Clone, Debug)]
pub struct Disk {
    /// `None` on a system with no home folder.
    places: Option<Places>,
    /// The file that [`Folder::Named`] stands for.
    named: PathBuf,
    /// The folders that have been cleared of half-written files in this run.
    swept: Vec<Folder>,
}

#[derive(Clone, Debug)]
struct Places {
    config: PathBuf,
    data: PathBuf,
    /// Exports go to the Downloads folder, unless everything is to stay in one place.
    exports_to_downloads: bool,
}

impl Disk {
    /// The folders that the environment names.
    pub fn locate() -> Self {
        if let Some(home) = env::var_os("TANCHI_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(Path::new(&home));
        }
        let places = ProjectDirs::from("", "", "tanchi").map(|dirs| Places {
            config: dirs.config_dir().into(),
            data: dirs.data_dir().into(),
            exports_to_downloads: true,
        });
        Self::new(places)
    }

    /// The same folders, and a file that the player has named.
    pub fn with_named(self, path: &Path) -> Self {
        Self { named: path.into(), ..self }
    }

    /// The folder for what bots write to standard error.
    pub fn bot_logs(&self) -> io::Result<PathBuf> {
        Ok(self.places()?.data.join("bots"))
    }

    fn new(places: Option<Places>) -> Self {
        Self { places, named: PathBuf::new(), swept: Vec::new() }
    }

    /// Everything in one folder.
    fn in_folder(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.into());
        Self::new(Some(Places { config: home.clone(), data: home, exports_to_downloads: false }))
    }

    fn places(&self) -> io::Result<&Places> {
        self.places.as_ref().ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn folder(&self, folder: Folder) -> io::Result<PathBuf> {
        let places = self.places()?;
        let downloads = || Some(UserDirs::new()?.download_dir()?.to_owned());
        Ok(match folder {
            Folder::Config => places.config.clone(),
            Folder::Exports
                if places.exports_to_downloads
                    && let Some(path) = downloads() =>
            {
                path
            }
            _ => places.data.join(folder.id()),
        })
    }

    fn path(&self, folder: Folder, name: &str) -> io::Result<PathBuf> {
        Ok(if folder == Folder::Named {
            self.named.clone()
        } else {
            self.folder(folder)?.join(name)
        })
    }
}

/// Turns the error for something that isn't there into `None`.
fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl Platform for Disk {
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        if_present(self.path(folder, name).and_then(|path| read_at_most(&path, limit)))
    }

    fn lock(&mut self, folder: Folder) -> io::Result<Lock> {
        // The other writer of a named file is a text editor, which heeds no lock.
        if folder == Folder::Named {
            return Ok(None);
        }
        let path = self.folder(folder)?;
        fs::create_dir_all(&path)?;
        let lock =
            File::options().create(true).write(true).truncate(false).open(path.join(".lock"))?;
        // Counting the sleeps would wait far longer on Windows, where each can take 16 ms.
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match lock.try_lock() {
                Ok(()) => {
                    if !self.swept.contains(&folder) {
                        self.swept.push(folder);
                        sweep(&path, folder != Folder::Config);
                    }
                    return Ok(Some(lock));
                }
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(LOCK_POLL);
                }
                Err(TryLockError::WouldBlock) => return Err(ErrorKind::ResourceBusy.into()),
                // Some network disks have no locks, and the game must still save on them.
                Err(TryLockError::Error(_)) => return Ok(None),
            }
        }
    }

    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.path(folder, name)?, bytes)
    }

    fn remove(&mut self, folder: Folder, name: &str) -> io::Result<()> {
        if_present(self.path(folder, name).and_then(fs::remove_file)).map(drop)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        let entries = if_present(self.folder(folder).and_then(fs::read_dir))?.into_iter().flatten();
        Ok(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect())
    }

    fn locate(&self, folder: Folder, name: &str) -> Option<String> {
        Some(self.path(folder, name).ok()?.to_string_lossy().into_owned())
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let folder = self.folder(Folder::Exports)?;
        fs::create_dir_all(&folder)?;
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let copies = (2..u16::MAX).map(|copy| folder.join(format!("{stem}-{copy}.{ending}")));
        let path = create_whole(&folder, std::iter::once(folder.join(name)).chain(copies), bytes)?;
        Ok(path.to_string_lossy().into_owned())
    }

    fn locale(&self) -> String {
        system_locale()
    }

    fn unix_ms(&self) -> i64 {
        let since = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        i64::try_from(since.as_millis()).unwrap_or(i64::MAX)
    }

    fn utc_offset_seconds(&self) -> i32 {
        let now = DateTime::from_timestamp_millis(self.unix_ms()).unwrap_or_default();
        now.with_timezone(&Local).offset().local_minus_utc()
    }

    fn random(&mut self) -> u64 {
        // The standard library seeds each of these from the system's source of randomness.
        RandomState::new().hash_one(0)
    }
}
