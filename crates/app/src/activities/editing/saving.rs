//! Saving a level, and guarding work that hasn't been saved.

use std::sync::Arc;

use tanchi_levels::{Level, clean_name};

use super::editor::Editor;
use super::review;
use crate::layer::Context;
use crate::protocol::LevelFile;

/// Where Save puts the level.
pub(super) enum Home {
    /// Among the player's own levels, under this id once it has one.
    OwnLevels(Option<String>),
    File(LevelFile),
}

pub(super) struct Saving {
    home: Home,
    /// The level as it was opened or last saved.
    saved: Level,
    /// The id of the copy that guards unsaved work.
    spare_copy: Option<String>,
}

impl Saving {
    pub(super) fn new(level: &Level, home: Home) -> Self {
        Self { home, saved: level.clone(), spare_copy: None }
    }

    pub(super) fn is_saved(&self, level: &Level) -> bool {
        *level == self.saved
    }

    pub(super) fn is_in_workshop(&self) -> bool {
        matches!(self.home, Home::OwnLevels(_))
    }

    pub(super) fn save(&mut self, level: &Level, cx: &mut Context) {
        let language = cx.language();
        let saved = match &mut self.home {
            Home::File(write) => {
                write(&level.to_text()).map_err(|problem| problem.describe(language))
            }
            Home::OwnLevels(id) => {
                // A new level's spare copy has taken the best name, and can become the real one.
                let id = id.get_or_insert_with(|| {
                    self.spare_copy.take().unwrap_or_else(|| cx.store.unused_level_id(level))
                });
                cx.store.replace_level(id, level);
                cx.store
                    .are_levels_written()
                    .then_some(())
                    .ok_or_else(|| language.level_not_saved())
            }
        };
        if saved.is_ok() {
            self.saved = level.clone();
            self.drop_spare_copy(cx);
        }
        cx.reply(saved.map_or_else(|reason| reason, |()| language.level_saved()));
    }

    /// For when there is no chance to ask: the work goes among the player's levels, and the file
    /// that it came from is left as it was.
    pub(super) fn keep_spare_copy(&mut self, editor: &Editor, cx: &mut Context) {
        if self.is_saved(editor.level()) {
            return;
        }
        let mut work = self.playable_work(editor);
        if let Home::OwnLevels(Some(_)) = self.home {
            let name = clean_name(&cx.language().copy_of(&work.layout.name));
            Arc::make_mut(&mut work.layout).name = name;
        }
        let id = self.spare_copy.get_or_insert_with(|| cx.store.unused_level_id(&work));
        cx.store.replace_level(id, &work);
    }

    /// As much of the work as makes a file that opens: all of it, all but the food, or as it
    /// stood when it was last playable.
    fn playable_work(&self, editor: &Editor) -> Level {
        let mut without_food = editor.level().clone();
        Arc::make_mut(&mut without_food.layout).first_food.clear();
        let mut newest_first =
            [editor.level(), &without_food].into_iter().chain(editor.versions().skip(1));
        let playable = newest_first.find(|level| review::why_unplayable(level).is_none());
        playable.unwrap_or(&self.saved).clone()
    }

    /// Where unsaved work has been kept, for a last word as the program ends.
    pub(super) fn spare_copy_note(&self, cx: &Context) -> Option<String> {
        Some(cx.language().level_was_kept(cx.store.level_path(self.spare_copy.as_ref()?)))
    }

    pub(super) fn drop_spare_copy(&mut self, cx: &mut Context) {
        if let Some(id) = self.spare_copy.take() {
            cx.store.remove_level(&id);
        }
    }
}
