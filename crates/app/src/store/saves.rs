//! Games in progress.

use serde::{Deserialize, Serialize};
use tanchi_rules::limits;

use super::files::{File, Refusal, Seen};
use super::platform::Folder;
use super::replay_format::StoredReplay;
use super::stamps::{self, GameId};
use super::{Fault, Replay, Store, from_json, to_json};

pub(super) const SUFFIX: &str = ".save";

/// A game to go on with.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) id: GameId,
    pub(crate) seen: Seen,
    pub(crate) replay: Replay,
    pub(crate) ghost: Option<Replay>,
    /// How many saves were stored before it.
    pub(crate) older: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredSave {
    version: u32,
    game: StoredReplay,
    ghost: Option<StoredReplay>,
}

impl Store {
    /// Stores a game in place of the save that it `replaces`.
    pub(crate) fn store_save(
        &mut self,
        id: &GameId,
        game: &Replay,
        ghost: Option<&Replay>,
        replaces: Option<Seen>,
    ) -> Seen {
        let version = game.edition().max(ghost.map_or(1, Replay::edition));
        let (game, ghost) = (game.into(), ghost.map(StoredReplay::from));
        let bytes = to_json(&StoredSave { version, game, ghost });
        let names = self.files.list(Folder::Saves, SUFFIX);
        let stem = stamps::next_stem(&names, self.wall_time().unix_ms, id, &bytes);
        self.files.add(File::new(Folder::Saves, stem + SUFFIX), bytes, replaces)
    }

    /// The games that can be resumed, the latest saved first. Each is opened when it is reached.
    pub(crate) fn saves(&mut self) -> impl Iterator<Item = Save> {
        let names = stamps::in_order(self.files.list(Folder::Saves, SUFFIX));
        names.into_iter().enumerate().rev().filter_map(|(older, name)| self.save(&name, older))
    }

    pub(crate) fn latest_save(&mut self) -> Option<Save> {
        self.saves().next()
    }

    /// A save as it stands now: itself, or else what another copy has made of the same game.
    pub(crate) fn refresh_save(&mut self, save: &Save) -> Option<Save> {
        let names = stamps::in_order(self.files.list(Folder::Saves, SUFFIX));
        let of_its_game = names.iter().rev().filter(|name| id_of(name) == save.id);
        let mut best_first = std::iter::once(&save.seen.file.name).chain(of_its_game);
        best_first.find_map(|name| self.save(name, save.older))
    }

    /// Whether any file holds this game, saved or finished.
    pub(crate) fn knows_game(&mut self, id: &GameId) -> bool {
        let is_saved = self.files.list(Folder::Saves, SUFFIX).iter().any(|name| id_of(name) == *id);
        is_saved || self.has_finished(id)
    }

    pub(crate) fn delete_save(&mut self, save: &Save) -> Result<(), Refusal> {
        // Saves are never replaced, so one that has gone may have been played on under a new name.
        match self.refresh_save(save) {
            Some(present) if present.seen != save.seen => Err(Refusal::Changed),
            _ => self.files.delete(&save.seen),
        }
    }

    /// Deletes a save that has had its use. One that can't be deleted does no harm.
    pub(crate) fn drop_save(&mut self, seen: &Seen) {
        _ = self.files.delete(seen);
    }

    fn save(&mut self, name: &str, older: usize) -> Option<Save> {
        let ((replay, ghost), seen) =
            self.files.load(&File::new(Folder::Saves, name), decode_save)?;
        Some(Save { id: id_of(name), seen, replay, ghost, older })
    }
}

/// The game in a save, and its ghost.
pub(crate) fn decode_save(bytes: &[u8]) -> Result<(Replay, Option<Replay>), Fault> {
    let stored: StoredSave = from_json(bytes, limits::EDITION)?;
    Ok((stored.game.try_into()?, stored.ghost.map(Replay::try_from).transpose()?))
}

pub(super) fn id_of(name: &str) -> GameId {
    GameId::of_stem(name.trim_end_matches(SUFFIX))
}
