//! The one way to a stored file, and the one rule for changing it.
//!
//! **A copy of the game may replace or delete only the bytes that it last read or wrote, and
//! creating never replaces.** [`Files::swap`] holds that rule, and nothing else writes.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind};

use super::platform::{Folder, Platform};
use super::problem::{Cause, Fault, Problem};

/// How often to read and edit again a file that other copies keep changing.
const MOST_TRIES: usize = 100;

/// The name of a stored file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct File {
    pub(crate) folder: Folder,
    pub(crate) name: String,
}

/// A file, and what it held when this copy last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) file: File,
    /// A hash of its bytes. `None` means that there was no such file.
    content: Option<u64>,
}

/// Why a file was left as it was.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    /// It no longer holds what was seen.
    Changed,
    Failed(Cause),
}

/// Makes a file's new bytes from its present ones, or answers `None` to leave it alone.
type Edit = Box<dyn Fn(Option<&[u8]>) -> Result<Option<Vec<u8>>, Fault>>;

/// Changes to one file that couldn't be written yet.
#[derive(Default)]
struct Waiting {
    edits: Vec<Edit>,
    /// The files that it makes needless, which go once it is safely stored.
    replaces: Vec<Seen>,
}

pub(super) struct Files {
    pub(super) platform: Box<dyn Platform>,
    /// In this run, files are read and listed as if these changes had been made.
    waiting: BTreeMap<File, Waiting>,
    /// The folders whose latest write failed.
    failing: BTreeSet<Folder>,
    problems: Vec<Problem>,
    /// So that none is told twice.
    told: BTreeSet<String>,
}

impl File {
    pub(crate) fn new(folder: Folder, name: impl Into<String>) -> Self {
        Self { folder, name: name.into() }
    }
}

impl Folder {
    pub(crate) fn check_size(self, bytes: &[u8]) -> Result<(), Fault> {
        let limit = self.max_bytes();
        if bytes.len() > limit { Err(Fault::TooLarge { limit }) } else { Ok(()) }
    }
}

impl Seen {
    pub(crate) fn new(file: File, bytes: Option<&[u8]>) -> Self {
        Self { file, content: bytes.map(hash) }
    }

    pub(crate) fn absent(file: File) -> Self {
        Self::new(file, None)
    }

    pub(crate) fn existed(&self) -> bool {
        self.content.is_some()
    }
}

