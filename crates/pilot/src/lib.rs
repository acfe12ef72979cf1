//! Snakes that play by themselves. They see only a [`tanchi_rules::Field`], as a player does.

mod autopilot;
mod body;
mod explorer;
mod fill;
mod footprint;
mod knowledge;
mod maze;
mod pushes;
mod rival;

pub use autopilot::Autopilot;
pub use explorer::Explorer;
pub use rival::{Rival, Strength, Thought};
