//! The page round the game: its elements, its address and its colour.

use eframe::egui::Color32;
use tanchi_app::Language;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, HtmlCanvasElement, HtmlElement, HtmlInputElement, HtmlMetaElement};

/// Handles to the parts of `index.html`.
#[derive(Clone)]
pub(super) struct Page {
    pub(super) window: web_sys::Window,
    pub(super) document: Document,
    pub(super) canvas: HtmlCanvasElement,
    pub(super) outline: HtmlElement,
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

    /// What follows the `#` of the address. It is removed, or a reload would open it again.
    pub(super) fn take_link(&self) -> Option<String> {
        let location = self.window.location();
        let link = location.hash().ok()?.strip_prefix('#')?.to_owned();
        let plain = location.pathname().ok()? + &location.search().ok()?;
        // A sandboxed frame may refuse, and the link is still good.
        let _ = (self.window.history())
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&plain)));
        Some(link)
    }

    /// The whole address that opens a link.
    pub(super) fn address_of(&self, link: &str) -> String {
        let address = self.document.url().unwrap_or_default();
        format!("{}#{link}", address.split(['?', '#']).next().unwrap_or_default())
    }

    /// Colours the margins and the browser's own bar, and tells screen readers the language.
    pub(super) fn dress(&self, colour: Color32, language: Language) -> Result<(), JsValue> {
        let colour = format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b());
        self.theme_colour.set_content(&colour);
        self.root.set_lang(language.id());
        self.root.style().set_property("--margin", &colour)
    }
}

fn element<T: JsCast>(document: &Document, selector: &str) -> Result<T, JsValue> {
    let found = document.query_selector(selector)?.and_then(|element| element.dyn_into().ok());
    found.ok_or_else(|| format!("the page has no {selector}").into())
}
