//! Makes routes to the food at random: new ones, and variations on the current one.

use tanchi_rules::Random;

use super::draft::Draft;
use super::guide::Guide;
use super::lanes::{NOWHERE, Spot};
use super::position::{Position, Route, Time};

/// The share of variations that cut a loop out.
const CUT_PERCENT: usize = 15;
/// The share of the others that add roundabouts. The rest find another way.
const BULGE_PERCENT: usize = 20;
/// The share of other ways that aim back at the route, not at the food.
const DETOUR_PERCENT: usize = 25;
/// The share of ways to the food that ignore the rest of the route.
const NEW_ENDING_PERCENT: usize = 33;
/// The most roundabouts in one bulge.
const MOST_RINGS: usize = 10;
/// The most aimless steps at the start of a new route.
const FIRST_WANDER: usize = 20;
/// The most aimless steps after leaving the current route.
const FORK_WANDER: usize = 12;
/// How far along the route a detour may aim.
const DETOUR_SPAN: usize = 16;
/// After this many steps, a detour has lost its way.
const LONGEST_DETOUR: usize = 30;
/// The most steps that a variation may add to wait for the tail.
const LONGEST_WAIT: Time = 40;

/// Proposes routes, each of which it leaves in [`Editor::draft`].
pub(super) struct Editor<'a> {
    position: &'a Position<'a>,
    guides: Vec<Guide>,
    random: Random,
    pub(super) draft: Draft<'a>,
    /// The route to vary.
    current: Route,
    /// The step on which `current` enters each spot, or 0.
    step_of: Vec<u32>,
}

/// How to walk on from the end of the draft.
#[derive(Clone, Copy)]
struct Walk {
    /// The steps to take before heading anywhere.
    wander: usize,
    /// Whether to wander along walls, or at random.
    hugs: bool,
    aim: Aim,
    /// Whether to take up the current route again on meeting it.
    rejoins: bool,
}

#[derive(Clone, Copy)]
enum Aim {
    /// The food, by this guide. A patient walk passes through the body, and waits for it later.
    Food { guide: usize, is_patient: bool },
    /// A spot further along the current route.
    Spot(Spot),
}

impl<'a> Editor<'a> {
    pub(super) fn new(position: &'a Position<'a>, guides: Vec<Guide>, random: Random) -> Self {
        let (draft, step_of) = (Draft::new(position), vec![0; position.lanes.spots()]);
        Self { position, guides, random, draft, current: Route::new(), step_of }
    }

    /// Makes the draft the route to vary.
    pub(super) fn adopt(&mut self) {
        self.current.iter().for_each(|&spot| self.step_of[spot] = 0);
        self.current.clone_from(&self.draft.route);
        (0..).zip(&self.current).for_each(|(step, &spot)| self.step_of[spot] = step);
    }

    /// Tries to draft a route from nothing. The first attempts follow each guide exactly.
    pub(super) fn invent(&mut self, attempt: usize) -> bool {
        let guides = self.guides.len();
        let aim = Aim::Food { guide: attempt / 2 % guides, is_patient: attempt.is_multiple_of(2) };
        let wander = if attempt < 2 * guides { 0 } else { self.random.below(FIRST_WANDER) };
        let walk = Walk { wander, hugs: self.one_in(2), aim, rejoins: false };
        self.draft.restart(&[self.position.head()]);
        self.walk(walk) && self.draft.wait_for_tail(Time::MAX, &mut self.random)
    }

    /// Tries to draft a variation on the current route.
    pub(super) fn vary(&mut self) -> bool {
        let is_cut = self.random.below(100) < CUT_PERCENT;
        let Some((step, branch)) = self.pick_fork(is_cut) else { return false };
        let is_drafted = if is_cut {
            self.draft.restart(&self.current[..step]);
            self.draft.extend(&self.current[self.step_of[branch] as usize..]);
            true
        } else if self.random.below(100) < BULGE_PERCENT {
            self.bulge(step)
        } else {
            self.reroute(step, branch)
        };
        is_drafted && self.draft.wait_for_tail(LONGEST_WAIT, &mut self.random)
    }

