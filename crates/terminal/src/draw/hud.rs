//! The rows round the board: figures above, and a status line and buttons below.

use ratatui_core::layout::{Position, Rect};
use tanchi_app::{Banner, BannerKind, Command, Item, Pattern, Stat, Theme, Timeline};

use super::picture::{Picture, Thing};
use super::text::{centre, columns, shorten};
use super::{Frame, Target, glyphs};

/// The rows that the board can't have.
pub(super) const ROWS: u16 = 3;
const GAP: u16 = 3;
const TOOLS_WIDTH: u16 = 48;

fn stat_width(stat: &Stat) -> u16 {
    columns(&stat.label) + 1 + columns(&stat.value) + if stat.seat.is_some() { 2 } else { 0 }
}

/// The width of some things in a row with `gap` between them.
fn span(widths: impl Iterator<Item = u16>, gap: u16) -> u16 {
    widths.map(|width| width + gap).sum::<u16>().saturating_sub(gap)
}

impl Frame<'_> {
    /// Returns the area that a page may cover, and the spot that it should leave in sight.
    pub(super) fn board_with_hud(&mut self, picture: &Picture) -> (Rect, Option<Position>) {
        let (view, screen) = (self.view, self.buffer.area);
        let placement = self.place(picture, Rect { y: 1, height: screen.height - ROWS, ..screen });
        let board = placement.area;
        self.board(picture, placement);
        if view.canvas.is_some() {
            self.offer(board, Target::Canvas(placement));
        }

        // A page is taller than a small board, and mustn't hide the figures.
        let row = |y| Rect { y, height: 1, ..screen };
        let top = if view.page.is_some() {
            (board.y - 1).min(screen.height.saturating_sub(24) / 2)
        } else {
            board.y - 1
        };
        // A match has the snakes above, and its other figures below.
        let seats = view.stats.iter().filter(|stat| stat.seat.is_some()).count();
        let (above, below) = view.stats.split_at(if seats > 0 { seats } else { view.stats.len() });
        // The editor has too many buttons for one row, so its tools go beside the figures.
        let (tools, buttons): (Vec<&Item>, Vec<&Item>) =
            view.buttons.iter().partition(|item| item.ticked.is_some());
        let tools_width = if tools.is_empty() { 0 } else { TOOLS_WIDTH };
        let top_row = centre(row(top), board.width.max(80), 1);
        self.stats(
            Rect { x: top_row.x + tools_width, width: top_row.width - tools_width, ..top_row },
            above,
        );
        self.buttons(Rect { width: tools_width, ..top_row }, &tools);
        if view.page.is_none() {
            self.status(row(board.bottom()), below);
            if let Some(Banner { kind: BannerKind::Prompt, detail, .. }) = &view.banner
                && !detail.is_empty()
            {
                self.centred(
                    row(board.bottom() - 1),
                    &format!(" {detail} "),
                    self.on_panel(self.palette.text),
                );
            }
            self.buttons(row(board.bottom() + 1), &buttons);
            if let Some(banner) = view
                .banner
                .as_ref()
                .filter(|banner| matches!(banner.kind, BannerKind::Paused | BannerKind::Countdown))
            {
                self.placard(banner, board, placement.position_of(picture.focus));
            }
        }
        (
            Rect {
                y: top + 1,
                height: (screen.height - 2 * top)
                    .max(board.bottom() - top)
                    .min(screen.height - top)
                    - 1,
                ..screen
            },
            Some(placement.position_of(picture.focus)),
        )
    }

    /// The character that a seat's snake is drawn with.
    fn legend(&self, seat: usize) -> char {
        let pattern =
            self.view.scene.as_ref().map_or(Pattern::Plain, |scene| scene.snakes[seat].pattern);
        let body = Thing::Body { seat, pattern, joins: [None; 2] };
        match self.palette.theme {
            Theme::Ascii => glyphs::ascii(body),
            Theme::Blocks => glyphs::blocks(body),
            _ => glyphs::mark(body).map_or(' ', |mark| mark[0]),
        }
    }

    fn stats(&mut self, row: Rect, stats: &[Stat]) {
        let width = |gap| span(stats.iter().map(stat_width), gap);
        let gap = (1..=GAP).rfind(|&gap| width(gap) <= row.width).unwrap_or(1);
        let mut rest = centre(row, width(gap), 1);
        for (place, stat) in stats.iter().enumerate() {
            rest = match stat.seat {
                Some(seat) => self.write(
                    rest,
                    &format!("{} {}", self.legend(seat), stat.label),
                    self.seat_style(seat),
                ),
                None => self.write(rest, &stat.label, self.palette.quiet),
            };
            let style = if place == 0 && stat.seat.is_none() {
                self.palette.accent
            } else {
                self.palette.text
            };
            rest = self.write(rest, &format!(" {}{}", stat.value, " ".repeat(gap.into())), style);
        }
    }

    /// The most urgent of: a banner, the timeline, a match's figures, and the caption.
    fn status(&mut self, row: Rect, figures: &[Stat]) {
        let view = self.view;
        match (&view.banner, view.timeline) {
            (Some(Banner { kind: BannerKind::Countdown, detail, .. }), _) if !detail.is_empty() => {
                self.centred(row, detail, self.palette.accent);
            }
            (
                Some(
                    banner @ Banner {
                        kind: BannerKind::Prompt | BannerKind::Stage | BannerKind::Problem,
                        ..
                    },
                ),
                _,
            ) => {
                let style = match banner.kind {
                    BannerKind::Stage => self.palette.notice,
                    BannerKind::Problem => self.palette.warning,
                    _ => self.palette.accent,
                };
                let text = format!("  {}  ", banner.text);
                let room = if banner.kind == BannerKind::Prompt {
                    row.width.saturating_sub(columns(&text))
                } else {
                    0
                };
                let second = &shorten(&view.caption, room);
                let rest =
                    self.write(centre(row, columns(&text) + columns(second), 1), &text, style);
                self.write(rest, second, self.palette.quiet);
            }
            (_, Some(timeline)) => self.timeline(row, timeline),
            _ if !figures.is_empty() => self.stats(row, figures),
            _ => _ = self.centred(row, &view.caption, self.palette.quiet),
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

    /// Each button shows its key, so this row is the quick help too.
    fn buttons(&mut self, row: Rect, buttons: &[&Item]) {
        let is_useful =
            |item: &&Item| item.disabled.is_none() || matches!(item.command, Command::Edit(_));
        let items: Vec<&Item> = buttons.iter().copied().filter(is_useful).collect();
        let key = |item: &Item| item.shortcut.clone().unwrap_or_default();
        // Short of room, each pair of arrows shares one word, and then the spaces go.
        let language = self.view.language;
        let label = |item: &Item, squeeze: u8| match item.command {
            Command::Nudge { forward: true } if squeeze >= 1 => format!(" {}", language.one_step()),
            Command::Speed { faster: true } if squeeze >= 1 => format!(" {}", language.speed()),
            Command::Nudge { .. } | Command::Speed { .. } if squeeze >= 1 => String::new(),
            _ if squeeze >= 3 => item.label.clone(),
            _ => format!(" {}", item.label),
        };
        let gap = |squeeze: u8| [GAP, 2, 1, 1][usize::from(squeeze)];
        let width = |squeeze| {
            span(
                items.iter().map(|item| columns(&key(item)) + columns(&label(item, squeeze))),
                gap(squeeze),
            )
        };
        let squeeze = (0..3).find(|&squeeze| width(squeeze) <= row.width).unwrap_or(3);

        let mut rest = centre(row, width(squeeze), 1);
        for item in &items {
            let start = rest;
            let [key_style, label_style] = match (item.ticked, &item.disabled) {
                (Some(true), _) => [self.palette.selected; 2],
                (_, Some(_)) => [self.palette.quiet; 2],
                _ => [self.palette.text, self.palette.quiet],
            };
            rest = self.write(rest, &key(item), key_style);
            rest = self.write(rest, &label(item, squeeze), label_style);
            self.offer(
                Rect { width: start.width - rest.width, ..start },
                Target::Button(item.command),
            );
            rest = self.write(rest, &" ".repeat(gap(squeeze).into()), self.palette.text);
        }
    }

    /// A few words on the board itself, in whichever half the head isn't.
    fn placard(&mut self, banner: &Banner, board: Rect, head: Position) {
        let detail = Some(&banner.detail).filter(|_| banner.kind == BannerKind::Paused);
        let width = columns(&banner.text).max(detail.map_or(0, |detail| columns(detail))) + 6;
        let mut area = centre(board, width, if detail.is_some() { 4 } else { 3 });
        if (area.y.saturating_sub(1)..=area.bottom()).contains(&head.y) {
            area.y = if head.y >= board.y + board.height / 2 {
                board.y
            } else {
                board.bottom() - area.height
            };
        }
        let mut rows = self.panel(area, "").rows();
        let lines = [(&banner.text, self.palette.accent)]
            .into_iter()
            .chain(detail.map(|detail| (detail, self.palette.text)));
        for ((text, style), row) in lines.zip(&mut rows) {
            self.centred(row, text, style.bg(self.palette.panel));
        }
    }
}
