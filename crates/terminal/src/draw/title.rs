//! The title screen: the logo, the main menu, and the autopilot's game beside it.

use ratatui_core::layout::{Margin, Rect};
use tanchi_app::{Item, PageKind};

use super::lines::scroll_window;
use super::picture::Picture;
use super::text::{centre, shorten};
use super::{Frame, lettering};

const MENU_WIDTH: u16 = 30;
const GUTTER: u16 = 2;
const FOOTER_ROWS: u16 = 3;

impl Frame<'_> {
    pub(super) fn title(&mut self, demo: Option<&Picture>) {
        let screen = self.buffer.area;
        let heading_rows = if screen.height >= 22 && self.has_lettering() {
            lettering::logo(self.view.language).len() as u16 / 2 + 2
        } else {
            1
        };
        let room = Rect::new(
            0,
            0,
            screen.width - MENU_WIDTH - 2 * GUTTER,
            screen.height - heading_rows - FOOTER_ROWS,
        );
        // The demo is decoration: it is shown whole or not at all.
        let demo = demo.filter(|demo| {
            self.smallest_board(demo).width <= room.width
                && self.smallest_board(demo).height <= room.height
        });
        let board = demo.map_or(Rect::ZERO, |demo| self.place(demo, room).area);
        let middle_rows = board.height.max(12).min(room.height);
        let whole = centre(screen, screen.width, heading_rows + middle_rows + FOOTER_ROWS);
        let width = MENU_WIDTH + demo.map_or(0, |_| GUTTER + board.width);
        let middle = centre(
            Rect { y: whole.y + heading_rows, height: middle_rows, ..screen },
            width,
            middle_rows,
        );

        // Under another page the menu would only be clutter, and the demo has the middle.
        let Some(page) = self.view.page.as_ref().filter(|page| page.kind == PageKind::Title) else {
            return demo.into_iter().for_each(|demo| self.board(demo, self.place(demo, screen)));
        };
        self.heading(Rect { height: heading_rows, ..whole });
        if let Some(demo) = demo {
            self.board(
                demo,
                self.place(
                    demo,
                    Rect { x: middle.right() - board.width, width: board.width, ..middle },
                ),
            );
        }
        let menu =
            centre(Rect { width: MENU_WIDTH, ..middle }, MENU_WIDTH, page.items.len() as u16);
        let shown = scroll_window(page.items.len(), page.selected, menu.height);
        let hovers = shown.len() == page.items.len();
        for (place, row) in shown.clone().zip(menu.rows()) {
            self.item_row(row, page, place, None, hovers, self.palette.text);
        }
        let (more_above, more_below) = (shown.start > 0, shown.end < page.items.len());
        self.scroll_marks(
            menu.outer(Margin::new(3, 0)),
            more_above,
            more_below,
            self.palette.accent,
        );
        let row = |from_bottom| Rect { y: whole.bottom() - from_bottom, height: 1, ..screen };
        if let Some(hint) = page.items.get(page.selected).and_then(Item::explanation) {
            self.centred(row(2), &shorten(hint, screen.width), self.palette.text);
        }
        self.centred(row(1), &self.view.language.title_keys(), self.palette.quiet);
    }

    fn heading(&mut self, area: Rect) {
        let language = self.view.language;
        let name = format!("{}  -  {}", language.full_name(), language.tagline());
        if area.height == 1 {
            self.centred(area, &name, self.palette.accent);
            return;
        }
        let logo = Rect { height: area.height - 1, ..area };
        let (snake, depth) = (self.palette.snakes[0], self.palette.depth);
        // A black logo would vanish on the dark paper.
        let (top, foot) = if snake.head.is_light() == self.palette.paper.is_light() {
            (self.palette.scheme.accent, self.palette.scheme.accent)
        } else {
            (snake.body.mixed(snake.head, 70), snake.body)
        };
        let ink = |row: u16| top.mixed(foot, (row * 30).min(100)).at(depth);
        self.letter(logo, lettering::logo(language), ink);
        self.centred(Rect { y: logo.bottom() - 1, height: 1, ..area }, &name, self.palette.quiet);
    }
}
