//! Snakes that play by themselves. They see only a [`tanchi_rules::Field`], as a player does.
//! Only the [`Solver`] is handed a whole game, since a puzzle has no chance in it to foresee.

mod autopilot;
mod body;
mod explorer;
mod fill;
mod footprint;
mod knowledge;
mod maze;
mod pushes;
mod rival;
mod solver;

pub use autopilot::Autopilot;
pub use explorer::Explorer;
pub use rival::{Rival, Strength, Thought};
pub use solver::{Solver, Verdict};