    /// A step of the current route and the exit that it passes by: one that the route takes
    /// later, to cut out the loop between, or else a free one.
    fn pick_fork(&mut self, is_cut: bool) -> Option<(usize, Spot)> {
        (0..12).find_map(|_| {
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

    /// Adds a few roundabouts to the current route, near `step`.
    fn bulge(&mut self, step: usize) -> bool {
        self.draft.restart(&self.current);
        for ring in 0..=self.mostly_small(MOST_RINGS) {
            let near = step.saturating_sub(2 * ring).max(1)
                ..self.draft.route.len().min(step + 6 * ring + 1);
            if self.draft.widen(near, usize::MAX, &mut self.random).is_none() {
                return ring > 0;
            }
        }
        true
    }

    /// Leaves the current route at `step` by `branch`, and finds another way on.
    fn reroute(&mut self, step: usize, branch: Spot) -> bool {
        let wander = self.mostly_small(FORK_WANDER);
        let hugs = self.one_in(3);
        let walk = if self.random.below(100) < DETOUR_PERCENT {
            let ahead = (step + 2 + self.random.below(DETOUR_SPAN)).min(self.current.len() - 1);
            Walk { wander: wander / 2, hugs, aim: Aim::Spot(self.current[ahead]), rejoins: true }
        } else {
            let guide = self.random.below(self.guides.len());
            let aim = Aim::Food { guide, is_patient: self.one_in(2) };
            Walk { wander, hugs, aim, rejoins: self.random.below(100) >= NEW_ENDING_PERCENT }
        };
        self.draft.restart(&self.current[..step]);
        self.draft.extend(&[branch]);
        self.walk(walk)
    }

    /// Extends the draft to the food, unless it gets stuck.
    fn walk(&mut self, walk: Walk) -> bool {
        let mut steps = 0;
        while !self.draft.is_complete() {
            let next = self.next_spot(walk, steps < walk.wander);
            if next == NOWHERE || matches!(walk.aim, Aim::Spot(_)) && steps > LONGEST_DETOUR {
                return false;
            }
            match self.step_of[next] as usize {
                step if walk.rejoins && step > 0 => self.draft.extend(&self.current[step..]),
                _ => self.draft.extend(&[next]),
            }
            steps += 1;
        }
        true
    }

    fn next_spot(&mut self, walk: Walk, wanders: bool) -> Spot {
        let exits = self.position.lanes.exits(self.draft.end());
        let can_take = |spot: Spot| {
            let may_wait = match walk.aim {
                Aim::Food { guide, is_patient: true } if !wanders => {
                    self.guides[guide].leads_on_from(spot)
                }
                _ => false,
            };
            let is_route = walk.rejoins && self.step_of[spot] > 0;
            !self.draft.has_taken(spot)
                && (may_wait || is_route || self.position.is_open(spot, self.draft.route.len()))
        };
        let dislike = |spot: Spot| match walk.aim {
            _ if wanders && walk.hugs => -i64::from(self.draft.shelter(spot)),
            _ if wanders => 0,
            Aim::Food { guide, .. } => self.guides[guide].distance(spot).into(),
            Aim::Spot(target) => {
                let [from, to] = [spot, target].map(|spot| self.position.lanes.cell(spot));
                i64::from(from.x.abs_diff(to.x)).pow(2) + i64::from(from.y.abs_diff(to.y)).pow(2)
            }
        };
        match exits.map(can_take) {
            [false, false] => NOWHERE,
            [true, false] => exits[0],
            [false, true] => exits[1],
            [true, true] => match exits.map(dislike) {
                [first, second] if first == second => exits[self.random.below(2)],
                [first, second] => exits[usize::from(second < first)],
            },
        }
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.random.below(chances) == 0
    }

    fn mostly_small(&mut self, bound: usize) -> usize {
        let bound = 1 + self.random.below(bound);
        self.random.below(bound)
    }
}
