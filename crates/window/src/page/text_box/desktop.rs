//! egui's text widget, taught to treat a joined emoji or an accented letter as one character.

use std::any::TypeId;
use std::ops::Range;

use eframe::egui::text::{CCursor, CCursorRange, CharIndex};
use eframe::egui::{Align2, Frame, Id, Rect, TextBuffer, TextEdit, Ui, UiBuilder, vec2};
use tanchi_app::{Input, TextBox};
use unicode_segmentation::UnicodeSegmentation;

use super::TYPE_SIZE;
use crate::fonts;
use crate::widgets::Kit;

/// The only widget that takes the keyboard, and so the only one that turns the input method on.
pub(super) fn show(ui: &mut Ui, kit: &mut Kit, asked: &TextBox, rect: Rect) {
    let id = Id::unique("text box").with(&asked.label);
    // The app may have cut the text short, but a word in the making mustn't be touched.
    let composed = ui.data(|data| data.get_temp(id)).filter(|_| kit.was_composing);
    let mut typed = composed.unwrap_or_else(|| Letters(asked.text.clone()));
    let before = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());

    let room = rect.shrink2(vec2(10.0, 0.0));
    let mut output = TextEdit::singleline(&mut typed)
        .id(id)
        .font(fonts::bold(TYPE_SIZE))
        .text_color(kit.chrome().on_card)
        .align(Align2::CENTER_CENTER)
        .desired_width(room.width())
        .min_size(room.size())
        .frame(Frame::NONE)
        .return_key(None)
        .show(&mut ui.new_child(UiBuilder::new().max_rect(room)));

    let response = output.response.response.accessible_name(&asked.label);
    let after = output.state.cursor.char_range();
    let selection = if !response.has_focus() {
        response.request_focus();
        let end = CCursor::new(typed.0.chars().count());
        Some(CCursorRange::two(if asked.is_offer { CCursor::new(0) } else { end }, end))
    } else {
        before.zip(after).map(|(before, after)| CCursorRange {
            primary: typed.step_out(before.primary, after.primary),
            secondary: typed.step_out(before.secondary, after.secondary),
            ..after
        })
    };
    if selection != after {
        output.state.cursor.set_char_range(selection);
        output.state.store(ui.ctx(), id);
        ui.ctx().request_repaint();
    }
    if response.changed() {
        kit.inputs.push(Input::Text(typed.0.clone()));
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}

/// Text that is deleted and stepped over a grapheme at a time.
#[derive(Clone)]
struct Letters(String);

impl Letters {
    /// The places between letters, with both ends.
    fn gaps(&self) -> impl Iterator<Item = CCursor> {
        let ends = self.0.graphemes(true).scan(0, |end, letter| {
            *end += letter.chars().count();
            Some(*end)
        });
        std::iter::once(0).chain(ends).map(CCursor::new)
    }

    fn gap_before(&self, caret: CCursor) -> CCursor {
        self.gaps().take_while(|gap| gap.index < caret.index).last().unwrap_or(caret)
    }

    fn gap_after(&self, caret: CCursor) -> CCursor {
        self.gaps().find(|gap| gap.index > caret.index).unwrap_or(caret)
    }

    /// A caret that has moved into a letter goes on to its far side.
    fn step_out(&self, from: CCursor, to: CCursor) -> CCursor {
        match self.gaps().any(|gap| gap.index == to.index) {
            true => to,
            false if to.index < from.index => self.gap_before(to),
            false => self.gap_after(to),
        }
    }
}

impl TextBuffer for Letters {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.0
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.0.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn delete_previous_char(&mut self, caret: CCursor) -> CCursor {
        self.delete_selected_ccursor_range([self.gap_before(caret), caret])
    }

    fn delete_next_char(&mut self, caret: CCursor) -> CCursor {
        self.delete_selected_ccursor_range([caret, self.gap_after(caret)])
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
