//! The page round the game: its elements, its address and its colour.

use eframe::egui::{Color32, Rect, Vec2, vec2};
use tanchi_app::Language;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, HtmlCanvasElement, HtmlElement, HtmlInputElement, HtmlMetaElement};

use super::in_app::is_inside_an_app;

/// The state of an entry in the browser's history whose link has been opened already.
const OPENED: &str = "opened";

/// Handles to the parts of `index.html`.
#[derive(Clone)]
pub(super) struct Page {
    pub(super) window: web_sys::Window,
    pub(super) document: Document,
    pub(super) canvas: HtmlCanvasElement,
    pub(super) outline: HtmlElement,
    pub(super) text_box: HtmlInputElement,
    pub(super) picker: HtmlInputElement,
    root: HtmlElement,
    theme_colour: HtmlMetaElement,
}

impl Page {
    pub(super) fn find() -> Result<Self, JsValue> {
        let window = web_sys::window().ok_or("there is no window")?;
        let document = window.document().ok_or("there is no document")?;
        Ok(Self {
            canvas: element(&document, "#game")?,
            outline: element(&document, "#outline")?,
            text_box: element(&document, "#text-box")?,
            picker: element(&document, "#picker")?,
            root: element(&document, "html")?,
            theme_colour: element(&document, "meta[name=theme-color]")?,
            window,
            document,
        })
    }

    pub(super) fn matches(&self, media_query: &str) -> bool {
        matches!(self.window.match_media(media_query), Ok(Some(list)) if list.matches())
    }

    /// Gives the canvas the pixels that eframe expects of it, and returns its size in CSS pixels
    /// if it lacked them. eframe sizes it in real pixels, but divides by the pixel ratio that the
    /// browser states, and a browser's preview of a phone states a false one.
    pub(super) fn correct_canvas(&self) -> Option<Vec2> {
        let ratio = self.window.device_pixel_ratio() as f32;
        let size = vec2(self.canvas.client_width() as f32, self.canvas.client_height() as f32);
        let pixels = (size * ratio).round();
        // Both widths have been rounded, each in its own unit.
        ((self.canvas.width() as f32 - pixels.x).abs() > ratio + 1.0).then(|| {
            self.canvas.set_width(pixels.x as u32);
            self.canvas.set_height(pixels.y as u32);
            size
        })
    }

    /// What follows the `#` of the address. It is given only once, or a reload would open it again.
    pub(super) fn take_link(&self) -> Option<String> {
        if self.window.history().and_then(|history| history.state()).is_ok_and(|is| is == OPENED) {
            return None;
        }
        let link = self.window.location().hash().ok()?.strip_prefix('#')?.to_owned();
        self.show_link(None);
        Some(link)
    }

    /// Sets what follows the `#` of the address, and so what a reload opens.
    pub(super) fn show_link(&self, link: Option<&str>) {
        let address = self.document.url().unwrap_or_default();
        let plain = address.split('#').next().unwrap_or_default();
        let (state, address) = match link {
            Some(link) => (JsValue::NULL, format!("{plain}#{link}")),
            // An app's "Open in browser" passes on the address, but not the state.
            None if is_inside_an_app(&self.window) => (OPENED.into(), address),
            None => (JsValue::NULL, plain.to_owned()),
        };
        // A sandboxed frame may refuse, and the game is none the worse until it is reloaded.
        let _ = (self.window.history())
            .and_then(|history| history.replace_state_with_url(&state, "", Some(&address)));
    }

    /// The whole address that opens a link.
    pub(super) fn address_of(&self, link: &str) -> String {
        let address = self.document.url().unwrap_or_default();
        format!("{}#{link}", address.split(['?', '#']).next().unwrap_or_default())
    }

    /// Opens the browser's dialog for choosing a file.
    pub(super) fn pick_file(&self) {
        // This runs a frame after the tap, when Safari no longer obeys `click`.
        if self.picker.show_picker().is_err() {
            self.picker.click();
        }
    }

    /// The language that the page was last [dressed](Self::dress) in.
    pub(super) fn language(&self) -> Language {
        Language::of_locale(&self.root.lang())
    }

    /// Colours the margins and the browser's own bar, and tells screen readers the language.
    pub(super) fn dress(&self, colour: Color32, language: Language) -> Result<(), JsValue> {
        let colour = css_colour(colour);
        self.theme_colour.set_content(&colour);
        self.root.set_lang(language.id());
        self.root.style().set_property("--margin", &colour)
    }
}

pub(super) fn css_colour(colour: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}

pub(super) fn css_place(rect: Rect) -> String {
    let (left, top, width, height) = (rect.left(), rect.top(), rect.width(), rect.height());
    format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")
}

fn element<T: JsCast>(document: &Document, selector: &str) -> Result<T, JsValue> {
    let found = document.query_selector(selector)?.and_then(|element| element.dyn_into().ok());
    found.ok_or_else(|| format!("the page has no {selector}").into())
}
