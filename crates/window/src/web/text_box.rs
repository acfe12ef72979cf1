//! The text box, as a real `<input>` over the canvas. A phone's keyboard needs one to suggest,
//! correct and compose in, and the browser then gives it a caret, selection and pasting.

use eframe::egui::{self, Key, Modifiers, Rect};
use tanchi_app::View;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, InputEvent, KeyboardEvent};

use super::page::{Page, css_colour, css_place};
use crate::page::TYPE_SIZE;
use crate::palette::Palette;

/// The code that every key has while an input method is dealing with it.
const INPUT_METHOD_KEY: u32 = 229;

pub(super) struct TextBox {
    page: Page,
    /// What it asks for, while it is shown.
    label: Option<String>,
    is_composing: bool,
}

impl TextBox {
    pub(super) fn new(page: Page) -> Self {
        Self { page, label: None, is_composing: false }
    }

    /// Lays the box of the view's page over `place`, which is in points.
    pub(super) fn show(&mut self, view: &View, place: Rect, zoom: f32) -> Result<(), JsValue> {
        let Some(asked) = view.page.as_ref().and_then(|page| page.text_box()) else {
            return self.hide();
        };
        let input = &self.page.text_box;
        let ink = css_colour(Palette::new(view.look).chrome.on_card);
        let size = TYPE_SIZE * zoom;
        let style = format!("{};color:{ink};font-size:{size}px", css_place(place * zoom));
        input.style().set_css_text(&style);

        let is_new = self.label.replace(asked.label.clone()).as_ref() != Some(&asked.label);
        self.is_composing &= !is_new;
        // The app may have cut the text short, but a word in the making mustn't be touched.
        if !self.is_composing && input.value() != asked.text {
            input.set_value(&asked.text);
        }
        if is_new {
            input.set_attribute("aria-label", &asked.label)?;
            input.set_hidden(false);
        }
        // A click beside the box gives the canvas the focus, which has no use for it.
        if is_new || self.page.document.active_element().as_ref() == Some(&**self.page.canvas) {
            input.focus()?;
        }
        if is_new && asked.is_offer {
            input.select();
        }
        Ok(())
    }

    pub(super) fn hide(&mut self) -> Result<(), JsValue> {
        if self.label.take().is_some() {
            self.page.canvas.focus()?;
            self.page.text_box.set_hidden(true);
        }
        Ok(())
    }

    /// All that the box holds after `event`, with any word that is still being composed.
    pub(super) fn take_change(&mut self, event: &Event) -> String {
        self.is_composing = event.dyn_ref().is_some_and(InputEvent::is_composing);
        self.page.text_box.value()
    }
}

/// A key in the box, as an event for egui, which would otherwise hear nothing of it. It needs
/// Enter and Escape, and to see a key come up that went down before the box opened.
pub(super) fn key(event: &Event) -> Option<egui::Event> {
    let stroke: &KeyboardEvent = event.dyn_ref()?;
    let pressed = event.type_() == "keydown";
    if pressed && (stroke.is_composing() || stroke.key_code() == INPUT_METHOD_KEY) {
        return None;
    }
    let physical_key = Key::from_name(&stroke.code());
    let key = Key::from_name(&stroke.key()).or(physical_key)?;
    Some(egui::Event::Key { key, physical_key, pressed, repeat: false, modifiers: Modifiers::NONE })
}
