//! The two rivals that look no further than their own next move.

use std::cmp::Reverse;

use tanchi_rules::{Direction, Field, Random};

use super::position::{Position, Racer};
use super::territory::Territory;
use crate::maze::{Maze, Stride};

/// The steps for which the easy rival stays in one mood.
const MOOD_STEPS: u64 = 12;
/// While it daydreams, it turns on one step in this many.
const TURN_ODDS: usize = 5;
/// While it daydreams, it overlooks one obstacle in this many.
const BLUNDER_ODDS: usize = 6;
/// It makes no blunder this early in a round, which would look like a fault.
const ALERT_STEPS: u64 = 60;

/// What one move leads to, if the other snakes stood still.
pub(super) struct Prospect {
    pub(super) way: Direction,
    /// How many cells too small the space beyond is.
    pub(super) shortfall: u32,
    pub(super) is_contested: bool,
    pub(super) hurts: bool,
    pub(super) steps_to_food: u32,
}

/// A rival's view of the round.
pub(super) struct Glance<'a> {
    pub(super) maze: &'a Maze,
    pub(super) position: &'a Position,
    pub(super) me: &'a Racer,
}

impl Glance<'_> {
    /// Medium: the nearest food, by a move that leaves room and risks no meeting it would lose.
    pub(super) fn forage(&self, territory: &mut Territory) -> Option<Direction> {
        let prospects = self.prospects(territory).into_iter();
        let best =
            prospects.min_by_key(|it| (it.shortfall, it.is_contested, it.hurts, it.steps_to_food));
        best.map(|prospect| prospect.way)
    }

    /// Easy: makes for food and daydreams by turns, and sees no trap coming.
    pub(super) fn amble(&self, field: &Field, territory: &mut Territory) -> Option<Direction> {
        let heading = self.me.body.head().way;
        let is_peckish = self.me.health.is_some_and(|health| 2 * health.left <= health.full);
        let daydreams = !is_peckish && self.chance(field.steps() / MOOD_STEPS).below(2) == 0;
        let mut random = self.chance(!field.steps());
        let may_blunder = daydreams && field.round_steps() >= ALERT_STEPS;
        if may_blunder && !field.is_safe(self.me.seat, heading) && random.below(BLUNDER_ODDS) == 0 {
            return Some(heading);
        }
        let mut prospects = self.prospects(territory);
        if daydreams {
            let turns = random.below(TURN_ODDS) == 0;
            random.shuffle(&mut prospects);
            prospects.sort_by_key(|it| (it.is_contested, Reverse(turns != (it.way == heading))));
        } else {
            prospects.sort_by_key(|it| (it.is_contested, it.steps_to_food));
        }
        prospects.first().map(|prospect| prospect.way)
    }

    /// Numbers that follow from `occasion`, the seat and where the food lies.
    fn chance(&self, occasion: u64) -> Random {
        let food = self.position.goals().next().unwrap_or(0);
        Random::new(occasion << 20 ^ (food as u64) << 3 ^ self.me.seat as u64)
    }

    pub(super) fn prospects(&self, territory: &mut Territory) -> Vec<Prospect> {
        let options = self.position.options(self.maze, self.me);
        options.filter_map(|next| self.prospect(territory, next)).collect()
    }

    fn prospect(&self, territory: &mut Territory, next: Stride) -> Option<Prospect> {
        let Self { maze, position, me } = *self;
        let after = position.after_only(maze, me.seat, next);
        let moved = after.racer(me.seat)?;
        territory.flood(maze, &after, &[moved]);
        let arrivals = after.goals().filter_map(|goal| territory.likely_arrival(maze, moved, goal));
        Some(Prospect {
            way: next.way,
            shortfall: territory.shortfall(maze, moved),
            is_contested: position.is_contested(maze, me, next.spot),
            hurts: maze.hurts(next.spot),
            steps_to_food: moved
                .ate_on
                .or(moved.ran_errand_on)
                .or(arrivals.min())
                .unwrap_or(u32::MAX),
        })
    }
}
