//! Keeps the pointer, the scrolling and a screen reader's focus in step with the app's selection.

use eframe::egui::{Align, Id, Response, Ui};
use tanchi_app::{Input, Page};

use crate::widgets::{Kit, is_pointing};

/// Which item of a page is selected.
pub(crate) struct Cursor {
    pub(super) page: Id,
    selected: usize,
    has_moved: bool,
    /// A text box keeps the focus for itself.
    takes_focus: bool,
}

impl Cursor {
    /// The selection is scrolled into sight when it moves, or when the `height` for it changes.
    pub(crate) fn new(ui: &Ui, page: &Page, height: f32) -> Self {
        let id = Id::unique((&page.title, page.pager.as_ref().map(|pager| pager.sheet)));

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
