//! How good a position is for one snake.

use std::cmp::Reverse;

use super::position::{Position, Racer};
use super::territory::Territory;
use crate::maze::{Maze, Stride};

/// The unit of every score: what one cell of length is worth.
const FOOD: i32 = 1000;
pub(super) const WON: i32 = 1000 * FOOD;
/// Losing the round, which is worse than any lack of length or space.
const LOST: i32 = -200 * FOOD;
/// A jump through a random portal: worse than any position, and better than any crash.
pub(super) const GAMBLE: i32 = LOST + 50 * FOOD;

/// The whole board, as territory.
const SPACE: i32 = 3 * FOOD;
/// A food that a snake has all but reached, and the steps away at which that is halved.
const CLAIMED_FOOD: i32 = 900;
const HALVING_STEPS: i32 = 25;
/// Lacking any room at all, and on top of that, lacking all of it.
const CRAMPED: i32 = 8 * FOOD;
const SHUT_IN: i32 = 30 * FOOD;
/// Having no food in reach, on the last of one's health.
const STARVING: i32 = 20 * FOOD;
/// One snake fewer to beat. No less than half the greatest peril, which is what a threat scores.
const KNOCKOUT: i32 = (CRAMPED + SHUT_IN) / 2;
/// A meal is better now than later, since new food falls after it.
const DAWDLED_STEP: i32 = 30;

/// The score of a crash on that step. The later it is, the more the foes must do right.
pub(super) fn crash_on(step: u32) -> i32 {
    LOST + LOST / (2 * step.max(1) as i32)
}

/// Scores positions for the snake in one seat.
pub(super) struct Judge<'a> {
    pub(super) maze: &'a Maze,
    pub(super) territory: &'a mut Territory,
    /// The steps from the first position to the end of the round.
    pub(super) steps_left: u32,
    /// How many snakes live in the first position.
    pub(super) starters: usize,
}

impl Judge<'_> {
    /// The higher, the better for `me`.
    pub(super) fn score(&mut self, position: &Position, me: &Racer) -> i32 {
        let others = || position.racers.iter().filter(|other| other.seat != me.seat);
        if me.steps >= self.steps_left {
            let lead = me.standing() - others().map(Racer::standing).max().unwrap_or(0);
            return if lead > 0 { WON } else { LOST } + lead * FOOD;
        }
        // The longer snake wins a meeting, and between equals it is wise to give way.
        let mut racers: Vec<&Racer> = position.racers.iter().collect();
        racers.sort_by_key(|racer| (Reverse(racer.body.length()), racer.seat == me.seat));
        self.territory.flood(self.maze, position, &racers);

        let claimed: u32 = racers.iter().map(|racer| self.territory.size(racer.seat)).sum();
        let space = SPACE * self.territory.size(me.seat) as i32 / claimed.max(1) as i32;
        let leader = others().map(|other| self.growth(position, other)).max().unwrap_or(0);
        let threats: i32 = others().map(|other| self.peril(other) / 2).sum();
        let knockouts = KNOCKOUT * (self.starters - racers.len()) as i32;
        let dangers = self.peril(me) + self.famine(position, me);
        self.growth(position, me) - leader + space - dangers + threats + knockouts
    }

    /// How badly a snake needs a meal: more as its health falls, and more with each step to food.
    fn famine(&self, position: &Position, racer: &Racer) -> i32 {
        let Some(moves) = racer.moves_to_live() else { return 0 };
        let head = self.maze.cell(racer.body.head().spot);
        let steps_to = |food| match self.territory.likely_arrival(self.maze, racer, food) {
            Some(step) => step.saturating_sub(racer.steps),
            // Another snake is nearer, and may yet leave it.
            None => 2 * head.distance(self.maze.cell(food)),
        };
        let nearest = position.goals().map(steps_to).min().unwrap_or(0);
        STARVING / 4 * nearest.min(4 * moves) as i32 / moves.max(1) as i32
    }

    /// What to take off a move into a space that is too small even if no foe interferes. The
    /// search expects the worst of the foes, so by itself it can't tell a sure crash from a risk.
    pub(super) fn sure_trap(&mut self, position: &Position, me: &Racer, next: Stride) -> i32 {
        let after = position.after_only(self.maze, me.seat, next);
        let Some(moved) = after.racer(me.seat).filter(|me| me.steps < self.steps_left) else {
            return 0;
        };
        self.territory.flood(self.maze, &after, &[moved]);
        4 * self.peril(moved)
    }

    /// A snake's length, and the food that it can get to first, the sooner the better.
    fn growth(&self, position: &Position, racer: &Racer) -> i32 {
        let arrival = |goal| self.territory.likely_arrival(self.maze, racer, goal);
        let arrivals = position.goals().filter_map(arrival);
        let in_time = arrivals.filter(|&step| step <= self.steps_left);
        let worth = |step: u32| CLAIMED_FOOD * HALVING_STEPS / (HALVING_STEPS + step as i32);
        let (nearest, all) =
            in_time.map(worth).fold((0, 0), |(best, sum), it| (it.max(best), sum + it));
        let dawdling = racer.ate_on.map_or(0, |step| step as i32 * DAWDLED_STEP);
        // An errand counts as a meal, or a snake would stand guard over a key and never take it.
        let errand = racer.ran_errand_on.map_or(0, |step| FOOD - step as i32 * DAWDLED_STEP);
        racer.standing() * FOOD - dawdling + errand + nearest + (all - nearest) / 2
    }

    /// How badly a snake is shut in.
    fn peril(&self, racer: &Racer) -> i32 {
        let shortfall = self.territory.shortfall(self.maze, racer) as i32;
        let needed = shortfall + self.territory.size(racer.seat) as i32;
        if shortfall == 0 { 0 } else { CRAMPED + SHUT_IN * shortfall / needed }
    }
}
