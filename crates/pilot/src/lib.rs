//! Snakes that play by themselves. They see only a [`tanchi_rules::Field`], as a player does.

mod body;
mod explorer;
mod maze;
mod rival;

pub use explorer::Explorer;
pub use rival::{Rival, Strength};
