//! The player's folders on a native system.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

use directories::{ProjectDirs, UserDirs};
use jiff::{Timestamp, Zoned};
use tanchi_app::{Folder, Platform};

use crate::files::{read_at_most, write_whole};
use crate::usage::system_locale;

/// The platform's usual config and data folders, or `TANCHI_HOME` for both. Nothing is created
/// until there is something to store.
#[derive(Clone, Debug)]
pub struct Disk {
    /// `None` on a system with no home folder.
    places: Option<Places>,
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
        Self { places }
    }

    /// Everything in one folder.
    fn in_folder(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.into());
        Self {
            places: Some(Places { config: home.clone(), data: home, exports_to_downloads: false }),
        }
    }

    fn places(&self) -> io::Result<&Places> {
        self.places.as_ref().ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn folder(&self, folder: Folder) -> io::Result<PathBuf> {
        let places = self.places()?;
        Ok(if folder == Folder::Config {
            places.config.clone()
        } else {
            places.data.join(folder.id())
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
        if_present(self.folder(folder).and_then(|folder| read_at_most(&folder.join(name), limit)))
    }

    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        let folder = self.folder(folder)?;
        fs::create_dir_all(&folder)?;
        write_whole(&folder.join(name), bytes)
    }

    fn remove(&mut self, folder: Folder, name: &str) -> io::Result<()> {
        if_present(self.folder(folder).and_then(|folder| fs::remove_file(folder.join(name))))
            .map(drop)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        let entries = if_present(self.folder(folder).and_then(fs::read_dir))?.into_iter().flatten();
        Ok(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect())
    }

    fn locate(&self, folder: Folder, name: &str) -> String {
        self.folder(folder).unwrap_or_default().join(name).to_string_lossy().into_owned()
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let places = self.places()?;
        let downloads = UserDirs::new().and_then(|dirs| dirs.download_dir().map(PathBuf::from));
        let folder = downloads
            .filter(|_| places.exports_to_downloads)
            .unwrap_or_else(|| places.data.join("exports"));
        fs::create_dir_all(&folder)?;
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let copies = (2..u16::MAX).map(|copy| folder.join(format!("{stem}-{copy}.{ending}")));
        let mut paths = std::iter::once(folder.join(name)).chain(copies);
        let path = paths.find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists)?;
        write_whole(&path, bytes)?;
        Ok(path.to_string_lossy().into_owned())
    }

    fn locale(&self) -> String {
        system_locale()
    }

    fn unix_ms(&self) -> i64 {
        Timestamp::now().as_millisecond()
    }

    fn utc_offset_seconds(&self) -> i32 {
        Zoned::now().offset().seconds()
    }

    fn random(&mut self) -> u64 {
        // The standard library seeds each of these from the system's source of randomness.
        RandomState::new().hash_one(0)
    }
}
