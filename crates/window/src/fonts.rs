//! The embedded fonts: Nunito, and as much of Noto Sans SC as the game's own text needs.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId};

const BOLD: &str = "bold";

// Statics, since each use of a constant could be another copy.
static LATIN: &[u8] = include_bytes!("../fonts/Nunito-SemiBold.ttf");
static LATIN_BOLD: &[u8] = include_bytes!("../fonts/Nunito-ExtraBold.ttf");

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// The fonts that are built in. The web page downloads its Chinese one after the game has started.
pub(crate) fn definitions() -> FontDefinitions {
    if cfg!(target_arch = "wasm32") {
        return with_chinese(None, None);
    }
    with_chinese(
        Some(FontData::from_static(include_bytes!("../fonts/NotoSansSC-Regular.otf"))),
        Some(FontData::from_static(include_bytes!("../fonts/NotoSansSC-Bold.otf"))),
    )
}

/// Nunito, followed by whichever weights of the Chinese font there are.
pub(crate) fn with_chinese(regular: Option<FontData>, bold: Option<FontData>) -> FontDefinitions {
    let files = [
        ("latin", Some(FontData::from_static(LATIN))),
        ("latin bold", Some(FontData::from_static(LATIN_BOLD))),
        ("chinese", regular),
        ("chinese bold", bold),
    ];
    let families: [(FontFamily, &[&str]); 3] = [
        (FontFamily::Proportional, &["latin", "chinese"]),
        (FontFamily::Monospace, &["latin", "chinese"]),
        (FontFamily::Name(BOLD.into()), &["latin bold", "chinese bold", "chinese"]),
    ];
    let font = |(name, data): (&str, Option<_>)| Some((name.to_owned(), Arc::new(data?)));
    let font_data: BTreeMap<_, _> = files.into_iter().filter_map(font).collect();
    let families = families.map(|(family, names)| {
        let present = names.iter().filter(|&&name| font_data.contains_key(name));
        (family, present.map(|&name| name.into()).collect())
    });
    FontDefinitions { font_data, families: families.into() }
}

#[cfg(test)]
mod tests {
    use eframe::epaint::text::{Fonts, TextOptions};

    use super::*;

    #[test]
    fn every_character_of_every_message_has_a_glyph() {
        let mut fonts = Fonts::new(TextOptions::default(), definitions());
        assert!(!fonts.has_glyph(&regular(16.0), '龘'), "only the embedded fonts must count");
        for font in [regular(16.0), bold(16.0)] {
            let characters = tanchi_app::messages()
                .flat_map(|message| message.en.chars().chain(message.zh.chars()));
            let missing: String =
                characters.filter(|&c| c != '\n' && !fonts.has_glyph(&font, c)).collect();
            assert_eq!(missing, "", "run `cargo xtask font`");
        }
    }
}
