//! Android's Back button. It is also a swipe from the edge, which shouldn't close a game.

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The browser's way to lend the button to a page, which web-sys doesn't have.
    type CloseWatcher;

    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<CloseWatcher, JsValue>;

    #[wasm_bindgen(method, setter)]
    fn set_onclose(this: &CloseWatcher, listener: &Function);

    #[wasm_bindgen(method)]
    fn destroy(this: &CloseWatcher);
}

/// Lets the button go back a screen, and leave only from the title.
pub(super) struct BackButton {
    on_press: Function,
    is_caught: bool,
    /// Always `None` in a browser that doesn't lend its button.
    watcher: Option<CloseWatcher>,
}

impl BackButton {
    pub(super) fn new(on_press: Function) -> Self {
        Self { on_press, is_caught: false, watcher: None }
    }

    /// Takes the next press for the game, or leaves it to the browser.
    pub(super) fn catch(&mut self, is_caught: bool) {
        if is_caught == std::mem::replace(&mut self.is_caught, is_caught) {
            return;
        }
        if let Some(watcher) = self.watcher.take() {
            watcher.destroy();
        }
        if is_caught && let Ok(watcher) = CloseWatcher::new() {
            watcher.set_onclose(&self.on_press);
            self.watcher = Some(watcher);
        }
    }
}
