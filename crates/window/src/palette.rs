//! The colours of each theme.

use eframe::egui::Color32;
use tanchi_app::{FoodColour, SnakeColour, Theme};

/// The colours of a snake or a fruit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skin {
    pub(crate) body: Color32,
    /// The body shades into this.
    pub(crate) tail: Color32,
    pub(crate) rim: Color32,
    /// Patterns and highlights.
    pub(crate) mark: Color32,
}

/// The colours of everything round the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chrome {
    /// The window's background, at its top and at its bottom.
    pub(crate) backdrop: [Color32; 2],
    /// Bars, panels and buttons on the backdrop.
    pub(crate) panel: Color32,
    pub(crate) on_backdrop: Color32,
    pub(crate) faint_on_backdrop: Color32,
    /// Round large letters.
    pub(crate) outline: Color32,
    /// Dialogs and menus.
    pub(crate) card: Color32,
    /// Rows and fields on a card.
    pub(crate) well: Color32,
    pub(crate) on_card: Color32,
    pub(crate) faint_on_card: Color32,
    /// Whatever Enter would run.
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    /// Ticks and switches that are on.
    pub(crate) positive: Color32,
}

/// Every colour of one theme.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    theme: Theme,
    pub(crate) chrome: Chrome,
    /// The two chequers.
    pub(crate) field: [Color32; 2],
    pub(crate) grid: Color32,
    pub(crate) shadow: Color32,
    /// The top of a wall, and its side.
    pub(crate) wall: [Color32; 2],
    /// Hints, arrows and other marks on the field.
    pub(crate) guide: Color32,
    pub(crate) food: Skin,
}

const LCD_DARK: Color32 = rgb(0x23291F);
const LCD_PALE: Color32 = rgb(0xCBD6B2);

const GARDEN: Palette = Palette {
    theme: Theme::Garden,
    chrome: Chrome {
        backdrop: [rgb(0x17452F), rgb(0x0D2B20)],
        panel: rgb(0x245A3E),
        on_backdrop: rgb(0xFFF9E8),
        faint_on_backdrop: rgb(0xB2D6B4),
        outline: rgb(0x0A2117),
        card: rgb(0xFFFBEE),
        well: rgb(0xF1EDD6),
        on_card: rgb(0x1B3A2A),
        faint_on_card: rgb(0x566C58),
        accent: rgb(0xFFC53D),
        on_accent: rgb(0x33250A),
        positive: rgb(0x1F8A45),
    },
    field: [rgb(0xD3ECA0), rgb(0xC9E592)],
    grid: Color32::from_rgba_premultiplied(8, 22, 4, 48),
    shadow: Color32::from_rgba_premultiplied(5, 18, 3, 46),
    wall: [rgb(0xBC9763), rgb(0x6F5233)],
    guide: rgb(0x1D5C8F),
    food: skin(0xFF9421, 0xE56F0C, 0x8A3A06, 0xFFE0B0),
};

const LCD: Palette = Palette {
    theme: Theme::Lcd,
    chrome: Chrome {
        backdrop: [rgb(0x363B3F), rgb(0x222629)],
        panel: rgb(0x474E52),
        on_backdrop: rgb(0xE6EDD5),
        faint_on_backdrop: rgb(0xBAC2B0),
        outline: rgb(0x141716),
        card: rgb(0xDCE4C8),
        well: rgb(0xCBD6B2),
        on_card: LCD_DARK,
        faint_on_card: rgb(0x4D5744),
        accent: rgb(0xA3B87C),
        on_accent: rgb(0x161A13),
        positive: rgb(0x39442F),
    },
    field: [LCD_PALE, rgb(0xC5D1AB)],
    grid: Color32::from_black_alpha(36),
    shadow: Color32::from_black_alpha(26),
    wall: [rgb(0x707B60), rgb(0x4A5340)],
    guide: rgb(0x4A5340),
    food: skin(0x737B6A, 0x646C5C, 0x3D4436, 0xCBD6B2),
};

const CONTRAST: Palette = Palette {
    theme: Theme::Contrast,
    chrome: Chrome {
        backdrop: [Color32::BLACK; 2],
        panel: rgb(0x303030),
        on_backdrop: Color32::WHITE,
        faint_on_backdrop: rgb(0xE0E0E0),
        outline: Color32::BLACK,
        card: rgb(0x101010),
        well: rgb(0x303030),
        on_card: Color32::WHITE,
        faint_on_card: rgb(0xD6D6D6),
        accent: rgb(0xFFE600),
        on_accent: Color32::BLACK,
        positive: rgb(0x5CD6FF),
    },
    field: [Color32::BLACK, rgb(0x111111)],
    grid: rgb(0x4A4A4A),
    shadow: Color32::TRANSPARENT,
    wall: [rgb(0x5C8DFF), rgb(0x2F55B5)],
    guide: rgb(0x5CD6FF),
    food: skin(0xFFE600, 0xFFD000, 0xFFE600, 0x000000),
};

impl Default for Palette {
    fn default() -> Self {
        GARDEN
    }
}

