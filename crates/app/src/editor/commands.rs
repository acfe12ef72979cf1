//! The editor's commands, and its place in the app.

use tanchi_rules::{Cell, Direction, Rules, Twists};

use super::{Editor, Flaw, Home, Tool};
use crate::app::App;
use crate::command::{Command, Screen};
use crate::input::Key;
use crate::keymap::{Action, Keymap};
use crate::starting::Plan;
use crate::store::Occasion;
use crate::view::{Backdrop, Banner, BannerKind, Canvas, Item, Stat, View};

/// A command of the level editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Tool(Tool),
    /// The pointer went down on this cell.
    Press(Cell),
    /// The pointer is still down, and has moved to this cell.
    Drag(Cell),
    Move(Direction),
    /// Paints the cell under the cursor.
    Paint,
    /// Makes the arrow keys paint as they go, or stop doing so.
    Pen,
    Undo,
    Redo,
    Play,
    /// Has the autopilot play it.
    Try,
    Save,
    SaveAndClose,
    Discard,
}

/// Each has a key that is no letter, so that an input method gets in nobody's way.
const KEYS: [(Edit, Key); 12] = [
    (Edit::Tool(Tool::Wall), Key::Char('1')),
    (Edit::Tool(Tool::Erase), Key::Char('2')),
    (Edit::Tool(Tool::Portal), Key::Char('3')),
    (Edit::Tool(Tool::Start), Key::Char('4')),
    (Edit::Tool(Tool::Food), Key::Char('5')),
    (Edit::Paint, Key::Char(' ')),
    (Edit::Pen, Key::Tab),
    (Edit::Undo, Key::Char('z')),
    (Edit::Undo, Key::Backspace),
    (Edit::Redo, Key::Char('y')),
    (Edit::Redo, Key::Char('=')),
    (Edit::Save, Key::Char('0')),
];

impl Edit {
    pub(crate) fn of_key(key: Key) -> Option<Self> {
        KEYS.iter().find(|(_, bound)| *bound == key).map(|&(edit, _)| edit)
    }

    pub(crate) fn shortcut(self, keymap: &Keymap) -> Option<Key> {
        match self {
            Self::Play => keymap.keys(Action::Start).last(),
            Self::Try => keymap.keys(Action::Autopilot).next(),
            _ => KEYS.iter().find(|(edit, _)| *edit == self).map(|&(_, key)| key),
        }
    }
}

pub(crate) fn buttons() -> Vec<Command> {
    let edits = Tool::ALL.map(Edit::Tool).into_iter().chain([
        Edit::Undo,
        Edit::Redo,
        Edit::Play,
        Edit::Try,
        Edit::Save,
    ]);
    edits.map(Command::Edit).chain([Command::Back]).collect()
}

impl App {
    pub(crate) fn open_editor(&mut self, editor: Editor) {
        self.editor = None;
        self.leave_game();
        self.editor = Some(editor);
        self.screens.raise(Screen::Backdrop(Backdrop::Editor));
    }

    /// Opens the player's level at this place in the list, or a new one.
    pub(crate) fn edit_own_level(&mut self, place: Option<usize>) {
        let own = place.and_then(|place| self.loaded.own_levels.get(place)).cloned();
        let (id, level) = own.map(|own| (own.id, own.level)).unzip();
        self.open_editor(Editor::new(level, Home::OwnLevels(id), self.language()));
    }

    pub(crate) fn close_editor(&mut self) {
        if self.has_unsaved_level() { self.open(Screen::Unsaved) } else { self.edit(Edit::Discard) }
    }