pub(super) fn hash(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

/// FNV-1a. The standard library's hash may change between releases, and this one must not.
pub(super) fn lasting_hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

impl Files {
    pub(super) fn new(platform: Box<dyn Platform>) -> Self {
        let (waiting, failing, problems, told) = Default::default();
        Self { platform, waiting, failing, problems, told }
    }

    /// Writes `new` over what was `seen`, or deletes it for `None`, if it is still there.
    pub(super) fn swap(&mut self, seen: &Seen, new: Option<&[u8]>) -> Result<Seen, Refusal> {
        let (File { folder, name }, wanted) = (&seen.file, Seen::new(seen.file.clone(), new));
        if new.is_some_and(|bytes| bytes.len() > folder.max_bytes()) {
            return Err(io::Error::from(ErrorKind::FileTooLarge).into());
        }
        let _only_this_copy = self.platform.lock(*folder)?;
        let present = self.platform.read(*folder, name, folder.max_bytes())?;
        match (Seen::new(seen.file.clone(), present.as_deref()), new) {
            (present, _) if present == wanted => {}
            (present, _) if present != *seen => return Err(Refusal::Changed),
            (_, Some(bytes)) => self.platform.write(*folder, name, bytes)?,
            (_, None) => self.platform.remove(*folder, name)?,
        }
        Ok(wanted)
    }

    /// Changes a file by reading it, editing it and [swapping](Self::swap) it, as often as it
    /// takes. So two copies' edits both hold. One that can't be written waits to be tried again.
    pub(super) fn update(
        &mut self,
        file: &File,
        edit: impl Fn(Option<&[u8]>) -> Result<Option<Vec<u8>>, Fault> + 'static,
    ) {
        self.waiting.entry(file.clone()).or_default().edits.push(Box::new(edit));
        self.flush();
    }

    /// Adds a file whose name no other has, and then deletes the one that it `replaces`.
    pub(super) fn add(&mut self, file: File, bytes: Vec<u8>, replaces: Option<Seen>) -> Seen {
        let seen = Seen::new(file.clone(), Some(&bytes));
        let replaces = replaces.filter(|old| *old != seen).map_or_else(Vec::new, |old| {
            // One that was never written needn't be now, but what it was to replace is still there.
            self.waiting.remove(&old.file).map_or_else(|| vec![old], |old| old.replaces)
        });
        self.waiting.entry(file.clone()).or_default().replaces.extend(replaces);
        self.update(&file, move |present| Ok(present.is_none().then(|| bytes.clone())));
        seen
    }

    pub(super) fn delete(&mut self, seen: &Seen) -> Result<(), Refusal> {
        let stored = self.waiting.get(&seen.file).map(|waiting| waiting.replaces.clone());
        for seen in stored.unwrap_or_else(|| vec![seen.clone()]) {
            self.swap(&seen, None)?;
        }
        self.waiting.remove(&seen.file);
        Ok(())
    }

    /// Tries every change that hasn't yet been written.
    pub(super) fn flush(&mut self) {
        for (file, waiting) in std::mem::take(&mut self.waiting) {
            match self.write_out(&file, &waiting.edits) {
                Ok(()) => {
                    self.failing.remove(&file.folder);
                    // One that outstays its use does no harm.
                    waiting.replaces.iter().for_each(|old| _ = self.swap(old, None));
                }
                Err(cause) => {
                    // A full disk is one piece of news for each kind of file, not for each game.
                    if self.failing.insert(file.folder) {
                        self.problems.push(self.problem(&file, Fault::Unwritable(cause)));
                    }
                    self.waiting.insert(file, waiting);
                }
            }
        }
    }

    fn write_out(&mut self, file: &File, edits: &[Edit]) -> Result<(), Cause> {
        let mut faults = Vec::new();
        let written = self.swap_edited(file, |present| apply(edits, file, present, &mut faults));
        faults.into_iter().for_each(|fault| self.report(file, fault));
        written.map(drop)
    }

    /// As [`Files::update`], but nothing waits: it says whether the file changed, or why it
    /// couldn't.
    pub(super) fn update_now(
        &mut self,
        file: &File,
        mut edit: impl FnMut(Option<&[u8]>) -> Result<Option<Vec<u8>>, Fault>,
    ) -> Result<bool, Fault> {
        let mut fault = None;
        let written = self.swap_edited(file, |present| {
            let fits = file.folder.check_size(present.as_deref().unwrap_or_default());
            let edited = fits.and_then(|()| edit(present.as_deref()));
            edited.map_err(|found| fault = Some(found)).ok().flatten().or(present)
        });
        fault.map_or(written.map_err(Fault::Unwritable), Err)
    }

    /// Reads, edits and swaps until no other copy comes between. Says whether the file changed.
    fn swap_edited(
        &mut self,
        file: &File,
        mut edit: impl FnMut(Option<Vec<u8>>) -> Option<Vec<u8>>,
    ) -> Result<bool, Cause> {
        for _ in 0..MOST_TRIES {
            let present = self.platform.read(file.folder, &file.name, file.folder.max_bytes())?;
            let seen = Seen::new(file.clone(), present.as_deref());
            let edited = edit(present);
            if seen == Seen::new(file.clone(), edited.as_deref()) {
                return Ok(false);
            }
            match self.swap(&seen, edited.as_deref()) {
                Ok(_) => return Ok(true),
                Err(Refusal::Changed) => {}
                Err(Refusal::Failed(cause)) => return Err(cause),
            }
        }
        Err(Cause::busy())
    }

    /// Whether every change to `folder` has really been stored.
    pub(super) fn is_written(&self, folder: Folder) -> bool {
        self.waiting.keys().all(|file| file.folder != folder)
    }

    /// Reads a file and makes sense of it. What is wrong with it is reported.
    pub(super) fn load<T>(
        &mut self,
        file: &File,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Option<(T, Seen)> {
        let decoded = self.read(file).and_then(|bytes| {
            let Some(bytes) = bytes else { return Ok(None) };
            Ok(Some((decode(&bytes)?, Seen::new(file.clone(), Some(&bytes)))))
        });
        decoded.map_err(|fault| self.report(file, fault)).ok()?
    }

    pub(super) fn read(&self, file: &File) -> Result<Option<Vec<u8>>, Fault> {
        let edits = self.waiting.get(file).map(|waiting| &waiting.edits);
        let stored = match self.platform.read(file.folder, &file.name, file.folder.max_bytes()) {
            Ok(stored) => stored,
            // That has been told already, as the reason why it can't be written.
            Err(_) if edits.is_some() => None,
            Err(error) => return Err(Fault::Unreadable(error.into())),
        };
        file.folder.check_size(stored.as_deref().unwrap_or_default())?;
        Ok(apply(edits.map_or(&[], Vec::as_slice), file, stored, &mut Vec::new()))
    }

    /// The names in `folder` that end in `suffix`, sorted.
    pub(super) fn list(&mut self, folder: Folder, suffix: &str) -> Vec<String> {
        let stored = self.platform.list(folder).unwrap_or_else(|error| {
            self.report(&File::new(folder, ""), Fault::Unreadable(error.into()));
            Vec::new()
        });
        let mut names: BTreeSet<String> = stored.into_iter().collect();
        for (file, Waiting { replaces, .. }) in &self.waiting {
            names.extend((file.folder == folder).then(|| file.name.clone()));
            for old in replaces.iter().filter(|old| old.file.folder == folder) {
                names.remove(&old.file.name);
            }
        }
        names.into_iter().filter(|name| name.ends_with(suffix)).collect()
    }

    pub(super) fn problem(&self, file: &File, fault: Fault) -> Problem {
        Problem::stored(file.folder, self.platform.locate(file.folder, &file.name), fault)
    }

    pub(super) fn report(&mut self, file: &File, fault: Fault) {
        let problem = self.problem(file, fault);
        if self.told.insert(problem.to_string()) {
            self.problems.push(problem);
        }
    }

    pub(super) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }
}

fn apply(
    edits: &[Edit],
    file: &File,
    stored: Option<Vec<u8>>,
    faults: &mut Vec<Fault>,
) -> Option<Vec<u8>> {
    edits.iter().fold(stored, |bytes, edit| {
        let edited = file
            .folder
            .check_size(bytes.as_deref().unwrap_or_default())
            .and_then(|()| edit(bytes.as_deref()));
        edited.map_err(|fault| faults.push(fault)).ok().flatten().or(bytes)
    })
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}
