//! The colours of each theme. Those of the full-colour one follow the scenery.

use eframe::egui::Color32;
use tanchi_app::{FoodColour, Look, Outfit, Pattern, Scenery, SnakeColour, Theme};
use tanchi_rules::Boss;

use crate::art::scenery::Landscape;
use crate::art::skins::Design;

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
    pub(crate) landscape: &'static Landscape,
    pub(crate) chrome: Chrome,
    /// The two chequers.
    pub(crate) field: [Color32; 2],
    pub(crate) grid: Color32,
    pub(crate) shadow: Color32,
    /// The top of a wall, and its edge.
    pub(crate) wall: [Color32; 2],
    /// Hints, arrows and other marks on the field.
    pub(crate) guide: Color32,
    /// The arrows outside a board that wraps.
    pub(crate) arrows: Color32,
    pub(crate) food: Skin,
    pub(crate) outfit: Outfit,
}

const LCD_DARK: Color32 = rgb(0x23291F);
const LCD_PALE: Color32 = rgb(0xC3D1A4);
const CREAM: Color32 = rgb(0xFFFBEE);

const LCD: Chrome = Chrome {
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
};

const CONTRAST: Chrome = Chrome {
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
};

impl Chrome {
    /// Cream cards, on a backdrop in a scenery's colours.
    fn around([panel, top, bottom]: [Color32; 3]) -> Self {
        Self {
            backdrop: [top, bottom],
            panel,
            on_backdrop: rgb(0xFFF9E8),
            faint_on_backdrop: panel.lerp_to_gamma(CREAM, 0.74),
            outline: bottom.lerp_to_gamma(Color32::BLACK, 0.25),
            card: CREAM,
            well: rgb(0xF1EDD6),
            on_card: top.lerp_to_gamma(bottom, 0.5),
            faint_on_card: top.lerp_to_gamma(CREAM, 0.22),
            accent: rgb(0xFFC53D),
            on_accent: rgb(0x33250A),
            positive: rgb(0x1F8A45),
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::of(Theme::Garden, Scenery::Garden, FoodColour::Orange)
    }
}

impl Palette {
    pub(crate) fn new(look: Look) -> Self {
        Self { outfit: look.worn(), ..Self::of(look.theme, look.scenery, look.food_colour) }
    }

    pub(crate) fn of(theme: Theme, scenery: Scenery, food: FoodColour) -> Self {
        let landscape = Landscape::of(theme, scenery);
        let is_night = is_dark(landscape.field[0]);
        let own = Self {
            theme,
            landscape,
            chrome: Chrome::around(landscape.surround),
            field: landscape.field,
            grid: if is_night { veil(0xFFFFFF, 0.16) } else { veil(0x102418, 0.19) },
            shadow: veil(0x0A1420, if is_night { 0.4 } else { 0.18 }),
            wall: landscape.materials[0],
            guide: rgb(if is_night { 0x8FDCFF } else { 0x12406B }),
            arrows: Color32::WHITE,
            outfit: Outfit::default(),
            food: match food {
                FoodColour::Orange => skin(0xFF9421, 0xE56F0C, 0x6E2A04, 0xFFE0B0),
                FoodColour::Yellow => skin(0xFFE23A, 0xF2BC12, 0x573B00, 0xFFFDE0),
                FoodColour::Purple if is_night => skin(0xCB8CFF, 0xA855E8, 0x46156F, 0xF5E8FF),
                FoodColour::Purple => skin(0xA855E8, 0x8636C9, 0x46156F, 0xEBD2FF),
            },
        };
        match theme {
            Theme::Garden => own,
            Theme::Lcd => Self {
                chrome: LCD,
                field: [LCD_PALE, rgb(0xBBCA9C)],
                grid: rgb(0xA0AF84),
                wall: [rgb(0x4A5340), LCD_DARK],
                guide: rgb(0x4A5340),
                arrows: LCD_DARK,
                food: skin(0x4B5247, 0x4B5247, 0x3D4436, 0xC3D1A4),
                ..own
            },
            Theme::Contrast => Self {
                chrome: CONTRAST,
                grid: rgb(0x4A4A4A),
                shadow: Color32::TRANSPARENT,
                guide: rgb(0x5CD6FF),
                food: skin(0xFFE600, 0xFFD000, 0xFFE600, 0x000000),
                ..own
            },
            Theme::Ascii | Theme::Blocks => Self {
                chrome: Chrome::around([rgb(0x2E3833), rgb(0x1C2320), rgb(0x111614)]),
                field: [rgb(0x070B09), rgb(0x121A16)],
                grid: rgb(0x33423A),
                wall: [rgb(0xC2CCC6), rgb(0x7C8A82)],
                food: skin(0xFFD23D, 0xFFD23D, 0x573B00, 0xFFFDE0),
                ..own
            },
        }
    }

