//! The rows round the board: figures above, and a status line and buttons below.

use ratatui_core::layout::{Margin, Position, Rect, Size};
use ratatui_core::style::{Color, Style};
use tanchi_app::{Banner, BannerKind, Item, PageKind, Pattern, Stat, Theme, Timeline};

use super::lettering::DIGIT_ROWS;
use super::picture::{Picture, Shape};
use super::text::{GAP, centre, columns, pad, shorten, span, wrap};
use super::{Frame, Placement, STANDARD, Target, glyphs, side_panel};

/// The rows that the board can't have.
pub(super) const ROWS: u16 = 3;
/// The smallest terminal that has a side panel.
const PANEL_FROM: Size = Size::new(100, 28);
const GUTTER: u16 = 2;
const BAR_WIDTH: u16 = 15;
const TOOLS_WIDTH: u16 = 55;
/// Enough for the results of any game.
const RESULTS_WIDTH: u16 = 40;

fn stat_width(stat: &Stat) -> u16 {
    columns(&stat.label) + 1 + columns(&stat.value) + if stat.seat.is_some() { 2 } else { 0 }
}

impl<'a> Frame<'a> {
    pub(super) fn board_with_hud(&mut self, picture: &Picture) -> (Rect, Option<Position>) {
        let (view, screen) = (self.view, self.buffer.area);
        let room = self
            .leave_rows_for_bots(picture, Rect { y: 1, height: screen.height - ROWS, ..screen });
        let beside_panel = self.place_beside_panel(picture, room);
        let mut placement = beside_panel.unwrap_or_else(|| self.place(picture, room));
        // A page is taller than a small board, and mustn't hide the figures.
        let mut stage =
            centre(screen, screen.width, STANDARD.height.max(placement.area.height + ROWS));
        let top = Rect {
            y: if view.page.is_some() { stage.y } else { placement.area.y - 1 },
            height: 1,
            ..screen
        };
        (stage.y, stage.height) = (stage.y + 1, stage.height - 1);

        let shows_results = view.page.as_ref().is_some_and(|page| page.kind == PageKind::Results);
        let steps_aside = shows_results && RESULTS_WIDTH + placement.area.width <= screen.width;
        if steps_aside {
            stage = Rect {
                width: RESULTS_WIDTH,
                ..centre(stage, RESULTS_WIDTH + placement.area.width, stage.height)
            };
            placement.area.x = stage.right();
        }
        self.board(picture, placement);
        if let Some(canvas) = &view.canvas {
            self.offer(placement.area, Target::Canvas(placement, canvas.viewport));
        }
        let focus = placement.position_of(picture.focus);
        let has_panel = beside_panel.is_some() && !steps_aside;
        if has_panel {
            let board = placement.area;
            self.side_panel(Rect { x: board.right() + GUTTER, width: side_panel::WIDTH, ..board });
        } else {
            self.above_board(top);
        }
        if view.page.is_none() {
            self.below_board(placement.area, has_panel);
        }
        (stage, (shows_results && !steps_aside).then_some(focus))
    }

    /// Takes from `room` a row for each bot, as far as the board stays clear and whole.
    fn leave_rows_for_bots(&self, picture: &Picture, room: Rect) -> Rect {
        let usual = self.place(picture, room);
        let is_as_good = |less: &Rect| {
            let placement = self.place(picture, *less);
            placement.scale >= usual.scale.min(2)
                && placement.shows_all(picture) == usual.shows_all(picture)
        };
        let less = |rows| Rect { height: room.height - rows, ..room };
        (1..=self.view.bot_lines.len() as u16).rev().map(less).find(is_as_good).unwrap_or(room)
    }

    /// Where the board goes if the terminal is large enough to have the figures beside it.
    fn place_beside_panel(&self, picture: &Picture, room: Rect) -> Option<Placement> {
        if room.width < PANEL_FROM.width || room.height + ROWS < PANEL_FROM.height {
            return None;
        }
        let width = room.width - side_panel::WIDTH - GUTTER;
        let placement = self.place(picture, Rect { width, ..room });
        // The board may shrink for it, but not to half characters, and not out of sight.
        let is_clear = placement.scale >= self.place(picture, room).scale.min(2);
        (self.view.canvas.is_none() && is_clear && placement.shows_all(picture))
            .then_some(placement)
    }

    /// The figures to go above the board and below it. A match has its snakes above, and the rest
    /// below.
    fn figures(&self) -> (&'a [Stat], &'a [Stat]) {
        let stats = &self.view.stats;
        let seats = stats.iter().filter(|stat| stat.seat.is_some()).count();
        stats.split_at(if seats > 0 { seats } else { stats.len() })
    }

