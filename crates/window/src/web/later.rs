//! What the title doesn't need, which the page's `later.js` downloads once the game is running.

use eframe::egui::{Context, FontData};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::fonts;

#[wasm_bindgen(raw_module = "./later.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = chineseFont)]
    async fn chinese_font() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = toUtf8)]
    async fn convert(bytes: &Uint8Array) -> Result<JsValue, JsValue>;
}

/// Adds the Chinese font when it arrives. Until then, or if it never does, the browser draws Chinese.
pub(super) fn add_chinese_font(ctx: Context) {
    wasm_bindgen_futures::spawn_local(async move {
        if let Ok(file) = chinese_font().await {
            let font = FontData::from_owned(Uint8Array::new(&file).to_vec());
            ctx.set_fonts(fonts::with_chinese(Some(font), None));
            ctx.request_repaint();
        }
    });
}

/// The same text in UTF-8, whichever encoding an editor saved it in.
pub(super) async fn to_utf8(bytes: &[u8]) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&convert(&bytes.into()).await?).to_vec())
}