    /// The same palette with sand for a lawn, for the `zen` twist. Other grounds stay as they are.
    pub(crate) fn sandy(self) -> Self {
        let is_lawn = self.field == Self::default().field;
        if is_lawn { Self { field: [rgb(0xF3E8CC), rgb(0xEFE2C2)], ..self } } else { self }
    }

    pub(crate) fn is_garden(&self) -> bool {
        self.theme == Theme::Garden
    }

    pub(crate) fn is_lcd(&self) -> bool {
        self.theme == Theme::Lcd
    }

    pub(crate) fn snake(&self, colour: SnakeColour) -> Skin {
        let is_night = is_dark(self.field[0]);
        match (self.theme, colour) {
            (Theme::Lcd, _) => skin(0x2B3127, 0x2B3127, 0x23291F, 0xC3D1A4),
            (Theme::Contrast, _) => skin(0xFFFFFF, 0xE4E4E4, 0x000000, 0x000000),
            (Theme::Ascii, SnakeColour::Black) => skin(0x9AA3B5, 0x9AA3B5, 0x0C0D11, 0xFFFFFF),
            (Theme::Ascii, SnakeColour::White) => skin(0xE2E7F0, 0xE2E7F0, 0x444E63, 0xFFFFFF),
            (_, SnakeColour::Green) if is_night => skin(0x4CDB78, 0x22B884, 0x0B4F2E, 0xD9FFC4),
            (_, SnakeColour::Red) if is_night => skin(0xFF6B5E, 0xF04A6E, 0x751222, 0xFFE0D0),
            (_, SnakeColour::Blue) if is_night => skin(0x5CA8FF, 0x5C84FA, 0x172B78, 0xDBF0FF),
            (_, SnakeColour::Black) if is_night => skin(0x4A5060, 0x353944, 0xD5DCEC, 0xB9C2D6),
            (_, SnakeColour::Green) => skin(0x2FB45A, 0x12925F, 0x094428, 0xB4F59A),
            (_, SnakeColour::Red) => skin(0xF0504A, 0xCC2B4E, 0x751222, 0xFFD0B8),
            (_, SnakeColour::Blue) => skin(0x2F74F0, 0x3350D0, 0x14246B, 0xC2E6FF),
            (_, SnakeColour::Black) => skin(0x3C414D, 0x23262E, 0x0C0D11, 0xB9C2D6),
            (_, SnakeColour::Pink) => skin(0xFF8FC7, 0xF062AE, 0x701449, 0xFFF0F8),
            (_, SnakeColour::White) => skin(0xFFFFFF, 0xE2E7F0, 0x343C50, 0x6B7894),
        }
    }

    /// A boss has colours of its own, in the themes that have colours.
    pub(crate) fn coat(&self, colour: SnakeColour, pattern: Pattern) -> Skin {
        let (Pattern::Boss(boss), Theme::Garden | Theme::Ascii) = (pattern, self.theme) else {
            return self.snake(colour);
        };
        match boss {
            Boss::OldMason => skin(0xC9703F, 0xA8542F, 0x4A2110, 0xF5CFA0),
            Boss::Inkfin => skin(0x8A4FD8, 0x6234B4, 0x1E0F45, 0xF3C9FF),
            Boss::Lodestar => skin(0x3FDCE6, 0x2AA4D6, 0x0A3350, 0xFFFFFF),
            Boss::RedBoy => skin(0xFF3D2E, 0xE0202A, 0x4D0709, 0xFFE066),
            Boss::LadyWhite => skin(0xFFFFFF, 0xDDF5EE, 0x1F4A44, 0x4FC3A7),
            Boss::DragonKing => skin(0xFFC62E, 0xF59B1E, 0x5A2A05, 0xD8322B),
        }
    }

