//! The editor's commands, and its place in the app.

use tanchi_rules::{Cell, Direction, Rules, Twists};

use super::{Editor, Flaw, Home, Tool, new_level};
use crate::app::App;
use crate::command::Screen;
use crate::input::Key;
use crate::keymap::{Action, Keymap};
use crate::starting::Plan;
use crate::store::Occasion;
use crate::view::Backdrop;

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
        let level = level.unwrap_or_else(|| new_level(&self.unused_level_name(), self.language()));
        self.open_editor(Editor::new(level, Home::OwnLevels(id)));
    }

    /// "My level", then "My level 2", and so on.
    fn unused_level_name(&self) -> String {
        let first = self.language().new_level_name();
        let numbered = (2..).map(|number| format!("{first} {number}"));
        let is_unused =
            |name: &String| self.loaded.own_levels.iter().all(|own| own.level.layout.name != *name);
        std::iter::once(first.clone()).chain(numbered).find(is_unused).unwrap_or_default()
    }

    pub(crate) fn delete_own_level(&mut self, place: usize) {
        let Some(id) = self.loaded.own_levels.get(place).map(|own| own.id.clone()) else { return };
        self.store.remove_level(&id);
        self.open(Screen::OwnLevels);
        if self.loaded.own_levels.iter().any(|own| own.id == id) {
            self.reply(self.language().level_not_deleted(self.store.level_path(&id)));
        }
    }

    pub(crate) fn close_editor(&mut self) {
        if self.has_unsaved_level() { self.open(Screen::Unsaved) } else { self.edit(Edit::Discard) }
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
                let home = self.editor.take().map(|editor| editor.home);
                self.leave_game();
                if let Some(Home::OwnLevels(_)) = home {
                    self.open(Screen::OwnLevels);
                }
            }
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
}
