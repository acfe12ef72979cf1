//! Version 1 of the replay file, as docs/files.md describes it.
//!
//! These types are apart from the ones in memory, so that the code can change while old files
//! stay readable. A default value is never written: a table's id is a hash of the stored rules,
//! and mustn't change when an option is added.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tanchi_pilot::Strength;
use tanchi_rules::{
    Arena, Cell, Difficulty, Direction, Layout, Mode, Portal, RecordedGame, Recording, Rules, Size,
    Start, Turn, Twist, limits,
};

use super::{Fault, Notes, Occasion, Replay, from_json, to_json};
use crate::platform::WallTime;
use tanchi_levels::clean_name;

const VERSION: u32 = 1;

/// The letter of each of `Direction::ALL`.
const LETTERS: &[u8; 4] = b"URDL";

type StoredCell = (u16, u16);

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
    rules: StoredRules,
    seed: u64,
    steps: u64,
    /// One string a seat.
    turns: Vec<String>,
    check: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredRules {
    mode: String,
    difficulty: String,
    width: u16,
    height: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    stage: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    step_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    max_length: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    twists: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    goal: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    players: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    rivals: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    rounds_to_win: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<StoredLayout>,
}

#[derive(Serialize, Deserialize)]
struct StoredLayout {
    name: String,
    /// Runs of wall along a row, in the layout's order: the first cell and the run's length.
    walls: Vec<(u16, u16, u16)>,
    portals: Vec<(StoredCell, Option<StoredCell>, u8)>,
    starts: Vec<(String, Vec<StoredCell>)>,
    food: Vec<StoredCell>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The one of `all` whose id is `text`.
fn by_id<T: Copy>(all: &[T], id: fn(T) -> &'static str, text: &str) -> Result<T, Fault> {
    all.iter().copied().find(|&one| id(one) == text).ok_or(Fault::Damaged)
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
        let notes = stored.notes()?;
        let rules = Rules::try_from(stored.rules)?;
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
        let strength = self.strength.as_deref().map(|id| by_id(&Strength::ALL, Strength::id, id));
        Ok(Notes {
            name: clean_name(&self.name),
            played: Duration::from_millis(self.played_ms),
            date: WallTime { unix_ms: self.date_unix_ms, utc_offset_seconds: self.date_utc_offset },
            known_seed: self.known_seed,
            assisted: self.assisted,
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

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
        let Size { width, height } = rules.arena.size();
        Self {
            mode: rules.mode.id().into(),
            difficulty: rules.difficulty.id().into(),
            width,
            height,
            stage: Some(rules.first_stage).filter(|&stage| stage != 1),
            step_ms: rules.constant_step_ms,
            max_length: rules.max_length,
            twists: rules.twists.iter().map(|twist| twist.id().into()).collect(),
            goal: rules.goal,
            players: Some(rules.players).filter(|&players| players != 1),
            rivals: rules.rivals,
            rounds_to_win: Some(rules.rounds_to_win).filter(|&rounds| rounds != 1),
            level: rules.arena.layout().map(StoredLayout::from),
        }
    }
}

impl TryFrom<StoredRules> for Rules {
    type Error = Fault;

    fn try_from(stored: StoredRules) -> Result<Self, Fault> {
        let size = Size::new(stored.width, stored.height);
        let twists = stored.twists.iter().map(|id| by_id(&Twist::ALL, Twist::id, id));
        Ok(Self {
            mode: by_id(&Mode::ALL, Mode::id, &stored.mode)?,
            difficulty: by_id(&Difficulty::ALL, Difficulty::id, &stored.difficulty)?,
            arena: match stored.level {
                Some(level) => Arena::Level(Arc::new(level.into_layout(size)?)),
                None => Arena::Open(size),
            },
            first_stage: stored.stage.unwrap_or(1),
            constant_step_ms: stored.step_ms,
            max_length: stored.max_length,
            twists: twists.collect::<Result<_, _>>()?,
            goal: stored.goal,
            players: stored.players.unwrap_or(1),
            rivals: stored.rivals,
            rounds_to_win: stored.rounds_to_win.unwrap_or(1),
        })
    }
}

impl From<&Layout> for StoredLayout {
    fn from(layout: &Layout) -> Self {
        let pair = |cell: Cell| (cell.x, cell.y);
        let pairs = |cells: &[Cell]| cells.iter().copied().map(pair).collect();
        let runs = layout.walls.chunk_by(|one, next| (one.x + 1, one.y) == (next.x, next.y));
        Self {
            name: layout.name.clone(),
            walls: runs.map(|run| (run[0].x, run[0].y, run.len() as u16)).collect(),
            portals: layout
                .portals
                .iter()
                .map(|p| (pair(p.cell), p.exit.map(pair), p.group))
                .collect(),
            starts: layout.starts.iter().map(|s| (s.heading.id().into(), pairs(&s.body))).collect(),
            food: pairs(&layout.first_food),
        }
    }
}

impl StoredLayout {
    fn into_layout(self, size: Size) -> Result<Layout, Fault> {
        let cell = |(x, y): StoredCell| Cell::new(x, y);
        let cells = |pairs: Vec<StoredCell>| pairs.into_iter().map(cell).collect();
        let start = |(heading, body): (String, _)| {
            Ok(Start {
                heading: by_id(&Direction::ALL, Direction::id, &heading)?,
                body: cells(body),
            })
        };
        let run = |(x, y, length): (u16, u16, u16)| {
            (x..x.saturating_add(length)).map(move |x| Cell::new(x, y))
        };
        let portal = |(at, exit, group): (_, Option<_>, _)| Portal {
            cell: cell(at),
            exit: exit.map(cell),
            group,
        };
        Ok(Layout {
            name: clean_name(&self.name),
            size,
            // One wall more than the largest board holds is enough for the engine to refuse it.
            walls: self.walls.into_iter().flat_map(run).take(limits::LENGTH as usize + 1).collect(),
            portals: self.portals.into_iter().map(portal).collect(),
            starts: self.starts.into_iter().map(start).collect::<Result<_, Fault>>()?,
            first_food: cells(self.food),
        })
    }
}
