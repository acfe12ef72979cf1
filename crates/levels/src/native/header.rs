//! The `key = value` lines of our format.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use tanchi_rules::{Boss, Cell, Direction, Lock, Mode, Shield, Twist, Twists, by_id, limits};

use super::goals::GoalLines;
use super::things::{self, ThingLines};
use super::{PORTAL_GROUPS, VERSION, direction, letter};
use crate::decor::Scenery;
use crate::error::{Cause, LevelError, Place};
use crate::name::{clean_name, fits};
use crate::text::{Setting, folded};

const COMMENT_SIGNS: [char; 4] = [';', '#', '；', '＃'];

/// All that the settings say.
#[derive(Default)]
pub(super) struct Header {
    pub(super) name: Option<String>,
    pub(super) author: Option<String>,
    pub(super) scenery: Option<Scenery>,
    pub(super) mode: Option<Mode>,
    pub(super) twists: Twists,
    pub(super) goal: GoalLines,
    pub(super) step_ms: Option<u32>,
    pub(super) snakes: Vec<SnakeLine>,
    pub(super) things: ThingLines,
    pub(super) exits: [Option<PortalLine>; PORTAL_GROUPS as usize],
}

/// `snake = 5,3 llu`: the next seat's head, and maybe the steps from there to its tail.
pub(super) struct SnakeLine {
    pub(super) head: Cell,
    pub(super) trail: Option<Vec<Direction>>,
    pub(super) place: Place,
}

/// `portal 1 = 9,4`: one exit for the whole portal, or one for each cell. `None` is `random`.
pub(super) struct PortalLine {
    pub(super) exits: Vec<Option<Cell>>,
    pub(super) place: Place,
}

impl Header {
    pub(super) fn read(settings: &[Setting]) -> Result<Self, LevelError> {
        // First, because a newer file may hold keys that are unknown here.
        for setting in settings.iter().filter(|setting| setting.key == "version") {
            check_version(&plain_value(setting))
                .map_err(|cause| setting.value_place.error(cause))?;
        }
        let mut header = Self::default();
        let mut seen = HashMap::new();
        for setting in settings {
            let quoted = || clean_name(&setting.key);
            let key = key(&setting.key)
                .ok_or_else(|| setting.key_place.error(Cause::UnknownKey(quoted())))?;
            let earlier = seen.insert(key, setting.value);
            let may_repeat = matches!(key, Key::Snake | Key::Lock | Key::Shield);
            if !may_repeat && earlier.is_some_and(|v| v != setting.value) {
                return Err(setting.key_place.error(Cause::RepeatedKey(quoted())));
            }
            header.set(key, setting).map_err(|cause| setting.value_place.error(cause))?;
            if header.step_ms.is_some() && header.mode.is_some_and(|mode| !mode.is_timed()) {
                return Err(setting.key_place.error(Cause::SpeedWithoutClock));
            }
        }
        Ok(header)
    }

    fn set(&mut self, key: Key, setting: &Setting) -> Result<(), Cause> {
        let (value, place) = (plain_value(setting), setting.value_place);
        let quoted = clean_name(setting.value);
        let text = || Some(quoted.clone()).filter(|text| !text.is_empty());
        match key {
            Key::Name if !fits(setting.value) => return Err(Cause::NameTooLong),
            Key::Name => self.name = text(),
            Key::Author => self.author = text(),
            Key::Note | Key::Version => {}
            _ if value.is_empty() || value == "none" => {}
            Key::Scenery => {
                let scenery = by_id(&Scenery::ALL, Scenery::id, &value);
                self.scenery = Some(scenery.ok_or(Cause::UnknownScenery(quoted))?);
            }
            Key::Mode => {
                let mode = by_id(&Mode::ALL, Mode::id, &value);
                self.mode = Some(mode.ok_or(Cause::UnknownMode(quoted))?);
            }
            Key::Twists => self.twists = words(&value).map(twist).collect::<Result<_, _>>()?,
            Key::Goal => {
                self.goal.goal = Some((value.parse().map_err(|()| Cause::BadGoal(quoted))?, place));
            }
            Key::Limit => {
                let steps = number(value.trim_end_matches("steps").trim_end(), 1..=u32::MAX);
                self.goal.limit = Some((steps.ok_or(Cause::BadLimit(quoted))?, place));
            }
            Key::Boss => {
                let boss = by_id(&Boss::ALL, Boss::id, &value).ok_or(Cause::UnknownBoss(quoted))?;
                self.goal.boss = Some((boss, place));
            }
            Key::Order => {
                let numbers = words(&value).map(|word| word.parse().ok()).collect::<Option<_>>();
                self.goal.order = Some((numbers.ok_or(Cause::BadOrder)?, place));
            }
            Key::Speed => {
                let ms = number(value.trim_end_matches("ms").trim_end(), limits::STEP_MS);
                self.step_ms = Some(ms.ok_or(Cause::BadSpeed(quoted))?);
            }
            Key::Snake => {
                let line = snake_line(&value, place);
                self.snakes.push(line.ok_or(Cause::BadValue { key: "snake", value: quoted })?);
            }
            Key::Lock => {
                let lock = lock(&value).ok_or(Cause::BadValue { key: "key", value: quoted })?;
                self.things.locks.push((lock, place));
            }
            Key::Shield => {
                let shield =
                    shield(&value).ok_or(Cause::BadValue { key: "shield", value: quoted })?;
                self.things.shields.push((shield, place));
            }
            Key::Portal(group) => {
                let exits =
                    exits(&value).ok_or(Cause::BadValue { key: "portal", value: quoted })?;
                self.exits[usize::from(group)] = Some(PortalLine { exits, place });
            }
        }
        Ok(())
    }
}

