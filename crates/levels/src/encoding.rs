//! Text from a file's bytes.

#[cfg(not(target_arch = "wasm32"))]
pub use tanchi_encodings::decode;

/// Reads UTF-8, without its byte-order mark. The web page converts a file in any other encoding
/// as it opens it, so that the game can start without those encodings' tables.
#[cfg(target_arch = "wasm32")]
pub fn decode(bytes: &[u8], _locale: &str) -> String {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).into_owned()
}
