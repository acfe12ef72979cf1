//! The editor's commands as the player meets them: their keys, their buttons and their names.

use tanchi_levels::Scenery;

use crate::keyboard::{Action, Key, Keymap};
use crate::protocol::{Command, Edit, Tool};
use crate::text::Language;

const TOOLS: [Tool; 6] =
    [Tool::Wall, Tool::Erase, Tool::Portal, Tool::Start, Tool::Food, Tool::SecondWall];

/// These share one button, which a phone has room for.
pub(super) const MORE_TOOLS: [Tool; 6] =
    [Tool::Exit, Tool::Key, Tool::Crate, Tool::Mark, Tool::Current, Tool::Shield];

/// Each has a key that is no letter, so that an input method gets in nobody's way.
const KEYS: [(Edit, Key); 18] = [
    (Edit::Tool(Tool::Wall), Key::Char('1')),
    (Edit::Tool(Tool::Erase), Key::Char('2')),
    (Edit::Tool(Tool::Portal), Key::Char('3')),
    (Edit::Tool(Tool::Start), Key::Char('4')),
    (Edit::Tool(Tool::Food), Key::Char('5')),
    (Edit::Tool(Tool::SecondWall), Key::Char('6')),
    (Edit::MoreTools, Key::Char('7')),
    (Edit::Paint, Key::Char(' ')),
    (Edit::Pen, Key::Tab),
    (Edit::Zoom { closer: true }, Key::Char('+')),
    (Edit::Zoom { closer: true }, Key::PageUp),
    (Edit::Zoom { closer: false }, Key::Char('-')),
    (Edit::Zoom { closer: false }, Key::PageDown),
    (Edit::Undo, Key::Char('z')),
    (Edit::Undo, Key::Backspace),
    (Edit::Redo, Key::Char('y')),
    (Edit::Redo, Key::Char('=')),
    (Edit::Save, Key::Char('0')),
];

pub(super) fn edit_of(key: Key, keymap: &Keymap) -> Option<Edit> {
    let own = KEYS.iter().find(|(_, bound)| *bound == key.folded()).map(|&(edit, _)| edit);
    own.or_else(|| match keymap.general_action(key)? {
        Action::Steer(direction) => Some(Edit::Move(direction)),
        Action::Start => Some(Edit::Play),
        Action::Autopilot => Some(Edit::Try),
        _ => None,
    })
}

pub(super) fn shortcut(edit: Edit, keymap: &Keymap) -> Option<Key> {
    match edit {
        Edit::Play => keymap.keys(Action::Start).last(),
        Edit::Try => keymap.keys(Action::Autopilot).next(),
        _ => KEYS.iter().find(|(other, _)| *other == edit).map(|&(_, key)| key),
    }
}

pub(super) fn buttons() -> Vec<Command> {
    let rest = [Edit::MoreTools, Edit::Save, Edit::Undo, Edit::Redo, Edit::Play, Edit::Try];
    TOOLS
        .map(Edit::Tool)
        .into_iter()
        .chain(rest)
        .map(Command::Edit)
        .chain([Command::Back])
        .collect()
}

pub(super) fn label(edit: Edit, scenery: Scenery, language: Language) -> String {
    match edit {
        Edit::Tool(Tool::Wall) => language.wall_tool(),
        Edit::Tool(Tool::Erase) => language.erase_tool(),
        Edit::Tool(Tool::Portal) => language.portal_tool(),
        Edit::Tool(Tool::Start) => language.start_tool(),
        Edit::Tool(Tool::Food) => language.food_tool(),
        Edit::Tool(Tool::SecondWall) => match scenery {
            Scenery::Garden => language.pond_tool(),
            Scenery::Sea => language.reef_tool(),
            Scenery::Stars => language.moon_tool(),
            Scenery::Market => language.lantern_tool(),
            Scenery::Temple => language.roof_tool(),
            Scenery::Peak => language.bamboo_tool(),
        },
        Edit::Tool(Tool::Key) => language.key_tool(),
        Edit::Tool(Tool::Crate) => language.crate_tool(),
        Edit::Tool(Tool::Mark) => language.mark_tool(),
        Edit::Tool(Tool::Current) => language.current_tool(),
        Edit::Tool(Tool::Shield) => language.shield_tool(),
        Edit::Tool(Tool::Exit) => language.exit(),
        Edit::Goal(goal) => super::goals::label(goal, language),
        Edit::MoreTools => language.more_tools(),
        Edit::Press(_) | Edit::Drag(_) | Edit::Move(_) | Edit::Paint | Edit::Pen => {
            language.paint()
        }
        Edit::Zoom { closer: true } => language.zoom_in(),
        Edit::Zoom { closer: false } => language.zoom_out(),
        Edit::Undo => language.undo(),
        Edit::Redo => language.redo(),
        Edit::Play => language.play_level(),
        Edit::Try => language.autopilot(),
        Edit::TogglePuzzle => language.puzzle(),
        Edit::Save | Edit::SaveAndClose => language.save(),
        Edit::Discard => language.discard(),
    }
}

/// How to use a tool.
pub(super) fn advice(tool: Tool, uses_touch: bool, language: Language) -> String {
    match tool {
        Tool::Wall | Tool::Erase if uses_touch => language.finger_hint(),
        Tool::Wall | Tool::Erase => language.brush_hint(),
        Tool::SecondWall => language.second_wall_hint(),
        Tool::Portal => language.portal_hint(),
        Tool::Start => language.start_hint(),
        Tool::Food => language.food_hint(),
        Tool::Exit => language.exit_hint(),
        Tool::Key => language.key_hint(),
        Tool::Crate => language.crate_hint(),
        Tool::Mark => language.mark_hint(),
        Tool::Current => language.current_hint(),
        Tool::Shield => language.shield_hint(),
    }
}
