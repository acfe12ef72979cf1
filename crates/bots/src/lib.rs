//! Other programs as players. Only the two native programs use this crate.

mod state;

pub use state::State;
