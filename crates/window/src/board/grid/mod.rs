//! The themes that show one sign in each cell, and move a cell at a time: `lcd` and `ascii`.

mod ascii;
pub(super) mod lcd;
mod signs;

use eframe::egui::{Painter, Pos2};
use signs::Sign;
pub(super) use signs::Signs;
use tanchi_app::Theme;

use super::Easel;

/// Paints a screen's ground and its signs, and its border if that kills.
pub(super) type Screen = fn(&Painter, &Easel, &Signs);

/// How a theme shows signs, if it is one that does.
pub(super) fn screen(theme: Theme) -> Option<Screen> {
    match theme {
        Theme::Lcd => Some(lcd::paint),
        Theme::Ascii | Theme::Blocks => Some(ascii::paint),
        Theme::Garden | Theme::Contrast => None,
    }
}

/// Each sign that is in view, and the middle of its cell on the screen.
fn in_view(easel: &Easel, signs: &Signs) -> impl Iterator<Item = (Pos2, Sign)> {
    let camera = &easel.camera;
    camera.centres_in_view().filter_map(|at| Some((at, signs.at(camera.cell_at(at)?)?)))
}
