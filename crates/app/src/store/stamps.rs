//! The names of games and saves: `<stamp>-<hash>~<game id>`, and then an ending.
//!
//! Such a file is never replaced. Each new state of a game is a new file, so two copies that go on
//! from one save both keep what they played.

use super::files::{hash, lasting_hash};

/// Stays with a game however often it is saved and resumed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(String);

impl GameId {
    pub(super) fn new(unix_ms: i64, random: u64) -> Self {
        Self(format!("{:013}-{:08x}", unix_ms.max(0), random as u32))
    }

    /// The same for the same `description`, whichever copy stores the game and however often.
    pub(crate) fn of_room(description: &str) -> Self {
        Self(format!("room-{:016x}", lasting_hash(description.bytes())))
    }

    /// `stem` is a file's name without its ending. With no stamp before it, it is all id.
    pub(super) fn of_stem(stem: &str) -> Self {
        Self(stem.split_once('~').map_or(stem, |(_, id)| id).to_owned())
    }
}

/// The number that a name starts with. Later files have larger ones.
fn stamp_of(name: &str) -> u128 {
    name.split(|c: char| !c.is_ascii_digit()).next().and_then(|n| n.parse().ok()).unwrap_or(0)
}

/// Sorts names from the first stored to the last.
pub(super) fn in_order(mut names: Vec<String>) -> Vec<String> {
    names.sort_by_key(|name| stamp_of(name));
    names
}

/// A stem that comes after all of `names`, even if the clock has been put back since.
pub(super) fn next_stem(names: &[String], unix_ms: i64, id: &GameId, bytes: &[u8]) -> String {
    let after_the_rest = names.iter().map(|name| stamp_of(name).saturating_add(1)).max();
    let stamp = after_the_rest.unwrap_or(0).max(unix_ms.max(0) as u128);
    format!("{stamp:013}-{:08x}~{}", hash(bytes) as u32, id.0)
}

/// Another name for a file, which keeps its game, its ending and its place in the order.
pub(super) fn restamped(name: &str, bytes: &[u8]) -> String {
    let rest = name.split_once('~').map_or(name, |(_, rest)| rest);
    format!("{:013}-{:08x}-2~{rest}", stamp_of(name), hash(bytes) as u32)
}
