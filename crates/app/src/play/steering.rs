//! Which turns a game steps with: the players', the rivals' and the autopilot's.

use std::time::Duration;

use tanchi_rules::{Direction, Twist, limits};

use super::turn_queue::TurnQueue;
use super::{Assist, Phase, Play};

impl Play {
    pub(crate) fn steer(&mut self, seat: usize, turn: Direction, now: Duration) {
        if matches!(self.phase, Phase::Paused | Phase::Ended { .. }) || seat >= self.queues.len() {
            return;
        }
        // Taking the wheel is the natural way to dismiss the autopilot.
        if self.assist == Assist::Autopilot {
            self.assist = Assist::None;
        }
        let heading = self.field().snakes()[seat].heading();
        if self.period().is_none() {
            if turn != heading.opposite() {
                self.make_keyed_step(seat, turn, now);
            }
        } else if self.in_grace && self.is_doomed(seat) {
            if turn != heading.opposite() && self.field().is_safe(seat, turn) {
                self.queues[seat].replace(turn);
                self.tick(now);
            }
        } else {
            self.queues[seat].push(turn, heading);
            if self.phase == Phase::Waiting {
                self.go(now);
            }
        }
    }

    /// With no clock, the step is made once every living player has given a move.
    fn make_keyed_step(&mut self, seat: usize, turn: Direction, now: Duration) {
        self.queues[seat].replace(turn);
        self.run(now);
        if self.steered_seats().all(|seat| self.queued_turn(seat).is_some()) {
            self.step(now);
        }
    }

    /// Turns a kind of assistance on, or off if it is on.
    pub(crate) fn toggle(&mut self, assist: Assist, now: Duration) {
        let was_clocked = self.period().is_some();
        self.assist = if self.assist == assist { Assist::None } else { assist };
        self.notes.assisted = true;
        self.queues.iter_mut().for_each(TurnQueue::clear);
        self.update_hint();
        if !was_clocked {
            self.due = self.played(now);
        }
        if self.assist == Assist::Autopilot && self.phase == Phase::Waiting {
            self.go(now);
        }
    }

    /// The next turn that the player in `seat` has asked for.
    pub(crate) fn queued_turn(&self, seat: usize) -> Option<Direction> {
        self.queues.get(seat)?.next()
    }

    /// With no clock, the player whose move the others are waiting for.
    pub(crate) fn awaited_seat(&self) -> Option<usize> {
        let has_moved = |seat| self.queued_turn(seat).is_some();
        let is_waiting = self.period().is_none() && self.steered_seats().any(has_moved);
        self.steered_seats().find(|&seat| is_waiting && !has_moved(seat))
    }

    /// Whether the round is going on with every person out of it.
    pub(crate) fn can_skip(&self) -> bool {
        self.phase == Phase::Running
            && self.steered_seats().next().is_none()
            && self.assist == Assist::None
    }

    /// How many seats, from the first, take their turns from people.
    fn people(&self) -> usize {
        if self.assist == Assist::Autopilot { 0 } else { self.queues.len() }
    }

    /// The living snakes that people are steering.
    pub(super) fn steered_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.people()).filter(|&seat| self.field().snakes()[seat].is_alive())
    }

    pub(super) fn is_doomed(&self, seat: usize) -> bool {
        let field = self.field();
        let snake = &field.snakes()[seat];
        snake.is_alive()
            && !field.rules().twists.has(Twist::Zen)
            && !field.is_safe(seat, snake.heading_after(self.queued_turn(seat)))
    }

    pub(super) fn take_turns(&mut self) -> [Option<Direction>; limits::SNAKES] {
        let people = self.people();
        let mut turns = self.crew.turns(self.game.game().field(), people);
        for (turn, queue) in turns.iter_mut().zip(&mut self.queues[..people]) {
            *turn = queue.pop();
        }
        turns
    }

    pub(super) fn update_hint(&mut self) {
        let field = self.game.game().field();
        let wanted = self.assist == Assist::Hint && !field.is_over();
        self.hint = if wanted { self.crew.hint(field) } else { Vec::new() };
    }
}
