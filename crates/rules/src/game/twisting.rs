//! How a step gives the twists their turns.

use super::Game;
use crate::collisions::Move;
use crate::event::Event;
use crate::twists::{Context, Dice, Hooks};

impl Game {
    #[inline]
    pub(super) fn call_twists_before_moving(&mut self) {
        if !self.field.twists.is_empty() {
            self.call_twists(|twist, context| twist.before_moving(context));
        }
    }

    #[inline]
    pub(super) fn call_twists_after_moving(&mut self) {
        if !self.field.twists.is_empty() {
            self.tell_twists_what_happened();
        }
    }

    #[inline(never)]
    fn tell_twists_what_happened(&mut self) {
        for place in 0..self.moves.len() {
            let Move { seat, finds, death: None, .. } = self.moves[place] else { continue };
            self.call_twists(|twist, context| twist.on_arrival(context, seat, finds));
        }
        self.call_twists(|twist, context| twist.every_step(context));
        if self.events.iter().any(|event| matches!(event, Event::Ate { .. })) {
            self.call_twists(|twist, context| twist.after_a_meal(context));
        }
    }

    /// Calls one hook of each twist in play.
    #[inline(never)]
    pub(super) fn call_twists(&mut self, hook: impl Fn(&mut dyn Hooks, &mut Context)) {
        let Self { field, seed, moves, events, effort, .. } = self;
        for (twist, hooks) in field.twists.iter_mut() {
            let dice = Dice::new(*seed, twist, field.steps);
            let mut context = Context { ground: &mut field.ground, moves, events, dice, effort };
            hook(hooks, &mut context);
            *context.effort += context.dice.draws();
        }
    }
}
