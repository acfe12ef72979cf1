//! Draws the icon of the Windows programs. Run it after a change to the window's own icon.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use image::ExtendedColorType::Rgba8;
use image::codecs::ico::{IcoEncoder, IcoFrame};

/// The sizes that Explorer and the taskbar ask for.
const SIDES: [u32; 5] = [16, 24, 32, 48, 256];

fn main() -> Result<(), Box<dyn Error>> {
    let frame = |side| IcoFrame::as_png(&tanchi_window::icon(side).rgba, side, side, Rgba8);
    let frames = SIDES.into_iter().map(frame).collect::<Result<Vec<_>, _>>()?;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../packaging/tanchi.ico");
    Ok(IcoEncoder::new(File::create(path)?).encode_images(&frames)?)
}
