//! How many colours a terminal has, and the nearest that it can come to each of ours.

use std::env;

use ratatui_core::style::Color;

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
}

/// A colour as `0xRRGGBB`, and which of the 16 basic colours stands in for it.
#[derive(Clone, Copy)]
pub(super) struct Paint(pub(super) u32, pub(super) u8);

impl Paint {
    /// Sixteen colours have no halves, so there it is `other`.
    pub(super) fn halfway_to(self, other: Self) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|at| from[at].midpoint(to[at]))), other.1)
    }

    pub(super) fn at(self, depth: Depth) -> Color {
        let [_, red, green, blue] = self.0.to_be_bytes();
        match depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => Color::Indexed(self.1),
            Depth::Indexed => Color::Indexed(nearest_of_256([red, green, blue])),
            Depth::True => Color::Rgb(red, green, blue),
        }
    }
}

/// The nearest of xterm's 6×6×6 cube and its 24 greys.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let error = |other: [u8; 3]| {
        rgb.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let [red, green, blue] = rgb.map(|value| {
        (0..6u8).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(value)).unwrap_or(0)
    });
    let mean = rgb.map(u16::from).iter().sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if error([red, green, blue].map(|level| LEVELS[usize::from(level)]))
        <= error([8 + 10 * grey; 3])
    {
        16 + 36 * red + 6 * green + blue
    } else {
        232 + grey
    }
}
