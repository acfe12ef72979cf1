//! The link that brings others in, as a QR code.

use std::sync::Arc;

use qrcodegen::{QrCode, QrCodeEcc};
use tanchi_room::RoomLink;

/// The standard asks for four. Two are read just as well from a screen, and fit a terminal.
const MARGIN: i32 = 2;

pub(super) type Picture = Arc<[Vec<bool>]>;

pub(super) fn picture(link: &RoomLink) -> Picture {
    // A link is far shorter than the longest text that a code can hold.
    let Ok(code) = QrCode::encode_text(&link.to_string(), QrCodeEcc::Low) else {
        return Picture::default();
    };
    let side = || -MARGIN..code.size() + MARGIN;
    side().map(|y| side().map(|x| code.get_module(x, y)).collect()).collect()
}
