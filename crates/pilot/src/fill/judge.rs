//! What a route costs: its own steps, and the steps that it adds to later foods.
//!
//! The weights were tuned by playing games on 10×10 and 30×30.

use super::flood::Flood;
use super::lanes::Spot;
use super::position::{Position, Time};

/// Costs are in thousandths of a step, and only their differences mean anything.
pub(super) type Cost = i64;

pub(super) const STEP: Cost = 1000;

/// The reward for each step that two cells of the body will lie side by side, times the area.
const BODY_CONTACT: Cost = 2600;
/// The same for a cell and the border.
const BORDER_CONTACT: Cost = 1600;
/// What the first step towards the next food costs.
const NEAR_STEP: Cost = 850;
/// How much dearer such a step gets over a distance of one side of the board.
const STEP_RISE: Cost = 200;
/// The dearest that such a step gets.
const FAR_STEP: Cost = 1500;

/// Rates the routes from one position.
pub(super) struct Judge<'a> {
    position: &'a Position<'a>,
    /// [`Position::opens`], with the route that is being rated laid over it.
    opens: Vec<Time>,
    /// The snugness that today's body will still have after each number of steps.
    old_snugness: Vec<Cost>,
    flood: Flood<'a>,
    /// The work done so far, in roughly the time that a flood takes for one junction.
    pub(super) work: usize,
}

impl<'a> Judge<'a> {
    pub(super) fn new(position: &'a Position<'a>) -> Self {
        let Position { lanes, body, opens, .. } = position;
        let mut old_snugness = vec![0; body.len() + 1];
        let mut contacts = 0;
        for (place, &spot) in body.iter().enumerate().rev() {
            let younger = lanes.neighbours(spot).into_iter().filter(|&by| opens[by] > opens[spot]);
            contacts += BODY_CONTACT * younger.count() as Cost
                + BORDER_CONTACT * Cost::from(lanes.borders(spot));
            old_snugness[place] = old_snugness[place + 1] + contacts;
        }
        Self { position, opens: opens.clone(), old_snugness, flood: Flood::new(lanes), work: 0 }
    }

    /// The cheap part of the cost: the route's steps, less a reward for a snug body.
    ///
    /// Each side of a cell that touches the body or the border counts for as many steps as the
    /// contact will last after the meal. A snug body leaves the free cells in one fat piece.
    pub(super) fn shape_cost(&mut self, route: &[Spot]) -> Cost {
        let lanes = self.position.lanes;
        let moved = tail_steps(route);
        let (mut on_body, mut on_border) = (0, 0);
        for (opens, &spot) in (self.position.length() + 1..).zip(&route[1..]) {
            let lasts = |opens: Time| Cost::from((opens - moved).max(0));
            on_body += lanes.neighbours(spot).map(|by| lasts(self.opens[by])).iter().sum::<Cost>();
            on_border += Cost::from(lanes.borders(spot)) * lasts(opens);
            self.opens[spot] = opens;
        }
        self.lift(route);
        self.work += 2 * route.len();
        let old = self.old_snugness.get(moved as usize).copied().unwrap_or(0);
        let snugness = old + BODY_CONTACT * on_body + BORDER_CONTACT * on_border;
        STEP * route.len() as Cost - snugness / lanes.area() as Cost
    }

    /// The dear part: the mean distance to the next food, over every cell where it could fall.
    /// Gives up, with `None`, once that is sure to pass `limit`.
    pub(super) fn onward_cost(&mut self, route: &[Spot], limit: Cost) -> Option<Cost> {
        for (opens, &spot) in (self.position.length() + 1..).zip(&route[1..]) {
            self.opens[spot] = opens;
        }
        let cost = self.flood_from_meal(route, limit);
        self.lift(route);
        self.work += self.flood.extent();
        cost
    }

    fn flood_from_meal(&mut self, route: &[Spot], limit: Cost) -> Option<Cost> {
        let Position { lanes, body, .. } = self.position;
        let moved = tail_steps(route);
        let mut leaving = body.iter().chain(&route[1..]).skip(moved as usize).copied();
        let mut unreached = lanes.area().saturating_sub(body.len() + 1);
        let free = unreached.max(1) as Cost;
        let side = lanes.area().isqrt() as Cost;
        let (limit, rise) = (limit.saturating_mul(free), STEP_RISE / side);
        let (mut weight, dearest) = (NEAR_STEP, FAR_STEP);
        let (mut total, mut time) = (0, moved);
        self.flood.start(route[route.len() - 1]);
        while unreached > 0 && total < limit {
            total += unreached as Cost * weight;
            // A cell that stays out of reach for long is in the way of several foods.
            weight = dearest.min(weight + rise);
            time += 1;
            unreached -= self.flood.advance(&self.opens, moved, time, leaving.next());
            self.work += 2;
        }
        (total < limit).then_some(total / free)
    }

    fn lift(&mut self, route: &[Spot]) {
        for &spot in &route[1..] {
            self.opens[spot] = self.position.opens[spot];
        }
    }
}

/// The tail moves on every step of a route but the last, when the snake grows.
fn tail_steps(route: &[Spot]) -> Time {
    route.len() as Time - 2
}
