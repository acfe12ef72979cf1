//! A level: a board, and the rules that it asks for.

use std::collections::BTreeMap;
use std::sync::Arc;

use tanchi_rules::{Arena, Boss, Cell, Goal, Layout, Mode, Rules, Twist, Twists};

use crate::decor::Decor;
use crate::error::{Cause, LevelError, Place};
use crate::name::clean_name;
use crate::text::Line;
use crate::{decode, native, nibbles, nsnake, one_way, sketch, text};

/// The largest level file.
pub const MAX_BYTES: usize = 1 << 20;

/// A board, and the rules that it asks for. `None` leaves a rule to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub layout: Arc<Layout>,
    pub decor: Decor,
    pub author: Option<String>,
    /// What the file says to its readers, kept so that the editor can write it back.
    pub comments: Arc<[String]>,
    pub mode: Option<Mode>,
    pub twists: Twists,
    pub goal: Option<Goal>,
    pub step_limit: Option<u32>,
    /// It takes the level's second start.
    pub boss: Option<Boss>,
    pub step_ms: Option<u32>,
}

impl Level {
    /// A level that is only a board.
    pub fn new(layout: Arc<Layout>) -> Self {
        Self {
            layout,
            decor: Decor::NONE,
            author: None,
            comments: Arc::default(),
            mode: None,
            twists: Twists::NONE,
            goal: None,
            step_limit: None,
            boss: None,
            step_ms: None,
        }
    }

    /// Reads a file in our format, nSnake's or GNOME Nibbles'. What it returns can be played.
    ///
    /// `file_name` may be a path. It tells the format, and names a level that has no name.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        Self::parse_in("", file_name, bytes)
    }

    /// The same for a file that a person may have saved, on a system of that `locale`.
    pub fn parse_in(locale: &str, file_name: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > MAX_BYTES {
            return Err(Place::TOP.error(Cause::TooLarge));
        }
        Self::from_text(file_name, &decode(bytes, locale))
    }

    pub(crate) fn from_text(file_name: &str, text: &str) -> Result<Self, LevelError> {
        if text.trim_end_matches('\0').contains('\0') {
            return Err(Place::TOP.error(Cause::NotText));
        }
        if is_json(text.as_bytes()) {
            return Err(Place::TOP.error(Cause::Json));
        }
        let lines = text::lines(text);
        let (stem, extension) = split_file_name(file_name);
        reader(&extension, &lines)(&lines, clean_name(stem))
    }

    /// The level in our format. Parsing that gives the level back, with its walls, portals and
    /// food in reading order, unless the goal gives the food another.
    pub fn to_text(&self) -> String {
        native::write(self)
    }

    /// How many portals a player sees: a 2×2 portal is one, and a two-way pair is two.
    pub fn portal_count(&self) -> usize {
        let mut groups = BTreeMap::<u8, Vec<Cell>>::new();
        for portal in &self.layout.portals {
            groups.entry(portal.group).or_default().push(portal.cell);
        }
        groups.values().map(|cells| sketch::patches(self.layout.size, cells).len()).sum()
    }

    /// The floor that the first snake can get to but never back from, in reading order. Food
    /// falls on both sides of the way there, so such a level may be impossible to clear.
    pub fn floor_of_no_return(&self) -> Vec<Cell> {
        one_way::floor_of_no_return(&self.layout)
    }

    /// The player's rules on this board, with what the level asks for in place of their own.
    /// Twists add up. Options that mean nothing in the resulting game are dropped.
    /// A puzzle takes nothing from a lone player, or its par would mean nothing.
    pub fn rules(&self, base: Rules) -> Rules {
        self.puzzle().filter(|_| !base.is_versus()).unwrap_or_else(|| self.laid_over(base))
    }

    /// Its rules, if it is a puzzle whatever the player's are.
    pub fn puzzle(&self) -> Option<Rules> {
        Some(self.laid_over(Rules::new(Mode::Steady))).filter(Rules::is_puzzle)
    }

    fn laid_over(&self, base: Rules) -> Rules {
        let mode = self.mode.unwrap_or(base.mode);
        let suits = |twist: &Twist| twist.suits_versus() || !base.is_versus();
        let boss = self.boss.filter(|_| !base.is_versus());
        let added = base.twists.iter().filter(|twist| twist.suits_versus() || boss.is_none());
        Rules {
            mode,
            arena: Arena::Level(self.layout.clone()),
            first_stage: if mode.offers_stages() { base.first_stage } else { 1 },
            constant_step_ms: self.step_ms.or(base.constant_step_ms).filter(|_| mode.is_timed()),
            twists: self.twists.iter().filter(suits).chain(added).collect(),
            goal: self.goal.or(base.goal),
            step_limit: self.step_limit.or(base.step_limit),
            rivals: if boss.is_some() { 1 } else { base.rivals },
            boss,
            ..base
        }
    }
}

/// Whether a file is a JSON object, as a replay is. A board pasted from C may begin with a brace
/// too, but no key and colon follow that.
pub fn is_json(bytes: &[u8]) -> bool {
    let inside = bytes.trim_ascii_start().strip_prefix(b"{").map(<[u8]>::trim_ascii_start);
    let key = inside.and_then(|inside| inside.strip_prefix(b"\""));
    let after_key = key.and_then(|key| key.split(|&byte| byte == b'"').nth(1));
    after_key.is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
}

/// The stem, and the extension in lower case. Notepad likes to add `.txt` after it.
fn split_file_name(path: &str) -> (&str, String) {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let (stem, extension) = split_extension(name);
    let (inner_stem, inner) = split_extension(stem);
    if extension == "txt" && matches!(inner.as_str(), "level" | "nsnake" | "gnl") {
        (inner_stem, inner)
    } else {
        (stem, extension)
    }
}

fn split_extension(name: &str) -> (&str, String) {
    let split = name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty());
    let (stem, extension) = split.unwrap_or((name, ""));
    (stem, extension.to_ascii_lowercase())
}

type Reader = fn(&[Line], String) -> Result<Level, LevelError>;

/// Goes by the extension, and failing that by what the file holds.
fn reader(extension: &str, lines: &[Line]) -> Reader {
    match extension {
        "level" => native::read,
        "nsnake" => nsnake::read,
        "gnl" => nibbles::read,
        _ if nsnake::recognises(lines) => nsnake::read,
        _ if nibbles::recognises(lines) => nibbles::read,
        _ => native::read,
    }
}
