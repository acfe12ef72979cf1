//! How soon the head could reach each part of the board.
//!
//! The flood spreads one step at a time along the lanes. Where it meets the body it waits for
//! the tail to pass, which a real snake can only do if it has room, so its times are lower bounds.

use super::lanes::{Lanes, NOWHERE, Spot};
use super::position::Time;

/// A flood in progress. It is kept between floods for the sake of its buffers.
pub(super) struct Flood<'a> {
    lanes: &'a Lanes,
    /// Whether the flood has come to the junction that each spot names.
    has_reached: Vec<bool>,
    /// The exits of the junctions reached. Those in `next..end` are still to be tried.
    queue: Vec<[Spot; 2]>,
    next: usize,
    end: usize,
}

impl<'a> Flood<'a> {
    pub(super) fn new(lanes: &'a Lanes) -> Self {
        let (has_reached, queue) = (vec![false; lanes.spots()], vec![[NOWHERE; 2]; lanes.spots()]);
        Self { lanes, has_reached, queue, next: 0, end: 0 }
    }

    pub(super) fn start(&mut self, head: Spot) {
        self.has_reached.fill(false);
        (self.next, self.end) = (0, 0);
        self.enter(head, true);
    }

    /// Makes the step at `time`, on which the tail leaves `vacated`. Returns how many spots it
    /// entered of those that were open at `start`.
    #[inline]
    pub(super) fn advance(
        &mut self,
        opens: &[Time],
        start: Time,
        time: Time,
        vacated: Option<Spot>,
    ) -> usize {
        let front = self.next..self.end;
        self.next = self.end;
        if let Some(spot) = vacated {
            self.enter(spot, self.is_before(spot));
        }
        let mut entered = 0;
        for place in front {
            for spot in self.queue[place] {
                entered += usize::from(opens[spot] <= start);
                self.enter(spot, opens[spot] <= time);
            }
        }
        entered
    }

    /// Whether the flood has come to the junction that leads into `spot`.
    pub(super) fn is_before(&self, spot: Spot) -> bool {
        self.has_reached[self.lanes.exits(self.lanes.entries(spot)[0])[0]]
    }

    /// The junctions reached so far, as a measure of work.
    pub(super) fn extent(&self) -> usize {
        self.end
    }

    /// The autopilot's hottest code. It has no branch, since none could be predicted.
    #[inline]
    fn enter(&mut self, spot: Spot, is_open: bool) {
        let exits = self.lanes.exits(spot);
        let has_reached = &mut self.has_reached[exits[0]];
        let is_new = is_open & !*has_reached;
        *has_reached |= is_open;
        self.queue[self.end] = exits;
        self.end += usize::from(is_new);
    }
}
