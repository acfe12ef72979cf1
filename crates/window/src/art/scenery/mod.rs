//! The sceneries, one a file. To add one, fill in a [`Landscape`] and name it in [`Landscape::of`].
//!
//! Whatever lies on the floor is faint and has no outline. Whatever kills has a firm edge.

mod garden;
mod market;
mod peak;
mod plain;
mod sea;
mod stars;
mod temple;

use eframe::egui::Color32;
use tanchi_app::{Scenery, Theme};

use super::land::{Brush, Piece};
use super::pen::Pen;
use crate::palette::Palette;

/// All that makes one scenery look like itself.
#[derive(Debug)]
pub(crate) struct Landscape {
    /// The two chequers.
    pub(crate) field: [Color32; 2],
    /// Each material as two colours, its top and its edge, for walls too small to paint in full.
    pub(crate) materials: [[Color32; 2]; 2],
    /// The window round the board: its panels, and its background at the top and at the bottom.
    pub(crate) surround: [Color32; 3],
    /// Decorates the chequers.
    pub(crate) ground: fn(&mut Brush),
    /// Paints a piece of wall in each material. A border that kills is a piece of the first.
    pub(crate) walls: [fn(&mut Brush, &Piece); 2],
    /// Paints what moves, at a time in seconds. Only this and the food are painted on every frame.
    pub(crate) motion: fn(&mut Brush, f32),
    /// The usual food, and then the others of a feast. Each is in the player's food colour.
    pub(crate) foods: &'static [fn(&mut Pen, &Palette)],
}

impl Landscape {
    /// Only the full-colour theme shows a scenery.
    pub(crate) fn of(theme: Theme, scenery: Scenery) -> &'static Self {
        match scenery {
            _ if theme != Theme::Garden => &plain::PLAIN,
            Scenery::Garden => &garden::GARDEN,
            Scenery::Sea => &sea::SEA,
            Scenery::Stars => &stars::STARS,
            Scenery::Market => &market::MARKET,
            Scenery::Temple => &temple::TEMPLE,
            Scenery::Peak => &peak::PEAK,
        }
    }
}
