//! The lines that say what a level asks for, and whether its board can give it.

use tanchi_rules::{Boss, Cell, Game, Goal, Mode, Rules, RulesError};

use crate::error::{Cause, LevelError, Place};
use crate::level::Level;

/// Each value with its place in the file.
#[derive(Default)]
pub(super) struct GoalLines {
    pub(super) goal: Option<(Goal, Place)>,
    pub(super) limit: Option<(u32, Place)>,
    pub(super) boss: Option<(Boss, Place)>,
    /// `order = 3 1 2`: the number of each food, in reading order.
    pub(super) order: Option<(Vec<usize>, Place)>,
}

impl GoalLines {
    /// Takes `food` from reading order to the order in which it is eaten.
    pub(super) fn sort(&self, food: &mut Vec<Cell>) -> Result<(), LevelError> {
        let Some((numbers, place)) = &self.order else { return Ok(()) };
        let mut numbered: Vec<_> = numbers.iter().copied().zip(food.iter().copied()).collect();
        numbered.sort_unstable();
        let counts_up = numbered.iter().map(|&(number, _)| number).eq(1..=food.len());
        if !counts_up
            || numbers.len() != food.len()
            || !matches!(self.goal, Some((Goal::InOrder, _)))
        {
            return Err(place.error(Cause::BadOrder));
        }
        *food = numbered.into_iter().map(|(_, cell)| cell).collect();
        Ok(())
    }

    /// Gives `level` its goal, its limit and its boss, unless they could never be met.
    pub(super) fn apply(&self, level: Level) -> Result<Level, LevelError> {
        let (goal, step_limit) = (self.goal.unzip().0, self.limit.unzip().0);
        let level = Level { goal, step_limit, boss: self.boss.unzip().0, ..level };
        let refusal = || Game::new(level.rules(Rules::new(Mode::Steady)), 0).err();
        let lacks_food = || refusal() == Some(RulesError::FixedFoods);
        if let Some((_, place)) = self.boss.filter(|_| refusal().is_some()) {
            return Err(place.error(Cause::NoDuel));
        }
        match (self.goal, self.limit) {
            (Some((Goal::Survive(steps), _)), Some((limit, place))) if limit <= steps => {
                Err(place.error(Cause::LimitTooShort))
            }
            (Some((goal, place)), _) if goal.fixes_the_food() && lacks_food() => {
                Err(place.error(Cause::FixedFoods))
            }
            _ => Ok(level),
        }
    }
}

/// The value of the `order` line, unless the board says it all.
pub(super) fn order(level: &Level) -> Option<String> {
    let mut numbered: Vec<(usize, &Cell)> = (1..).zip(&level.layout.first_food).collect();
    numbered.sort_by_cached_key(|&(_, &cell)| level.layout.size.index(cell));
    let is_needed = level.goal == Some(Goal::InOrder) && !numbered.is_sorted();
    let numbers: Vec<String> = numbered.iter().map(|(number, _)| number.to_string()).collect();
    is_needed.then(|| numbers.join(" "))
}
