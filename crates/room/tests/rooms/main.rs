//! A hub and its guests on a fake clock, over a network with seeded delay, jitter and cuts.

mod feel;
mod games;
mod limits;
mod lobby;
mod world;
