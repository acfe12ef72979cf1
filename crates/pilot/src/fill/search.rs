//! Looks for the cheapest route to the food, by simulated annealing.
//!
//! Every route on the lanes is safe, so nothing here can lose a game: it only saves steps.
//! Effort is counted in work, not time, so that every machine makes the same choices.

use std::collections::HashSet;

use tanchi_rules::Random;

use super::editor::Editor;
use super::guide::{Guide, Taste};
use super::judge::{Cost, Judge};
use super::lanes::Spot;
use super::position::{Position, Route, Time};

/// The work allowed for one food, for each cell of the board.
const WORK_A_CELL: usize = 120;
/// How many guides to make.
const GUIDES: usize = 3;
/// How many routes to try making from nothing.
const STARTS: usize = 30;
/// The search ends after this many vain variations for each step of the best route.
const FAILURES_A_STEP: usize = 20;
/// The largest setback accepted at the start. It falls evenly to none.
const FIRST_HEAT: Cost = 4000;
/// A shape that is worse by no more than this always earns a flood.
const SHAPE_LEEWAY: Cost = 3000;
/// The larger this is, the less often a still worse shape earns one.
const CAUTION: Cost = 33000;

/// The best route found to the food, or `None` if the search found none.
pub(super) fn best_route(position: &Position) -> Option<Route> {
    let mut random = Random::new((position.food << 16 ^ position.head()) as u64);
    let guides = guides(position, &mut random);
    let mut search = Search {
        editor: Editor::new(position, guides, Random::new(random.below(1 << 30) as u64)),
        judge: Judge::new(position),
        random,
        budget: (WORK_A_CELL * position.lanes.area().max(400)).min(500_000),
        rated: HashSet::new(),
        current: Rating { shape: 0, total: Cost::MAX },
        best: None,
    };
    search.start();
    search.anneal();
    search.best.map(|(_, route)| route)
}

fn guides(position: &Position, random: &mut Random) -> Vec<Guide> {
    let tastes = [(3, 5, 0), (12, 10, 3), (0, 0, 3), (30, 8, 3), (60, 15, 3)];
    let guide = |&(delay, shyness, noise): &(Time, usize, usize)| {
        Guide::new(position, Taste { arrival: position.earliest + delay, shyness, noise }, random)
    };
    tastes[..GUIDES].iter().map(guide).collect()
}

#[derive(Clone, Copy)]
struct Rating {
    shape: Cost,
    total: Cost,
}

struct Search<'a> {
    editor: Editor<'a>,
    judge: Judge<'a>,
    random: Random,
    budget: usize,
    /// Fingerprints of the routes that were flooded, so that none is flooded twice.
    rated: HashSet<u64>,
    current: Rating,
    best: Option<(Cost, Route)>,
}

impl Search<'_> {
    fn work(&self) -> usize {
        self.judge.work + self.editor.draft.work
    }

    /// Takes the best of some routes made from nothing.
    fn start(&mut self) {
        for attempt in 0..200 {
            let has_enough = attempt >= STARTS || self.work() > self.budget / 2;
            if has_enough && self.best.is_some() || self.work() > 4 * self.budget {
                return;
            }
            if self.editor.invent(attempt) {
                self.consider(Cost::MAX, self.current.total);
            }
        }
    }

    /// Varies the route, accepting ever smaller setbacks, until work or ideas run out.
    fn anneal(&mut self) {
        let mut failures = 0;
        while let Some((best, route)) = &self.best
            && failures < FAILURES_A_STEP * route.len()
            && let Some(left) = self.budget.checked_sub(self.work())
        {
            let best = *best;
            failures += 1;
            if !self.editor.vary() {
                continue;
            }
            let heat = FIRST_HEAT * left as Cost / self.budget as Cost;
            let setback = self.random.below(heat as usize) as Cost;
            // A worse shape seldom floods better, so most such routes go without the flood.
            let Rating { shape, total } = self.current;
            let daring = self.random.below(100).pow(2) as Cost;
            let leeway = SHAPE_LEEWAY + (total - shape) * daring / CAUTION;
            self.consider(shape + leeway, total + setback);
            if self.current.total < best {
                failures = 0;
            }
        }
    }

    /// Adopts the draft if it is new and its costs are under both limits.
    fn consider(&mut self, shape_limit: Cost, total_limit: Cost) {
        let route = &self.editor.draft.route;
        let shape = self.judge.shape_cost(route);
        if shape > shape_limit || !self.rated.insert(fingerprint(route)) {
            return;
        }
        let limit = total_limit.saturating_sub(shape);
        let Some(onward) = self.judge.onward_cost(route, limit) else { return };
        let total = shape + onward;
        self.current = Rating { shape, total };
        if self.best.as_ref().is_none_or(|(best, _)| total < *best) {
            self.best = Some((total, route.clone()));
        }
        self.editor.adopt();
    }
}

/// The same for routes over the same spots in any order, since their costs hardly differ.
fn fingerprint(route: &[Spot]) -> u64 {
    let scrambled =
        |&spot: &Spot| (spot as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(spot as u32);
    route.iter().map(scrambled).fold(0, u64::wrapping_add)
}
