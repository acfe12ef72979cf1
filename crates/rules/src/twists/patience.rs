//! How long a food may stay out of reach, before the twist that guards it gives way.

use super::hooks::Context;
use crate::event::Event;
use crate::ground::Ground;
use crate::snake::Snake;

/// Counts the steps since a food was last eaten or freed.
#[derive(Clone, Debug, Default)]
pub(super) struct Patience {
    idle_steps: usize,
}

impl Patience {
    /// Call it on every step. Fixed foods are a puzzle to solve, and never give way.
    pub(super) fn runs_out(&mut self, Context { ground, events, .. }: &Context) -> bool {
        let is_progress = |event: &Event| {
            matches!(event, Event::Ate { .. } | Event::Unlocked { .. } | Event::Delivered { .. })
        };
        let is_idle = !ground.rules.has_fixed_food() && !events.iter().any(is_progress);
        self.idle_steps = if is_idle { self.idle_steps + 1 } else { 0 };
        let has_run_out = self.idle_steps >= limit(ground);
        if has_run_out {
            self.idle_steps = 0;
        }
        has_run_out
    }
}

/// Twice round the board, after the longest body has got out of the way. Waiting never pays.
fn limit(ground: &Ground) -> usize {
    let size = ground.board.size();
    let longest = ground.snakes.iter().map(Snake::length).max().unwrap_or(0);
    4 * usize::from(size.width + size.height) + longest
}
