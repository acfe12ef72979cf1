//! Snakes that play by themselves. They see only a [`tanchi_rules::Field`], as a player does.

mod explorer;
mod maze;

pub use explorer::Explorer;
