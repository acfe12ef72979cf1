//! A room between its games: the link above, its QR code on the left, and the people on the right.

use ratatui_core::layout::{Margin, Rect, Size};
use tanchi_app::{Block, Invitation, Page, RosterRow};

use super::Frame;
use super::colour::{BLACK, WHITE};
use super::text::{centre, columns, pad, shorten, take, wrap};

const PANEL_WIDTH: u16 = 44;
const WIDEST_PANEL: u16 = 72;
const GUTTER: u16 = 2;
/// The least that a person needs: a colour, the start of a name, and a tick.
const NARROWEST_ENTRY: u16 = 13;
const STATUS_WIDTH: u16 = 9;
const TALLEST: u16 = 23;

impl Frame<'_> {
    pub(super) fn lobby(&mut self, page: &Page) {
        let (screen, invitation) = (self.buffer.area, page.invitation());
        let size = invitation.map(|invitation| self.code_size(invitation));
        let fits = |size: &Size| {
            size.width + GUTTER + PANEL_WIDTH <= screen.width && size.height < screen.height
        };
        let code = size.filter(fits);
        let beside = code.map_or(0, |size| size.width + GUTTER);
        let people = page
            .body
            .iter()
            .map(|block| if let Block::Roster(rows) = block { rows.len() } else { 0 });
        let height = (TALLEST + people.sum::<usize>().saturating_sub(8) as u16)
            .max(code.map_or(0, |it| it.height + 6));
        let mut rest = centre(screen, beside + WIDEST_PANEL, height);
        let mut notes = invitation.map(|invitation| invitation.notes.clone()).unwrap_or_default();
        if let Some(invitation) = invitation {
            for line in wrap(&invitation.link, screen.width) {
                let row = take(&mut rest, 1);
                self.centred(Rect { x: 0, width: screen.width, ..row }, &line, self.palette.accent);
            }
            notes.extend(code.is_none().then(|| self.view.language.code_needs_room()));
        }
        if let Some((invitation, size)) = invitation.zip(code) {
            let mut column = Rect { width: size.width, ..rest };
            self.code(take(&mut column, size.height), invitation);
            let lines = notes.drain(..).flat_map(|note| wrap(&note, size.width));
            for (line, row) in lines.zip(column.rows()) {
                self.write(row, &line, self.palette.text);
            }
        }
        let inside = self
            .panel(Rect { x: rest.x + beside, width: rest.width - beside, ..rest }, &page.title);
        self.lobby_panel(inside.inner(Margin::new(1, 0)), page, notes);
    }

    /// The commands always show. The people come next, and the sentences last.
    fn lobby_panel(&mut self, mut rest: Rect, page: &Page, mut sentences: Vec<String>) {
        let rows = (page.items.len() as u16).min(rest.height / 2);
        rest.height -= rows;
        self.list(
            page,
            Rect { y: rest.bottom(), height: rows, ..rest },
            self.on_panel(self.palette.text),
        );
        let mut roster: &[RosterRow] = &[];
        for block in &page.body {
            match block {
                Block::Highlight(words) => {
                    _ = self.centred(take(&mut rest, 1), words, self.on_panel(self.palette.accent))
                }
                Block::Roster(rows) => roster = rows,
                Block::Text(words) => sentences.push(words.clone()),
                _ => {}
            }
        }
        let lines: Vec<String> =
            sentences.iter().flat_map(|words| wrap(words, rest.width)).collect();
        let least = (roster.len() as u16)
            .div_ceil((rest.width / NARROWEST_ENTRY).max(1))
            .min(rest.height * 2 / 3);
        let for_roster = rest.height.saturating_sub(lines.len() as u16 + 2).max(least);
        self.roster(take(&mut rest, for_roster), roster);
        let gap = rest.height.saturating_sub(lines.len() as u16).min(1);
        for (line, row) in lines.iter().zip(rest.rows().skip(gap.into())) {
            self.write(row, line, self.on_panel(self.palette.quiet));
        }
    }

    /// In as few columns as hold everyone. If none do, the last entry counts the rest.
    fn roster(&mut self, area: Rect, people: &[RosterRow]) {
        let (count, rows) = (people.len() as u16, area.height.max(1));
        let across = count.div_ceil(rows).clamp(1, (area.width / NARROWEST_ENTRY).max(1));
        let (width, places) = ((area.width + 1) / across, across * area.height);
        for (place, person) in (0..places).zip(people) {
            let row = Rect::new(area.x + place / rows * width, area.y + place % rows, width - 1, 1);
            if place + 1 == places && count > places {
                self.write(row, &format!("+{}", count - place), self.on_panel(self.palette.quiet));
            } else {
                self.person(row, person, across == 1);
            }
        }
    }

    fn person(&mut self, row: Rect, person: &RosterRow, is_wide: bool) {
        let tick = if person.is_ready { "[x]" } else { "[ ]" };
        let status =
            if is_wide { format!(" {}", pad(&person.status, STATUS_WIDTH)) } else { tick.into() };
        let right = format!("{} {status}", person.result);
        let style = if person.is_ready { self.palette.accent } else { self.palette.quiet };
        let swatch = self.palette.style_on(self.palette.snake_in(person.colour).body);
        let rest = self.write(row, if is_wide { " :" } else { " " }, swatch);
        let name = shorten(&person.name, rest.width.saturating_sub(columns(&right) + 1));
        self.write(rest, &format!(" {name}"), self.on_panel(self.palette.text));
        self.right_aligned(row, &right, self.on_panel(style));
    }

    fn code_size(&self, invitation: &Invitation) -> Size {
        let side = invitation.code.len() as u16;
        if self.display.has_half_blocks {
            Size::new(side, side.div_ceil(2))
        } else {
            Size::new(2 * side, side)
        }
    }

    /// Black on white in every theme, which is what a camera looks for.
    fn code(&mut self, area: Rect, invitation: &Invitation) {
        let depth = self.palette.depth;
        let colour = |x: u16, y: u16| {
            let module =
                invitation.code.get(usize::from(y)).and_then(|row| row.get(usize::from(x)));
            if module == Some(&true) { BLACK.at(depth) } else { WHITE.at(depth) }
        };
        for at in area.positions() {
            let (x, y) = (at.x - area.x, at.y - area.y);
            let (upper, lower) = match self.display.has_half_blocks {
                true => (colour(x, 2 * y), colour(x, 2 * y + 1)),
                false => (colour(x / 2, y), colour(x / 2, y)),
            };
            self.buffer[at]
                .set_char(if upper == lower { ' ' } else { '▄' })
                .set_bg(upper)
                .set_fg(lower);
        }
    }
}
