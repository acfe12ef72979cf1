//! What can be wrong with a file, and how to say it.

use std::fmt;
use std::io::{self, ErrorKind};

use tanchi_levels::LevelError;
use tanchi_rules::{RulesError, limits};

use super::platform::Folder;
use crate::text::{Language, Sentence, printable};

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Unreadable(Cause),
    Unwritable(Cause),
    TooLarge {
        limit: usize,
    },
    /// A change would take it past its limits.
    Full,
    Damaged,
    Newer,
    NotAReplay {
        line: usize,
        column: usize,
    },
    NotABackup,
    TooManyFiles {
        limit: usize,
    },
    TooManySteps,
    /// It asks for more work than a replay with so few turns may.
    TooCostly,
    Rules(RulesError),
    /// Its turns don't lead to the end that it records.
    Diverged,
    Level(LevelError),
    /// One line is wrong, and the rest has been read.
    Line {
        line: usize,
        reason: Sentence,
    },
}

/// An I/O error, in a form that can be compared and put into either language.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    kind: ErrorKind,
    detail: String,
}

impl From<tanchi_levels::stored::Damaged> for Fault {
    fn from(_: tanchi_levels::stored::Damaged) -> Self {
        Self::Damaged
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: error.to_string() }
    }
}

/// A file, and what is wrong with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// `None` in a browser's storage, where no name would help anyone find it.
    path: Option<String>,
    /// What kind of stored file it is, if it is one.
    folder: Option<Folder>,
    fault: Fault,
}

impl Problem {
    pub fn new(file: &str, fault: Fault) -> Self {
        Self { path: Some(printable(file)), folder: None, fault }
    }

    pub(super) fn stored(folder: Folder, path: Option<String>, fault: Fault) -> Self {
        Self { path: path.as_deref().map(printable), folder: Some(folder), fault }
    }

    /// What the file is to the player.
    fn subject(&self, language: Language) -> Option<String> {
        Some(match self.folder? {
            Folder::Config => language.your_settings(),
            Folder::Games => language.a_score(),
            Folder::Saves => language.a_game_in_progress(),
            Folder::Progress => language.your_progress(),
            Folder::Levels | Folder::Named => language.a_level(),
            Folder::Exports => return None,
        })
    }

    /// The problem in words, as `file:line: what is wrong`.
    pub fn describe(&self, language: Language) -> String {
        let file = &self.path.clone().or_else(|| self.subject(language)).unwrap_or_default();
        let fault = match &self.fault {
            Fault::Unwritable(cause) if let Some(subject) = self.subject(language) => {
                let sentence = language.could_not_save(subject, cause.describe(language));
                // Only a full disk is mended without knowing where the file is.
                let path = self.path.as_ref().filter(|_| !cause.is_lack_of_room());
                return path
                    .map_or_else(|| sentence.clone(), |path| language.in_file(&sentence, path));
            }
            Fault::Unreadable(cause) => language.unreadable(cause.describe(language)),
            Fault::Unwritable(cause) => language.unwritable(cause.describe(language)),
            Fault::TooLarge { limit } => language.too_large(limit.div_ceil(1 << 20)),
            Fault::Full => language.file_is_full(),
            Fault::NotABackup => language.not_a_backup(),
            Fault::TooManyFiles { limit } => language.too_many_files(limit),
            Fault::Damaged => language.damaged(),
            Fault::Newer => language.newer(),
            Fault::TooCostly => language.too_costly(),
            Fault::TooManySteps => language.too_many_steps(limits::REPLAY_STEPS),
            Fault::Rules(error) => language.rules_error(*error),
            Fault::Diverged => language.diverged(),
            Fault::NotAReplay { line, column } => {
                return language.at_column(file, line, column, language.not_a_replay());
            }
            Fault::Level(error) if error.cause == tanchi_levels::Cause::TooLarge => {
                language.level_cause(&error.cause)
            }
            Fault::Level(error) => {
                let cause = language.level_cause(&error.cause);
                return language.at_column(file, error.line, error.column, cause);
            }
            Fault::Line { line, reason } => {
                return language.on_line(file, line, reason.get(language));
            }
        };
        language.in_file(file, fault)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(Language::English))
    }
}

impl std::error::Error for Problem {}

impl Cause {
    /// Other copies of the game never let go of the file.
    pub(super) fn busy() -> Self {
        io::Error::from(ErrorKind::ResourceBusy).into()
    }

    fn is_lack_of_room(&self) -> bool {
        matches!(self.kind, ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    }

    pub(crate) fn describe(&self, language: Language) -> String {
        match self.kind {
            ErrorKind::NotFound => language.not_found(),
            ErrorKind::PermissionDenied => language.denied(),
            ErrorKind::ReadOnlyFilesystem => language.read_only(),
            _ if self.is_lack_of_room() => language.storage_full(),
            ErrorKind::FileTooLarge => language.would_be_too_large(),
            ErrorKind::ResourceBusy => language.in_use(),
            ErrorKind::AlreadyExists => language.in_the_way(),
            ErrorKind::InvalidFilename => language.bad_file_name(),
            ErrorKind::IsADirectory => language.is_a_folder(),
            ErrorKind::NotADirectory => language.not_a_folder(),
            _ => printable(&self.detail),
        }
    }
}
