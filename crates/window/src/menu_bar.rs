//! The menu bar, built from the app's menu tree.
//!
//! egui's own menus can't be opened from the keyboard or styled as the dialogs are.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Area, Id, Order, Pos2, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, pos2,
    vec2,
};
use tanchi_app::{App, Input, Key, MenuNode};
use tanchi_rules::Direction;

use crate::art::ink::Ink;
use crate::art::logo;
use crate::fonts;
use crate::row::{self, Row};
use crate::widgets::{Kit, TARGET, fitted, is_pointing, point_to_more, put};

pub(crate) const HEIGHT: f32 = TARGET;
const PADDING: f32 = 6.0;

/// Which menus are open.
#[derive(Default)]
pub(crate) struct MenuBar {
    /// The place of the open menu in the bar, then of the selected row in each list under it.
    path: Vec<usize>,
}

impl MenuBar {
    pub(crate) fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    pub(crate) fn close(&mut self) {
        self.path.clear();
    }

    /// Opens the first menu, or closes the open one.
    pub(crate) fn toggle(&mut self) {
        self.path = if self.is_open() { Vec::new() } else { vec![0, 0] };
    }

    /// Moves about the open menu. Returns a command, if the key chose one.
    pub(crate) fn press(&mut self, key: Key, tree: &[MenuNode]) -> Option<Input> {
        if self.path.len() == 1 {
            self.path.push(0);
            if key == Key::Arrow(Direction::Down) {
                return None;
            }
        }
        let (&place, above) = self.path.split_last()?;
        let rows =
            above.iter().try_fold(tree, |rows, &place| Some(&rows.get(place)?.children[..]))?;
        let (node, depth) = (rows.get(place)?, above.len());
        let opens = !node.children.is_empty() && node.item.disabled.is_none();
        let step = |place: usize, count: usize, forward| {
            (place + if forward { 1 } else { count - 1 }) % count
        };
        match key {
            Key::Arrow(way @ (Direction::Up | Direction::Down)) => {
                self.path[depth] = step(place, rows.len(), way == Direction::Down);
            }
            Key::Arrow(Direction::Right) | Key::Enter | Key::Char(' ') if opens => {
                let ticked = node.children.iter().position(|row| row.item.ticked == Some(true));
                self.path.push(ticked.unwrap_or(0));
            }
            Key::Arrow(Direction::Left) | Key::Escape if depth > 1 => self.path.truncate(depth),
            Key::Arrow(way) => {
                self.path = vec![step(self.path[0], tree.len(), way == Direction::Right), 0]
            }
            Key::Enter | Key::Char(' ') => {
                self.close();
                return Some(Input::Command(node.item.command));
            }
            Key::Escape => self.close(),
            _ => {}
        }
        None
    }

