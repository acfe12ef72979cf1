//! Who steers each snake, and which turns a game steps with.

use std::time::Duration;

use tanchi_pilot::{Autopilot, Rival, Strength, Thought};
use tanchi_rules::{Cell, Direction, Event, Field, Rules, limits};

use super::turn_queue::TurnQueue;
use crate::protocol::Driver;
use crate::store::Commentary;

/// The rest between two parts of a thought, in which a frame can be drawn.
const BREATH: Duration = Duration::from_millis(8);

/// The driver of each seat. Nothing else may assume where people sit.
#[derive(Clone, Debug)]
pub(crate) struct Seating(Vec<Driver>);

impl Seating {
    /// The rivals' seats go to the computer, and `player` says who has each of the others.
    pub(crate) fn new(rules: &Rules, player: impl Fn(usize) -> Driver) -> Self {
        let driver = |seat| if seat < rules.players { player(seat) } else { Driver::Computer };
        Self((0..rules.snakes()).map(driver).collect())
    }

    /// People have the players' seats and the computer the rivals', but for those that bots take.
    pub(crate) fn with_bots(rules: &Rules, bots: &Commentary) -> Self {
        let mut seating = Self::new(rules, |_| Driver::Person);
        bots.seats().for_each(|seat| seating.0[seat] = Driver::Outside);
        seating
    }

    /// In a room, every seat but one's own is steered from outside.
    pub(crate) fn in_room(rules: &Rules, own: Option<usize>) -> Self {
        let driver = |seat| if Some(seat) == own { Driver::Person } else { Driver::Outside };
        Self((0..rules.snakes()).map(driver).collect())
    }

    pub(crate) fn driver(&self, seat: usize) -> Option<Driver> {
        self.0.get(seat).copied()
    }

    /// The seats of the people at this device, in the order of their sets of keys.
    pub(crate) fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&seat| self.0[seat] == Driver::Person)
    }

    /// The seat through whose eyes the game is seen.
    pub(crate) fn own_seat(&self) -> usize {
        self.people().next().unwrap_or(0)
    }
}

/// Gathers a turn for every seat: from its queue, or from the computer.
#[derive(Clone)]
pub struct Seats {
    seating: Seating,
    queues: [TurnQueue; limits::SNAKES],
    /// The computer is steering for the people, until they take over again.
    is_on_autopilot: bool,
    autopilot: Autopilot,
    rival: Rival,
    /// The moves that slow rivals are working out for the next step.
    thoughts: [Option<Thought>; limits::SNAKES],
}

impl Seats {
    /// Seats with the same driver for every player.
    pub fn new(rules: &Rules, players: Driver, strength: Strength) -> Self {
        Self::seated(Seating::new(rules, |_| players), strength)
    }

    pub(crate) fn seated(seating: Seating, strength: Strength) -> Self {
        Self {
            seating,
            queues: Default::default(),
            is_on_autopilot: false,
            autopilot: Autopilot::new(),
            rival: Rival::new(strength),
            thoughts: Default::default(),
        }
    }

    pub(crate) fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Who is steering `seat` just now.
    pub(crate) fn driver(&self, seat: usize) -> Driver {
        match self.seating.driver(seat) {
            Some(Driver::Person) if self.is_on_autopilot => Driver::Computer,
            driver => driver.unwrap_or(Driver::Computer),
        }
    }

    pub(crate) fn is_on_autopilot(&self) -> bool {
        self.is_on_autopilot
    }

    pub(crate) fn set_autopilot(&mut self, is_on: bool) {
        self.is_on_autopilot = is_on;
    }

    /// The living snakes that have this `driver`.
    pub(crate) fn steered_by(&self, driver: Driver, field: &Field) -> impl Iterator<Item = usize> {
        let is_alive = |&seat: &usize| field.snakes()[seat].is_alive();
        (0..field.snakes().len()).filter(move |&seat| self.driver(seat) == driver).filter(is_alive)
    }

    /// Makes `turn` the seat's next move, whatever was waiting.
    pub fn set_turn(&mut self, seat: usize, turn: Direction) {
        self.queues[seat].replace(turn);
    }

    /// Adds a turn to those that a seat has waiting.
    pub(crate) fn queue_turn(&mut self, field: &Field, seat: usize, turn: Direction) {
        self.queues[seat].push(turn, &field.snakes()[seat]);
    }

    pub(crate) fn next_turn(&self, seat: usize) -> Option<Direction> {
        self.queues[seat].next()
    }

    pub(crate) fn clear_turns(&mut self) {
        self.queues.iter_mut().for_each(TurnQueue::clear);
    }

    /// The seats of slow rivals that haven't yet decided on the next step.
    fn thinkers(&self, field: &Field) -> impl Iterator<Item = usize> {
        let has_rivals = self.rival.is_slow() && field.rules().is_versus();
        (0..field.snakes().len()).filter(move |&seat| {
            has_rivals
                && field.round_result().is_none()
                && field.snakes()[seat].is_alive()
                && self.driver(seat) == Driver::Computer
                && !self.thoughts[seat].as_ref().is_some_and(Thought::is_done)
        })
    }

    /// Lets slow rivals work a little on the next step, so that no one frame has to wait for it.
    pub(crate) fn think(&mut self, field: &Field) {
        for seat in Vec::from_iter(self.thinkers(field)) {
            self.thoughts[seat].get_or_insert_with(|| self.rival.consider(field, seat)).go_on();
        }
    }

    /// When [`Self::think`] should next be called, if there is thinking left.
    pub(crate) fn next_thought(&self, field: &Field, now: Duration) -> Option<Duration> {
        self.thinkers(field).next().map(|_| now + BREATH)
    }

    /// How many of `steps` can be made without holding up a frame.
    pub(crate) fn steps_in_a_frame(&self, field: &Field, steps: u32) -> u32 {
        if self.rival.is_slow() && field.rules().is_versus() { 1 } else { steps }
    }

    /// The turns for the next step. A seat with none goes straight on.
    pub fn take_turns(&mut self, field: &Field) -> [Option<Direction>; limits::SNAKES] {
        let mut thoughts = std::mem::take(&mut self.thoughts);
        std::array::from_fn(|seat| {
            let snake = field.snakes().get(seat)?;
            match self.driver(seat) {
                Driver::Person | Driver::Outside => self.queues[seat].pop(),
                Driver::Computer if !snake.is_alive() || field.round_result().is_some() => None,
                Driver::Computer if seat > 0 || field.rules().is_versus() => {
                    let thought = thoughts[seat].take();
                    Some(thought.unwrap_or_else(|| self.rival.consider(field, seat)).finish())
                }
                Driver::Computer => Some(self.autopilot.choose(field)),
            }
        })
    }

    /// Drops the turns that were meant for a snake that is no longer heading that way.
    pub(crate) fn drop_stale_turns(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Flipped { seat } | Event::Waited { seat } = *event {
                self.queues[seat].clear();
            }
        }
    }

    /// The path that the autopilot suggests to a lone snake, and the twin's if the meal is its.
    pub(crate) fn hint(&mut self, field: &Field) -> Vec<Cell> {
        let mut path = self.autopilot.path(field);
        let weave = field.board().weave();
        let twins: Vec<Cell> = path.iter().filter_map(|&cell| weave.reflection(cell)).collect();
        if twins.last().is_some_and(|meal| field.food().contains(meal)) {
            path.extend(twins);
        }
        path
    }
}
