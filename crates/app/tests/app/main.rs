//! The app's behaviour, on a fake clock and a disk in memory.

mod battlesnake;
mod bots;
mod campaign;
mod catalogue;
mod copies;
mod designs;
mod editions;
mod editor;
mod enablement;
mod expert;
mod feel;
mod fixtures;
mod honesty;
mod input;
mod midnight;
mod monkey;
mod replays;
mod rig;
mod saves;
mod scenery;
mod scores;
mod seats;
mod set_up;
mod settings;
mod shared_store;
mod versus;
