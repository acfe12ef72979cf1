//! No scenery at all, for the `contrast` theme: flat walls on black, and nothing that moves.

use eframe::egui::Color32;

use super::{Landscape, garden};
use crate::art::land::{Brush, Corners, Piece};
use crate::palette::rgb;

const WALL: [Color32; 2] = [rgb(0x2F55B5), rgb(0x8FB2FF)];

pub(super) static PLAIN: Landscape = Landscape {
    field: [Color32::BLACK, rgb(0x111111)],
    materials: [WALL; 2],
    surround: [rgb(0x303030), Color32::BLACK, Color32::BLACK],
    ground: |_| {},
    walls: [wall; 2],
    motion: |_, _| {},
    foods: garden::FRUITS,
};

fn wall(brush: &mut Brush, piece: &Piece) {
    let square = Corners { sloped: false, round: 0.14 };
    brush.fill(&brush.outline(piece, square, 0.0), WALL[1]);
    brush.fill(&brush.outline(piece, square, -0.16), WALL[0]);
}
