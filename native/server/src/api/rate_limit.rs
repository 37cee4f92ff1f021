//! How often one address may ask. Each server keeps its own count, in memory.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::{Clock, MonotonicClock};
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::StateStore;
use governor::state::keyed::{HashMapStateStore, ShrinkableKeyedStateStore};
use governor::{Quota, RateLimiter};
use tilefair_contest::Reason;

use super::error::{ApiError, ApiResult};

/// A school or an office is one address, so the bursts are generous.
pub(super) const READS: Quota = Quota::per_second(NonZero::new(20).unwrap()).allow_burst(NonZero::new(200).unwrap());
pub(super) const WRITES: Quota = Quota::per_second(NonZero::new(1).unwrap()).allow_burst(NonZero::new(60).unwrap());

/// A sync takes room for over a year, so one address can start only a few.
pub(super) const NEW_SYNCS: Quota = Quota::per_hour(NonZero::new(2).unwrap()).allow_burst(NonZero::new(30).unwrap());
/// A large replay takes longer to run or to send, so this much of it counts as one more request.
const BYTES_PER_REQUEST: usize = 32 << 10;
/// Beyond this many addresses in debt, all are forgiven, so that memory stays bounded.
const MOST_ADDRESSES: usize = 100_000;

pub(super) struct RateLimit<C: Clock = MonotonicClock> {
    quota: Quota,
    limiter: RateLimiter<IpAddr, SharedState, C, NoOpMiddleware<C::Instant>>,
    state: SharedState,
}

/// When each address will have earned its whole burst back. We share it with `governor`, which has no call to run
/// into debt: it would refuse for ever a replay that costs more than one burst.
#[derive(Clone, Default)]
struct SharedState(Arc<HashMapStateStore<IpAddr>>);

impl<C: Clock + Default> RateLimit<C> {
    pub(super) fn new(quota: Quota) -> RateLimit<C> {
        let state = SharedState::default();
        RateLimit { quota, limiter: RateLimiter::new(quota, state.clone(), C::default()), state }
    }

    /// Counts one request, or refuses it.
    pub(super) fn admit(&self, address: IpAddr) -> ApiResult<()> {
        self.check(address).map_err(|wait| {
            let (burst, every) = (self.quota.burst_size(), self.quota.replenish_interval());
            let message = format!("too many requests: the limit is {burst} at once, and then one every {every:?}");
            ApiError::new(Reason::TooFast, message).retry_after(wait)
        })
    }

    /// Counts this part of the bytes of a request that was admitted. They may cost more than is left.
    pub(super) fn charge_bytes(&self, address: IpAddr, part: Range<usize>) {
        let requests = part.end / BYTES_PER_REQUEST - part.start / BYTES_PER_REQUEST;
        let debt = Nanos::from(self.quota.replenish_interval() * requests as u32);
        // An address that has been forgiven since it was admitted stays so.
        let _ = self.state.measure_and_replace(&network(address), |due| due.map(|due| ((), due + debt)).ok_or(()));
    }

    /// The error is how long to wait.
    fn check(&self, address: IpAddr) -> Result<(), Duration> {
        if self.limiter.len() >= MOST_ADDRESSES {
            self.limiter.retain_recent();
            if self.limiter.len() > MOST_ADDRESSES / 2 {
                self.state.0.lock().clear();
            }
        }
        self.limiter.check_key(&network(address)).map_err(|until| until.wait_time_from(self.limiter.clock().now()))
    }
}

/// Whoever has one IPv6 address has its whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl StateStore for SharedState {
    type Key = IpAddr;

    fn measure_and_replace<T, F, E>(&self, address: &IpAddr, decide: F) -> Result<T, E>
    where
        F: Fn(Option<Nanos>) -> Result<(T, Nanos), E>,
    {
        self.0.measure_and_replace(address, decide)
    }
}

impl ShrinkableKeyedStateStore<IpAddr> for SharedState {
    fn retain_recent(&self, drop_below: Nanos) {
        self.0.retain_recent(drop_below);
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_burst_is_earned_back_a_request_at_a_time_and_bytes_run_into_debt() {
        let limit = RateLimit::<FakeRelativeClock>::new(WRITES);
        let check = |address: &str| limit.check(address.parse().unwrap());
        assert_eq!((0..100).filter(|_| check("2001:db8::1").is_ok()).count(), 60);
        assert_eq!(check("2001:db8::2"), Err(Duration::from_secs(1)));
        assert_eq!(check("2001:db8:0:1::1"), Ok(()));
        limit.limiter.clock().advance(Duration::from_secs(1));
        assert_eq!(check("2001:db8::1"), Ok(()));
        for part in [0..345, 345..99 * BYTES_PER_REQUEST] {
            limit.charge_bytes("2001:db8::1".parse().unwrap(), part);
        }
        assert_eq!(check("2001:db8::1"), Err(Duration::from_secs(100)));
    }
}
