//! The app's files in `localStorage`.
//!
//! It is the one store that can be written while a tab is closing. Each file has a key of its own
//! and nothing is cached, so the app's comparison before a change sees what other tabs have done.

use std::io::{self, ErrorKind};

use js_sys::{Date, Math, Object};
use tanchi_app::{Folder, Platform};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::page::Page;
use super::sharing;

/// The browser as the app's platform.
pub(super) struct Browser(pub(super) Page);

impl Browser {
    /// `None` where storage is refused. Then there is nothing to read, and writing says why.
    fn storage(&self) -> Option<Storage> {
        self.0.window.local_storage().ok()?
    }
}

impl Platform for Browser {
    fn read(&self, folder: Folder, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(storage) = self.storage() else { return Ok(None) };
        Ok(storage.get_item(&key(folder, name)).map_err(io_error)?.map(String::into_bytes))
    }

    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        // Storage holds only text, which all of the game's formats are.
        let text = str::from_utf8(bytes).map_err(|_| ErrorKind::InvalidData)?;
        let storage = self.storage().ok_or(ErrorKind::PermissionDenied)?;
        storage.set_item(&key(folder, name), text).map_err(io_error)
    }

    fn remove(&mut self, folder: Folder, name: &str) -> io::Result<()> {
        let Some(storage) = self.storage() else { return Ok(()) };
        storage.remove_item(&key(folder, name)).map_err(io_error)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        let Some(storage) = self.storage() else { return Ok(Vec::new()) };
        // All keys at once: counting through them could skip one while another tab writes.
        let keys = Object::keys(&storage).into_iter().filter_map(|key| key.as_string());
        let prefix = key(folder, "");
        Ok(keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned())).collect())
    }

    fn locate(&self, _folder: Folder, _name: &str) -> Option<String> {
        None
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        sharing::download(&self.0, name, bytes).map_err(io_error)?;
        Ok(name.to_owned())
    }

    fn locale(&self) -> String {
        self.0.window.navigator().language().unwrap_or_default()
    }

    fn unix_ms(&self) -> i64 {
        Date::now() as i64
    }

    fn utc_offset_seconds(&self) -> i32 {
        (Date::new_0().get_timezone_offset() * -60.0) as i32
    }

    fn random(&mut self) -> u64 {
        let half = || (Math::random() * 2_f64.powi(32)) as u64;
        half() << 32 | half()
    }
}

/// The prefix keeps clear of whatever else is on the same host.
fn key(folder: Folder, name: &str) -> String {
    format!("tanchi/{}/{name}", folder.id())
}

/// A browser's exception, as the kind of error that the app has words for.
pub(super) fn io_error(thrown: JsValue) -> io::Error {
    let name = thrown.dyn_ref().map(DomException::name);
    match name.as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        Some("SecurityError" | "NotReadableError") => ErrorKind::PermissionDenied.into(),
        Some("NotFoundError") => ErrorKind::NotFound.into(),
        _ => io::Error::other(name.unwrap_or_else(|| format!("{thrown:?}"))),
    }
}
