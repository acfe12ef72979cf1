//! Looks for the cheapest route to the food, by hill climbing from several starts.
//!
//! Every route on the lanes is safe, so nothing here can lose a game: it only saves steps.
//! Effort is counted in work, not time, so that every machine makes the same choices.

use std::collections::HashSet;

use tanchi_rules::Random;

use super::judge::{Cost, Judge};
use super::lanes::Spot;
use super::position::{Position, Route};
use super::proposer::Proposer;

/// The work allowed for each step of the best route, since long routes have most to gain.
const WORK_A_STEP: usize = 3000;
/// On large boards, where floods are dearer, a step gets this much for each cell instead.
const WORK_A_STEP_AND_CELL: usize = 3;
/// The most work for one food, so that no frame is held up.
const MOST_WORK: usize = 700_000;
/// The most climbs.
const CLIMBS: usize = 6;
/// How many new guides each climb gets.
const GUIDES_A_CLIMB: usize = 2;
/// How many routes to try making from nothing with each guide.
const STARTS_A_GUIDE: usize = 4;
/// How much later than the earliest a guide may expect the meal, before any route is known.
const FIRST_DELAY: usize = 15;
/// A climb ends after this many vain variations for each step of its route.
const FAILURES_A_STEP: usize = 3;

/// The best route found to the food, or `None` if the search found none.
pub(super) fn best_route(position: &Position) -> Option<Route> {
    let random = Random::new((position.food as u64) << 16 ^ position.head() as u64);
    let mut search = Search {
        position,
        proposer: Proposer::new(position, random),
        judge: Judge::new(position),
        rated: HashSet::new(),
        best: None,
    };
    for _ in 0..CLIMBS {
        if let Some(start) = search.start() {
            search.climb(start);
        }
    }
    search.best.map(|(_, route)| route)
}

/// A route's length and cost.
#[derive(Clone, Copy)]
struct Rating {
    steps: usize,
    cost: Cost,
}

struct Search<'a> {
    position: &'a Position<'a>,
    proposer: Proposer<'a>,
    judge: Judge<'a>,
    /// Fingerprints, so that no route is rated twice.
    rated: HashSet<u64>,
    best: Option<(Cost, Route)>,
}

impl Search<'_> {
    fn has_work_left(&self) -> bool {
        let a_step = WORK_A_STEP.max(WORK_A_STEP_AND_CELL * self.position.lanes.area());
        let steps = self.best.as_ref().map_or(usize::MAX, |(_, route)| route.len());
        self.judge.work + self.proposer.draft.work < a_step.saturating_mul(steps).min(MOST_WORK)
    }

    /// Adopts the best of some routes made from nothing.
    fn start(&mut self) -> Option<Rating> {
        let mut start: Option<Rating> = None;
        for attempt in 0..GUIDES_A_CLIMB * STARTS_A_GUIDE {
            if !self.has_work_left() {
                break;
            }
            if attempt % STARTS_A_GUIDE == 0 {
                let steps = self.best.as_ref().map_or(0, |(_, route)| route.len());
                let delay = steps.saturating_sub(self.position.earliest as usize);
                self.proposer.add_guide(FIRST_DELAY + delay);
            }
            if self.proposer.invent(attempt % STARTS_A_GUIDE) {
                let to_beat = start.map_or(Cost::MAX, |start| start.cost);
                start = self.consider(to_beat).or(start);
            }
        }
        start
    }

    /// Varies the route and keeps what is better, until work or ideas run out.
    fn climb(&mut self, mut current: Rating) {
        let mut failures = 0;
        while failures < FAILURES_A_STEP * current.steps && self.has_work_left() {
            failures += 1;
            if self.proposer.vary()
                && let Some(better) = self.consider(current.cost)
            {
                (current, failures) = (better, 0);
            }
        }
    }

    /// Adopts the draft if it is new and costs less than `limit`.
    fn consider(&mut self, limit: Cost) -> Option<Rating> {
        let route = &self.proposer.draft.route;
        if !self.rated.insert(fingerprint(route)) {
            return None;
        }
        let rating = Rating { steps: route.len(), cost: self.judge.cost(route, limit)? };
        if self.best.as_ref().is_none_or(|(best, _)| rating.cost < *best) {
            self.best = Some((rating.cost, route.clone()));
        }
        self.proposer.adopt();
        Some(rating)
    }
}

/// The same for routes over the same spots in any order, since their costs hardly differ.
fn fingerprint(route: &[Spot]) -> u64 {
    let scrambled =
        |&spot: &Spot| (spot as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(spot as u32);
    route.iter().map(scrambled).fold(0, u64::wrapping_add)
}
