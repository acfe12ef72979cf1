//! What is written on a page's card: its title, its pager, what scrolls, and its buttons.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use tanchi_app::{Command, Input, Item, Page, PageKind, Pager};

use super::{ButtonGrid, Cursor, blocks, calendar, gallery, lobby, table};
use crate::art::icons::Icon;
use crate::button::{Button, Ground, icon_button};
use crate::fonts;
use crate::row::{self, Row};
use crate::widgets::{Kit, TARGET, announce, centred, point_to_more, put, shrunk};

const GAP: f32 = 8.0;
const HINT: f32 = 44.0;
/// With a mouse, a long menu's rows may shrink to this, to do without scrolling.
const TIGHT_ROW: f32 = 30.0;
const ROW_WITH_HINT: f32 = 62.0;
/// In less height than this, a page does without hints and puts its buttons in one row.
const LOW: f32 = 400.0;
/// In less height than this, a result is set in two columns.
const TALL: f32 = 620.0;

/// A page's three parts: a head and a foot that stay, and what scrolls between them.
pub(super) struct Sheet<'a> {
    page: &'a Page,
    pub(super) width: f32,
    margin: f32,
    pub(super) head: f32,
    pub(super) foot: f32,
    /// The height of the line in the foot that explains the selected item.
    hint: f32,
    /// How many items scroll. The rest are buttons in the foot.
    listed: usize,
    /// The most height that they can have.
    list_room: f32,
    grid: ButtonGrid,
    /// A finger can't point at a choice without making it, so each must explain itself.
    hints_in_rows: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(kit: &Kit, page: &'a Page, room: Vec2) -> Self {
        let leading =
            |test: fn(&Item) -> bool| page.items.iter().take_while(|item| test(item)).count();
        let (width, listed): (f32, _) = match page.kind {
            PageKind::Title | PageKind::SetUp | PageKind::Menu => (460.0, page.items.len()),
            PageKind::Dialog => (if blocks::is_document(page) { 640.0 } else { 440.0 }, 0),
            PageKind::Results => (if room.y < TALL { 620.0 } else { 400.0 }, 0),
            PageKind::Lobby => (if room.x > lobby::WIDE { 780.0 } else { 440.0 }, 0),
            PageKind::Table => (680.0, leading(|item| !item.columns.is_empty())),
            PageKind::Calendar { .. } => (480.0, page.days().len()),
            PageKind::Gallery => {
                let pictures = page.pictures();
                (if pictures > 1 { 700.0 } else { 440.0 }, pictures)
            }
        };
        let margin = if kit.is_compact { 10.0 } else { 20.0 };
        let buttons = page.items.len() - listed;
        // On a phone on its side, height is what is scarce.
        let is_low = room.y < LOW;
        let width =
            if is_low && (buttons > 2 || page.kind == PageKind::Results) { 800.0 } else { width }
                .min(room.x);
        let fits_a_row = width / buttons as f32 > if is_low { 66.0 } else { 190.0 };
        let columns = match buttons {
            _ if fits_a_row => buttons.max(1),
            5.. if width > 600.0 => 4,
            7.. => 3,
            _ => buttons.clamp(1, 2),
        };
        let grid = ButtonGrid { count: buttons, columns };
        let has_words = |item: &Item| item.explanation().is_some();
        let is_described_choice = |item: &Item| item.ticked.is_some() && item.hint.is_some();
        let hints_in_rows = kit.is_compact && leading(is_described_choice) > 1;
        let has_hints = !is_low
            && !hints_in_rows
            && !matches!(page.kind, PageKind::Results | PageKind::Lobby)
            && page.items.iter().any(has_words);
        let hint = if has_hints { HINT } else { 0.0 };
        let head = margin / 2.0 + TARGET + GAP + if page.pager.is_some() { TARGET } else { 0.0 };
        let for_buttons = 1.5 * GAP + grid.height();
        let foot = margin + hint + if buttons > 0 { for_buttons } else { 0.0 };
        let list_room = room.y - head - foot;
        Self { page, width, margin, head, foot, hint, listed, list_room, grid, hints_in_rows }
    }

    /// Draws everything on the card, and returns the height that the scrolling part would like.
    pub(super) fn fill(&self, ui: &mut Ui, kit: &mut Kit, cursor: &Cursor, card: Rect) -> f32 {
        let inner = card.shrink2(vec2(self.margin, 0.0));
        let line = |top: f32, height: f32| inner.with_min_y(top).with_max_y(top + height);
        let title = line(card.top() + self.margin / 2.0 + 2.0, TARGET);
        self.title(ui, kit, title);
        if let Some(pager) = &self.page.pager {
            self::pager(ui, kit, pager, line(title.bottom(), TARGET));
        }
        let foot = card.bottom() - self.foot;
        let middle =
            inner.with_min_y(card.top() + self.head).with_max_y(foot.max(card.top() + self.head));
        let mut middle_ui = ui.new_child(UiBuilder::new().id_salt("middle").max_rect(middle));
        let scrolled = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(
            &mut middle_ui,
            |ui| {
                ui.spacing_mut().item_spacing = Vec2::ZERO;
                if self.listed == 0 {
                    ui.scroll_with_delta(Vec2::UP * kit.scroll);
                }
                blocks::show(ui, kit, self.page);
                self.list(ui, kit, cursor);
            },
        );
        point_to_more(ui.painter(), &scrolled, kit.chrome().faint_on_card);
        self.explain(ui, kit, line(foot, self.hint));
        self.buttons(ui, kit, cursor, line(foot + self.hint + 1.5 * GAP, 0.0));
        scrolled.content_size.y.ceil()
    }

    fn title(&self, ui: &Ui, kit: &mut Kit, rect: Rect) {
        let size = if kit.is_compact { 20.0 } else { 24.0 };
        let title = shrunk(ui.painter(), &self.page.title, size, rect.width() - 2.0 * TARGET);
        let title =
            put(ui.painter(), title, rect.center(), Align2::CENTER_CENTER, kit.chrome().on_card);
        announce(ui, ui.make_persistent_id("title"), title, &self.page.title);
        let close = rect.with_min_x(rect.right() - TARGET);
        if icon_button(ui, kit, close, Icon::Close, &kit.language.close()) {
            kit.inputs.push(Input::Command(Command::Back));
        }
    }

    fn list(&self, ui: &mut Ui, kit: &mut Kit, cursor: &Cursor) {
        let items = &self.page.items[..self.listed];
        match self.page.kind {
            PageKind::Table => table::show(ui, kit, cursor, &self.page.headings, items),
            PageKind::Gallery => gallery::show(ui, kit, cursor, self.page, self.list_room),
            PageKind::Calendar { blanks } => {
                calendar::show(ui, kit, cursor, self.page, blanks.into());
            }
            _ => {
                let has_icons = row::has_icons(items.iter());
                let least = if kit.is_compact { TARGET } else { TIGHT_ROW };
                let share = (self.list_room / items.len() as f32).floor();
                let height = share.min(kit.row_height()).max(least);
                for (place, item) in items.iter().enumerate() {
                    let shows_hint = self.hints_in_rows && item.hint.is_some();
                    let height = if shows_hint { ROW_WITH_HINT } else { height };
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
                    let response = kit.control(ui, cursor.id(place), rect, item, Role::Button);
                    cursor.follow(kit, place, &response);
                    let leads_on = matches!(item.command, Command::Open(_));
                    Row { item, is_selected: cursor.is_on(place), leads_on, has_icons, shows_hint }
                        .paint(ui.painter(), kit, rect);
                }
            }
        }
    }

    /// What the selected item is for, or why it can't be run.
    fn explain(&self, ui: &Ui, kit: &Kit, rect: Rect) {
        let selected = self.page.items.get(self.page.selected).filter(|_| rect.height() > 0.0);
        if let Some(words) = selected.and_then(Item::explanation) {
            let text = centred(ui.painter(), words, fonts::regular(13.5), rect.width());
            put(
                ui.painter(),
                text,
                rect.center() + Vec2::Y * 6.0,
                Align2::CENTER_CENTER,
                kit.chrome().faint_on_card,
            );
        }
    }

    fn buttons(&self, ui: &Ui, kit: &mut Kit, cursor: &Cursor, room: Rect) {
        for (order, item) in self.page.items[self.listed..].iter().enumerate() {
            let rect = self.grid.rect(room, order);
            let place = self.listed + order;
            let button = Button { item, ground: Ground::Card, is_lit: cursor.is_on(place) };
            let response = button.show(ui, kit, cursor.id(place), rect);
            cursor.follow(kit, place, &response);
        }
    }
}

