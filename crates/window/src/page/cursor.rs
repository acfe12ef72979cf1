//! Keeps the pointer, the scrolling and a screen reader's focus in step with the app's selection.

use eframe::egui::{Align, Context, Id, Rect, Response, Ui};
use tanchi_app::{Input, Page};
use tanchi_rules::Direction;

use crate::board;
use crate::widgets::{Kit, is_pointing};

/// Which item of a page is selected.
pub(crate) struct Cursor {
    pub(super) page: Id,
    selected: usize,
    has_moved: bool,
    /// A text box keeps the focus for itself.
    takes_focus: bool,
}

fn id_of(page: &Page) -> Id {
    Id::unique((&page.title, page.pager.as_ref().map(|pager| pager.sheet)))
}

impl Cursor {
    /// The item that lay that way from the selected one on the last frame. The app can't tell, as
    /// it doesn't know how many fit in a row.
    pub(crate) fn neighbour(ctx: &Context, page: &Page, way: Direction) -> Option<usize> {
        let rect = |place: usize| ctx.data(|data| data.get_temp::<Rect>(id_of(page).with(place)));
        let (from, way) = (rect(page.selected)?, board::way(way));
        let distance = |place| {
            let to = rect(place)?;
            let gap = (to.center() - from.center()).dot(way)
                - (to.size() + from.size()).dot(way.abs()) / 2.0;
            let aside = (to.min - from.min).dot(way.rot90()).abs();
            let is_in_line = (to.center() - from.center()).dot(way.rot90()).abs()
                < (to.size() + from.size()).dot(way.rot90().abs()) / 2.0;
            (gap > -1.0 && is_in_line).then_some((gap + aside / 100.0, place))
        };
        let nearest = (0..page.items.len())
            .filter_map(distance)
            .min_by(|one, other| one.0.total_cmp(&other.0));
        nearest.map(|(_, place)| place)
    }

    /// The selection is scrolled into sight when it moves, or when the `height` for it changes.
    pub(crate) fn new(ui: &Ui, page: &Page, height: f32) -> Self {
        let id = id_of(page);
        let now = Id::unique((id, page.selected, height.to_bits()));
        let before = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(Id::unique("cursor"), Id::NULL), now)
        });
        let takes_focus = page.text_box().is_none();
        Self { page: id, selected: page.selected, has_moved: before != now, takes_focus }
    }

    pub(crate) fn id(&self, place: usize) -> Id {
        self.page.with(place)
    }

    pub(crate) fn is_on(&self, place: usize) -> bool {
        self.selected == place
    }

    /// Call with the response of each item.
    pub(crate) fn follow(&self, kit: &mut Kit, place: usize, response: &Response) {
        response.ctx.data_mut(|data| data.insert_temp(self.id(place), response.rect));
        if !self.is_on(place) {
            // A finger taps without pointing first. The item's command may then leave the page.
            if is_pointing(response) || response.clicked() {
                kit.inputs.insert(0, Input::Point(place));
            }
            return;
        }
        if self.has_moved && !response.hovered() {
            // The first item brings the headings above it into sight.
            response.scroll_to_me((place == 0).then_some(Align::BOTTOM));
        }
        if self.takes_focus && !kit.is_menu_open && !response.has_focus() {
            response.request_focus();
        }
    }
}