    pub(crate) fn has_unsaved_level(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_unsaved)
    }

    /// For when there is no chance to ask: the work goes among the player's levels, and the file
    /// that it came from is left as it was.
    pub(crate) fn keep_unsaved_level(&mut self) {
        if let Some(editor) = self.editor.as_mut().filter(|editor| editor.is_unsaved()) {
            let id =
                editor.spare_copy.get_or_insert_with(|| self.store.unused_level_id(&editor.level));
            self.store.replace_level(id, &editor.level);
        }
    }

    /// Where unsaved work has been kept, for a last word as the program ends.
    pub(crate) fn spare_copy_note(&self) -> Option<String> {
        Some(
            self.language()
                .level_was_kept(self.store.level_path(self.editor.as_ref()?.spare_copy.as_ref()?)),
        )
    }

    fn drop_spare_copy(&mut self) {
        if let Some(id) = self.editor.as_mut().and_then(|editor| editor.spare_copy.take()) {
            self.store.remove_level(&id);
        }
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        let Some(editor) = &mut self.editor else { return };
        let rules =
            || editor.level.rules(Rules { twists: Twists::NONE, ..self.settings.plain_rules() });
        match edit {
            Edit::Tool(tool) => {
                editor.end_stroke();
                editor.tool = tool;
            }
            Edit::Press(cell) => editor.press(cell),
            Edit::Drag(cell) => editor.drag(cell),
            Edit::Move(direction) => editor.move_cursor(direction),
            Edit::Paint => editor.press(editor.cursor),
            Edit::Pen => editor.toggle_pen(),
            Edit::Undo | Edit::Redo => editor.travel(edit == Edit::Undo),
            Edit::Play => {
                let plan = Plan::new(rules(), None, Occasion::Trial);
                self.begin(plan);
            }
            Edit::Try => {
                let rules = rules();
                self.screens.raise(Screen::Backdrop(Backdrop::Editor));
                self.watch_autopilot(rules);
            }
            Edit::Save | Edit::SaveAndClose => {
                self.save_level();
                if edit == Edit::SaveAndClose && !self.has_unsaved_level() {
                    self.edit(Edit::Discard);
                }
            }
            Edit::Discard => {
                self.drop_spare_copy();
                self.editor = None;
                self.leave_game();
            }
        }
    }

    fn save_level(&mut self) {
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

    pub(crate) fn describe_edit(&self, edit: Edit) -> Item {
        let language = self.language();
        let item = |label| Item::new(Command::Edit(edit), label);
        match edit {
            Edit::Tool(tool) => item(language.tool(tool))
                .with_tick(self.editor.as_ref().is_some_and(|editor| editor.tool == tool)),
            Edit::Press(_) | Edit::Drag(_) | Edit::Move(_) | Edit::Paint | Edit::Pen => {
                item(language.paint())
            }
            Edit::Undo => item(language.undo()),
            Edit::Redo => item(language.redo()),
            Edit::Play => item(language.play_level()),
            Edit::Try => item(language.autopilot()),
            Edit::Save | Edit::SaveAndClose => item(language.save()),
            Edit::Discard => item(language.discard()),
        }
    }

    pub(crate) fn why_no_edit(&self, edit: Edit) -> Option<String> {
        let (language, editor) = (self.language(), self.editor.as_ref()?);
        match (edit, &editor.flaw) {
            (Edit::Undo, _) if editor.history.is_empty() => Some(language.nothing_to_undo()),
            (Edit::Redo, _) if editor.undone.is_empty() => Some(language.nothing_to_redo()),
            (
                Edit::Play | Edit::Try | Edit::Save | Edit::SaveAndClose,
                Some((flaw @ Flaw::Unplayable(_), _)),
            ) => Some(language.flaw(flaw)),
            _ => None,
        }
    }

    pub(crate) fn show_editor<'a>(&'a self, view: &mut View<'a>) {
        let Some(editor) = &self.editor else { return };
        let (language, layout, cursor) = (self.language(), &*editor.level.layout, editor.cursor);
        let problems = editor.flaw.as_ref().map_or(&[][..], |(_, cells)| cells);
        view.canvas = Some(Canvas { layout, cursor, problems });
        view.caption =
            if editor.is_unsaved() { language.unsaved(&layout.name) } else { layout.name.clone() };
        view.stats = vec![
            Stat::new(language.level_size(), language.board(layout.size)),
            Stat::new(language.cursor(), format!("{},{}", cursor.x + 1, cursor.y + 1)),
        ];
        let advice = if editor.pen_is_down {
            language.pen_is_down()
        } else {
            language.tool_hint(editor.tool)
        };
        view.banner = Some(match &editor.flaw {
            Some((flaw, _)) => Banner::new(BannerKind::Problem, language.flaw(flaw), String::new()),
            None => Banner::new(BannerKind::Prompt, advice, String::new()),
        });
    }
}