    fn above_board(&mut self, row: Rect) {
        // The editor has too many buttons for one row, so its tools go beside the figures.
        let tools: Vec<&Item> =
            self.view.buttons.iter().filter(|item| item.ticked.is_some()).collect();
        let mut rest = row;
        if !tools.is_empty() {
            rest = centre(row, STANDARD.width, 1);
            let width = TOOLS_WIDTH.min(rest.width);
            self.buttons(Rect { width: width - 1, ..rest }, &tools);
            (rest.x, rest.width) = (rest.x + width, rest.width - width);
        }
        self.stats(rest, self.figures().0);
    }

    fn below_board(&mut self, board: Rect, has_panel: bool) {
        let (view, screen) = (self.view, self.buffer.area);
        let width =
            if has_panel { screen.width - side_panel::WIDTH - GUTTER } else { screen.width };
        let row = |y| Rect { y, width, height: 1, ..screen };
        let (figures, caption) =
            if has_panel { (&[][..], "") } else { (self.figures().1, view.caption.as_str()) };
        self.status(row(board.bottom()), figures, caption);
        let buttons: Vec<&Item> =
            view.buttons.iter().filter(|item| item.ticked.is_none() && !has_panel).collect();
        // With no row to spare, the bots have the buttons' one.
        let free = screen.bottom().saturating_sub(board.bottom() + 1 + u16::from(!has_panel));
        let bot_rows = (view.bot_lines.len() as u16).min(free.max(1));
        self.bot_lines(Rect { height: bot_rows, ..row(board.bottom() + 1) }, board);
        self.buttons(row(board.bottom() + 1 + bot_rows), &buttons);
        match &view.banner {
            Some(Banner { kind: BannerKind::Prompt | BannerKind::Problem, detail, .. })
                if !detail.is_empty() =>
            {
                let lines = wrap(detail, width - 2);
                let (count, below) =
                    (lines.len() as u16, board.bottom() + bot_rows + if has_panel { 1 } else { 2 });
                // Only with no rows to spare may it hide the edge of the board.
                let is_spare = below + count <= screen.bottom();
                let first = if is_spare { below } else { board.bottom().saturating_sub(count) };
                for (y, line) in (first..screen.bottom()).zip(lines) {
                    self.centred(row(y), &format!(" {line} "), self.on_panel(self.palette.text));
                }
            }
            Some(banner @ Banner { kind: BannerKind::Paused | BannerKind::Countdown, .. }) => {
                self.placard(banner, board)
            }
            _ => {}
        }
    }

    /// The character that a seat's snake is drawn with.
    fn legend(&self, seat: usize) -> char {
        let pattern =
            self.view.scene.as_ref().map_or(Pattern::Plain, |scene| scene.snakes[seat].pattern);
        let body = Shape::Body { seat, pattern, joins: [None; 2] };
        match self.palette.theme {
            Theme::Ascii => glyphs::ascii(body),
            Theme::Blocks => glyphs::blocks(body),
            _ => glyphs::mark(body).map_or(' ', |mark| mark[0]),
        }
    }

    /// Writes what a figure is of, and returns the rest of the row.
    pub(super) fn stat_label(&mut self, row: Rect, stat: &Stat, style: Style) -> Rect {
        match stat.seat {
            Some(seat) => {
                let label = format!("{} {}", self.legend(seat), stat.label);
                self.write(row, &label, self.seat_style(seat))
            }
            None => self.write(row, &stat.label, style),
        }
    }

    pub(super) fn stats(&mut self, row: Rect, stats: &[Stat]) {
        let bars = stats.iter().filter(|stat| stat.bar.is_some()).count() as u16;
        // A bar is the first thing to give way.
        let spare = row.width.saturating_sub(span(stats.iter().map(stat_width), 2));
        let bar_width = spare
            .checked_div(bars)
            .filter(|&width| width > 4)
            .map_or(0, |width| width.min(BAR_WIDTH));
        let width = |gap| span(stats.iter().map(stat_width), gap) + bars * bar_width;
        let gap = (1..=GAP).rfind(|&gap| width(gap) <= row.width).unwrap_or(1);
        let mut rest = centre(row, width(gap), 1);
        for (place, stat) in stats.iter().enumerate() {
            rest = self.stat_label(rest, stat, self.palette.quiet);
            let style = if place == 0 && stat.seat.is_none() {
                self.palette.accent
            } else {
                self.palette.text
            };
            rest = self.write(rest, &format!(" {}", stat.value), style);
            if let Some(share) = stat.bar.filter(|_| bar_width > 0) {
                let track = Rect { x: rest.x + 1, width: bar_width - 1, ..rest };
                rest = self.write(rest, &pad("", bar_width), style);
                self.bar(track, share, self.palette.text.bg.unwrap_or_default());
            }
            rest = self.write(rest, &pad("", gap), style);
        }
    }