impl Palette {
    pub(crate) fn new(theme: Theme, food: FoodColour) -> Self {
        match (theme, food) {
            (Theme::Lcd, _) => LCD,
            (Theme::Contrast, _) => CONTRAST,
            (_, FoodColour::Orange) => GARDEN,
            (_, FoodColour::Yellow) => {
                Self { food: skin(0xFFE23A, 0xF2BC12, 0x7A5400, 0xFFFDE0), ..GARDEN }
            }
            (_, FoodColour::Purple) => {
                Self { food: skin(0xA855E8, 0x8636C9, 0x46156F, 0xEBD2FF), ..GARDEN }
            }
        }
    }

    /// The same palette with raked sand for a lawn, for the `zen` twist.
    pub(crate) fn sandy(self) -> Self {
        if self.is_garden() { Self { field: [rgb(0xF3E8CC), rgb(0xEFE2C2)], ..self } } else { self }
    }

    pub(crate) fn is_garden(&self) -> bool {
        self.theme == Theme::Garden
    }

    pub(crate) fn snake(&self, colour: SnakeColour) -> Skin {
        match (self.theme, colour) {
            (Theme::Lcd, _) => skin(0x30372B, 0x30372B, 0x23291F, 0xCBD6B2),
            (Theme::Contrast, _) => skin(0xFFFFFF, 0xE4E4E4, 0x000000, 0x000000),
            (_, SnakeColour::Green) => skin(0x2FB45A, 0x12925F, 0x0B4F2E, 0xB4F59A),
            (_, SnakeColour::Red) => skin(0xF0504A, 0xCC2B4E, 0x751222, 0xFFD0B8),
            (_, SnakeColour::Blue) => skin(0x3D8BFD, 0x3B5BDB, 0x172B78, 0xC2E6FF),
            (_, SnakeColour::Black) => skin(0x3C414D, 0x23262E, 0x0C0D11, 0xB9C2D6),
            (_, SnakeColour::Pink) => skin(0xFF8FC7, 0xF062AE, 0x86205A, 0xFFF0F8),
            (_, SnakeColour::White) => skin(0xFFFFFF, 0xE2E7F0, 0x444E63, 0x6B7894),
        }
    }

    /// The snake of the logo, which stands on the dark backdrop.
    pub(crate) fn mascot(&self) -> Skin {
        match self.theme {
            Theme::Garden => skin(0x5CD25F, 0x5CD25F, 0x0B4F2E, 0x0B4F2E),
            _ => Skin {
                body: self.chrome.accent,
                rim: self.chrome.outline,
                mark: self.chrome.outline,
                tail: self.chrome.accent,
            },
        }
    }

    /// A picture's own colour, as this theme shows it.
    pub(crate) fn tint(&self, colour: u32) -> Color32 {
        let colour = rgb(colour);
        match self.theme {
            Theme::Lcd => LCD_DARK.lerp_to_gamma(LCD_PALE, colour.intensity()),
            _ => colour,
        }
    }

    /// A dark colour that has to stand out from the field, whose darkness depends on the theme.
    pub(crate) fn tint_on_field(&self, colour: u32) -> Color32 {
        if self.theme == Theme::Contrast { Color32::WHITE } else { self.tint(colour) }
    }
}

/// A colour written as `0xRRGGBB`.
pub(crate) const fn rgb(colour: u32) -> Color32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const fn skin(body: u32, tail: u32, rim: u32, mark: u32) -> Skin {
    Skin { body: rgb(body), tail: rgb(tail), rim: rgb(rim), mark: rgb(mark) }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|colour| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        one.max(other) / one.min(other)
    }

    fn palettes() -> impl Iterator<Item = Palette> {
        let foods = [FoodColour::Orange, FoodColour::Yellow, FoodColour::Purple];
        let themes = [Theme::Garden, Theme::Lcd, Theme::Contrast].into_iter();
        let plain = themes.flat_map(move |theme| foods.map(|food| Palette::new(theme, food)));
        plain.flat_map(|palette| [palette, palette.sandy()])
    }

    #[test]
    fn every_snake_and_food_stands_out_from_the_field() {
        use SnakeColour::{Black, Blue, Green, Pink, Red, White};
        for palette in palettes() {
            let snakes = [Green, Red, Blue, Black, Pink, White].map(|colour| palette.snake(colour));
            for skin in snakes.into_iter().chain([palette.food]) {
                for field in palette.field {
                    let best = contrast(skin.body, field).max(contrast(skin.rim, field));
                    assert!(best >= 4.5, "{skin:?} on {field:?}: {best}");
                }
            }
        }
    }

    #[test]
    fn all_text_is_easy_to_read() {
        for Palette { chrome, theme, .. } in palettes() {
            for (text, ground) in [
                (chrome.faint_on_backdrop, chrome.panel),
                (chrome.faint_on_backdrop, chrome.backdrop[0]),
                (chrome.faint_on_card, chrome.card),
                (chrome.faint_on_card, chrome.well),
                (chrome.on_accent, chrome.accent),
            ] {
                assert!(contrast(text, ground) >= 4.5, "{theme:?}: {text:?} on {ground:?}");
            }
        }
    }
}
