//! Other programs as players. Only the two native programs use this crate.

mod quest_state;
mod state;

pub use state::State;
