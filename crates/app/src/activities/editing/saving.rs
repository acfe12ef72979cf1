//! Saving a level, and guarding work that hasn't been saved.

use std::sync::Arc;

use tanchi_levels::{Level, clean_name};

use super::editor::Editor;
use super::review;
use crate::layer::{Context, SpareCopy};
use crate::store::{Cause, Refusal, Seen, Store};

pub(super) struct Saving {
    /// The file that Save writes, once the level has one.
    home: Option<Seen>,
    /// The level as it was opened or last saved. `None` once that file has been deleted.
    saved: Option<Level>,
    /// The copy that guards unsaved work.
    spare: Option<Seen>,
    /// What came of the latest try at keeping one.
    spare_report: Option<SpareCopy>,
}

impl Saving {
    pub(super) fn new(level: &Level, home: Option<Seen>) -> Self {
        Self { home, saved: Some(level.clone()), spare: None, spare_report: None }
    }

    pub(super) fn is_saved(&self, level: &Level) -> bool {
        self.saved.as_ref() == Some(level)
    }

    pub(super) fn spare_report(&self) -> Option<SpareCopy> {
        self.spare_report.clone()
    }

    /// A level whose file has been deleted is unsaved again.
    pub(super) fn check_home(&mut self, store: &Store) {
        if self.home.as_ref().is_some_and(|home| home.existed() && !store.exists(&home.file)) {
            self.saved = None;
        }
    }

    pub(super) fn save(&mut self, editor: &mut Editor, cx: &mut Context) {
        let reply = match self.write(editor, cx) {
            Ok(reply) => {
                self.saved = Some(editor.level().clone());
                self.drop_spare(&mut cx.store);
                reply
            }
            Err(cause) => cx.language().level_not_saved(cause.describe(cx.language())),
        };
        cx.reply(reply);
    }

    /// Writes the level, and says how that went.
    fn write(&mut self, editor: &mut Editor, cx: &mut Context) -> Result<String, Cause> {
        let (language, store) = (cx.language(), &mut cx.store);
        let Some(home) = &self.home else {
            // A new level's spare copy has taken the best name, and can become the real one.
            self.home = Some(replace_or_create(self.spare.as_ref(), editor.level(), store)?);
            self.spare = None;
            return Ok(language.level_saved());
        };
        match store.replace_level(home, editor.level()) {
            Ok(seen) => {
                self.home = Some(seen);
                Ok(language.level_saved())
            }
            // Both versions survive: the other in the file, and this one as a level of its own.
            Err(Refusal::Changed) => {
                let copy = as_copy(editor.level().clone(), cx);
                self.home = Some(replace_or_create(self.spare.as_ref(), &copy, &mut cx.store)?);
                self.spare = None;
                editor.rename(&copy.layout.name);
                Ok(language.level_saved_as_copy(&copy.layout.name))
            }
            Err(Refusal::Failed(cause)) => Err(cause),
        }
    }

    /// For when there may be no chance to ask: the work goes among the player's levels, and the
    /// file that it came from is left as it was.
    pub(super) fn keep_spare(&mut self, editor: &Editor, cx: &mut Context) {
        if self.is_saved(editor.level()) {
            return self.drop_spare(&mut cx.store);
        }
        let work = playable_work(editor);
        let is_whole = work == *editor.level();
        let work =
            if self.home.as_ref().is_some_and(Seen::existed) { as_copy(work, cx) } else { work };
        self.spare_report =
            Some(match replace_or_create(self.spare.as_ref(), &work, &mut cx.store) {
                Ok(seen) => {
                    let path = cx.store.locate(&seen.file);
                    self.spare = Some(seen);
                    SpareCopy::Kept { path, is_whole }
                }
                Err(cause) => SpareCopy::NotKept(cause),
            });
    }

    pub(super) fn drop_spare(&mut self, store: &mut Store) {
        self.spare_report = None;
        // One that another copy has made its own stays, and one that can't be deleted does no harm.
        if let Some(spare) = self.spare.take() {
            _ = store.delete_level(&spare);
        }
    }
}

/// Writes over a file of this editor's, or beside it if another copy has made that its own.
fn replace_or_create(own: Option<&Seen>, level: &Level, store: &mut Store) -> Result<Seen, Cause> {
    match own.map(|own| store.replace_level(own, level)) {
        Some(Ok(seen)) => Ok(seen),
        Some(Err(Refusal::Failed(cause))) => Err(cause),
        Some(Err(Refusal::Changed)) | None => store.create_level(level, false),
    }
}

fn as_copy(mut level: Level, cx: &Context) -> Level {
    let language = cx.language();
    // A copy of a copy is just another copy.
    let original = level.layout.name.trim_start_matches(&language.copy_of(""));
    let name = clean_name(&language.copy_of(original));
    Arc::make_mut(&mut level.layout).name = name;
    level
}

/// As much of the work as makes a file that opens: all of it, all but the food, or as it stood
/// when it was last playable.
fn playable_work(editor: &Editor) -> Level {
    let mut without_food = editor.level().clone();
    Arc::make_mut(&mut without_food.layout).first_food.clear();
    let mut newest_first =
        [editor.level(), &without_food].into_iter().chain(editor.versions().skip(1));
    newest_first
        .find(|level| review::why_unplayable(level).is_none())
        .unwrap_or(editor.level())
        .clone()
}