pub(super) fn is_known(setting: &Setting) -> bool {
    key(&setting.key).is_some()
}

/// Whether a line is for the file's readers alone.
pub(super) fn is_note(setting: &Setting) -> bool {
    key(&setting.key) == Some(Key::Note)
}

/// The comment after a value. A name has none, since it may hold any character.
pub(super) fn comment<'a>(setting: &Setting<'a>) -> Option<&'a str> {
    let is_free_text = matches!(key(&setting.key), Some(Key::Name | Key::Author));
    setting.value.split_once(COMMENT_SIGNS).filter(|_| !is_free_text).map(|(_, comment)| comment)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Version,
    Name,
    Author,
    Note,
    Scenery,
    Mode,
    Twists,
    Goal,
    Limit,
    Order,
    Boss,
    Speed,
    Snake,
    Lock,
    Shield,
    Portal(u8),
}

fn key(text: &str) -> Option<Key> {
    Some(match text {
        "version" => Key::Version,
        "name" => Key::Name,
        "author" => Key::Author,
        "comment" | "date" => Key::Note,
        "scenery" => Key::Scenery,
        "mode" => Key::Mode,
        "twists" | "twist" => Key::Twists,
        "goal" => Key::Goal,
        "limit" => Key::Limit,
        "order" => Key::Order,
        "boss" => Key::Boss,
        "speed" | "step_ms" | "step-ms" => Key::Speed,
        "snake" => Key::Snake,
        "key" => Key::Lock,
        "shield" => Key::Shield,
        _ => {
            let group = text.strip_prefix("portal")?.trim_start().parse().ok();
            Key::Portal(group.filter(|&group| group < PORTAL_GROUPS)?)
        }
    })
}

/// A value that is no free text, so it may have a comment after it and quotes round it.
fn plain_value(setting: &Setting) -> String {
    let value = folded(setting.value);
    let before_comment = value.split(COMMENT_SIGNS).next().unwrap_or_default();
    before_comment.trim_matches([' ', '\t', '"', '\'', '“', '”']).to_owned()
}

fn check_version(value: &str) -> Result<(), Cause> {
    match number(value, 1..=u32::MAX) {
        Some(version) if version > VERSION => Err(Cause::NewerVersion(version)),
        Some(_) => Ok(()),
        None => Err(Cause::BadValue { key: "version", value: clean_name(value) }),
    }
}

fn number(text: &str, range: RangeInclusive<u32>) -> Option<u32> {
    text.parse().ok().filter(|number| range.contains(number))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',']).filter(|word| !word.is_empty())
}

fn twist(word: &str) -> Result<Twist, Cause> {
    let twist = by_id(&Twist::ALL, Twist::id, word);
    twist.ok_or_else(|| Cause::UnknownTwist(clean_name(word)))
}

/// Files count columns and rows from 1, as `--plain` does.
fn cell(column: &str, row: &str) -> Option<Cell> {
    let from_one = |text: &str| text.parse::<u16>().ok()?.checked_sub(1);
    Some(Cell::new(from_one(column)?, from_one(row)?))
}

fn snake_line(value: &str, place: Place) -> Option<SnakeLine> {
    let mut words = words(value);
    let head = cell(words.next()?, words.next()?)?;
    let trail = match words.collect::<String>().as_str() {
        "" => None,
        "none" => Some(Vec::new()),
        steps => Some(steps.chars().map(|step| direction(letter, step)).collect::<Option<_>>()?),
    };
    Some(SnakeLine { head, trail, place })
}

fn lock(value: &str) -> Option<Lock> {
    let [key_column, key_row, column, row] = words(value).collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Lock { cell: cell(column, row)?, key: cell(key_column, key_row)? })
}

fn shield(value: &str) -> Option<Shield> {
    let mut words = words(value);
    Some(Shield { cell: cell(words.next()?, words.next()?)?, open: things::sides(words)? })
}

fn exits(value: &str) -> Option<Vec<Option<Cell>>> {
    let mut words = words(value);
    let mut exits = Vec::new();
    while let Some(word) = words.next() {
        exits.push(if word == "random" { None } else { Some(cell(word, words.next()?)?) });
    }
    Some(exits)
}
