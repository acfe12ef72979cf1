//! Random numbers that never change.
//!
//! A library is free to sample differently in its next version, which would break every replay,
//! so this is our own code: the SplitMix64 generator, and ranges by rejection.

use crate::twist::Twist;

/// What a game wants random numbers for. Each purpose has a stream of its own, so that a twist
/// never changes where the food is tried first.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Food,
    Start,
    Obstacles,
    PortalExit,
    Twist(Twist),
}

impl Purpose {
    /// These numbers are part of the replay format. `wrap` and `feast` draw no random numbers, so
    /// 3 and 5 aren't used twice.
    fn number(self) -> u64 {
        match self {
            Self::Food => 1,
            Self::Start => 2,
            Self::Obstacles => 3,
            Self::PortalExit => 5,
            Self::Twist(twist) => 3 + twist as u64,
        }
    }
}

/// A stream of random numbers that follows from its seed alone.
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, draws: 0 }
    }

    /// The stream for one occasion in a game, such as its third food.
    pub(crate) fn stream(seed: u64, purpose: Purpose, occasion: u64) -> Self {
        Self::new(mix(mix(seed, purpose.number()), occasion))
    }

    /// How many numbers it has given.
    pub(crate) fn draws(&self) -> u64 {
        self.draws
    }

    /// A number from 0 up to, and not including, `bound`; 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        self.draws += 1;
        loop {
            self.state = self.state.wrapping_add(GOLDEN_RATIO);
            let number = scramble(self.state);
            let result = number % bound;
            // The last, partial run of `bound` numbers would favour small results.
            if (number - result).checked_add(bound).is_some() {
                return result as usize;
            }
        }
    }

    /// One of `choices`, each as likely as the next.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Folds `value` into a running hash.
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    scramble(hash.wrapping_add(GOLDEN_RATIO) ^ scramble(value))
}

fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
