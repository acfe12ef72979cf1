//! Saving a level, and guarding work that hasn't been saved.

use std::sync::Arc;

use tanchi_levels::{Level, clean_name};

use super::{Editor, Home, review};
use crate::app::App;

impl Editor {
    /// As much of the work as makes a file that opens: all of it, all but the food, or as it
    /// stood when it was last playable.
    fn playable_work(&self) -> Level {
        let mut without_food = self.level.clone();
        Arc::make_mut(&mut without_food.layout).first_food.clear();
        let mut newest_first =
            [&self.level, &without_food].into_iter().chain(self.history.iter().rev());
        newest_first
            .find(|level| review::why_unplayable(level).is_none())
            .unwrap_or(&self.saved)
            .clone()
    }
}

impl App {
    pub(crate) fn has_unsaved_level(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_unsaved)
    }

    pub(super) fn save_level(&mut self) {
        let language = self.language();
        let Some(editor) = &mut self.editor else { return };
        let saved = match &mut editor.home {
            Home::File(write) => {
                write(&editor.level.to_text()).map_err(|problem| language.problem(&problem))
            }
            Home::OwnLevels(id) => {
                // A new level's spare copy has taken the best name, and can become the real one.
                let id = id.get_or_insert_with(|| {
                    editor
                        .spare_copy
                        .take()
                        .unwrap_or_else(|| self.store.unused_level_id(&editor.level))
                });
                self.store.replace_level(id, &editor.level);
                self.store
                    .are_levels_written()
                    .then_some(())
                    .ok_or_else(|| language.level_not_saved())
            }
        };
        if saved.is_ok() {
            editor.saved = editor.level.clone();
            self.drop_spare_copy();
        }
        self.reply(saved.map_or_else(|reason| reason, |()| language.level_saved()));
    }

    /// For when there is no chance to ask: the work goes among the player's levels, and the file
    /// that it came from is left as it was.
    pub(crate) fn keep_unsaved_level(&mut self) {
        let language = self.language();
        if let Some(editor) = self.editor.as_mut().filter(|editor| editor.is_unsaved()) {
            let mut work = editor.playable_work();
            if let Home::OwnLevels(Some(_)) = editor.home {
                let name = clean_name(&language.copy_of(&work.layout.name));
                Arc::make_mut(&mut work.layout).name = name;
            }
            let id = editor.spare_copy.get_or_insert_with(|| self.store.unused_level_id(&work));
            self.store.replace_level(id, &work);
        }
    }

    /// Where unsaved work has been kept, for a last word as the program ends.
    pub(crate) fn spare_copy_note(&self) -> Option<String> {
        Some(
            self.language()
                .level_was_kept(self.store.level_path(self.editor.as_ref()?.spare_copy.as_ref()?)),
        )
    }

    pub(super) fn drop_spare_copy(&mut self) {
        if let Some(id) = self.editor.as_mut().and_then(|editor| editor.spare_copy.take()) {
            self.store.remove_level(&id);
        }
    }
}
