//! The sockets of rooms, for the two native programs. Nothing here runs, and no thread exists,
//! until a player opens or joins a room.

mod addresses;
mod exchange;
mod flags;
mod network;
mod server;
mod site;
mod socket;

pub use flags::{Hosting, link_of};
pub use network::Network;
pub use server::Server;
