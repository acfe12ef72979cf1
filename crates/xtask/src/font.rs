//! Cuts Noto Sans CJK down to the characters that the game shows. Needs fonttools' `pyftsubset`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Outcome, repository, run};

/// Where Debian's fonts-noto-cjk puts the whole fonts.
pub(crate) const DEBIAN_FOLDER: &str = "/usr/share/fonts/opentype/noto";
/// The place of Simplified Chinese among the fonts of each collection.
const SIMPLIFIED_CHINESE: u32 = 2;

/// Writes a regular and a bold subset into the window crate.
pub(crate) fn cut(noto: &Path) -> Outcome {
    let mut characters = BTreeSet::new();
    for source in ["crates/app/src", "crates/levels"] {
        gather(&repository(source), &mut characters)?;
    }
    subset(noto, "Bold", &characters)?;
    // Bold text falls back on the regular font, so only that one needs the spare characters.
    gather(&repository("crates/window/fonts/spare.txt"), &mut characters)?;
    subset(noto, "Regular", &characters)
}

/// Adds every character beyond ASCII in a text file, or in those under a folder.
fn gather(path: &Path, characters: &mut BTreeSet<char>) -> Outcome {
    if path.is_file() {
        let text = String::from_utf8(fs::read(path)?).unwrap_or_default();
        characters.extend(text.chars().filter(|character| !character.is_ascii()));
    } else if !path.ends_with("tests") {
        let entries = fs::read_dir(path).map_err(|error| format!("{}: {error}", path.display()))?;
        for entry in entries {
            gather(&entry?.path(), characters)?;
        }
    }
    Ok(())
}

fn subset(noto: &Path, weight: &str, characters: &BTreeSet<char>) -> Outcome {
    let whole = noto.join(format!("NotoSansCJK-{weight}.ttc"));
    if !whole.is_file() {
        return Err(format!("there is no {}: install fonts-noto-cjk", whole.display()).into());
    }
    let name = format!("crates/window/fonts/NotoSansSC-{weight}.otf");
    run(Command::new("pyftsubset")
        .arg(whole)
        .arg(format!("--font-number={SIMPLIFIED_CHINESE}"))
        .arg(format!("--text={}", String::from_iter(characters)))
        .arg(format!("--output-file={}", repository(&name).display()))
        .args(["--layout-features=", "--no-hinting", "--desubroutinize"]))?;
    println!(
        "{name}: {} characters, {} bytes",
        characters.len(),
        repository(&name).metadata()?.len()
    );
    Ok(())
}
