//! The level editor: a level, its history, and the tools that change it.

mod commands;
mod draft;
mod review;
mod saving;
mod showing;

use std::ops::RangeInclusive;
use std::sync::Arc;

use tanchi_levels::{Level, clean_name};
use tanchi_rules::{Cell, Direction, Layout, Size, Twists, limits};

pub use self::commands::Edit;
pub(crate) use self::review::Flaw;
pub(crate) use self::showing::buttons;
use crate::command::Prompt;
use crate::options::LevelFile;
use crate::text::Language;

const UNDO_DEPTH: usize = 200;

/// What a click or the space bar puts down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Erase,
    Portal,
    Start,
    Food,
}

impl Tool {
    const ALL: [Self; 5] = [Self::Wall, Self::Erase, Self::Portal, Self::Start, Self::Food];
}

/// Where Save puts the level.
enum Home {
    /// Among the player's own levels, under this id once it has one.
    OwnLevels(Option<String>),
    File(LevelFile),
}

pub(crate) struct Editor {
    level: Level,
    /// The level as it was opened or last saved.
    saved: Level,
    home: Home,
    /// The id of the copy that guards unsaved work.
    spare_copy: Option<String>,
    undone: Vec<Level>,
    history: Vec<Level>,
    flaw: Option<(Flaw, Vec<Cell>)>,
    cursor: Cell,
    tool: Tool,
    /// The tool that the current stroke paints with as it is dragged.
    stroke: Option<Tool>,
    /// The stroke already has its place in the history.
    stroke_is_recorded: bool,
    /// The arrow keys drag.
    pen_is_down: bool,
}

impl Editor {
    pub(crate) fn on_file(level: Level, file: LevelFile) -> Self {
        Self::new(level, Home::File(file))
    }

    fn new(level: Level, home: Home) -> Self {
        Self {
            saved: level.clone(),
            home,
            spare_copy: None,
            undone: Vec::new(),
            history: Vec::new(),
            flaw: review::first_flaw(&level),
            cursor: Cell::new(level.layout.size.width / 2, level.layout.size.height / 2),
            tool: Tool::Wall,
            stroke: None,
            stroke_is_recorded: false,
            pen_is_down: false,
            level,
        }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    fn is_unsaved(&self) -> bool {
        self.level != self.saved
    }

    /// Applies a change as one step of the history, unless it changes nothing.
    fn change(&mut self, change: impl FnOnce(&mut Level)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level == before {
            return;
        }
        if !std::mem::replace(&mut self.stroke_is_recorded, self.stroke.is_some()) {
            self.history.push(before);
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
        }
        self.undone.clear();
        self.refresh();
    }

    fn change_layout(&mut self, change: impl FnOnce(&mut Layout)) {
        self.change(|level| change(Arc::make_mut(&mut level.layout)));
    }

    fn refresh(&mut self) {
        let size = self.level.layout.size;
        self.cursor =
            Cell::new(self.cursor.x.min(size.width - 1), self.cursor.y.min(size.height - 1));
        self.flaw = review::first_flaw(&self.level);
    }

    fn end_stroke(&mut self) {
        (self.stroke, self.stroke_is_recorded, self.pen_is_down) = (None, false, false);
    }

    /// Undoes, or redoes.
    fn travel(&mut self, back: bool) {
        self.end_stroke();
        let (from, to) = if back {
            (&mut self.history, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.history)
        };
        if let Some(level) = from.pop() {
            to.push(std::mem::replace(&mut self.level, level));
            self.refresh();
        }
    }

    /// Begins a stroke. On a wall the wall tool erases, so that one key does both.
    fn press(&mut self, cell: Cell) {
        if !self.level.layout.size.contains(cell) {
            return;
        }
        self.end_stroke();
        self.cursor = cell;
        let erases = self.tool == Tool::Wall && self.level.layout.walls.contains(&cell);
        let tool = if erases { Tool::Erase } else { self.tool };
        self.stroke = Some(tool).filter(|tool| matches!(tool, Tool::Wall | Tool::Erase));
        self.change_layout(|layout| draft::paint(layout, tool, cell));
    }

    /// Carries a stroke on, leaving no gaps however fast the pointer moved.
    fn drag(&mut self, to: Cell) {
        if !self.level.layout.size.contains(to) {
            return;
        }
        let from = std::mem::replace(&mut self.cursor, to);
        if let Some(tool) = self.stroke {
            self.change_layout(|layout| {
                draft::line(from, to).for_each(|cell| draft::paint(layout, tool, cell))
            });
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
        let next = self.level.layout.size.beside(self.cursor, direction).unwrap_or(self.cursor);
        if self.pen_is_down { self.drag(next) } else { self.cursor = next }
    }

    fn toggle_pen(&mut self) {
        if self.pen_is_down {
            self.end_stroke();
        } else {
            self.press(self.cursor);
            self.pen_is_down = self.stroke.is_some();
        }
    }

    pub(crate) fn set_twists(&mut self, twists: Twists) {
        self.end_stroke();
        self.change(|level| level.twists = twists);
    }

    /// The level's present answer to a prompt.
    pub(crate) fn property(&self, prompt: Prompt) -> String {
        let Level { layout, goal, step_ms, .. } = &self.level;
        let number =
            |number: &Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
        match prompt {
            Prompt::LevelSize => format!("{}x{}", layout.size.width, layout.size.height),
            Prompt::LevelGoal => number(goal),
            Prompt::LevelSpeed => number(step_ms),
            _ => layout.name.clone(),
        }
    }

    /// Takes the answer to a prompt, or says what would be allowed.
    pub(crate) fn set_property(
        &mut self,
        prompt: Prompt,
        text: &str,
        language: Language,
    ) -> Result<(), String> {
        let number = |range: RangeInclusive<u32>| match text.parse() {
            _ if text.is_empty() => Ok(None),
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(language.allowed_values(language.range(range.start(), range.end()))),
        };
        self.end_stroke();
        match prompt {
            Prompt::LevelSize => {
                let size = parse_board(text)
                    .ok_or_else(|| language.allowed_values(language.board_range()))?;
                self.change_layout(|layout| draft::resize(layout, size));
            }
            Prompt::LevelGoal => {
                number(1..=limits::LENGTH).map(|goal| self.change(|level| level.goal = goal))?
            }
            Prompt::LevelSpeed => {
                number(limits::STEP_MS).map(|ms| self.change(|level| level.step_ms = ms))?
            }
            _ if clean_name(text).is_empty() => return Err(language.name_is_empty()),
            _ => self.change_layout(|layout| layout.name = clean_name(text)),
        }
        Ok(())
    }
}

/// What the editor starts from: a walled field with a snake in it.
pub fn new_level(name: &str, language: Language) -> Level {
    let name = Some(clean_name(name)).filter(|name| !name.is_empty());
    Level::new(Arc::new(draft::blank(name.unwrap_or_else(|| language.new_level_name()))))
}

/// Reads a board's size, such as `30x18`, if it is within the limits.
pub fn parse_board(text: &str) -> Option<Size> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| limits::BOARD_SIDE.contains(side));
    let (width, height) = text.split_once(['x', 'X', '×', '*'])?;
    Some(Size::new(side(width)?, side(height)?))
}
