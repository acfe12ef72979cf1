//! The rules, tested as small drawn boards, and against a naive model.

mod drawn;
mod model;
mod modes;
mod moving;
mod recording;
mod twists;
mod versus;
