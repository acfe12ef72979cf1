//! A bot's standard error, which goes to a file and never to the screen.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use tanchi_app::{Language, printable};
use tanchi_host::Disk;

use super::{CHUNK, text_of};

/// A file this long is set aside for a new one, so that a flood can't fill the disk.
const MOST_BYTES: usize = 8 << 20;

/// One bot's file, which all its processes share. It replaces the last run's at the first write.
pub(crate) struct Log {
    name: String,
    file_name: String,
    /// `None` until there is something to keep.
    file: Mutex<Option<io::Result<Open>>>,
}

struct Open {
    path: PathBuf,
    file: File,
    length: usize,
}

impl Log {
    /// The log of the bot that is `place`th among the flags, from 1.
    pub(crate) fn new(place: usize, name: &str) -> Self {
        let plain: String =
            name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        let file_name = format!("{place}-{plain}.log");
        Self { name: name.to_owned(), file_name, file: Mutex::new(None) }
    }

    /// Where the user can read it, if anything has been written.
    pub(crate) fn whereabouts(&self, language: Language) -> Option<String> {
        Some(match self.lock().as_ref()? {
            Ok(open) => language.bot_log_kept(&self.name, printable(&open.path.to_string_lossy())),
            Err(error) => language.bot_log_lost(&self.name, error),
        })
    }

    /// Copies `errors` to the file until they end, and then sends their last line.
    pub(super) fn follow(
        self: &Arc<Self>,
        mut errors: impl Read + Send + 'static,
    ) -> io::Result<Receiver<String>> {
        let (log, (sender, last_line)) = (self.clone(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            let (mut chunk, mut tail) = ([0; CHUNK], Vec::new());
            while let Ok(count @ 1..) = errors.read(&mut chunk) {
                log.write(&chunk[..count]);
                tail.extend(&chunk[..count]);
                tail.drain(..tail.len().saturating_sub(CHUNK));
            }
            sender.send(text_of(&tail).lines().last().unwrap_or_default().trim().to_owned())
        })?;
        Ok(last_line)
    }

    fn write(&self, bytes: &[u8]) {
        let mut file = self.lock();
        let create = || Open::create(&Disk::locate().bot_logs()?.join(&self.file_name));
        if let Ok(open) = file.get_or_insert_with(create)
            && let Err(error) = open.write(bytes)
        {
            *file = Some(Err(error));
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<io::Result<Open>>> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Open {
    fn create(path: &Path) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(Self { file: File::create(path)?, path: path.to_owned(), length: 0 })
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.length >= MOST_BYTES {
            fs::rename(&self.path, self.path.with_extension("old.log"))?;
            *self = Self::create(&self.path)?;
        }
        self.length += bytes.len();
        self.file.write_all(bytes)
    }
}
