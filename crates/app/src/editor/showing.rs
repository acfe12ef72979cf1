//! The editor as the player sees it: its canvas, its buttons and its advice.

use super::{Edit, Tool};
use crate::app::App;
use crate::command::Command;
use crate::view::{Banner, BannerKind, Canvas, Item, Stat, View};

pub(crate) fn buttons() -> Vec<Command> {
    let edits = Tool::ALL.map(Edit::Tool).into_iter().chain([
        Edit::Save,
        Edit::Undo,
        Edit::Redo,
        Edit::Play,
        Edit::Try,
    ]);
    edits.map(Command::Edit).chain([Command::Back]).collect()
}

impl App {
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
            language.tool_hint(editor.tool, self.uses_touch)
        };
        view.banner = Some(match &editor.flaw {
            Some((flaw, _)) => Banner::new(BannerKind::Problem, language.flaw(flaw), String::new()),
            None => Banner::new(BannerKind::Prompt, advice, String::new()),
        });
    }
}
