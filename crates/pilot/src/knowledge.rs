//! What the pilots make of each twist and each thing.
//!
//! Neither match has a default arm, so a new twist or thing doesn't compile until it is thought
//! about here. The tests of `rival` then hold the pilots' model of a move to the engine's.

use tanchi_rules::{Bonus, Rules, Thing, Twist};

/// What a twist means for a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Every route over a bare rectangle stays open.
    Harmless,
    /// It puts down what the board shows, and routes must allow for.
    Clutters,
    /// A meal may wall off a cell.
    RaisesWalls,
    /// A meal swaps the head and the tail.
    Flips,
    /// The board changes between meals, so a route must be looked at again after every step.
    Shifts,
    /// A meal can't be put off for long.
    Hurries,
}

impl Effect {
    pub(crate) fn of(twist: Twist) -> Self {
        match twist {
            Twist::Wrap | Twist::Feast | Twist::Bonus | Twist::Zen => Self::Harmless,
            // The dark hides nothing from a pilot.
            Twist::Night => Self::Harmless,
            // A route that takes a gap for solid is only longer than it need be.
            Twist::Gaps => Self::Harmless,
            Twist::Portals | Twist::Poison | Twist::Mirror => Self::Clutters,
            Twist::Bricks => Self::RaisesWalls,
            Twist::Flip => Self::Flips,
            Twist::Moths | Twist::Magnet | Twist::Moult | Twist::Crackers => Self::Shifts,
            Twist::Keys | Twist::Crates | Twist::Shields | Twist::Currents => Self::Shifts,
            Twist::Hunger => Self::Hurries,
        }
    }

    /// Whether any twist of `rules` has this effect.
    pub(crate) fn is_in(self, rules: &Rules) -> bool {
        rules.twists_in_play().iter().any(|twist| Self::of(twist) == self)
    }
}

/// What a thing means for a route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Appeal {
    Meal,
    /// A step toward a meal: a key to take, or a crate to push.
    Errand,
    /// Worth a detour that takes at most this many steps.
    Prize {
        within: u32,
    },
    /// To be crossed only in need.
    Shunned,
    Obstacle,
    /// The maze knows where it lets a snake in and out.
    Terrain,
}

impl Appeal {
    pub(crate) fn of(thing: Thing) -> Self {
        match thing {
            Thing::Food(_) => Self::Meal,
            Thing::Key { .. } | Thing::Crate(_) => Self::Errand,
            Thing::Exit(exit) if exit.is_open => Self::Meal,
            Thing::Exit(_) | Thing::Unripe(_) => Self::Obstacle,
            Thing::Poison(_) => Self::Shunned,
            // A bonus loses worth as it waits. In the last quarter of its visit, food pays as well.
            Thing::Bonus(Bonus { steps_left, steps, .. }) => {
                Self::Prize { within: steps_left.saturating_sub(steps / 4) }
            }
            Thing::Brick(_) | Thing::Skin(_) | Thing::Cracker(_) => Self::Obstacle,
            Thing::Lock { .. } => Self::Obstacle,
            Thing::Mark(_) | Thing::Current(_) | Thing::Shield(_) => Self::Terrain,
        }
    }
}