    /// Draws the bar in `rect`, and any open menu below it.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        kit: &mut Kit,
        app: &App,
        caption: &str,
        rect: Rect,
    ) {
        let (painter, chrome) = (ui.painter().clone(), kit.chrome());
        if self.is_open()
            && ui
                .interact(
                    ui.max_rect(),
                    ui.make_persistent_id("outside"),
                    Sense::CLICK | Sense::DRAG,
                )
                .clicked()
        {
            self.close();
        }
        painter.rect_filled(rect, 0, chrome.outline);
        let mark = Rect::from_min_size(rect.min + vec2(12.0, 6.0), logo::SIZE * 10.0);
        Ink::paint(&painter, |ink| logo::logo(ink, mark, kit.language, 0.0, &kit.palette));
        let mut left = mark.right() + if kit.is_compact { 6.0 } else { 16.0 };
        let mut corner = None;
        for (place, menu) in app.menus().iter().enumerate() {
            let name = fitted(&painter, &menu.label, fonts::bold(15.0), f32::INFINITY);
            let tab =
                Rect::from_min_size(pos2(left, rect.top()), vec2(name.size().x + 26.0, HEIGHT));
            let is_lit = self.tab(ui, &menu.label, place, tab);
            if is_lit {
                painter.rect_filled(tab.shrink2(vec2(1.0, 6.0)), 9, chrome.panel);
            }
            put(&painter, name, tab.center(), Align2::CENTER_CENTER, chrome.on_backdrop);
            corner = corner.or((self.path.first() == Some(&place)).then(|| tab.left_bottom()));
            left = tab.right();
        }
        let room = rect.right() - left - 40.0;
        if room > 120.0 {
            let caption = fitted(&painter, caption, fonts::regular(14.5), room);
            put(
                &painter,
                caption,
                rect.right_center() - Vec2::X * 20.0,
                Align2::RIGHT_CENTER,
                chrome.faint_on_backdrop,
            );
        }
        // The whole tree is too much to build on every frame of play.
        if let Some((corner, &place)) = corner.zip(self.path.first())
            && let Some(open) = app.menu_bar().get(place)
        {
            self.list(ui, kit, &open.children, 1, corner);
        }
    }

    /// One name in the bar. Returns whether it should be lit.
    fn tab(&mut self, ui: &Ui, name: &str, place: usize, rect: Rect) -> bool {
        let response = ui.interact(rect, ui.make_persistent_id(("menu", place)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Menu, true, name));
        let is_this_open = self.path.first() == Some(&place);
        if response.clicked() && is_this_open {
            self.close();
        } else if response.clicked() || (self.is_open() && !is_this_open && is_pointing(&response))
        {
            self.path = vec![place];
        }
        is_this_open || response.hovered()
    }

    /// The rows of one menu, at that `depth` of the path, and the submenu of the selected one.
    fn list(&mut self, ui: &Ui, kit: &mut Kit, nodes: &[MenuNode], depth: usize, corner: Pos2) {
        let screen = ui.max_rect().with_min_y(ui.max_rect().top() + HEIGHT).shrink(4.0);
        let selected = self.path.get(depth).copied();
        let has_icons = row::has_icons(nodes.iter().map(|node| &node.item));
        let row = |place: usize| Row {
            item: &nodes[place].item,
            is_selected: selected == Some(place),
            leads_on: !nodes[place].children.is_empty(),
            has_icons,
            shows_hint: false,
        };
        let pitch = if kit.is_compact { TARGET } else { 31.0 };
        let width =
            (0..nodes.len()).map(|place| row(place).width(ui.painter())).fold(170.0, f32::max);
        let size = (vec2(width, pitch * nodes.len() as f32) + Vec2::splat(2.0 * PADDING))
            .min(screen.size());
        let card = Rect::from_min_size(corner.min(screen.max - size).max(screen.min).round(), size);
        let id = Id::unique(("list", &self.path[..depth.min(self.path.len())]));
        let layer = Area::new(Id::unique(("list", depth)))
            .order(Order::Foreground)
            .fixed_pos(card.min)
            .fade_in(false);
        let mut submenu = None;
        layer.constrain(false).show(ui.ctx(), |ui| {
            ui.ctx().move_to_top(ui.layer_id());
            ui.allocate_space(size);
            kit.card(ui.painter(), card, 14);
            let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(card.shrink(PADDING)));
            let scrolled = ScrollArea::vertical().show(&mut ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::ZERO;
                for (place, node) in nodes.iter().enumerate() {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), pitch));
                    self.row(ui, kit, row(place), id.with(place), rect, (depth, place));
                    if row(place).is_selected && row(place).leads_on && node.item.disabled.is_none()
                    {
                        submenu =
                            Some((&node.children, pos2(card.right() + 2.0, rect.top() - PADDING)));
                    }
                }
            });
            let painter = ui.ctx().layer_painter(ui.layer_id());
            point_to_more(&painter, &scrolled, kit.chrome().faint_on_card);
        });
        if let Some((children, corner)) = submenu.filter(|_| self.path.len() > depth) {
            self.list(ui, kit, children, depth + 1, corner);
        }
    }

    fn row(
        &mut self,
        ui: &Ui,
        kit: &mut Kit,
        row: Row,
        id: Id,
        rect: Rect,
        (depth, place): (usize, usize),
    ) {
        let response = kit.control(ui, id, rect, row.item, Role::MenuItem);
        row.paint(ui.painter(), kit, rect);
        let opens = row.leads_on && row.item.disabled.is_none();
        if response.clicked() && !opens {
            self.close();
        } else if self.path.len() >= depth && (response.clicked() || is_pointing(&response)) {
            if response.clicked() {
                // The click opens the submenu, in place of the page that its command would open.
                kit.inputs.pop();
            }
            self.path.truncate(depth);
            self.path.push(place);
        }
        if row.is_selected && self.path.len() == depth + 1 && !response.has_focus() {
            response.request_focus();
            response.scroll_to_me(None);
        }
        if let Some(words) =
            row.item.disabled.as_ref().or(row.item.hint.as_ref().filter(|_| !opens))
        {
            response.on_hover_text(words);
        }
    }
}