/// The name of the sheet between two arrows, over a dot for each sheet.
fn pager(ui: &Ui, kit: &mut Kit, pager: &Pager, rect: Rect) {
    let (painter, chrome) = (ui.painter(), kit.chrome());
    let width = rect.width() - 2.0 * TARGET;
    let line = shrunk(painter, &pager.label, 16.0, width);
    // A table's twists come last in its name, and are what tells it from the others.
    let label =
        if line.elided { centred(painter, &pager.label, fonts::bold(11.0), width) } else { line };
    let label =
        put(painter, label, rect.center() + Vec2::Y * 6.0, Align2::CENTER_BOTTOM, chrome.on_card);
    announce(ui, ui.make_persistent_id("pager"), label, &pager.label);
    if pager.sheets < 2 {
        return;
    }
    let pitch = (rect.width() / 2.0 / pager.sheets as f32).min(13.0);
    for sheet in 0..pager.sheets {
        let at =
            rect.center() + vec2(pitch * (sheet as f32 - (pager.sheets - 1) as f32 / 2.0), 13.0);
        let colour =
            if sheet == pager.sheet { chrome.positive } else { chrome.on_card.gamma_multiply(0.2) };
        painter.circle_filled(at, 3.5, colour);
    }
    for (forward, icon, name, button) in [
        (
            false,
            Icon::Previous,
            kit.language.previous_sheet(),
            rect.with_max_x(rect.left() + TARGET),
        ),
        (true, Icon::Next, kit.language.next_sheet(), rect.with_min_x(rect.right() - TARGET)),
    ] {
        if icon_button(ui, kit, button, icon, &name) {
            kit.inputs.push(Input::Command(Command::TurnSheet { forward }));
        }
    }
}
