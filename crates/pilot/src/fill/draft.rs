//! A route under construction. Whatever is done to it, it keeps to the lanes and never
//! crosses itself.

use tanchi_rules::Random;

use super::lanes::{NOWHERE, Spot};
use super::position::{Position, Route, Time};

/// How many steps of a route are compared when looking for a place to widen it.
const PLACES_COMPARED: usize = 64;

/// A route, and which spots it has taken.
pub(super) struct Draft<'a> {
    position: &'a Position<'a>,
    pub(super) route: Route,
    /// A spot is taken if it is marked with this edition, so a fresh start clears nothing.
    marks: Vec<u32>,
    edition: u32,
    /// The work done so far, in the units of [`super::judge::Judge::work`].
    pub(super) work: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn new(position: &'a Position<'a>) -> Self {
        let marks = vec![0; position.lanes.spots()];
        Self { position, route: Route::new(), marks, edition: 0, work: 0 }
    }

    /// Starts again with `start`, which begins at the head.
    pub(super) fn restart(&mut self, start: &[Spot]) {
        self.edition += 1;
        self.route.clear();
        self.route.push(start[0]);
        self.extend(&start[1..]);
    }

    pub(super) fn extend(&mut self, spots: &[Spot]) {
        self.route.extend_from_slice(spots);
        self.take(spots);
    }

    #[inline]
    pub(super) fn push(&mut self, spot: Spot) {
        self.route.push(spot);
        self.marks[spot] = self.edition;
        self.work += 3;
    }

    fn take(&mut self, spots: &[Spot]) {
        spots.iter().for_each(|&spot| self.marks[spot] = self.edition);
        self.work += 2 + spots.len() / 4;
    }

    pub(super) fn end(&self) -> Spot {
        self.route[self.route.len() - 1]
    }

    pub(super) fn is_complete(&self) -> bool {
        self.route.len() > 1 && self.end() == self.position.food
    }

    pub(super) fn has_taken(&self, spot: Spot) -> bool {
        self.marks[spot] == self.edition
    }

    /// [`Position::shelter`], counting the route too.
    pub(super) fn shelter(&self, spot: Spot) -> Time {
        let taken = self.position.lanes.sum_beside(spot, |by| Time::from(self.has_taken(by)));
        self.position.shelter(spot, self.route.len() as Time) + taken * self.position.length()
    }

    /// Widens the route until it comes to no spot before the tail has left it. Fails if that
    /// needs more than `longest` steps of waiting, or more room than there is.
    pub(super) fn wait_for_tail(&mut self, longest: Time, random: &mut Random) -> bool {
        let opens = &self.position.opens;
        let waits = (1..).zip(&self.route[1..]).map(|(time, &spot)| opens[spot] - time);
        match waits.max().unwrap_or(0) {
            ..=0 => return true,
            wait if wait > longest => return false,
            _ => {}
        }
        let (mut step, mut from) = (1, random.below(self.route.len()));
        while step < self.route.len() {
            if self.position.is_open(self.route[step], step) {
                step += 1;
                continue;
            }
            // Spots further on only get later, so those that were open stay open.
            let places = (0..step).map(|place| 1 + (from + place) % step);
            let Some(widened) = self.widen(places, random) else { return false };
            from = widened.saturating_sub(PLACES_COMPARED / 2);
        }
        true
    }

    /// Sends the route once round the snuggest free roundabout that branches off at one of
    /// `steps`, and tells at which.
    fn widen(&mut self, steps: impl Iterator<Item = usize>, random: &mut Random) -> Option<usize> {
        let Position { lanes, body, .. } = self.position;
        let mut best: Option<(Time, usize, [Spot; 4])> = None;
        for (tried, step) in steps.enumerate() {
            if tried >= PLACES_COMPARED && best.is_some() {
                break;
            }
            self.work += 2;
            let branch = lanes.other_exit(self.route[step - 1], self.route[step]);
            if branch == NOWHERE || !self.is_free(branch, step) {
                continue;
            }
            for ring in lanes.rings(branch) {
                if (1..4).all(|place| self.is_free(ring[place], step + place)) {
                    let shelter: Time = ring.iter().map(|&spot| self.shelter(spot)).sum();
                    let appeal = shelter + random.below(body.len()) as Time;
                    best = best.max(Some((appeal, step, ring)));
                    self.work += 8;
                }
            }
        }
        let (_, step, ring) = best?;
        self.route.splice(step..step, ring);
        self.take(&ring);
        Some(step)
    }

    fn is_free(&self, spot: Spot, step: usize) -> bool {
        !self.has_taken(spot) && self.position.is_open(spot, step)
    }
}
