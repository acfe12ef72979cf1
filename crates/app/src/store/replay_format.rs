//! The replay file, as docs/files.md describes it. Its version is the edition of its game.
//!
//! These types are apart from the ones in memory, so that the code can change while old files
//! stay readable.

use std::fmt::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tanchi_levels::stored::{StoredDecor, StoredRules, is_default, known, short_list};
use tanchi_levels::{Decor, clean_name};
use tanchi_pilot::Strength;
use tanchi_rules::{Direction, RecordedGame, Recording, Rules, Turn, Turns, limits};

use super::commentary::{Commentary, StoredBot};
use super::decor_format::{or_built_in, store_decor};
use super::platform::WallTime;
use super::{Day, Fault, Friend, Notes, Occasion, Replay, Splits, from_json, to_json};

/// Only names need escapes or more than ASCII. The parser's errors quote a misplaced string, at up
/// to six bytes of memory for each such byte.
const MAX_ODD_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredReplay {
    version: u32,
    name: String,
    score: u32,
    length: usize,
    played_ms: u64,
    date_unix_ms: i64,
    date_utc_offset: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    known_seed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    strength: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    occasion: String,
    #[serde(default, skip_serializing_if = "is_default")]
    decor: StoredDecor,
    #[serde(default, skip_serializing_if = "is_default")]
    splits_ms: Splits,
    #[serde(default, skip_serializing_if = "is_default")]
    friend: Option<(String, u32)>,
    rules: StoredRules,
    seed: u64,
    pub(super) steps: u64,
    /// One string a seat.
    #[serde(deserialize_with = "short_list")]
    turns: Vec<String>,
    check: String,
    /// Replays from the first release lack it.
    state_check: Option<String>,
    #[serde(default, deserialize_with = "short_list", skip_serializing_if = "is_default")]
    bots: Vec<StoredBot>,
}

impl Replay {
    /// The content of a replay file.
    pub fn encode(&self) -> Result<Vec<u8>, Fault> {
        if self.recording.steps > limits::REPLAY_STEPS {
            return Err(Fault::TooManySteps);
        }
        if self.is_too_costly {
            return Err(Fault::TooCostly);
        }
        let bytes = to_json(&StoredReplay::from(self));
        if bytes.len() > Self::MAX_BYTES {
            Err(Fault::TooLarge { limit: Self::MAX_BYTES })
        } else {
            Ok(bytes)
        }
    }

    /// Reads a replay file, and plays it through to check that it ends as it says.
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Fault::TooLarge { limit: Self::MAX_BYTES });
        }
        if bytes.iter().filter(|&&byte| byte > b'~' || byte == b'\\').count() > MAX_ODD_BYTES {
            return Err(Fault::Damaged);
        }
        from_json::<StoredReplay>(bytes, limits::EDITION)?.try_into()
    }
}

impl From<&Replay> for StoredReplay {
    fn from(replay: &Replay) -> Self {
        let Replay { recording, notes, score, length, .. } = replay;
        Self {
            version: replay.edition(),
            name: notes.name.clone(),
            score: *score,
            length: *length,
            played_ms: notes.played.as_millis() as u64,
            date_unix_ms: notes.date.unix_ms,
            date_utc_offset: notes.date.utc_offset_seconds,
            known_seed: notes.known_seed,
            assisted: notes.assisted,
            strength: replay.stored_strength().map(|strength| strength.id().into()),
            occasion: match &notes.occasion {
                Occasion::Free | Occasion::Trial => String::new(),
                Occasion::Campaign(id) => format!("campaign {id}"),
                Occasion::Daily(Day { date, is_late: false }) => format!("daily {date}"),
                Occasion::Daily(Day { date, is_late: true }) => format!("late {date}"),
                Occasion::Challenge => "challenge".into(),
            },
            decor: store_decor(&notes.decor, &recording.rules, &notes.occasion),
            splits_ms: notes.splits,
            friend: notes.friend.clone().map(|friend| (friend.name, friend.score)),
            rules: (&recording.rules).into(),
            seed: recording.seed,
            steps: recording.steps,
            turns: recording.turns.iter().map(write_turns).collect(),
            check: hex(replay.fingerprint),
            state_check: Some(hex(replay.full_fingerprint)),
            bots: notes.bots.stored(),
        }
    }
}

