//! The title screen: the logo, a few large choices, and the autopilot's game beside them.

use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::style::Style;
use tanchi_app::{Item, Page, Weight};

use super::lines::scroll_window;
use super::page::room_for_value;
use super::picture::Picture;
use super::text::{GAP, centre, columns, shorten, span, take};
use super::{Frame, Target, lettering};

const MENU_WIDTH: u16 = 32;
const GUTTER: u16 = 2;
/// The minor choices, and two rows of advice.
const FOOTER_ROWS: u16 = 3;
/// Enough for the large choices, and for the demo with cells a character high.
const MIDDLE_ROWS: u16 = 14;
/// Any larger, the demo would outshine the choices.
const LARGEST_DEMO: Size = Size::new(88, 28);

impl Frame<'_> {
    pub(super) fn title(&mut self, page: &Page, demo: Option<&Picture>) {
        let screen = self.buffer.area;
        let logo_rows = lettering::logo(self.view.language).len() as u16 / 2;
        let spare_rows = screen.height.saturating_sub(MIDDLE_ROWS + FOOTER_ROWS);
        let has_logo = self.has_lettering() && spare_rows >= logo_rows && screen.width >= 64;
        let heading_rows = if has_logo { spare_rows.min(logo_rows + 3) } else { 1 };
        let room = Rect::new(
            0,
            0,
            (screen.width - MENU_WIDTH - 2 * GUTTER).min(LARGEST_DEMO.width),
            (screen.height - heading_rows - FOOTER_ROWS).min(LARGEST_DEMO.height),
        );
        // The demo is decoration: it is shown whole or not at all.
        let demo = demo.filter(|demo| self.place(demo, room).shows_all(demo));
        let board = demo.map_or(Rect::ZERO, |demo| self.place(demo, room).area);
        let middle_rows = board.height.max(MIDDLE_ROWS).min(room.height);
        let gap = u16::from(heading_rows + middle_rows + FOOTER_ROWS < screen.height);
        let mut rest = centre(screen, screen.width, heading_rows + middle_rows + gap + FOOTER_ROWS);

        self.heading(take(&mut rest, heading_rows), has_logo);
        let width = MENU_WIDTH + demo.map_or(0, |_| GUTTER + board.width);
        let middle = centre(take(&mut rest, middle_rows), width, middle_rows);
        if let Some(demo) = demo {
            let area = Rect { x: middle.right() - board.width, width: board.width, ..middle };
            self.board(demo, self.place(demo, area));
        }
        take(&mut rest, gap);
        self.choices(page, Rect { width: MENU_WIDTH, ..middle }, take(&mut rest, 1));
        self.advice(page, take(&mut rest, 1));
        self.centred(rest, &self.view.language.title_keys(), self.palette.quiet);
    }

    /// What the selected item is, or why it can't be chosen.
    pub(super) fn advice(&mut self, page: &Page, row: Rect) {
        if let Some(item) = page.items.get(page.selected)
            && let Some(hint) = item.explanation()
        {
            let style =
                if item.disabled.is_some() { self.palette.warning } else { self.palette.text };
            self.centred(row, &shorten(hint, row.width), style);
        }
    }

    fn heading(&mut self, mut area: Rect, has_logo: bool) {
        let language = self.view.language;
        let name = format!("{}  -  {}", language.full_name(), language.tagline());
        if !has_logo {
            self.centred(area, &name, self.palette.accent);
            return;
        }
        let (snake, depth) = (self.palette.snakes[0], self.palette.depth);
        // A black logo would vanish on the dark paper.
        let (top, foot) = if snake.head.is_light() == self.palette.paper.is_light() {
            (self.palette.scheme.accent, self.palette.scheme.accent)
        } else {
            (snake.body.mixed(snake.head, 70), snake.body)
        };
        let logo = lettering::logo(language);
        let logo_rows = logo.len() as u16 / 2;
        let margin = area.height.saturating_sub(logo_rows + 2);
        take(&mut area, margin);
        let ink = |row: u16| top.mixed(foot, (row * 30).min(100)).at(depth);
        self.letter(take(&mut area, logo_rows), logo, ink);
        self.centred(take(&mut area, 1), &name, self.palette.quiet);
    }

    /// The large choices in `column` and the minor ones in `foot`, or failing that a plain list.
    fn choices(&mut self, page: &Page, column: Rect, foot: Rect) {
        let count = page.items.iter().take_while(|item| item.weight != Weight::Minor).count();
        let (large, minor) = page.items.split_at(count);
        let widths = || minor.iter().map(|item| columns(&item.label) + GAP);
        let slabs = [Gaps::Everywhere, Gaps::BetweenGroups, Gaps::None]
            .into_iter()
            .find_map(|gaps| slabs(large, column, gaps));
        let Some(slabs) = slabs.filter(|_| span(widths(), 0) <= foot.width) else {
            let column = Rect { height: column.height + 1, ..column };
            return self.list(
                page,
                centre(column, column.width, page.items.len() as u16),
                self.palette.text,
            );
        };
        for (place, slab) in slabs.into_iter().enumerate() {
            self.large_choice(slab, page, place);
        }
        let mut rest = centre(foot, span(widths(), 0), 1);
        for (place, (item, width)) in (count..).zip(minor.iter().zip(widths())) {
            let (mark, style) = if place == page.selected {
                ('>', self.palette.selected)
            } else {
                (' ', self.palette.text)
            };
            let target = Target::Item { place, command: item.command, hovers: true };
            self.offer(Rect { width, ..rest }, target);
            rest = self.write(rest, &format!("{mark} {} ", item.label), style);
        }
    }

    fn large_choice(&mut self, area: Rect, page: &Page, place: usize) {
        let item = &page.items[place];
        let slab = self.palette.text.bg(self.palette.slab);
        let mut rows = area.rows();
        if let Some(row) = rows.next() {
            self.item_row(row, page, place, None, true, slab);
        }
        let style = if place == page.selected {
            self.palette.selected
        } else {
            Style { bg: slab.bg, ..self.palette.quiet }
        };
        for (row, line) in rows.zip(second_line(item)) {
            self.fill(row, style);
            let words = Rect { x: row.x + 3, width: row.width - 4, ..row };
            self.write(words, &shorten(line, words.width), style);
            self.offer(row, Target::Item { place, command: item.command, hovers: true });
        }
    }

    /// A page's items, one a row, scrolling if they must.
    pub(super) fn list(&mut self, page: &Page, area: Rect, style: Style) {
        let shown = scroll_window(page.items.len(), page.selected, area.height);
        let hovers = shown.len() == page.items.len();
        for (place, row) in shown.clone().zip(area.rows()) {
            self.item_row(row, page, place, None, hovers, style);
        }
        let (more_above, more_below) = (shown.start > 0, shown.end < page.items.len());
        self.scroll_marks(
            area.outer(Margin::new(2, 0)),
            more_above,
            more_below,
            self.palette.accent,
        );
    }
}

