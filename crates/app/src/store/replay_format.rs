//! Version 1 of the replay file, as docs/files.md describes it.
//!
//! These types are apart from the ones in memory, so that the code can change while old files
//! stay readable.

use std::fmt::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tanchi_levels::{Decor, clean_name};
use tanchi_pilot::Strength;
use tanchi_rules::{Direction, RecordedGame, Recording, Rules, Turn, limits};

use super::decor_format::StoredDecor;
use super::platform::WallTime;
use super::rules_format::{StoredRules, is_default, known};
use super::{Fault, Notes, Occasion, Replay, from_json, to_json};

const VERSION: u32 = 1;

/// The letter of each of `Direction::ALL`.
const LETTERS: &[u8; 4] = b"URDL";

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
    rules: StoredRules,
    seed: u64,
    steps: u64,
    /// One string a seat.
    turns: Vec<String>,
    check: String,
}

impl Replay {
    /// The content of a replay file.
    pub fn encode(&self) -> Result<Vec<u8>, Fault> {
        if self.recording.steps > limits::REPLAY_STEPS {
            return Err(Fault::TooManySteps);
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
        from_json::<StoredReplay>(bytes, VERSION)?.try_into()
    }
}

impl From<&Replay> for StoredReplay {
    fn from(Replay { recording, notes, score, length, fingerprint }: &Replay) -> Self {
        Self {
            version: VERSION,
            name: notes.name.clone(),
            score: *score,
            length: *length,
            played_ms: notes.played.as_millis() as u64,
            date_unix_ms: notes.date.unix_ms,
            date_utc_offset: notes.date.utc_offset_seconds,
            known_seed: notes.known_seed,
            assisted: notes.assisted,
            strength: (notes.strength != Strength::default()).then(|| notes.strength.id().into()),
            occasion: match &notes.occasion {
                Occasion::Free | Occasion::Trial => String::new(),
                Occasion::Campaign(id) => format!("campaign {id}"),
                Occasion::Daily(date) => format!("daily {date}"),
                Occasion::Challenge => "challenge".into(),
            },
            decor: StoredDecor::new(&notes.decor, &recording.rules, &notes.occasion),
            rules: (&recording.rules).into(),
            seed: recording.seed,
            steps: recording.steps,
            turns: (0..recording.rules.snakes())
                .map(|seat| write_turns(&recording.turns, seat))
                .collect(),
            check: format!("{fingerprint:016x}"),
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
        notes.decor = stored.decor.decor(&rules, &notes.occasion);
        if stored.turns.len() != rules.snakes() || stored.turns.len() > limits::SNAKES {
            return Err(Fault::Damaged);
        }
        let mut turns = Vec::new();
        for (seat, text) in stored.turns.iter().enumerate() {
            read_turns(text, seat as u8, stored.steps, &mut turns).ok_or(Fault::Diverged)?;
        }
        turns.sort_unstable_by_key(|turn| (turn.step, turn.seat));
        let recording = Recording { rules, seed: stored.seed, turns, steps: stored.steps };
        let replay = Self::new(&RecordedGame::resume(recording).map_err(Fault::Rules)?, notes);
        let reached = (
            replay.recording.steps,
            replay.score,
            replay.length,
            format!("{:016x}", replay.fingerprint),
        );
        if reached == (stored.steps, stored.score, stored.length, stored.check) {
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
            strength: strength.transpose()?.unwrap_or_default(),
            occasion: match self.occasion.split_once(' ').unwrap_or((&self.occasion, "")) {
                ("", _) => Occasion::Free,
                ("campaign", id) => Occasion::Campaign(id.to_owned()),
                ("daily", date) => Occasion::Daily(date.parse().map_err(|_| Fault::Damaged)?),
                ("challenge", _) => Occasion::Challenge,
                _ => return Err(Fault::Damaged),
            },
        })
    }
}

/// One seat's turns, each as the steps since its last one and a letter: `3U12L`.
fn write_turns(turns: &[Turn], seat: usize) -> String {
    let mut text = String::new();
    let mut last_step = 0;
    for turn in turns.iter().filter(|turn| usize::from(turn.seat) == seat) {
        let letter = char::from(LETTERS[turn.direction as usize]);
        // Writing to a `String` can't fail.
        let _ = write!(text, "{}{letter}", turn.step - last_step);
        last_step = turn.step;
    }
    text
}

fn read_turns(text: &str, seat: u8, steps: u64, turns: &mut Vec<Turn>) -> Option<()> {
    let mut step = 0u32;
    for (place, turn) in text.split_inclusive(|c: char| !c.is_ascii_digit()).enumerate() {
        let (gap, letter) = turn.split_at_checked(turn.len() - 1)?;
        let gap: u32 = gap.parse().ok().filter(|&gap| gap > 0 || place == 0)?;
        step = step.checked_add(gap).filter(|&step| u64::from(step) < steps)?;
        let direction =
            Direction::ALL[LETTERS.iter().position(|&known| [known] == letter.as_bytes())?];
        turns.push(Turn { step, seat, direction });
    }
    Some(())
}
