//! Everything that a player has, in one file, and its merging into another store.
//!
//! A [`Backup`] exists only once all of it has been checked, so a refused one changes nothing.
//! Restoring only ever adds: it deletes nothing, and replaces a result only with a better one.

use tanchi_levels::Level;

use crate::settings::{FrontEnd, Settings, file as settings_file};
use crate::store::restoring::{Restoring, earned_files, is_earned};
use crate::store::{
    Fault, File, Folder, Memory, Packed, Problem, Progress, Replay, Store, archive, decode_game,
    decode_save,
};
use crate::text::Language;

/// The steps, and the work beyond them, of all the replays together. It takes some seconds.
const MOST_WORK: u64 = 500_000_000;

/// A player's files, all of which have been read and checked.
#[derive(Default)]
pub struct Backup {
    files: Vec<(Packed, Content)>,
    /// What it took to check them.
    work: u64,
    /// How many stored files were damaged or newer.
    left_out: usize,
}

enum Content {
    Settings,
    Progress,
    Level(Level),
    /// Saved or finished.
    Game(Box<Replay>),
}

/// How many files of each kind.
#[derive(Default)]
struct Tally(Vec<Folder>);

/// What came of restoring.
pub struct Restored {
    added: Tally,
    /// The first thing that couldn't be stored.
    failure: Option<Problem>,
}

impl Backup {
    /// The usual ending of a backup's file name.
    pub(crate) const SUFFIX: &str = ".tanchi-backup";

    /// Whether a file is meant to be a backup, though it may be a damaged one.
    pub fn is_one(name: &str, bytes: &[u8]) -> bool {
        name.ends_with(Self::SUFFIX) || archive::is_archive(bytes)
    }

    /// Gathers the stored files. One that is damaged or newer is reported, and left out.
    pub fn of(store: &mut Store) -> Self {
        let (mut backup, locale) = (Self::default(), store.locale());
        for file in [settings_file::file()].into_iter().chain(earned_files(store)) {
            let add = |bytes: &[u8]| {
                let text = tanchi_levels::decode(bytes, &locale);
                backup.add(Packed { file: file.clone(), text })
            };
            if store.load(&file, add).is_none() && store.exists(&file) {
                backup.left_out += 1;
            }
        }
        backup
    }

    /// Reads the backup called `name`, and checks every file in it.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let mut backup = Self::default();
        for packed in archive::unpack(bytes).map_err(|fault| Problem::new(name, fault))? {
            let File { folder, name: inner } = &packed.file;
            let place = format!("{name} ({}/{inner})", folder.id());
            backup.add(packed).map_err(|fault| Problem::new(&place, fault))?;
            backup.check_work().map_err(|fault| Problem::new(name, fault))?;
        }
        Ok(backup)
    }

    /// It fails rather than make a file that [`Backup::decode`] would refuse.
    pub fn encode(&self) -> Result<Vec<u8>, Fault> {
        self.check_work()?;
        archive::pack(self.files.iter().map(|(packed, _)| packed))
    }

    /// Whether it can take the place of `older` with no result, level or ranked score lost.
    pub fn covers(&self, older: &Self) -> bool {
        let mut both = Store::new(Memory::default());
        let scores = |store: &mut Store| {
            Vec::from_iter(store.hall_of_fame().into_iter().flatten().map(|it| it.replay.score))
        };
        self.restore(&mut both);
        let own_scores = scores(&mut both);
        let added = older.restore(&mut both).added.0;
        let is_earned = |folder| matches!(folder, Folder::Progress | Folder::Levels);
        let is_from_nothing = self.files.is_empty() && !older.files.is_empty();
        !is_from_nothing && !added.into_iter().any(is_earned) && scores(&mut both) == own_scores
    }

    /// What it holds, and what had to be left out.
    pub fn describe(&self, language: Language) -> String {
        let tally = Tally(self.files.iter().map(|(packed, _)| packed.file.folder).collect());
        let holds = match tally.describe(language) {
            Some(things) => language.backup_holds(things),
            None => language.backup_is_empty(),
        };
        if self.left_out == 0 { holds } else { language.left_out(holds, self.left_out) }
    }

    /// Adds to the store whatever it lacks.
    pub fn restore(&self, store: &mut Store) -> Restored {
        self.restore_with(store, &mut Settings::new(FrontEnd::Terminal))
    }

    /// The same, and the settings that are added take effect in `settings` at once.
    pub(crate) fn restore_with(&self, store: &mut Store, settings: &mut Settings) -> Restored {
        let mut restored = Restored { added: Tally::default(), failure: None };
        let mut into = Restoring::new(store);
        for (packed, content) in &self.files {
            let is_added = match content {
                Content::Settings => settings_file::restore(into.store, &packed.text, settings),
                Content::Progress => into.progress(packed),
                Content::Level(level) => into.level(packed, level),
                Content::Game(game) => into.game(packed, game),
            };
            match is_added {
                Ok(is_added) => restored.added.0.extend(is_added.then_some(packed.file.folder)),
                Err(fault) => {
                    restored.failure.get_or_insert_with(|| into.store.problem(&packed.file, fault));
                }
            }
        }
        restored
    }

    fn add(&mut self, packed: Packed) -> Result<(), Fault> {
        let Packed { file, text } = &packed;
        file.folder.check_size(text.as_bytes())?;
        let content = match file.folder {
            Folder::Config if *file == settings_file::file() => {
                settings_file::check(text).map(|()| Content::Settings)?
            }
            _ if !is_earned(file) => return Err(Fault::Damaged),
            Folder::Progress => {
                Progress::decode(&file.name, text.as_bytes()).map(|_| Content::Progress)?
            }
            Folder::Levels => {
                let level = Level::parse_in("", &file.name, text.as_bytes());
                Content::Level(level.map_err(Fault::Level)?)
            }
            Folder::Saves => {
                let (game, ghost) = decode_save(text.as_bytes())?;
                self.work += game.work + ghost.map_or(0, |ghost| ghost.work);
                Content::Game(Box::new(game))
            }
            _ => {
                let game = decode_game(&file.name, text.as_bytes())?;
                self.work += game.work;
                Content::Game(Box::new(game))
            }
        };
        self.files.push((packed, content));
        Ok(())
    }

    fn check_work(&self) -> Result<(), Fault> {
        if self.work > MOST_WORK { Err(Fault::TooCostly) } else { Ok(()) }
    }
}

impl Tally {
    /// `None` if there is nothing.
    fn describe(&self, language: Language) -> Option<String> {
        let count =
            |folder| Some(self.0.iter().filter(|&&f| f == folder).count()).filter(|&n| n > 0);
        let things = [
            count(Folder::Games).map(|n| language.games_counted(n)),
            count(Folder::Saves).map(|n| language.saves_counted(n)),
            count(Folder::Progress).map(|n| language.results_counted(n)),
            count(Folder::Levels).map(|n| language.levels_counted(n)),
            count(Folder::Config).map(|_| language.the_settings()),
        ];
        (!self.0.is_empty()).then(|| language.list(things.into_iter().flatten()))
    }
}

impl Restored {
    pub fn is_whole(&self) -> bool {
        self.failure.is_none()
    }

    pub fn describe(&self, language: Language) -> String {
        let added = self.added.describe(language).map(|things| language.restored(things));
        let failure = self.failure.as_ref().map(|problem| problem.describe(language));
        match (added, failure) {
            (Some(added), None) => added,
            (Some(added), Some(failure)) => language.restored_in_part(added, failure),
            (None, None) => language.nothing_new(),
            (None, Some(failure)) => language.not_restored(failure),
        }
    }
}
