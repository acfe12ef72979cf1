//! Turns a board's wall cells into whole shapes, and gives a scenery the tools to paint them.
//!
//! A [`Terrain`] finds the connected [`Piece`]s of wall. A piece becomes a smooth [`Outline`], which
//! a [`Brush`] fills, edges and stripes. Everything here is measured in cells.

mod brush;
mod outline;
mod sweep;
mod terrain;

pub(crate) use brush::{Brush, Plot, Stripes};
pub(crate) use outline::{Corners, Outline};
pub(crate) use terrain::{Material, Piece, Plan, Terrain};
