//! Writes FILE.gz and FILE.br beside each FILE, as small as they can be made. `cargo xtask web`
//! runs this, so that no server has to compress the site while a player waits.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use brotlic::{CompressionMode, Quality, WindowSize};
use libdeflater::{CompressionLvl, Compressor};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    for file in std::env::args_os().skip(1).map(PathBuf::from) {
        let content = fs::read(&file)?;
        fs::write(file.with_added_extension("gz"), gzip(&content)?)?;
        fs::write(file.with_added_extension("br"), brotli(&content)?)?;
    }
    Ok(())
}

fn gzip(content: &[u8]) -> Outcome<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(content.len())];
    let length = compressor.gzip_compress(content, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

fn brotli(content: &[u8]) -> Outcome<Vec<u8>> {
    let (quality, window) = (Quality::best(), WindowSize::best());
    let most = brotlic::compress_bound(content.len(), quality).ok_or("a file is too large")?;
    let mut packed = vec![0; most];
    let length =
        brotlic::compress(content, &mut packed, quality, window, CompressionMode::Generic)?;
    packed.truncate(length);
    Ok(packed)
}
