//! The snake on the lanes, and when it will have left each cell.

use tanchi_rules::Field;

use super::flood::Flood;
use super::lanes::{Lanes, NOWHERE, Spot};

/// A number of steps from now.
pub(super) type Time = i32;

/// The spot of the head now, and after each step. The last holds the food.
pub(super) type Route = Vec<Spot>;

/// What a plan starts from.
pub(super) struct Position<'a> {
    pub(super) lanes: &'a Lanes,
    /// Tail first.
    pub(super) body: Vec<Spot>,
    /// The first step that may enter each spot: 0 if it is free, and 1 for the tail.
    pub(super) opens: Vec<Time>,
    /// The nearest food, and a lower bound on the steps to it.
    pub(super) food: Spot,
    pub(super) earliest: Time,
}

impl<'a> Position<'a> {
    /// The snake must lie along the lanes.
    pub(super) fn new(lanes: &'a Lanes, field: &Field) -> Self {
        let snake = &field.snakes()[0];
        let body: Vec<Spot> = snake.cells().rev().map(|cell| lanes.spot(cell)).collect();
        let mut opens = vec![0; lanes.spots()];
        opens[NOWHERE] = Time::MAX;
        for (time, &spot) in (1..).zip(&body) {
            opens[spot] = time;
        }
        let foods: Vec<Spot> = field.food().iter().map(|&food| lanes.spot(food)).collect();
        let (food, time) = nearest(lanes, &body, &opens, &foods);
        // The body may be on the food's twin, and a tail doesn't move on the step of a meal.
        if opens[food] > 0 {
            opens[food] += 1;
        }
        Self { lanes, body, earliest: time.max(opens[food]), opens, food }
    }

    pub(super) fn head(&self) -> Spot {
        self.body[self.body.len() - 1]
    }

    pub(super) fn length(&self) -> Time {
        self.body.len() as Time
    }

    pub(super) fn is_open(&self, spot: Spot, step: usize) -> bool {
        self.opens[spot] <= step as Time
    }

    /// How much lies beside `spot` at `time`: each piece of today's body counts for the steps
    /// that it has left, and the border nearly as much as a new piece.
    pub(super) fn shelter(&self, spot: Spot, time: Time) -> Time {
        let by_body = self.lanes.sum_beside(spot, |by| (self.opens[by] - time).max(0));
        by_body + Time::from(self.lanes.borders(spot)) * self.length() * 3 / 4
    }

    /// A cycle through every spot that the snake can follow for ever, from the head round to
    /// the spot before it. That there always is one is what makes the autopilot safe.
    ///
    /// This is Hierholzer's algorithm: extend the trail until it is stuck, then back up to a
    /// junction with an unused exit, and splice in the loop that starts there.
    pub(super) fn tour(&self) -> Route {
        let mut is_used: Vec<bool> = self.opens.iter().map(|&time| time > 0).collect();
        let mut trail = self.body.clone();
        let mut tour = Vec::with_capacity(self.lanes.area());
        while let Some(&end) = trail.last() {
            match self.lanes.exits(end).into_iter().find(|&exit| !is_used[exit]) {
                Some(exit) => {
                    is_used[exit] = true;
                    trail.push(exit);
                }
                None => tour.extend(trail.pop()),
            }
        }
        tour.reverse();
        let head = tour.iter().position(|&spot| spot == self.head()).unwrap_or(0);
        tour.rotate_left(head);
        tour
    }
}

/// The one of `foods` that a flood from the head comes to first, and on which step.
fn nearest(lanes: &Lanes, body: &[Spot], opens: &[Time], foods: &[Spot]) -> (Spot, Time) {
    let mut flood = Flood::new(lanes);
    flood.start(body[body.len() - 1]);
    let (mut leaving, mut time) = (body.iter().copied(), 1);
    loop {
        // The flood covers the board in the end, and a game in progress has a food.
        if let Some(&food) = foods.iter().find(|&&food| flood.is_before(food)) {
            return (food, time);
        }
        flood.advance(opens, 0, time, leaving.next());
        time += 1;
    }
}
