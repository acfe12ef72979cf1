//! What the level in the editor asks for: the menu that sets it, and what that does to the food.

use std::sync::Arc;

use tanchi_levels::Level;
use tanchi_rules::{Cell, Goal};

use crate::layer::{Dialog, Layer, PageBuilder};
use crate::protocol::{Command, Edit, LevelProperty, Page, Prompt, Screen, Tool};
use crate::text::Language;

pub(super) struct GoalMenu;

impl Dialog for GoalMenu {
    fn screen(&self) -> Screen {
        Screen::LevelGoal
    }
}

impl Layer for GoalMenu {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let ask = |property| Command::Open(Screen::Prompt(Prompt::Level(property)));
        let set = |goal| Command::Edit(Edit::Goal(goal));
        Some(builder.menu([
            ask(LevelProperty::Meals),
            set(Some(Goal::All)),
            set(Some(Goal::InOrder)),
            ask(LevelProperty::Survival),
            set(None),
            ask(LevelProperty::StepLimit),
            Command::Edit(Edit::Tool(Tool::Exit)),
            Command::Back,
        ]))
    }
}

pub(super) fn label(goal: Option<Goal>, language: Language) -> String {
    match goal {
        None => language.no_goal(),
        Some(Goal::Eat(_)) => language.meals_goal(),
        Some(Goal::All) => language.eat_all(),
        Some(Goal::InOrder) => language.order_goal(),
        Some(Goal::Survive(_)) => language.survive(),
    }
}

pub(super) fn set(level: &mut Level, goal: Option<Goal>) {
    level.goal = goal;
    // A boss races only for a number of foods.
    level.boss.take_if(|_| goal.and_then(Goal::meals).is_none());
    put_food_in_order(level);
}

/// Takes the number that was typed for one kind of goal. An empty answer clears only that kind.
pub(super) fn set_number(level: &mut Level, kind: fn(u32) -> Goal, number: Option<u32>) {
    if number.is_some() || number_of(level, kind).is_some() {
        set(level, number.map(kind));
    }
}

/// The goal's number, if it is of that kind.
pub(super) fn number_of(level: &Level, kind: fn(u32) -> Goal) -> Option<u32> {
    let (Goal::Eat(number) | Goal::Survive(number)) = level.goal? else { return None };
    (level.goal == Some(kind(number))).then_some(number)
}

pub(super) fn has_fixed_food(level: &Level) -> bool {
    level.goal.is_some_and(Goal::fixes_the_food)
}

/// Keeps the food that has just been put on `cell`, with the rest only if the goal fixes them.
pub(super) fn keep_food(level: &mut Level, cell: Cell) {
    if !has_fixed_food(level) && level.layout.first_food.contains(&cell) {
        Arc::make_mut(&mut level.layout).first_food = vec![cell];
    }
    put_food_in_order(level);
}

/// A file has its food in reading order, unless it is to be eaten in another.
fn put_food_in_order(level: &mut Level) {
    if level.goal != Some(Goal::InOrder) {
        Arc::make_mut(&mut level.layout).first_food.sort_by_cached_key(|cell| (cell.y, cell.x));
    }
}
