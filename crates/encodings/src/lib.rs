//! Text from bytes, in whichever encoding an editor saved them.
//!
//! It is a crate so that the web page can have it as a module of its own, to download when needed.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads what Notepad saves. A byte-order mark is believed, and left out.
///
/// `locale` is the system's, such as `zh-CN` or `en_GB.UTF-8`, or empty. It chose Notepad's
/// encoding, and a name of a few letters is too short to show that by itself.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn decode(bytes: &[u8], locale: &str) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let country = country(locale);
    let encoding = detector.guess(country.as_deref().map(str::as_bytes), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

/// The detector's hint, which is a country's domain: the locale's region, or else its language.
fn country(locale: &str) -> Option<String> {
    let is_code = |part: &&str| part.len() == 2 && part.chars().all(|c| c.is_ascii_alphabetic());
    let code = locale.split(['-', '_', '.', '@']).rfind(is_code)?.to_ascii_lowercase();
    Some(code.replace("zh", "cn"))
}
