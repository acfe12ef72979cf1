//! Games in progress.

use serde::{Deserialize, Serialize};

use super::platform::Folder;
use super::replay_format::StoredReplay;
use super::{Fault, GameId, Replay, Store, from_json, to_json};

const VERSION: u32 = 1;
const SUFFIX: &str = ".save";

/// A game to go on with.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) id: GameId,
    pub(crate) replay: Replay,
    pub(crate) ghost: Option<Replay>,
    /// How many older saves wait their turn.
    pub(crate) older: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredSave {
    version: u32,
    game: StoredReplay,
    ghost: Option<StoredReplay>,
}

impl Store {
    pub(crate) fn store_save(&mut self, save: &Save) {
        let stored = StoredSave {
            version: VERSION,
            game: (&save.replay).into(),
            ghost: save.ghost.as_ref().map(StoredReplay::from),
        };
        self.write(Folder::Saves, &format!("{}{SUFFIX}", save.id.0), to_json(&stored));
    }

    /// The most recently started game that can be resumed.
    pub(crate) fn latest_save(&mut self) -> Option<Save> {
        self.list(Folder::Saves, SUFFIX).iter().enumerate().rev().find_map(|(older, file)| {
            let decode = |bytes: &[u8]| -> Result<Save, Fault> {
                let stored: StoredSave = from_json(bytes, VERSION)?;
                Ok(Save {
                    id: GameId(file.trim_end_matches(SUFFIX).to_owned()),
                    replay: stored.game.try_into()?,
                    ghost: stored.ghost.map(Replay::try_from).transpose()?,
                    older,
                })
            };
            self.load(Folder::Saves, file, Replay::MAX_BYTES, decode).ok()?
        })
    }

    pub(super) fn remove_save(&mut self, id: &GameId) {
        self.remove(Folder::Saves, &format!("{}{SUFFIX}", id.0));
    }
}
