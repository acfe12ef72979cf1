//! The set-up screen: the settings, the game that they make, and what the selected one offers.

use ratatui_core::layout::{Rect, Size};
use tanchi_app::{Command, Item, Menu, Page, Screen, Setting};

use super::lines::scroll_window;
use super::picture::Picture;
use super::text::{centre, columns, take};
use super::{Frame, Target};

const LIST_WIDTH: u16 = 36;
const LARGEST: Size = Size::new(136, 42);
/// Enough for twenty twists.
const CHOICE_ROWS: u16 = 6;

impl Frame<'_> {
    pub(super) fn set_up(&mut self, page: &Page, preview: Option<&Picture>) {
        let mut rest = centre(self.buffer.area, LARGEST.width, LARGEST.height);
        let middle_rows = rest.height - 1;
        let middle = take(&mut rest, middle_rows);
        let mut beside =
            Rect { x: middle.x + LIST_WIDTH, width: middle.width - LIST_WIDTH, ..middle };
        let selected = page.items.get(page.selected);

        let list =
            centre(Rect { width: LIST_WIDTH, ..middle }, LIST_WIDTH, page.items.len() as u16 + 2);
        let inside = self.panel(list, &page.title);
        self.list(page, inside, self.on_panel(self.palette.text));
        let preview_rows = beside.height - CHOICE_ROWS;
        let room = take(&mut beside, preview_rows);
        if let Some(preview) = preview {
            // A look can't be judged by half characters, so for those a part is shown larger.
            let placement = if selected.is_some_and(is_about_looks) {
                self.place_in_detail(preview, room)
            } else {
                self.place(preview, room)
            };
            self.board(preview, placement);
        }
        self.offers(selected.map_or(&[], |item| &item.choices), beside);
        self.advice(page, rest);
    }

    /// A setting's choices, in rows like words. A click takes one.
    fn offers(&mut self, choices: &[Item], area: Rect) {
        let label = |choice: &Item| match choice.ticked {
            Some(true) => format!("[{}]", choice.label),
            _ => format!(" {} ", choice.label),
        };
        let width = |line: &[&Item]| line.iter().map(|choice| columns(&label(choice))).sum::<u16>();
        let mut lines: Vec<Vec<&Item>> = Vec::new();
        for choice in choices {
            match lines.last_mut() {
                Some(line) if width(line) + width(&[choice]) <= area.width => line.push(choice),
                _ => lines.push(vec![choice]),
            }
        }
        let is_ticked = |choice: &&Item| choice.ticked == Some(true);
        let current = lines.iter().position(|line| line.iter().any(is_ticked)).unwrap_or(0);
        let shown = scroll_window(lines.len(), current, area.height);
        let rows = centre(area, area.width, shown.len() as u16).rows();
        for (line, row) in lines[shown].iter().zip(rows) {
            let mut rest = centre(row, width(line), 1);
            for choice in line {
                let style = match choice.disabled {
                    Some(_) => self.palette.quiet,
                    None if is_ticked(choice) => self.palette.accent,
                    None => self.palette.text,
                };
                let start = rest;
                rest = self.write(rest, &label(choice), style);
                let taken = Rect { width: start.width - rest.width, ..start };
                self.offer(taken, Target::Button(choice.command));
            }
        }
    }
}

fn is_about_looks(item: &Item) -> bool {
    use Setting::{FoodColour, Scenery, SnakeColour, Theme};
    matches!(
        item.command,
        Command::Open(Screen::Menu(Menu::Choices(Scenery | Theme | SnakeColour | FoodColour)))
    )
}
