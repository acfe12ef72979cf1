//! What each address on the network may still do.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use crate::allowance::Allowance;

/// An address, as far as it tells one caller from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Origin(IpAddr);

impl Origin {
    /// One household has all the IPv6 addresses that share a first half.
    pub(super) fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(super) struct Caller {
    pub(super) calls: Allowance,
    pub(super) guesses: Allowance,
}

#[derive(Default)]
pub(super) struct Callers(BTreeMap<Origin, Caller>);

impl Callers {
    pub(super) fn at(&mut self, origin: Origin) -> &mut Caller {
        self.0.entry(origin).or_insert(Caller {
            calls: Allowance::new(200, Duration::from_millis(100)),
            guesses: Allowance::new(20, Duration::from_secs(3)),
        })
    }

    pub(super) fn forget_the_quiet(&mut self, now: Duration) {
        self.0.retain(|_, caller| !(caller.calls.is_full(now) && caller.guesses.is_full(now)));
    }
}
