//! A limit on how often something may be done.

use std::time::Duration;

/// It allows `burst` at once, and then one more in every `refill`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    burst: u32,
    refill: Duration,
    full_at: Duration,
}

impl Allowance {
    pub(crate) const fn new(burst: u32, refill: Duration) -> Self {
        Self { burst, refill, full_at: Duration::ZERO }
    }

    pub(crate) fn has(&self, cost: u32, now: Duration) -> bool {
        self.full_at.max(now) + self.refill * cost <= now + self.refill * self.burst
    }

    /// Takes `cost` if that much is left, and says whether it was.
    pub(crate) fn spend(&mut self, cost: u32, now: Duration) -> bool {
        let has_enough = self.has(cost, now);
        if has_enough {
            self.full_at = self.full_at.max(now) + self.refill * cost;
        }
        has_enough
    }

    pub(crate) fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }
}
