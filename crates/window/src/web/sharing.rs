//! Files and text on their way into and out of the browser.

use js_sys::{Array, Uint8Array};
use tanchi_app::{Copied, Fault, Folder, Input, Language, Problem, Replay};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::in_app::is_inside_an_app;
use super::later;
use super::page::Page;
use super::storage::io_error;

/// A browser may ask the player before it reads a download, so the bytes are kept this long.
const DOWNLOAD_MS: i32 = 120_000;

/// A chosen or dropped file, as an input for the app.
pub(super) async fn read(file: File) -> Input {
    let name = file.name();
    match first_bytes(&file).await {
        Ok(bytes) => Input::File { name, bytes },
        Err(thrown) => {
            Input::Problem(Problem::new(&name, Fault::Unreadable(io_error(thrown).into())))
        }
    }
}

/// Enough of a file for the app to tell whether it is too large. A level comes as UTF-8.
async fn first_bytes(file: &File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, (Replay::MAX_BYTES + 1) as f64)?;
    let bytes = Uint8Array::new(&start.array_buffer().await?).to_vec();
    let may_be_level = bytes.len() <= Folder::Levels.max_bytes();
    if may_be_level && str::from_utf8(&bytes).is_err() {
        return later::to_utf8(&bytes).await;
    }
    Ok(bytes)
}

/// Hands the browser a file to save.
pub(super) fn download(page: &Page, name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    // With no type, some browsers would add ".txt" to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;

    let link: HtmlAnchorElement = page.document.create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    if is_inside_an_app(&page.window) {
        let (window, advice) = (page.window.clone(), page.language().app_may_not_download());
        // After this frame, since the box holds up everything until it is closed.
        wasm_bindgen_futures::spawn_local(async move { drop(window.alert_with_message(&advice)) });
    }

    let free = Closure::once_into_js(move || Url::revoke_object_url(&address));
    page.window
        .set_timeout_with_callback_and_timeout_and_arguments_0(free.unchecked_ref(), DOWNLOAD_MS)
        .map(drop)
}

/// Puts text on the clipboard or, where that is refused, shows it to be copied by hand.
pub(super) fn copy(
    page: &Page,
    text: String,
    language: Language,
) -> impl Future<Output = Input> + use<> {
    let window = page.window.clone();
    // Safari allows this only while the tap is being handled, so it can't wait for the task.
    let writing =
        window.is_secure_context().then(|| window.navigator().clipboard().write_text(&text));
    async move {
        let is_copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        if !is_copied {
            // There is no third way to try.
            let _ = window.prompt_with_message_and_default(&language.copy_by_hand(), &text);
        }
        Input::Copied(if is_copied { Copied::Done } else { Copied::Refused })
    }
}
