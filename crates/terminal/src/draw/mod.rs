//! Drawing the app's view as cells of text.

mod board;
mod bot_lines;
mod buttons;
mod calendar;
mod colour;
mod fittings;
mod gallery;
mod glyphs;
mod hud;
mod landscapes;
mod lettering;
mod lines;
mod lobby;
mod masonry;
mod mosaic;
mod outfits;
mod page;
mod painter;
mod palette;
mod picture;
mod placement;
mod race;
mod set_up;
mod side_panel;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod title;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Rect, Size};
use tanchi_app::{Backdrop, Command, PageKind, View, Viewport};

pub(crate) use self::colour::Depth;
pub(crate) use self::glyphs::plain_board;
use self::palette::Palette;
use self::picture::Picture;
pub(crate) use self::placement::Placement;
pub(crate) use self::text::table_lines;

/// The least that the figures and the menus need.
const SMALLEST: Size = Size::new(50, 14);
/// The size that every built-in board fits. A board that doesn't fit this scrolls.
const STANDARD: Size = Size::new(80, 24);

/// What the terminal can show.
#[derive(Clone, Copy)]
pub(crate) struct Display {
    pub(crate) depth: Depth,
    /// Whether `▀` is known to take one column.
    pub(crate) has_half_blocks: bool,
}

/// What a click there would mean.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// A row of a page. In a list that scrolls, the pointer alone doesn't select.
    Item {
        place: usize,
        command: Command,
        hovers: bool,
    },
    Button(Command),
    /// A point of a replay's timeline.
    Step(u64),
    Canvas(Placement, Viewport),
}

#[derive(Default)]
pub(crate) struct Targets(Vec<(Rect, Target)>);

/// What drawing found out.
#[derive(Default)]
pub(crate) struct Drawn {
    pub(crate) has_room: bool,
    pub(crate) targets: Targets,
    /// Where the board went.
    #[cfg(test)]
    placement: Option<Placement>,
    /// Where typing goes.
    pub(crate) caret: Option<Position>,
}

/// A frame while it is being drawn.
struct Frame<'a> {
    buffer: &'a mut Buffer,
    view: &'a View<'a>,
    palette: Palette,
    display: Display,
    /// The heads and their names, which nothing may be drawn over.
    in_sight: Vec<Rect>,
    drawn: Drawn,
}

impl Targets {
    pub(crate) fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

/// Draws the whole of `view` over `buffer`, whatever its size.
pub(crate) fn draw(view: &View, display: Display, buffer: &mut Buffer) -> Drawn {
    let Some(side) = race::side_of(view, buffer.area) else {
        return draw_main(view, display, buffer);
    };
    let mut frame = Frame::new(view, display, buffer);
    frame.small_boards(side);
    frame.finish();
    let mut main = Buffer::empty(Rect { width: side.x, ..buffer.area });
    let drawn = draw_main(view, display, &mut main);
    buffer.merge(&main);
    drawn
}

/// All but the small boards that go beside a scene.
fn draw_main(view: &View, display: Display, buffer: &mut Buffer) -> Drawn {
    let picture = Picture::of(view);
    let mut frame = Frame::new(view, display, buffer);
    let (needed, area) = (frame.room_needed(picture.as_ref()), frame.buffer.area);
    frame.drawn.has_room = area.width >= needed.width && area.height >= needed.height;
    if frame.drawn.has_room {
        frame.everything(picture.as_ref());
    } else {
        frame.ask_for_room(needed);
    }
    frame.finish()
}

impl<'a> Frame<'a> {
    /// A frame with nothing on it yet.
    fn new(view: &'a View<'a>, display: Display, buffer: &'a mut Buffer) -> Self {
        let palette = Palette::new(view, display.depth);
        let mut blank = Cell::EMPTY;
        blank.set_style(palette.text);
        buffer.content.fill(blank);
        Self { buffer, view, palette, display, in_sight: Vec::new(), drawn: Drawn::default() }
    }

    fn finish(self) -> Drawn {
        if self.palette.depth == Depth::None {
            colour::strip(self.buffer);
        }
        self.drawn
    }

    fn room_needed(&self, picture: Option<&Picture>) -> Size {
        let board = picture
            .filter(|_| !self.is_board_for_show())
            .map(|picture| self.smallest_board(picture));
        let whole = board.map(|board| Size::new(board.width, board.height + hud::ROWS));
        match whole.filter(|whole| whole.width <= STANDARD.width && whole.height <= STANDARD.height)
        {
            Some(whole) => {
                Size::new(whole.width.max(SMALLEST.width), whole.height.max(SMALLEST.height))
            }
            None => SMALLEST,
        }
    }

    fn ask_for_room(&mut self, needed: Size) {
        let (language, area) = (self.view.language, self.buffer.area);
        let message = [
            language.too_small(),
            language.needs_room(needed.width, needed.height, area.width, area.height),
        ];
        let lines: Vec<String> =
            message.iter().flat_map(|line| text::wrap(line, area.width)).collect();
        for (line, row) in
            lines.iter().zip(text::centre(area, area.width, lines.len() as u16).rows())
        {
            self.centred(row, line, self.palette.accent);
        }
    }

    fn everything(&mut self, picture: Option<&Picture>) {
        let view = self.view;
        match &view.page {
            Some(page) if page.kind == PageKind::Title => self.title(page, picture),
            Some(page) if page.kind == PageKind::SetUp => self.set_up(page, picture),
            Some(page) if page.kind == PageKind::Lobby => self.lobby(page),
            page => {
                let (stage, spotlight) = self.backdrop(picture);
                page.iter().for_each(|page| self.page(page, stage, spotlight));
            }
        }
        if let Some(notice) = view.notice {
            self.notice(notice);
        }
    }

    /// Returns the area that a page may cover, and the spot that it should leave in sight.
    fn backdrop(&mut self, picture: Option<&Picture>) -> (Rect, Option<Position>) {
        let screen = self.buffer.area;
        match picture {
            Some(picture) if !self.is_board_for_show() => return self.board_with_hud(picture),
            Some(picture) => self.board(picture, self.place(picture, screen)),
            None if !self.view.small_boards.is_empty() => self.race(),
            None => {}
        }
        (screen, None)
    }

    /// Whether the board is only the autopilot's, behind the menus.
    fn is_board_for_show(&self) -> bool {
        matches!(self.view.backdrop, Backdrop::Title | Backdrop::SetUp)
    }

    /// A notice takes the bottom rows, as many as it needs.
    fn notice(&mut self, notice: &str) {
        let area = self.buffer.area;
        for (line, row) in text::wrap(notice, area.width - 2).iter().rev().zip(area.rows().rev()) {
            self.fill(row, self.palette.notice);
            self.centred(row, line, self.palette.notice);
        }
    }

    fn offer(&mut self, area: Rect, target: Target) {
        self.drawn.targets.0.push((area, target));
    }
}