/// Which game a main choice starts, or what waits behind a card if that is too long for its row.
fn second_line(item: &Item) -> Option<&String> {
    match item.weight {
        Weight::Main => item.hint.as_ref(),
        _ => item.value.as_ref().filter(|value| columns(value) > room_for_value(item, MENU_WIDTH)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Gaps {
    Everywhere,
    BetweenGroups,
    None,
}

/// Where each large choice goes in `column`, if they all fit.
fn slabs(items: &[Item], column: Rect, gaps: Gaps) -> Option<Vec<Rect>> {
    let (mut slabs, mut bottom, mut previous) = (Vec::new(), 0, None);
    for item in items {
        let has_gap = match (previous.replace(item.weight), item.weight) {
            (None, _) | (_, Weight::Aside) => false,
            (Some(Weight::Card), Weight::Card) | (_, Weight::Main) => gaps == Gaps::Everywhere,
            _ => gaps != Gaps::None,
        };
        let height = 1 + u16::from(second_line(item).is_some());
        let slab = Rect { y: bottom + u16::from(has_gap), height, ..column };
        bottom = slab.bottom();
        slabs.push(slab);
    }
    let top = column.y + column.height.checked_sub(bottom)? / 2;
    Some(slabs.into_iter().map(|slab| Rect { y: top + slab.y, ..slab }).collect())
}
