//! Playing together over a network, with no I/O: text and the time come in, and text goes out.
//!
//! A [`Hub`] is the authority. It holds rooms, and makes every step of their games. A [`Guest`] is
//! one player's end. It repeats those steps on its own engine, and shows a forecast that runs just
//! far enough ahead for a turn to reach the hub in time.

mod allowance;
mod authority;
mod fixture;
mod guest;
mod link;
mod protocol;
mod setup;

pub mod limits;

pub use authority::{Dispatch, Hub, LineId};
pub use fixture::{Entrant, Fixture, Standing};
pub use guest::{Guest, Order, Outlook, Parting, Presence, Replica, Signal};
pub use link::{Address, Code, LinkFault, RoomLink};
pub use protocol::{Lobby, Member, MemberId, Name, Refusal, Stance};
pub use setup::{Kind, Setup, Unfit};