impl TryFrom<StoredReplay> for Replay {
    type Error = Fault;

    fn try_from(stored: StoredReplay) -> Result<Self, Fault> {
        if stored.steps > limits::REPLAY_STEPS {
            return Err(Fault::TooManySteps);
        }
        let mut notes = stored.notes()?;
        let rules = Rules::try_from(stored.rules)?;
        notes.decor = or_built_in(stored.decor.decor(&rules), &rules, &notes.occasion);
        if stored.turns.len() != rules.snakes() || stored.turns.len() > limits::SNAKES {
            return Err(Fault::Damaged);
        }
        notes.bots = Commentary::from_stored(&stored.bots, &rules)?;
        let turns = stored.turns.into_iter().map(|text| read_turns(&text, stored.steps));
        let turns = turns.collect::<Option<_>>().ok_or(Fault::Diverged)?;
        let recording = Recording { rules, seed: stored.seed, turns, steps: stored.steps };
        let replay = Self::new(&RecordedGame::resume(recording).map_err(Fault::Rules)?, notes);
        let reached =
            (replay.recording.steps, replay.score, replay.length, hex(replay.fingerprint));
        if replay.is_too_costly {
            Err(Fault::TooCostly)
        } else if reached == (stored.steps, stored.score, stored.length, stored.check)
            && stored.state_check.is_none_or(|check| check == hex(replay.full_fingerprint))
        {
            Ok(replay)
        } else {
            Err(Fault::Diverged)
        }
    }
}

impl StoredReplay {
    fn notes(&self) -> Result<Notes, Fault> {
        let strength = self.strength.as_deref().map(|id| known(&Strength::ALL, Strength::id, id));
        Ok(Notes {
            name: clean_name(&self.name),
            played: Duration::from_millis(self.played_ms),
            date: WallTime { unix_ms: self.date_unix_ms, utc_offset_seconds: self.date_utc_offset },
            known_seed: self.known_seed,
            assisted: self.assisted,
            decor: Decor::NONE,
            bots: Commentary::default(),
            splits: self.splits_ms,
            friend: self.friend.as_ref().map(|(name, score)| Friend::new(name, *score)),
            strength: strength.transpose()?.unwrap_or_default(),
            occasion: match self.occasion.split_once(' ').unwrap_or((&self.occasion, "")) {
                ("", _) => Occasion::Free,
                ("campaign", id) => Occasion::Campaign(id.to_owned()),
                (kind @ ("daily" | "late"), date) => Occasion::Daily(Day {
                    date: date.parse().map_err(|_| Fault::Damaged)?,
                    is_late: kind == "late",
                }),
                ("challenge", _) => Occasion::Challenge,
                _ => return Err(Fault::Damaged),
            },
        })
    }
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

/// One seat's turns, each as the steps since its last one and a letter: `3U12L`.
fn write_turns(turns: &Turns) -> String {
    let mut text = String::new();
    let mut last_step = 0;
    for turn in turns.iter() {
        // Writing to a `String` can't fail.
        let _ = write!(text, "{}{}", turn.step - last_step, letter(turn.direction));
        last_step = turn.step;
    }
    text
}

fn read_turns(text: &str, steps: u64) -> Option<Turns> {
    let (mut turns, mut step) = (Turns::default(), 0u64);
    for (place, turn) in text.split_inclusive(|c: char| !c.is_ascii_digit()).enumerate() {
        let (gap, way) = turn.split_at_checked(turn.len() - 1)?;
        let gap: u64 = gap.parse().ok().filter(|&gap| gap > 0 || place == 0)?;
        step = step.checked_add(gap).filter(|&step| step < steps)?;
        let direction = Direction::ALL.into_iter().find(|&known| letter(known) == way)?;
        turns.push(Turn { step, direction });
    }
    Some(turns)
}

fn letter(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "U",
        Direction::Right => "R",
        Direction::Down => "D",
        Direction::Left => "L",
    }
}
