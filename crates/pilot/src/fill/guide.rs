//! Signposts to the food, for routes to follow.

use tanchi_rules::Random;

use super::lanes::{NOWHERE, Spot};
use super::position::{Position, Time};

/// What a step costs at the least.
const STEP: usize = 4;
/// More than any step costs, so that a ring of this many buckets can be the priority queue.
const BUCKETS: usize = 64;

/// How far each spot is from the food, for a snake that likes to keep to walls.
pub(super) struct Guide {
    distances: Vec<u32>,
}

/// What sets one guide apart from another.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    /// The step of the meal. A later one may pass through more of today's body.
    pub(super) arrival: Time,
    /// What a step costs extra for each of two sides that touch nothing.
    pub(super) shyness: usize,
    /// The most that chance adds to a step.
    pub(super) noise: usize,
}

impl Guide {
    /// Dijkstra's algorithm, backward from the food.
    pub(super) fn new(position: &Position, taste: Taste, random: &mut Random) -> Self {
        let &Position { lanes, ref opens, food, .. } = position;
        let mut distances = vec![u32::MAX; lanes.spots()];
        let mut passed_at = vec![taste.arrival; lanes.spots()];
        // Each bucket is a linked list of spots.
        let (mut firsts, mut links) = ([NOWHERE; BUCKETS], vec![NOWHERE; lanes.spots()]);
        (distances[food], firsts[0]) = (0, food);
        let (mut distance, mut waiting) = (0, 1);
        while waiting > 0 {
            let spot = firsts[distance % BUCKETS];
            if spot == NOWHERE {
                distance += 1;
                continue;
            }
            firsts[distance % BUCKETS] = links[spot];
            waiting -= 1;
            let time = (passed_at[spot] - 1).max(0);
            for entry in lanes.entries(spot) {
                if distances[entry] == u32::MAX && opens[entry] <= time {
                    let further = distance + step_cost(position, entry, taste, random);
                    (distances[entry], passed_at[entry]) = (further as u32, time);
                    links[entry] = std::mem::replace(&mut firsts[further % BUCKETS], entry);
                    waiting += 1;
                }
            }
        }
        Self { distances }
    }

    pub(super) fn leads_on_from(&self, spot: Spot) -> bool {
        self.distances[spot] != u32::MAX
    }

    pub(super) fn distance(&self, spot: Spot) -> u32 {
        self.distances[spot]
    }
}

fn step_cost(position: &Position, spot: Spot, taste: Taste, random: &mut Random) -> usize {
    let length = position.length();
    let exposure = (2 * length - position.shelter(spot, taste.arrival)).max(0) as usize;
    STEP + taste.shyness * exposure / length as usize + random.below(taste.noise + 1)
}
