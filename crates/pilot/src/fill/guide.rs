//! Signposts to the food, for routes to follow.

use super::lanes::{NOWHERE, Spot};
use super::position::{Position, Time};

/// What a step costs at the least.
const STEP: usize = 4;
/// Shyness must stay under this.
pub(super) const MOST_SHYNESS: usize = 14;
/// More than any step costs, so that a ring of this many buckets can be the priority queue.
const BUCKETS: usize = 64;

/// How far each spot is from the food, for a snake that likes to keep to walls.
pub(super) struct Guide {
    distances: Vec<u32>,
}

impl Guide {
    /// Dijkstra's algorithm, backward from a meal on step `arrival`. A later meal lets the guide
    /// pass through more of today's body. A step costs `shyness` more for each of two sides that
    /// touch nothing.
    pub(super) fn new(position: &Position, arrival: Time, shyness: usize) -> Self {
        let &Position { lanes, ref opens, food, .. } = position;
        let length = position.length();
        let mut distances = vec![u32::MAX; lanes.spots()];
        let mut passed_at = vec![arrival; lanes.spots()];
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
                    let exposure = (2 * length - position.shelter(entry, arrival)).max(0);
                    let extra = shyness * exposure as usize / length as usize;
                    let further = distance + STEP + extra;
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
