//! Draws the web page's icons. Run it after a change to the window's own icon.

use std::error::Error;
use std::path::Path;

use image::{Rgba, RgbaImage, imageops};

/// The colour of the icon's rim.
const BACKGROUND: Rgba<u8> = Rgba([0x17, 0x45, 0x2F, 0xFF]);

fn icon(side: u32) -> Result<RgbaImage, &'static str> {
    RgbaImage::from_raw(side, side, tanchi_window::icon(side).rgba).ok_or("the icon isn't square")
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/site/icons");
    icon(192)?.save(folder.join("icon-192.png"))?;
    // A phone cuts its own shape out of this one, and spares only a circle of four fifths.
    let mut maskable = RgbaImage::from_pixel(512, 512, BACKGROUND);
    imageops::overlay(&mut maskable, &icon(376)?, 68, 68);
    Ok(maskable.save(folder.join("maskable-512.png"))?)
}
