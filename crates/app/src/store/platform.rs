//! What the app needs from the machine: named files, the date and random seeds.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// A kind of stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    Config,
    Games,
    Saves,
    Progress,
    Levels,
}

impl Folder {
    pub fn id(self) -> &'static str {
        match self {
            Self::Config => "config",
            Self::Games => "games",
            Self::Saves => "saves",
            Self::Progress => "progress",
            Self::Levels => "levels",
        }
    }
}

/// A disk, a browser's storage, or memory in a test. Names never hold a path separator.
pub trait Platform {
    /// The file's content, or `None` if there is no such file. Reading may stop once it has more
    /// than `limit` bytes.
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Stores all of `bytes`, or leaves the file as it was.
    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removing a file that isn't there succeeds.
    fn remove(&mut self, folder: Folder, name: &str) -> io::Result<()>;

    fn list(&self, folder: Folder) -> io::Result<Vec<String>>;

    /// Where a file is, in words that a person could find it by.
    fn locate(&self, folder: Folder, name: &str) -> String;

    /// Hands the player a copy of a file to keep or send, and says where it went.
    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String>;

    /// The system's locale, such as `zh-CN`, which hints at how its editors encode text.
    fn locale(&self) -> String;

    fn unix_ms(&self) -> i64;

    /// How far the player's clocks are ahead of UTC now.
    fn utc_offset_seconds(&self) -> i32;

    /// Any 64 bits that can't be foreseen.
    fn random(&mut self) -> u64;
}

/// A moment by the calendar, and how the player's clocks stood to UTC then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallTime {
    pub unix_ms: i64,
    pub utc_offset_seconds: i32,
}

impl WallTime {
    /// The player's local date.
    pub fn date(self) -> Date {
        let moment = Timestamp::from_millisecond(self.unix_ms).unwrap_or_default();
        Offset::from_seconds(self.utc_offset_seconds)
            .unwrap_or(Offset::UTC)
            .to_datetime(moment)
            .date()
    }
}

/// A platform that keeps nothing beyond the run, for commands that mustn't touch the player's
/// files, and for tests. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Memory(pub Rc<RefCell<MemoryState>>);

/// What a [`Memory`] holds.
#[derive(Debug, Default)]
pub struct MemoryState {
    pub files: BTreeMap<(Folder, String), Vec<u8>>,
    pub exported: BTreeMap<String, Vec<u8>>,
    pub locale: String,
    pub wall_time: WallTime,
    /// What [`Platform::random`] gave last. It counts up from here.
    pub random: u64,
    /// While this is set, every change fails with it.
    pub fault: Option<io::ErrorKind>,
}

impl Memory {
    fn change(&self, change: impl FnOnce(&mut MemoryState)) -> io::Result<()> {
        let mut state = self.0.borrow_mut();
        state.fault.map_or(Ok(()), |kind| Err(io::Error::from(kind)))?;
        change(&mut state);
        Ok(())
    }
}

impl Platform for Memory {
    fn read(&self, folder: Folder, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().files.get(&(folder, name.to_owned())).cloned())
    }

    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|state| drop(state.files.insert((folder, name.to_owned()), bytes.to_vec())))
    }

    fn remove(&mut self, folder: Folder, name: &str) -> io::Result<()> {
        self.change(|state| drop(state.files.remove(&(folder, name.to_owned()))))
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        let state = self.0.borrow();
        Ok(state.files.keys().filter(|key| key.0 == folder).map(|key| key.1.clone()).collect())
    }

    fn locate(&self, folder: Folder, name: &str) -> String {
        format!("{}/{name}", folder.id())
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        self.change(|state| drop(state.exported.insert(name.to_owned(), bytes.to_vec())))?;
        Ok(name.to_owned())
    }

    fn locale(&self) -> String {
        self.0.borrow().locale.clone()
    }

    fn unix_ms(&self) -> i64 {
        self.0.borrow().wall_time.unix_ms
    }

    fn utc_offset_seconds(&self) -> i32 {
        self.0.borrow().wall_time.utc_offset_seconds
    }

    fn random(&mut self) -> u64 {
        let mut state = self.0.borrow_mut();
        state.random = state.random.wrapping_add(1);
        state.random
    }
}
