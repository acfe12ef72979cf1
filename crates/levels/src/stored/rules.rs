//! A game's rules, with its level if it has one.
//!
//! A default value is never written: a table's id is a hash of the stored rules, and mustn't
//! change when an option is added.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use tanchi_rules::{
    Arena, Boss, Cell, Difficulty, Direction, Goal, Layout, Mode, Portal, Rulebook, Rules, Size,
    Start, Twist, limits,
};

use super::Damaged;
use super::placed::StoredPlaced;
use crate::clean_name;

type StoredCell = (u16, u16);
/// Cells side by side in a row: the first, and how many there are.
pub(super) type Run = (u16, u16, u16);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRules {
    #[serde(default, skip_serializing_if = "is_default")]
    rulebook: Option<String>,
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
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "short_list")]
    twists: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    foods: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    goal: Option<u32>,
    /// Any goal but a number of foods, as a level file has it.
    #[serde(default, skip_serializing_if = "is_default")]
    task: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    step_limit: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    boss: Option<String>,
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
    /// In the layout's order.
    walls: Vec<Run>,
    portals: Vec<(StoredCell, Option<StoredCell>, u8)>,
    #[serde(deserialize_with = "short_list")]
    starts: Vec<(String, Vec<StoredCell>)>,
    food: Vec<StoredCell>,
    #[serde(default, skip_serializing_if = "is_default")]
    exit: Option<StoredCell>,
    #[serde(default, skip_serializing_if = "is_default")]
    things: StoredPlaced,
}

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
        let Size { width, height } = rules.arena.size();
        Self {
            rulebook: (!is_default(&rules.rulebook)).then(|| rules.rulebook.id().into()),
            mode: rules.mode.id().into(),
            difficulty: rules.difficulty.id().into(),
            width,
            height,
            stage: Some(rules.first_stage).filter(|&stage| stage != 1),
            step_ms: rules.constant_step_ms,
            max_length: rules.max_length,
            twists: rules.twists.iter().map(|twist| twist.id().into()).collect(),
            foods: Some(rules.foods).filter(|&foods| foods != 1),
            goal: rules.goal.and_then(Goal::meals),
            task: rules.goal.filter(|goal| goal.meals().is_none()).map(|goal| goal.to_string()),
            step_limit: rules.step_limit,
            boss: rules.boss.map(|boss| boss.id().into()),
            players: Some(rules.players).filter(|&players| players != 1),
            rivals: rules.rivals,
            rounds_to_win: Some(rules.rounds_to_win).filter(|&rounds| rounds != 1),
            level: rules.arena.layout().map(StoredLayout::from),
        }
    }
}

impl TryFrom<StoredRules> for Rules {
    type Error = Damaged;

    fn try_from(stored: StoredRules) -> Result<Self, Damaged> {
        let size = Size::new(stored.width, stored.height);
        let twists = stored.twists.iter().map(|id| known(&Twist::ALL, Twist::id, id));
        let rulebook = stored.rulebook.map(|id| known(&Rulebook::ALL, Rulebook::id, &id));
        Ok(Self {
            rulebook: rulebook.transpose()?.unwrap_or_default(),
            mode: known(&Mode::ALL, Mode::id, &stored.mode)?,
            difficulty: known(&Difficulty::ALL, Difficulty::id, &stored.difficulty)?,
            arena: match stored.level {
                Some(level) => Arena::Level(Arc::new(level.into_layout(size)?)),
                None => Arena::Open(size),
            },
            first_stage: stored.stage.unwrap_or(1),
            constant_step_ms: stored.step_ms,
            max_length: stored.max_length,
            twists: twists.collect::<Result<_, _>>()?,
            foods: stored.foods.unwrap_or(1),
            goal: match (stored.goal, stored.task) {
                (meals, None) => meals.map(Goal::Eat),
                (None, Some(task)) => Some(task.parse().map_err(|()| Damaged)?),
                (Some(_), Some(_)) => return Err(Damaged),
            },
            step_limit: stored.step_limit,
            boss: stored.boss.map(|id| known(&Boss::ALL, Boss::id, &id)).transpose()?,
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
        Self {
            name: layout.name.clone(),
            walls: runs_of(&layout.walls),
            portals: layout
                .portals
                .iter()
                .map(|p| (pair(p.cell), p.exit.map(pair), p.group))
                .collect(),
            starts: layout.starts.iter().map(|s| (s.heading.id().into(), pairs(&s.body))).collect(),
            food: pairs(&layout.first_food),
            exit: layout.exit.map(pair),
            things: StoredPlaced::from(&layout.placed),
        }
    }
}

impl StoredLayout {
    fn into_layout(self, size: Size) -> Result<Layout, Damaged> {
        let cell = |(x, y): StoredCell| Cell::new(x, y);
        let cells = |pairs: Vec<StoredCell>| pairs.into_iter().map(cell).collect();
        let start = |(heading, body): (String, _)| {
            Ok(Start {
                heading: known(&Direction::ALL, Direction::id, &heading)?,
                body: cells(body),
            })
        };
        let portal = |(at, exit, group): (_, Option<_>, _)| Portal {
            cell: cell(at),
            exit: exit.map(cell),
            group,
        };
        Ok(Layout {
            name: clean_name(&self.name),
            size,
            walls: cells_of(&self.walls).collect(),
            portals: self.portals.into_iter().map(portal).collect(),
            starts: self.starts.into_iter().map(start).collect::<Result<_, Damaged>>()?,
            first_food: cells(self.food),
            exit: self.exit.map(cell),
            placed: self.things.try_into()?,
        })
    }
}

pub(super) fn runs_of(cells: &[Cell]) -> Vec<Run> {
    let runs = cells.chunk_by(|one, next| (one.x + 1, one.y) == (next.x, next.y));
    runs.map(|run| (run[0].x, run[0].y, run.len() as u16)).collect()
}

/// It stops at one cell more than the largest board holds, which the engine then refuses.
pub(super) fn cells_of(runs: &[Run]) -> impl Iterator<Item = Cell> {
    let cells = |&(x, y, length): &Run| (x..x.saturating_add(length)).map(move |x| Cell::new(x, y));
    runs.iter().flat_map(cells).take(limits::LENGTH as usize + 1)
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An id that this version wouldn't have written, in that letter case, means a damaged file.
pub fn known<T: Copy>(all: &[T], id: fn(T) -> &'static str, text: &str) -> Result<T, Damaged> {
    tanchi_rules::by_id(all, id, text).filter(|&one| id(one) == text).ok_or(Damaged)
}

/// Reads a list of no more items than the largest board has cells. It is for items such as `""`,
/// which take far more room in memory than in a file.
pub fn short_list<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    struct ShortList<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortList<T> {
        type Value = Vec<T>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a short list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == limits::LENGTH as usize {
                    return Err(de::Error::invalid_length(list.len(), &self));
                }
                list.push(item);
            }
            Ok(list)
        }
    }

    deserializer.deserialize_seq(ShortList(PhantomData))
}
