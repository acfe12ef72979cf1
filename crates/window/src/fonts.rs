//! The embedded fonts: Nunito, and as much of Noto Sans SC as the game's own text needs.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId};

const BOLD: &str = "bold";

// Statics, since each use of a constant could be another copy.
static CHINESE: &[u8] = include_bytes!("../fonts/NotoSansSC-Regular.otf");
/// The web page does without this weight, which would take it over its download limit.
static CHINESE_BOLD: &[u8] = if cfg!(target_arch = "wasm32") {
    CHINESE
} else {
    include_bytes!("../fonts/NotoSansSC-Bold.otf")
};

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(crate) fn definitions() -> FontDefinitions {
    let files: [(&str, &[u8]); 4] = [
        ("latin", include_bytes!("../fonts/Nunito-SemiBold.ttf")),
        ("latin bold", include_bytes!("../fonts/Nunito-ExtraBold.ttf")),
        ("chinese", CHINESE),
        ("chinese bold", CHINESE_BOLD),
    ];
    let families: [(FontFamily, &[&str]); 3] = [
        (FontFamily::Proportional, &["latin", "chinese"]),
        (FontFamily::Monospace, &["latin", "chinese"]),
        (FontFamily::Name(BOLD.into()), &["latin bold", "chinese bold", "chinese"]),
    ];
    let font = |(name, bytes): (&str, _)| (name.to_owned(), Arc::new(FontData::from_static(bytes)));
    let family =
        |(family, names): (_, &[&str])| (family, names.iter().map(|&name| name.into()).collect());
    FontDefinitions { font_data: files.map(font).into(), families: families.map(family).into() }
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
