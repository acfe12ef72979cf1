//! How good a position is for one snake.

use std::cmp::{Ordering, Reverse};

use super::position::{Position, Racer};
use super::territory::Territory;
use crate::maze::Maze;

/// The unit of every score: what one cell of length is worth.
const FOOD: i32 = 1000;
pub(super) const WON: i32 = 1000 * FOOD;
/// A crash that nothing can avert.
pub(super) const LOST: i32 = -WON;
/// A lost meeting of heads. It needs the other snake to guess right, so a sure trap is worse.
pub(super) const MET: i32 = -40 * FOOD;

/// The whole board, as territory.
const SPACE: i32 = 3 * FOOD;
/// A food that a snake has all but reached, and the steps away at which that is halved.
const CLAIMED_FOOD: i32 = 900;
const HALVING_STEPS: i32 = 25;
/// Lacking any room at all, and on top of that, lacking all of it.
const CRAMPED: i32 = 8 * FOOD;
const SHUT_IN: i32 = 30 * FOOD;

/// Scores positions for the snake in one seat.
pub(super) struct Judge<'a> {
    pub(super) maze: &'a Maze,
    pub(super) territory: &'a mut Territory,
    /// The steps from the first position to the end of the round.
    pub(super) steps_left: u32,
}

impl Judge<'_> {
    /// The higher, the better for `me`.
    pub(super) fn score(&mut self, position: &Position, me: &Racer) -> i32 {
        let others = || position.racers.iter().filter(|other| other.seat != me.seat);
        if me.steps >= self.steps_left {
            return match Some(me.standing()).cmp(&others().map(Racer::standing).max()) {
                Ordering::Greater => WON,
                Ordering::Equal => MET,
                Ordering::Less => {
                    MET + (me.standing() - others().map(Racer::standing).max().unwrap_or(0)) * FOOD
                }
            };
        }
        // The longer snake wins a meeting, and between equals it is wise to give way.
        let mut racers: Vec<&Racer> = position.racers.iter().collect();
        racers.sort_by_key(|racer| (Reverse(racer.body.length()), racer.seat == me.seat));
        self.territory.flood(self.maze, position, &racers);

        let claimed: u32 = racers.iter().map(|racer| self.territory.size(racer.seat)).sum();
        let space = SPACE * self.territory.size(me.seat) as i32 / claimed.max(1) as i32;
        let leader = others().map(|other| self.growth(position, other)).max().unwrap_or(0);
        let threats: i32 = others().map(|other| self.peril(other) / 2 - SHUT_IN / 2).sum();
        self.growth(position, me) - leader + space - self.peril(me) + threats
    }

    /// A snake's length, and the food that it can get to first, the sooner the better.
    fn growth(&self, position: &Position, racer: &Racer) -> i32 {
        let arrivals =
            position.food.iter().filter_map(|&food| self.territory.arrival(racer.seat, food));
        let in_time = arrivals.filter(|&step| step <= self.steps_left);
        let worth = |step: u32| CLAIMED_FOOD * HALVING_STEPS / (HALVING_STEPS + step as i32);
        let (nearest, all) =
            in_time.map(worth).fold((0, 0), |(best, sum), it| (it.max(best), sum + it));
        let dawdling = racer.ate_on.map_or(0, |step| step as i32 * 30);
        racer.standing() * FOOD - dawdling + nearest + (all - nearest) / 2
    }

    /// How badly a snake is shut in.
    fn peril(&self, racer: &Racer) -> i32 {
        let shortfall = self.territory.shortfall(self.maze, racer) as i32;
        let needed = shortfall + self.territory.size(racer.seat) as i32;
        if shortfall == 0 { 0 } else { CRAMPED + SHUT_IN * shortfall / needed }
    }
}
