//! What the twists do. Each is one file, with a definition and the [`Hooks`] that it needs.

mod bonus;
mod bricks;
mod crackers;
mod crates;
mod currents;
mod feast;
mod flip;
mod gaps;
mod hooks;
mod hunger;
mod keys;
mod magnet;
mod mirror;
mod moths;
mod moult;
mod night;
mod patience;
mod poison;
mod portals;
mod shields;
mod tricks;
mod wrap;
mod zen;

pub use crackers::Cracker;
use hooks::Definition;
pub use hooks::Gauge;
pub(crate) use hooks::{Context, Dice, Hooks};
pub(crate) use mirror::has_room_for_twin;
pub use moult::Skin;
pub use night::Light;

use crate::board::Board;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::rules::Rules;
use crate::thing::Thing;
use crate::twist::{Twist, Twists};

impl Twist {
    fn definition(self) -> &'static Definition {
        match self {
            Self::Wrap => &wrap::DEFINITION,
            Self::Portals => &portals::DEFINITION,
            Self::Feast => &feast::DEFINITION,
            Self::Bonus => &bonus::DEFINITION,
            Self::Poison => &poison::DEFINITION,
            Self::Bricks => &bricks::DEFINITION,
            Self::Flip => &flip::DEFINITION,
            Self::Zen => &zen::DEFINITION,
            Self::Hunger => &hunger::DEFINITION,
            Self::Moths => &moths::DEFINITION,
            Self::Magnet => &magnet::DEFINITION,
            Self::Night => &night::DEFINITION,
            Self::Moult => &moult::DEFINITION,
            Self::Crackers => &crackers::DEFINITION,
            Self::Keys => &keys::DEFINITION,
            Self::Crates => &crates::DEFINITION,
            Self::Shields => &shields::DEFINITION,
            Self::Currents => &currents::DEFINITION,
            Self::Mirror => &mirror::DEFINITION,
            Self::Gaps => &gaps::DEFINITION,
        }
    }

    /// Whether it can be played by several snakes.
    pub fn suits_versus(self) -> bool {
        self.definition().suits_versus
    }
}

fn definitions(rules: &Rules) -> impl Iterator<Item = &'static Definition> {
    rules.twists.iter().map(Twist::definition)
}

pub(crate) fn open_border(rules: &Rules) -> bool {
    definitions(rules).any(|twist| twist.opens_border)
}

pub(crate) fn shape_board(rules: &Rules, board: &mut Board) {
    definitions(rules).for_each(|twist| (twist.shape_board)(board));
}

pub(crate) fn forgive_crashes(rules: &Rules) -> bool {
    definitions(rules).any(|twist| twist.forgives_crashes)
}

/// The twist that guards the food with that number. Where several do, they take turns.
pub(crate) fn guard_of(rules: &Rules, food: u64) -> Option<Twist> {
    let guards = || rules.twists.iter().filter(|twist| twist.definition().guards_food);
    guards().nth(food.checked_rem(guards().count() as u64)? as usize)
}

fn walks_to_a_meal(rules: &Rules) -> u32 {
    let twists = rules.twists_in_play().iter();
    twists.map(|twist| twist.definition().walks_to_a_meal).max().unwrap_or(1)
}

/// How many foods lie on the board at once. The extra ones that were asked for are shared by all
/// the snakes, and no twist multiplies them: that would bury a small board.
pub(crate) fn food_wanted(rules: &Rules) -> usize {
    if rules.has_fixed_food() {
        return 0;
    }
    let each: usize = definitions(rules).map(|twist| twist.food_factor).product();
    rules.snakes() * each + usize::from(rules.foods) - 1
}

/// The state of each twist of a round, in the order of their turns at a hook: from the last in
/// [`Twist`] to the first. Replays depend on that order.
#[derive(Clone, Debug)]
pub(crate) struct TwistsInPlay(Vec<(Twist, Box<dyn Hooks>)>);

impl TwistsInPlay {
    pub(crate) fn new(twists: Twists) -> Self {
        Self(twists.iter().rev().map(|twist| (twist, (twist.definition().hooks)())).collect())
    }

    /// Adds the boss's trick, which takes its turn last.
    pub(crate) fn with_trick(mut self, rules: &Rules) -> Self {
        self.0.extend(rules.boss.and_then(|boss| Some((boss.twist(), tricks::of(boss, rules)?))));
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Twist, &mut (dyn Hooks + 'static))> {
        self.0.iter_mut().map(|(twist, hooks)| (*twist, hooks.as_mut()))
    }

    pub(crate) fn gauge(&self, twist: Twist, seat: usize) -> Option<Gauge> {
        self.0.iter().find(|(own, _)| *own == twist)?.1.gauge(seat)
    }

    pub(crate) fn strike(&self, cell: Cell) -> bool {
        self.0.iter().any(|(_, hooks)| hooks.strikes(cell))
    }

    pub(crate) fn things(&self, ground: &Ground) -> impl Iterator<Item = Thing> {
        self.0.iter().flat_map(|(_, hooks)| hooks.things(ground))
    }
}
