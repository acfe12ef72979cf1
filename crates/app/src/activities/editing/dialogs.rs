//! The editor's menu, and its questions.

use super::controls::MORE_TOOLS;
use crate::dialogs::Question;
use crate::layer::{Dialog, Layer, PageBuilder};
use crate::protocol::{Command, Edit, LevelProperty, Menu, Page, Prompt, Screen};
use crate::settings::Setting;
use crate::text::Sentence;

pub(super) struct EditorMenu;

impl Dialog for EditorMenu {
    fn screen(&self) -> Screen {
        Screen::EditorMenu
    }
}

impl Layer for EditorMenu {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let ask = |property| Screen::Prompt(Prompt::Level(property));
        let [name, size, speed] =
            [LevelProperty::Name, LevelProperty::Size, LevelProperty::Speed].map(ask);
        let edits = [Edit::Play, Edit::Try, Edit::Save, Edit::TogglePuzzle];
        let commands = (edits.map(Command::Edit).into_iter())
            .chain([name, size, Screen::LevelGoal, speed].map(Command::Open))
            .chain([Menu::Twists, Menu::Choices(Setting::Scenery)].map(Command::menu))
            .chain([true, false].map(|closer| Command::Edit(Edit::Zoom { closer })))
            .chain([Command::Export, Command::CopyLink, Command::Title, Command::Back]);
        Some(builder.menu(commands))
    }
}

pub(super) struct MoreTools;

impl Dialog for MoreTools {
    fn screen(&self) -> Screen {
        Screen::MoreTools
    }
}

impl Layer for MoreTools {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let tools = MORE_TOOLS.map(|tool| Command::Edit(Edit::Tool(tool)));
        Some(builder.menu(tools.into_iter().chain([Command::Back])))
    }
}

/// Asks what to do with unsaved work.
pub(super) struct Unsaved;

impl Dialog for Unsaved {
    fn screen(&self) -> Screen {
        Screen::Unsaved
    }
}

impl Layer for Unsaved {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let [save, discard] = [Edit::SaveAndClose, Edit::Discard].map(Command::Edit);
        Some(builder.dialog([builder.cx.language().save_changes()], [save, discard, Command::Back]))
    }
}

pub(super) fn question(property: LevelProperty, present_answer: String) -> Question {
    let label = Sentence::new(|language| match property {
        LevelProperty::Name => language.ask_level_name(),
        LevelProperty::Size => language.width_by_height(),
        LevelProperty::Meals => language.foods_to_win(),
        LevelProperty::Survival => language.steps_to_survive(),
        LevelProperty::StepLimit => language.steps_allowed(),
        LevelProperty::Speed => language.level_milliseconds(),
    });
    Question::new(Prompt::Level(property), label, present_answer)
}
