//! Adding another store's files to this one. Each kind is added only if it is new here.

use std::collections::{BTreeMap, BTreeSet};

use tanchi_levels::Level;

use super::files::{File, Files};
use super::stamps::{self, GameId};
use super::{Fault, Folder, Packed, Progress, Replay, Store, games, levels, saves};

/// What a player has earned or made, and how those files' names end. The most precious come first,
/// in case the disk fills up.
const EARNED: [(Folder, &str); 4] = [
    (Folder::Progress, ".json"),
    (Folder::Levels, levels::SUFFIX),
    (Folder::Saves, saves::SUFFIX),
    (Folder::Games, Replay::SUFFIX),
];

/// A store that is being restored to, and what it is known to hold.
pub(crate) struct Restoring<'a> {
    pub(crate) store: &'a mut Store,
    /// Each level as the editor would write it, so that one is known under any name.
    levels: BTreeSet<String>,
    /// The saves and the finished files of each game.
    games: BTreeMap<GameId, Vec<File>>,
}

pub(crate) fn earned_files(store: &mut Store) -> Vec<File> {
    let files_in = |(folder, suffix)| {
        store.files.list(folder, suffix).into_iter().map(move |name| File::new(folder, name))
    };
    EARNED.into_iter().flat_map(files_in).collect()
}

/// Whether the game would ever read a file of this name.
pub(crate) fn is_earned(file: &File) -> bool {
    EARNED.iter().any(|&(folder, suffix)| file.folder == folder && file.name.ends_with(suffix))
}

fn game_of(file: &File) -> Option<GameId> {
    match file.folder {
        Folder::Games => Some(games::id_of(&file.name)),
        Folder::Saves => Some(saves::id_of(&file.name)),
        _ => None,
    }
}

/// Says whether the name was free.
fn create(files: &mut Files, file: &File, text: &str) -> Result<bool, Fault> {
    files.update_now(file, |present| Ok(present.is_none().then(|| text.into())))
}

/// Each method says whether it added anything.
impl<'a> Restoring<'a> {
    pub(crate) fn new(store: &'a mut Store) -> Self {
        let levels = store.own_levels().iter().map(|own| own.level.to_text()).collect();
        let mut games = BTreeMap::<_, Vec<_>>::new();
        for (id, file) in earned_files(store).into_iter().filter_map(|f| Some((game_of(&f)?, f))) {
            games.entry(id).or_default().push(file);
        }
        Self { store, levels, games }
    }

    pub(crate) fn progress(&mut self, Packed { file, text }: &Packed) -> Result<bool, Fault> {
        let theirs = Progress::decode(&file.name, text.as_bytes())?;
        self.store.files.update_now(file, |ours| {
            let Some(ours) = ours else { return Ok(Some(text.as_bytes().into())) };
            Ok(theirs.improvement(text.as_bytes(), Progress::decode(&file.name, ours)?))
        })
    }

    /// A level keeps its file's name and its comments, unless another level has that name.
    pub(crate) fn level(&mut self, packed: &Packed, level: &Level) -> Result<bool, Fault> {
        if self.levels.contains(&level.to_text()) {
            return Ok(false);
        }
        if !create(&mut self.store.files, &packed.file, &packed.text)? {
            self.store.create_level(level, true).map_err(Fault::Unwritable)?;
        }
        Ok(true)
    }

    /// A save or a finished game. One that has been played on from here would only roll it back.
    pub(crate) fn game(&mut self, packed: &Packed, game: &Replay) -> Result<bool, Fault> {
        let Packed { file, text } = packed;
        let id = game_of(file).ok_or(Fault::Damaged)?;
        let files = &mut self.store.files;
        let mut is_as_far = |ours: &File| {
            let ours = match ours.folder {
                Folder::Games => files.load(ours, |bytes| games::decode_game(&ours.name, bytes)),
                _ if file.folder == Folder::Games => None,
                _ => files.load(ours, |bytes| Ok(saves::decode_save(bytes)?.0)),
            };
            ours.is_some_and(|(ours, _)| game.recording.leads_to(&ours.recording))
        };
        if self.games.get(&id).is_some_and(|known| known.iter().any(&mut is_as_far)) {
            return Ok(false);
        }
        // What has its name here is damaged, and is left as it is.
        let beside = File::new(file.folder, stamps::restamped(&file.name, text.as_bytes()));
        Ok(create(files, file, text)? || create(files, &beside, text)?)
    }
}
