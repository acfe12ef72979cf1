//! Which rules can be played.

use std::fmt;

use crate::battlesnake::{self, Misfit};
use crate::goal::Goal;
use crate::grid::Size;
use crate::mode::Mode;
use crate::rulebook::Rulebook;
use crate::rules::{Rules, limits};
use crate::twist::Twist;
use crate::twists::has_room_for_twin;

/// Why some rules can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    BoardSize(Size),
    StartDoesNotFit {
        mode: Mode,
        size: Size,
    },
    StepMs(u32),
    NoClock(Mode),
    FirstStage(u32),
    NoStages(Mode),
    MaxLength {
        start_length: usize,
    },
    Foods(u8),
    SnakeCount,
    TooFewStarts {
        starts: usize,
        snakes: usize,
    },
    TwistIsSolo(Twist),
    NoRoomForTwin,
    BrokenLayout,
    NoRoomForFood,
    Battlesnake(Misfit),
    /// A goal that fixes the food finds none to eat, or more than the limit.
    FixedFoods,
    /// A boss needs one player, a level with no exit, and a number of foods to race for.
    NoDuel,
}

/// For programmers. The app words each case for players, in their language.
impl fmt::Display for RulesError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the rules can't be played: {self:?}")
    }
}

impl std::error::Error for RulesError {}

/// Finds what can be found wrong without setting the board up.
pub(crate) fn check(rules: &Rules) -> Result<(), RulesError> {
    if rules.rulebook == Rulebook::Battlesnake {
        battlesnake::check(rules).map_err(RulesError::Battlesnake)?;
    }
    check_pace(rules)?;
    if !limits::FOODS.contains(&rules.foods) {
        return Err(RulesError::Foods(rules.foods));
    }
    check_snakes(rules)?;
    check_arena(rules)
}

fn check_pace(rules: &Rules) -> Result<(), RulesError> {
    match rules.constant_step_ms {
        Some(_) if !rules.mode.is_timed() => Err(RulesError::NoClock(rules.mode)),
        Some(ms) if !limits::STEP_MS.contains(&ms) => Err(RulesError::StepMs(ms)),
        _ if !limits::FIRST_STAGE.contains(&rules.first_stage) => {
            Err(RulesError::FirstStage(rules.first_stage))
        }
        _ if rules.first_stage > 1 && !rules.mode.offers_stages() => {
            Err(RulesError::NoStages(rules.mode))
        }
        _ => Ok(()),
    }
}

fn check_snakes(rules: &Rules) -> Result<(), RulesError> {
    if !limits::PLAYERS.contains(&rules.players) || rules.snakes() > limits::SNAKES {
        return Err(RulesError::SnakeCount);
    }
    let is_race = matches!(rules.goal, Some(Goal::Eat(_)))
        && rules.arena.layout().is_some_and(|layout| layout.exit.is_none());
    if rules.boss.is_some() && !(is_race && (rules.players, rules.rivals) == (1, 1)) {
        return Err(RulesError::NoDuel);
    }
    match rules.twists.iter().find(|twist| !twist.suits_versus()) {
        Some(twist) if rules.snakes() > 1 => Err(RulesError::TwistIsSolo(twist)),
        _ => Ok(()),
    }
}

fn check_arena(rules: &Rules) -> Result<(), RulesError> {
    let size = rules.arena.size();
    if !limits::BOARD_SIDE.contains(&size.width) || !limits::BOARD_SIDE.contains(&size.height) {
        return Err(RulesError::BoardSize(size));
    }
    match rules.arena.layout() {
        Some(layout) if !layout.is_sound() => Err(RulesError::BrokenLayout),
        Some(layout) if rules.has_fixed_food() && layout.first_food.len() > limits::FIXED_FOODS => {
            Err(RulesError::FixedFoods)
        }
        Some(layout) if layout.starts.len() < rules.snakes() => {
            Err(RulesError::TooFewStarts { starts: layout.starts.len(), snakes: rules.snakes() })
        }
        Some(layout) if rules.twists.has(Twist::Mirror) && !has_room_for_twin(layout) => {
            Err(RulesError::NoRoomForTwin)
        }
        _ => Ok(()),
    }
}
