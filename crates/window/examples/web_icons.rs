//! Draws the web page's icons. Run it after a change to the window's own icon.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use color_quant::NeuQuant;
use image::{Rgba, RgbaImage, imageops};

/// The colour of the icon's rim.
const BACKGROUND: Rgba<u8> = Rgba([0x17, 0x45, 0x2F, 0xFF]);
const COLOURS: usize = 128;

fn icon(side: u32) -> Result<RgbaImage, &'static str> {
    RgbaImage::from_raw(side, side, tanchi_window::icon(side).rgba).ok_or("the icon isn't square")
}

/// With a palette, a flat picture is less than half as much to download.
fn save(picture: &RgbaImage, path: &Path) -> Result<(), Box<dyn Error>> {
    let palette = NeuQuant::new(1, COLOURS, picture);
    let opacities: Vec<u8> = palette.color_map_rgba().chunks(4).map(|colour| colour[3]).collect();
    let pixels: Vec<u8> = picture.chunks(4).map(|pixel| palette.index_of(pixel) as u8).collect();
    let mut encoder = png::Encoder::new(File::create(path)?, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_trns(opacities);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/site/icons");
    save(&icon(192)?, &folder.join("icon-192.png"))?;
    // A phone cuts its own shape out of this one, and spares only a circle of four fifths.
    let mut maskable = RgbaImage::from_pixel(512, 512, BACKGROUND);
    imageops::overlay(&mut maskable, &icon(376)?, 68, 68);
    save(&maskable, &folder.join("maskable-512.png"))
}