    /// The colours of a skin on this ground.
    pub(crate) fn dressed(&self, design: &Design) -> Skin {
        let rim = design.rim_by_night.filter(|_| is_dark(self.field[0]));
        Skin { rim: rim.unwrap_or(design.colours.rim), ..design.colours }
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

    /// The dark outline of a thing on the board, which is pale on a ground that is dark itself.
    pub(crate) fn edge(&self, colour: u32) -> Color32 {
        let paleness = if is_dark(self.field[0]) { 0.7 } else { 0.0 };
        self.tint_on_field(colour).lerp_to_gamma(Color32::WHITE, paleness)
    }
}

fn is_dark(colour: Color32) -> bool {
    colour.intensity() < 0.3
}

/// A colour that can be seen through, with an opacity from 0 to 1.
pub(crate) fn veil(colour: u32, opacity: f32) -> Color32 {
    rgb(colour).gamma_multiply(opacity)
}

/// A colour written as `0xRRGGBB`.
pub(crate) const fn rgb(colour: u32) -> Color32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub(crate) const fn skin(body: u32, tail: u32, rim: u32, mark: u32) -> Skin {
    Skin { body: rgb(body), tail: rgb(tail), rim: rgb(rim), mark: rgb(mark) }
}

/// The contrast ratio of the Web Content Accessibility Guidelines.
#[cfg(test)]
pub(crate) fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let linear = eframe::egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palettes() -> impl Iterator<Item = Palette> {
        let sceneries = Scenery::ALL.map(|scenery| (Theme::Garden, scenery));
        let themes = [Theme::Lcd, Theme::Contrast, Theme::Ascii].map(|theme| (theme, Scenery::Sea));
        let plain = sceneries.into_iter().chain(themes).flat_map(|(theme, scenery)| {
            FoodColour::ALL.map(|food| Palette::of(theme, scenery, food))
        });
        plain.flat_map(|palette| [palette, palette.sandy()])
    }

    #[test]
    fn every_snake_and_food_stands_out_from_the_field() {
        for palette in palettes() {
            let snakes = SnakeColour::ALL.map(|colour| palette.snake(colour));
            // A sign in a cell has no outline to help it.
            let has_rims = matches!(palette.theme, Theme::Garden | Theme::Contrast);
            for skin in snakes.into_iter().chain([palette.food]) {
                for field in palette.field {
                    let rim = if has_rims { skin.rim } else { skin.body };
                    let best = contrast(skin.body, field).max(contrast(rim, field));
                    assert!(best >= 4.5, "{skin:?} on {field:?}: {best}");
                }
            }
        }
    }

    #[test]
    fn every_skin_and_snack_stands_out_from_every_scenery() {
        for palette in palettes().filter(Palette::is_garden) {
            for field in palette.field {
                assert!(contrast(palette.edge(crate::art::snacks::EDGE), field) >= 4.5);
                for &skin in tanchi_app::SnakeSkin::ALL {
                    let design = Design::of(skin);
                    let rim = contrast(palette.dressed(design).rim, field);
                    for &colour in design.hues.iter().chain([&design.colours.body, &design.head]) {
                        let best = contrast(colour, field).max(rim);
                        assert!(best >= 4.5, "{skin:?} on {field:?}: {best}");
                    }
                }
            }
        }
    }

    #[test]
    fn every_wall_and_poison_has_an_edge_that_stands_out_from_the_field() {
        for palette in palettes() {
            let is_painted = matches!(palette.theme, Theme::Garden | Theme::Contrast);
            let walls = if is_painted { palette.landscape.materials } else { [palette.wall; 2] };
            for edge in [walls[0][1], walls[1][1], palette.edge(0x12303A)] {
                for field in palette.field {
                    assert!(contrast(edge, field) >= 3.0, "{edge:?} on {field:?}");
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
