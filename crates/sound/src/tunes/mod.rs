//! The tunes, one a file. All keep to the notes of D major, so that a cue agrees with whatever is
//! under it; each takes its own mode from them.

mod beeper;
mod garden;
mod market;
mod peak;
mod sea;
mod stars;
mod temple;
mod title;

use crate::request::Song;
use crate::score::Piece;

pub(crate) const TITLE: &Piece = &title::PIECE;

pub(crate) fn piece(song: Song) -> &'static Piece {
    match song {
        Song::Garden => &garden::PIECE,
        Song::Sea => &sea::PIECE,
        Song::Stars => &stars::PIECE,
        Song::Market => &market::PIECE,
        Song::Temple => &temple::PIECE,
        Song::Peak => &peak::PIECE,
        Song::Beeper => &beeper::PIECE,
    }
}

/// How many times its written tempo a song has at `stage`. It stops rising at stage 9, before any
/// turns frantic.
pub(crate) fn haste(stage: u32) -> f64 {
    1.0 + f64::from(stage.clamp(1, 9) - 1) * 5.0 / 108.0
}
