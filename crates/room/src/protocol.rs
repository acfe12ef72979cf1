//! The messages, each one JSON value in one WebSocket frame. Whatever decodes is well formed, and
//! its names are clean, but it may still lie about the game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tanchi_levels::clean_name;
use tanchi_rules::Direction;

use crate::fixture::{Fixture, Standing};
use crate::link::Code;
use crate::setup::Setup;

/// The protocol's own version, and the edition of the rules. Both ends must have the same.
pub(crate) const VERSION: (u32, u32) = (1, tanchi_rules::limits::EDITION);

/// It counts a room's members in the order of their coming, from 1.
pub type MemberId = u32;

/// What a guest sends.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// With no code, it opens a room.
    Hello {
        version: (u32, u32),
        code: Option<Code>,
        from: Identity,
    },
    /// `sent` is by the guest's clock, in milliseconds.
    Ping {
        sent: u64,
        is_attending: bool,
    },
    Turn {
        game: u32,
        turn: Turn,
    },
    Stance(Stance),
    Rename(Name),
    /// Asks for the game again from its start.
    Resend,
    Leave,
    // The rest are the owner's.
    Choose(Box<Setup>),
    Start,
    Stop,
    Remove(MemberId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// The guest's own secret, by which it gets its place back.
    pub(crate) key: u64,
    pub(crate) name: Name,
    pub(crate) is_bot: bool,
}

/// The part of a hello that every version must keep, so that each can tell another.
#[derive(Deserialize)]
pub(crate) enum AnyHello {
    Hello { version: (u32, u32) },
}

/// What the authority sends.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Report {
    Welcome {
        you: MemberId,
        code: Code,
    },
    /// It is the last message on its connection.
    Refused(Refusal),
    /// `arrived` is when the ping came, by the authority's clock.
    Pong {
        sent: u64,
        arrived: u64,
    },
    Lobby(Lobby),
    Setup(Box<Setup>),
    Began(Box<Fixture>),
    /// `taken` is the number of the guest's latest turn that has been dealt with.
    Progress {
        boards: Vec<Advance>,
        taken: u32,
    },
    Finished(Vec<Standing>),
}

/// Why the authority has closed a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OtherVersion {
        host_is_newer: bool,
    },
    WrongCode,
    TooManyGuesses,
    Full,
    NoMoreRooms,
    Removed,
    /// The same player has come in by another connection.
    Replaced,
    Closed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub members: Vec<Member>,
    pub owner: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    pub colour: u8,
    pub stance: Stance,
    pub is_present: bool,
}

/// What a member means to do in the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Undecided,
    Ready,
    Watching,
}

/// Text that is safe to show, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

/// A turn that a guest asks for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub(crate) number: u32,
    /// How many steps come before it.
    pub(crate) step: u64,
    pub(crate) way: Way,
}

/// A turn on a board: the steps before it, the seat and the way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Move(pub(crate) u64, pub(crate) u8, pub(crate) Way);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) struct Way(pub(crate) Direction);

/// The steps that one board has made since the guest last heard of it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Advance {
    pub(crate) board: usize,
    pub(crate) from: u64,
    pub(crate) to: u64,
    pub(crate) moves: Vec<Move>,
    /// `None` while there is more to catch up with.
    pub(crate) prospect: Option<Prospect>,
}

/// How a board stands, and what is known of its next steps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Prospect {
    /// A hash of the whole state, by which a guest knows that it has diverged.
    pub(crate) check: u32,
    /// When the next step comes, by the authority's clock, unless the board has finished.
    pub(crate) due: Option<u64>,
    pub(crate) period_ms: u16,
    pub(crate) waiting: Vec<Move>,
}

pub(crate) fn encode(message: &impl Serialize) -> String {
    // Only a map whose keys aren't strings can fail, and no message has one.
    serde_json::to_string(message).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(text: &str, most_bytes: usize) -> Option<T> {
    (text.len() <= most_bytes).then(|| serde_json::from_slice(text.as_bytes()).ok())?
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self(clean_name(&text))
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<u8> for Way {
    type Error = &'static str;

    fn try_from(place: u8) -> Result<Self, Self::Error> {
        Direction::ALL.get(usize::from(place)).copied().map(Self).ok_or("no such way")
    }
}

impl From<Way> for u8 {
    fn from(Way(direction): Way) -> Self {
        direction as Self
    }
}
