//! How many colours a terminal has, and the nearest that it can come to each of ours.

use std::env;

use ratatui_core::buffer::Buffer;
use ratatui_core::style::{Color, Modifier};

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    pub(crate) fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Self::None
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Self::True
        } else if ["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"]
            .iter()
            .any(|mark| term.contains(mark))
        {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// What makes quiet text quiet where no colour can.
    pub(super) fn faintness(self) -> Modifier {
        if self == Self::None { Modifier::DIM } else { Modifier::empty() }
    }
}

/// One colour, as each kind of terminal shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Paint {
    rgb: [u8; 3],
    /// Which of 256 colours stands in for it.
    indexed: u8,
    /// Which of the 16 basic colours does.
    basic: u8,
}

pub(super) const BLACK: Paint = paint(0x000000, 0);
pub(super) const WHITE: Paint = paint(0xffffff, 15);

/// A paint from `0xRRGGBB` and one of the 16 basic colours.
pub(super) const fn paint(rgb: u32, basic: u8) -> Paint {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Paint { rgb: [red, green, blue], indexed: nearest_of_256([red, green, blue]), basic }
}

impl Paint {
    /// The 256 colours have few dark ones, so the nearest is often a grey. This names a better one.
    pub(super) const fn or_indexed(self, indexed: u8) -> Self {
        Self { indexed, ..self }
    }

    pub(super) const fn or_basic(self, basic: u8) -> Self {
        Self { basic, ..self }
    }

    /// A step toward `other` that only true colour is fine enough to show.
    pub(super) fn tinted(self, other: Self, percent: u16) -> Self {
        let mix = |at: usize| {
            u16::from(self.rgb[at]) * (100 - percent) + u16::from(other.rgb[at]) * percent
        };
        Self { rgb: std::array::from_fn(|at| (mix(at) / 100) as u8), ..self }
    }

    /// A longer step toward `other`, which 256 colours show too.
    pub(super) fn mixed(self, other: Self, percent: u16) -> Self {
        let mixed = self.tinted(other, percent);
        Self { indexed: nearest_of_256(mixed.rgb), ..mixed }
    }

    /// The 16 colours are eight hues, each dim and bright.
    pub(super) fn has_basic_hue_of(self, other: Self) -> bool {
        self.basic % 8 == other.basic % 8
    }

    pub(super) fn is_light(self) -> bool {
        self.rgb[1] > 0x60 || self.rgb[0] > 0xc0
    }

    pub(super) fn at(self, depth: Depth) -> Color {
        let [red, green, blue] = self.rgb;
        match depth {
            Depth::None if self.basic == 0 => Color::Reset,
            Depth::None => LIT,
            Depth::Sixteen => Color::Indexed(self.basic),
            Depth::Indexed => Color::Indexed(self.indexed),
            Depth::True => Color::Rgb(red, green, blue),
        }
    }
}

/// Without colour, a frame is drawn in this and the terminal's paper, and then stripped.
const LIT: Color = Color::White;

/// Leaves the terminal's own two colours, and reverses them where the paper was lit.
pub(super) fn strip(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.modifier.set(Modifier::REVERSED, cell.bg == LIT);
        (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
    }
}

/// The nearest of xterm's 6×6×6 cube and its 24 greys.
const fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    const fn level(value: u8) -> usize {
        match value {
            0..48 => 0,
            48..115 => 1,
            _ => (value as usize - 35) / 40,
        }
    }
    const fn error([red, green, blue]: [u8; 3], other: [u8; 3]) -> u32 {
        (red.abs_diff(other[0]) as u32).pow(2)
            + (green.abs_diff(other[1]) as u32).pow(2)
            + (blue.abs_diff(other[2]) as u32).pow(2)
    }
    let (red, green, blue) = (level(rgb[0]), level(rgb[1]), level(rgb[2]));
    let mean = (rgb[0] as u16 + rgb[1] as u16 + rgb[2] as u16) / 3;
    let grey = if mean < 243 { (mean.saturating_sub(3) / 10) as u8 } else { 23 };
    if error(rgb, [LEVELS[red], LEVELS[green], LEVELS[blue]]) <= error(rgb, [8 + 10 * grey; 3]) {
        (16 + 36 * red + 6 * green + blue) as u8
    } else {
        232 + grey
    }
}