    /// Fills so much of `row`. It is full only when the share is whole.
    pub(super) fn bar(&mut self, row: Rect, share: f32, paper: Color) {
        let [done, to_do] =
            if self.palette.theme == Theme::Ascii { ["=", "."] } else { ["━", "·"] };
        let filled = (share * f32::from(row.width)) as usize;
        let rest = self.write(row, &done.repeat(filled), self.palette.accent.bg(paper));
        self.write(rest, &to_do.repeat(rest.width.into()), self.palette.quiet.bg(paper));
    }

    /// The most urgent of: a banner, the timeline, a match's figures, and the caption.
    pub(super) fn status(&mut self, row: Rect, figures: &[Stat], caption: &str) {
        let view = self.view;
        match (&view.banner, view.timeline) {
            (Some(Banner { kind: BannerKind::Countdown, detail, .. }), _) if !detail.is_empty() => {
                self.centred(row, detail, self.palette.accent);
            }
            (
                Some(
                    banner @ Banner {
                        kind:
                            BannerKind::Prompt
                            | BannerKind::Stage
                            | BannerKind::Split { .. }
                            | BannerKind::Problem,
                        ..
                    },
                ),
                _,
            ) => {
                let style = match banner.kind {
                    BannerKind::Stage => self.palette.notice,
                    BannerKind::Split { is_behind: false } => self.palette.selected,
                    BannerKind::Problem | BannerKind::Split { .. } => self.palette.warning,
                    _ => self.palette.accent,
                };
                let text = format!("  {}  ", banner.text);
                let room = if banner.kind == BannerKind::Prompt {
                    row.width.saturating_sub(columns(&text))
                } else {
                    0
                };
                let second = &shorten(caption, room);
                let rest =
                    self.write(centre(row, columns(&text) + columns(second), 1), &text, style);
                self.write(rest, second, self.palette.quiet);
            }
            (_, Some(timeline)) => self.timeline(row, timeline),
            _ if !figures.is_empty() => self.stats(row, figures),
            _ => _ = self.centred(row, caption, self.palette.quiet),
        }
    }

    fn timeline(&mut self, row: Rect, Timeline { step, steps }: Timeline) {
        let row = centre(row, 78, 1);
        let count = format!(" {step:>width$}/{steps}", width = steps.to_string().len());
        let caption =
            Rect { width: (columns(&self.view.caption) + 1).min(row.width * 3 / 5), ..row };
        self.write(caption, &shorten(&self.view.caption, caption.width - 1), self.palette.quiet);
        self.right_aligned(row, &count, self.palette.quiet);
        let track = Rect {
            x: caption.right(),
            width: (row.width - caption.width).saturating_sub(columns(&count)),
            ..row
        };
        for (place, spot) in (0..).zip(track.columns()) {
            let its_step = steps * place / u64::from(track.width.max(2) - 1);
            let (symbol, style) = if its_step <= step {
                ("━", self.palette.accent)
            } else {
                ("·", self.palette.quiet)
            };
            self.write(spot, symbol, style);
            self.offer(spot, Target::Step(its_step));
        }
    }

    /// A few words on the board itself, as near its middle as hides no head. If there is no such
    /// place, they go under it.
    fn placard(&mut self, banner: &Banner, board: Rect) {
        let detail = Some(&banner.detail).filter(|_| banner.kind == BannerKind::Paused);
        let width = columns(&banner.text).max(detail.map_or(0, |detail| columns(detail))) + 6;
        let is_large = detail.is_none() && self.can_letter(&banner.text, width);
        let height = 2 + if is_large { DIGIT_ROWS } else { 1 + u16::from(detail.is_some()) };
        let middle = centre(board, width, height);
        let place = (board.positions().map(|at| Rect::new(at.x, at.y, width, height)))
            .filter(|&area| board.union(area) == board)
            .filter(|&area| self.hides_nothing(area.outer(Margin::new(2, 1))))
            .min_by_key(|area| 2 * area.x.abs_diff(middle.x) + 3 * area.y.abs_diff(middle.y));
        let Some(area) = place else {
            let row = Rect { y: board.bottom(), height: 1, ..self.buffer.area };
            self.fill(row, self.palette.text);
            let words = format!(" {}  {} ", banner.text, banner.detail);
            self.centred(row, &words, self.palette.notice);
            return;
        };
        let inside = self.panel(area, "");
        if is_large {
            return self.large_digits(inside, &banner.text);
        }
        let lines = [(&banner.text, self.palette.accent)]
            .into_iter()
            .chain(detail.map(|detail| (detail, self.palette.text)));
        for ((text, style), row) in lines.zip(inside.rows()) {
            self.centred(row, text, style.bg(self.palette.panel));
        }
    }
}
