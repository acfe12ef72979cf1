//! What a route costs: its own steps, and the steps that it adds to later foods.

use super::flood::Flood;
use super::lanes::Spot;
use super::position::{Position, Time};

/// Costs are in thousandths of a step, and only their differences mean anything.
pub(super) type Cost = i64;

const STEP: Cost = 1000;

/// What the judge cares about, and how much.
#[derive(Clone, Copy)]
struct Weights {
    /// The reward for each step that two cells of the body lie side by side, times the area.
    body_contact: Cost,
    /// The same for a cell and the border.
    border_contact: Cost,
    /// What the first step towards the next food costs.
    first_step: Cost,
    /// How much more each further step costs, up to `dearest_step`. A cell that stays out of
    /// reach for long is in the way of several foods, not only the next.
    step_rise: Cost,
    dearest_step: Cost,
}

impl Weights {
    /// Fitted by playing games on 10×10 and 30×30, and not stretched far beyond those.
    fn for_area(area: usize) -> Self {
        let side = area.isqrt().min(40) as Cost;
        let body_contact = 600 + 100 * side;
        Self {
            body_contact,
            border_contact: body_contact * 73 / 100,
            first_step: 800 + 10 * side,
            step_rise: 180 / side,
            dearest_step: 1500,
        }
    }
}

/// Rates the routes from one position.
pub(super) struct Judge<'a> {
    position: &'a Position<'a>,
    weights: Weights,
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
        let weights = Weights::for_area(lanes.area());
        let mut old_snugness = vec![0; body.len() + 1];
        let mut contacts = 0;
        for (place, &spot) in body.iter().enumerate().rev() {
            let younger = lanes.sum_beside(spot, |by| i32::from(opens[by] > opens[spot]));
            contacts += weights.body_contact * Cost::from(younger)
                + weights.border_contact * Cost::from(lanes.borders(spot));
            old_snugness[place] = old_snugness[place + 1] + contacts;
        }
        Self {
            position,
            weights,
            opens: opens.clone(),
            old_snugness,
            flood: Flood::new(lanes),
            work: 0,
        }
    }

    /// The cost of `route`, or `None` if that is not under `limit`.
    pub(super) fn cost(&mut self, route: &[Spot], limit: Cost) -> Option<Cost> {
        let so_far = STEP * route.len() as Cost - self.lay(route);
        let onward = self.onward_cost(route, limit.saturating_sub(so_far));
        for &spot in &route[1..] {
            self.opens[spot] = self.position.opens[spot];
        }
        self.work += 2 * route.len() + self.flood.extent();
        Some(so_far + onward?)
    }

    /// Lays `route` over the body, and returns the reward for how snug the body then is.
    ///
    /// Each side of a cell that touches the body or the border counts for as many steps as the
    /// contact will last after the meal. A snug body leaves the free cells in one fat piece.
    fn lay(&mut self, route: &[Spot]) -> Cost {
        let lanes = self.position.lanes;
        let moved = tail_steps(route);
        let lasts = |opens: Time| (opens - moved).max(0);
        let (mut on_body, mut on_border) = (0, 0);
        for (opens, &spot) in (self.position.length() + 1..).zip(&route[1..]) {
            on_body += Cost::from(lanes.sum_beside(spot, |by| lasts(self.opens[by])));
            on_border += Cost::from(Time::from(lanes.borders(spot)) * lasts(opens));
            self.opens[spot] = opens;
        }
        let old = self.old_snugness.get(moved as usize).copied().unwrap_or(0);
        let Weights { body_contact, border_contact, .. } = self.weights;
        (old + body_contact * on_body + border_contact * on_border) / lanes.area() as Cost
    }

    /// The mean distance to the next food, over every cell where it could fall. Gives up once
    /// that is sure to reach `limit`.
    fn onward_cost(&mut self, route: &[Spot], limit: Cost) -> Option<Cost> {
        let Position { lanes, body, .. } = self.position;
        let moved = tail_steps(route);
        let mut leaving = body.iter().chain(&route[1..]).skip(moved as usize).copied();
        let mut unreached = lanes.area().saturating_sub(body.len() + 1);
        let free = unreached.max(1) as Cost;
        let limit = limit.saturating_mul(free);
        let Weights { first_step: mut weight, step_rise, dearest_step, .. } = self.weights;
        let (mut total, mut time) = (0, moved);
        self.flood.start(route[route.len() - 1]);
        while unreached > 0 && total < limit {
            total += unreached as Cost * weight;

            weight = dearest_step.min(weight + step_rise);
            time += 1;
            unreached -= self.flood.advance(&self.opens, moved, time, leaving.next());
            self.work += 2;
        }
        (total < limit).then_some(total / free)
    }
}

/// The tail moves on every step of a route but the last, when the snake grows.
fn tail_steps(route: &[Spot]) -> Time {
    route.len() as Time - 2
}
