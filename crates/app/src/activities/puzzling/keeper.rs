//! Keeps a half-done puzzle as an ordinary saved game.

use tanchi_rules::Direction;

use super::trail::Trail;
use crate::store::{GameId, Notes, Occasion, Replay, Save, Seen, Store};

pub(super) struct Keeper {
    id: GameId,
    file: Option<Seen>,
    /// The moves in that file, and whether they were helped.
    kept: (Vec<Direction>, bool),
}

impl Keeper {
    /// For a trail that has just come from `save`, or else is new.
    pub(super) fn new(trail: &Trail, save: Option<Save>, store: &mut Store) -> Self {
        let (id, file) = save.map(|save| (save.id, save.seen)).unzip();
        let kept = (trail.moves().to_vec(), trail.is_helped);
        Self { id: id.unwrap_or_else(|| store.new_game_id()), file, kept }
    }

    /// Brings the save into line with the board. A puzzle that is solved, or not begun, has none.
    pub(super) fn keep(&mut self, trail: &Trail, notes: Notes, store: &mut Store) {
        let now = (trail.moves().to_vec(), trail.is_helped);
        // A copy that has stood idle has nothing to add to what another may have done since.
        if now == self.kept || notes.occasion == Occasion::Trial {
            return;
        }
        self.kept = now;
        let old = self.file.take();
        if trail.moves().is_empty() || trail.field().is_over() {
            old.into_iter().for_each(|old| store.drop_save(&old));
        } else {
            let replay = Replay::new(trail.recorded(), notes);
            self.file = Some(store.store_save(&self.id, &replay, None, old));
        }
    }
}
