//! Links that carry a challenge, a day, a level or a room, as the part of an address after its `#`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tanchi_levels::stored::{StoredDecor, StoredRules, is_default};
use tanchi_levels::{Decor, Level};
use tanchi_room::{Code, RoomLink};
use tanchi_rules::{Game, Rules, limits};

use super::decor_format::{or_built_in, store_decor};
use super::replay_format::StoredReplay;
use super::{Fault, Friend, Notes, Occasion, Replay, from_json, to_json};

/// A link's ghost is played through as the link opens, so it must be quick to check.
const MOST_GHOST_STEPS: u64 = 20_000;
/// Chats refuse a message of about 2,000 characters, so a ghost may add no more than this.
const MOST_GHOST_CHARACTERS: usize = 1400;

/// What a link opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Challenge {
        rules: Rules,
        seed: u64,
        decor: Decor,
        friend: Option<Friend>,
        ghost: Option<Box<Replay>>,
    },
    /// A daily challenge, in few enough characters to go with a shared result.
    Daily {
        date: Date,
        friend: Option<Friend>,
    },
    Level(Level),
    /// A room on the page's own server. [`RoomLink`] reads these, since they may have an address.
    Room(Code),
}

/// The first release passes over the friend and the ghost, and opens the rest.
#[derive(Serialize, Deserialize)]
struct StoredChallenge {
    version: u32,
    rules: StoredRules,
    seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    decor: StoredDecor,
    #[serde(default, skip_serializing_if = "is_default")]
    friend: Option<(String, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<StoredReplay>,
}

impl Link {
    /// A challenge to beat a game, with its ghost unless that is too long.
    pub(crate) fn to_beat(replay: &Replay) -> Self {
        let Replay { recording, notes, .. } = replay;
        let is_carried = replay.is_ranked() && recording.steps <= MOST_GHOST_STEPS;
        let ghost = is_carried.then(|| {
            // When and where it was played is nobody else's business.
            let (name, decor) = (notes.name.clone(), notes.decor.clone());
            let notes = Notes { name, decor, played: notes.played, ..Notes::default() };
            Box::new(Replay { notes, ..replay.clone() })
        });
        Self::Challenge {
            rules: recording.rules.clone(),
            seed: recording.seed,
            decor: notes.decor.clone(),
            friend: replay.is_ranked().then(|| Friend::of(replay)),
            ghost,
        }
    }

    /// What follows the `#`.
    pub fn encode(&self) -> String {
        match self {
            Self::Challenge { rules, seed, decor, friend, ghost } => {
                let mut stored = StoredChallenge {
                    version: rules.edition(),
                    rules: rules.into(),
                    seed: *seed,
                    decor: store_decor(decor, rules, &Occasion::Challenge),
                    friend: friend.clone().map(|friend| (friend.name, friend.score)),
                    ghost: None,
                };
                let short = pack(&to_json(&stored));
                stored.ghost = ghost.as_deref().map(StoredReplay::from);
                let long = ghost.as_ref().map(|_| pack(&to_json(&stored)));
                let fits = |long: &String| long.len() <= short.len() + MOST_GHOST_CHARACTERS;
                format!("challenge={}", long.filter(fits).unwrap_or(short))
            }
            Self::Daily { date, friend: None } => format!("daily={date}"),
            Self::Daily { date, friend: Some(Friend { name, score }) } => {
                format!("daily={date}_{}", URL_SAFE_NO_PAD.encode(format!("{score} {name};")))
            }
            Self::Room(code) => RoomLink::fragment(code),
            Self::Level(level) => format!("level={}", pack(level.to_text().as_bytes())),
        }
    }

    pub(crate) fn decode(fragment: &str) -> Result<Self, Fault> {
        let (kind, data) = fragment.trim().split_once('=').ok_or(Fault::Damaged)?;
        // A chat takes the full stop or the bracket after a link for a part of it.
        let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let data = data.split(|letter| !is_base64(letter)).next().unwrap_or(data);
        match kind {
            "challenge" => {
                from_json::<StoredChallenge>(&unpack(data)?, limits::EDITION)?.try_into()
            }
            "daily" => read_daily(data).ok_or(Fault::Damaged),
            "level" => {
                Level::parse("link.level", &unpack(data)?).map(Self::Level).map_err(Fault::Level)
            }
            _ => Err(Fault::Damaged),
        }
    }
}

impl TryFrom<StoredChallenge> for Link {
    type Error = Fault;

    fn try_from(stored: StoredChallenge) -> Result<Self, Fault> {
        let (rules, seed) = (Rules::try_from(stored.rules)?, stored.seed);
        Game::new(rules.clone(), seed).map_err(Fault::Rules)?;
        if stored.ghost.as_ref().is_some_and(|ghost| ghost.steps > MOST_GHOST_STEPS) {
            return Err(Fault::TooManySteps);
        }
        let ghost = stored.ghost.map(Replay::try_from).transpose()?.map(Box::new);
        let is_of_this_game = |ghost: &Replay| {
            (&ghost.recording.rules, ghost.recording.seed) == (&rules, seed) && ghost.is_ranked()
        };
        if !ghost.as_deref().is_none_or(is_of_this_game) {
            return Err(Fault::Damaged);
        }
        let friend = stored.friend.map(|(name, score)| Friend::new(&name, score));
        Ok(Self::Challenge {
            decor: or_built_in(stored.decor.decor(&rules), &rules, &Occasion::Challenge),
            friend: friend.filter(|_| !rules.is_versus()),
            ghost,
            rules,
            seed,
        })
    }
}

/// A date, and perhaps a score and a name. The `;` after those catches a link that was cut short.
fn read_daily(data: &str) -> Option<Link> {
    let Some((date, friend)) = data.split_once('_') else {
        return Some(Link::Daily { date: data.parse().ok()?, friend: None });
    };
    let friend = String::from_utf8(URL_SAFE_NO_PAD.decode(friend).ok()?).ok()?;
    let (score, name) = friend.strip_suffix(';')?.split_once(' ')?;
    let friend = Some(Friend::new(name, score.parse().ok()?));
    Some(Link::Daily { date: date.parse().ok()?, friend })
}

/// zlib both shortens a link and adds a checksum, which catches one that was cut short.
fn pack(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 9))
}

fn unpack(data: &str) -> Result<Vec<u8>, Fault> {
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| Fault::Damaged)?;
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, tanchi_levels::MAX_BYTES)
        .map_err(|_| Fault::Damaged)
}
