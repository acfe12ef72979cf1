//! The rules, tested as small drawn boards, and against a naive model.

mod battlesnake;
mod bodies;
mod bosses;
mod combinations;
mod drawn;
mod goals;
mod model;
mod modes;
mod moving;
mod recording;
mod second_edition;
mod things;
mod twists;
mod versus;
