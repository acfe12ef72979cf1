//! What every activity with a board shares.

mod demo;
mod ending;
mod figures;
mod motion;
mod remarks;
mod seats;
mod tempo;
mod turn_queue;

pub(crate) use demo::Demo;
pub(crate) use ending::{AFTERMATH, celebration};
pub(crate) use figures::figures;
pub(crate) use motion::Motion;
pub(crate) use remarks::show_remarks;
pub(crate) use seats::Seating;
pub use seats::Seats;
pub(crate) use tempo::{BETWEEN_SLICES, Tempo, UNATTENDED_STEP, next_deadline};
