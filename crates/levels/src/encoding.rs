//! Text from bytes, in whichever encoding an editor saved them.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// In UTF-16: of ASCII, box drawing, Chinese punctuation and full-width forms.
const HIGH_BYTES: [u8; 4] = [0x00, 0x25, 0x30, 0xff];

/// Reads UTF-8, UTF-16, GBK or Windows-1252. A byte-order mark is believed, and left out.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = guess(bytes).decode(bytes);
    text.into_owned()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Only UTF-16 has zero bytes, and its high bytes fall all on even places or all on odd ones.
    let highs_from = |first| bytes.iter().skip(first).step_by(2).filter(|b| HIGH_BYTES.contains(b));
    let (even, odd) = (highs_from(0).count(), highs_from(1).count());
    if bytes.contains(&0) && even.abs_diff(odd) > bytes.len() / 64 {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if looks_chinese(bytes) {
        GB18030
    } else {
        WINDOWS_1252
    }
}

/// Western text is often valid GBK too. But its accented letters stand among small letters, as
/// in "Größe", while the two high bytes of a Chinese character stand apart from them.
fn looks_chinese(bytes: &[u8]) -> bool {
    let is_character = |place: usize| {
        let in_word = |place: usize| bytes.get(place).is_some_and(u8::is_ascii_lowercase);
        bytes[place..place + 2].iter().all(|&byte| byte > 0xa0)
            && !in_word(place.wrapping_sub(1))
            && !in_word(place + 2)
    };
    (0..bytes.len().saturating_sub(1)).any(is_character)
        && GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}
