//! Makes routes to the food at random: new ones, and variations on the current one.

use std::cmp::Ordering;

use tanchi_rules::Random;

use super::draft::Draft;
use super::guide::{Guide, MOST_SHYNESS};
use super::lanes::{NOWHERE, Spot};
use super::position::{Position, Route, Time};

/// The share of variations that cut a loop out. The rest find another way.
const CUT_PERCENT: usize = 30;
/// The share of other ways that ignore the rest of the current route.
const NEW_ENDING_PERCENT: usize = 33;
/// The most aimless steps at the start of a new route.
const FIRST_WANDER: usize = 100;
/// The most aimless steps after leaving the current route.
const FORK_WANDER: usize = 20;
/// The share of wandering that is along walls.
const HUG_PERCENT: usize = 40;
/// The most steps that a variation may add to wait for the tail.
const LONGEST_WAIT: Time = 40;
/// How many steps of the route to try when looking for a fork.
const FORK_TRIES: usize = 12;

/// Proposes routes, each of which it leaves in [`Proposer::draft`].
pub(super) struct Proposer<'a> {
    position: &'a Position<'a>,
    guides: Vec<Guide>,
    random: Random,
    pub(super) draft: Draft<'a>,
    /// The route to vary.
    current: Route,
    /// The step on which `current` enters each spot, or 0.
    step_of: Vec<u32>,
}

/// How to walk from the end of the draft to the food.
#[derive(Clone, Copy)]
struct Walk {
    /// The steps to take before following the guide.
    wander: usize,
    /// Whether to wander along walls, or at random.
    hugs: bool,
    guide: usize,
    /// Whether to follow the guide through the body, and wait for the tail afterwards.
    is_patient: bool,
    /// Whether to take up the current route again on meeting it.
    rejoins: bool,
}

impl<'a> Proposer<'a> {
    /// It needs a guide before it can propose anything.
    pub(super) fn new(position: &'a Position<'a>, random: Random) -> Self {
        let (draft, step_of) = (Draft::new(position), vec![0; position.lanes.spots()]);
        Self { position, guides: Vec::new(), random, draft, current: Route::new(), step_of }
    }

    /// Adds a guide for a meal up to `most_delay` steps after the earliest.
    pub(super) fn add_guide(&mut self, most_delay: usize) {
        let arrival = self.position.earliest + self.mostly_small(most_delay) as Time;
        self.guides.push(Guide::new(self.position, arrival, self.random.below(MOST_SHYNESS)));
        self.draft.work += 4 * (self.position.lanes.area() - self.position.body.len());
    }

    /// Makes the draft the route to vary.
    pub(super) fn adopt(&mut self) {
        self.current.iter().for_each(|&spot| self.step_of[spot] = 0);
        self.current.clone_from(&self.draft.route);
        (0..).zip(&self.current).for_each(|(step, &spot)| self.step_of[spot] = step);
    }

    /// Tries to draft a route from nothing, by the newest guide. The first two attempts follow
    /// it from the start.
    pub(super) fn invent(&mut self, attempt: usize) -> bool {
        let walk = Walk {
            wander: if attempt < 2 { 0 } else { self.mostly_small(FIRST_WANDER) },
            hugs: self.chance(HUG_PERCENT),
            guide: self.guides.len() - 1,
            is_patient: attempt.is_multiple_of(2),
            rejoins: false,
        };
        self.draft.restart(&[self.position.head()]);
        self.walk(walk) && self.draft.wait_for_tail(Time::MAX, &mut self.random)
    }

    /// Tries to draft a variation on the current route.
    pub(super) fn vary(&mut self) -> bool {
        let is_cut = self.chance(CUT_PERCENT);
        let Some((step, branch)) = self.pick_fork(is_cut) else { return false };
        let is_drafted = if is_cut {
            self.draft.restart(&self.current[..step]);
            self.draft.extend(&self.current[self.step_of[branch] as usize..]);
            true
        } else {
            self.reroute(step, branch)
        };
        is_drafted && self.draft.wait_for_tail(LONGEST_WAIT, &mut self.random)
    }

    /// A step of the current route and the exit that it passes by: one that the route takes
    /// later, to cut out the loop between, or else a free one.
    fn pick_fork(&mut self, is_cut: bool) -> Option<(usize, Spot)> {
        (0..FORK_TRIES).find_map(|_| {
            self.draft.work += 2;
            let step = 1 + self.random.below(self.current.len() - 1);
            let branch = self.position.lanes.other_exit(self.current[step - 1], self.current[step]);
            let suits = match self.step_of[branch] as usize {
                0 => !is_cut && self.position.is_open(branch, step),
                later => is_cut && later > step,
            };
            suits.then_some((step, branch))
        })
    }

    /// Leaves the current route at `step` by `branch`, and finds another way on.
    fn reroute(&mut self, step: usize, branch: Spot) -> bool {
        let walk = Walk {
            wander: self.mostly_small(FORK_WANDER),
            hugs: self.chance(HUG_PERCENT),
            guide: self.random.below(self.guides.len()),
            is_patient: true,
            rejoins: !self.chance(NEW_ENDING_PERCENT),
        };
        self.draft.restart(&self.current[..step]);
        self.draft.push(branch);
        self.walk(walk)
    }

    /// Extends the draft to the food, unless it gets stuck.
    fn walk(&mut self, walk: Walk) -> bool {
        let guided_from = self.draft.route.len() + walk.wander;
        while !self.draft.is_complete() {
            let next = self.next_spot(walk, self.draft.route.len() >= guided_from);
            match self.step_of[next] as usize {
                _ if next == NOWHERE => return false,
                step if walk.rejoins && step > 0 => self.draft.extend(&self.current[step..]),
                _ => self.draft.push(next),
            }
        }
        true
    }

    #[inline]
    fn next_spot(&mut self, walk: Walk, is_guided: bool) -> Spot {
        let [first, second] = self.position.lanes.exits(self.draft.end());
        let guide = &self.guides[walk.guide];
        let can_take = |spot: Spot| {
            let can_wait = is_guided & walk.is_patient & guide.leads_on_from(spot)
                | walk.rejoins & (self.step_of[spot] > 0);
            !self.draft.has_taken(spot)
                & (can_wait | self.position.is_open(spot, self.draft.route.len()))
        };
        let preference = match (can_take(first), can_take(second)) {
            (false, false) => return NOWHERE,
            (true, false) => return first,
            (false, true) => return second,
            _ if is_guided => guide.distance(first).cmp(&guide.distance(second)),
            _ if walk.hugs => self.draft.shelter(second).cmp(&self.draft.shelter(first)),
            _ => Ordering::Equal,
        };
        match preference {
            Ordering::Less => first,
            Ordering::Greater => second,
            Ordering::Equal => [first, second][self.random.below(2)],
        }
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.random.below(100) < percent
    }

    /// A number below `bound`.
    fn mostly_small(&mut self, bound: usize) -> usize {
        let bound = 1 + self.random.below(bound);
        self.random.below(bound)
    }
}
