//! How often one address may ask. Each server keeps its own count, in memory.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tilefair_runtime::contest::Reason;

use super::{Answer, Refused};

#[derive(Clone, Copy)]
pub(super) struct Rate {
    burst: u32,
    /// How long it takes to earn one request back.
    every: Duration,
}

/// A school or an office is one address, so the bursts are generous.
pub(super) const READS: Rate = Rate { burst: 200, every: Duration::from_millis(50) };
pub(super) const WRITES: Rate = Rate { burst: 60, every: Duration::from_secs(1) };

/// Beyond this many addresses in debt, all are forgiven, so that memory stays bounded.
const MOST_ADDRESSES: usize = 100_000;

/// A large replay takes longer to run or to send, so it counts as one more request for each 32 KiB.
pub(super) fn surcharge(bytes: usize) -> u32 {
    (bytes >> 15) as u32
}

pub(super) struct Limiter {
    rate: Rate,
    /// When each address will have earned its whole burst back.
    rested_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Limiter {
    pub(super) fn new(rate: Rate) -> Limiter {
        Limiter { rate, rested_at: Mutex::default() }
    }

    pub(super) fn charge(&self, address: IpAddr, requests: u32) -> Answer<()> {
        self.charge_at(Instant::now(), address, requests).map_err(|wait| {
            let Rate { burst, every } = self.rate;
            let message = format!("too many requests: the limit is {burst} at once, and then one every {every:?}");
            Refused::new(Reason::TooFast, message).retry_after(wait)
        })
    }

    /// A request that is let in may cost more than is left, so that none is too large ever to be made.
    fn charge_at(&self, now: Instant, address: IpAddr, requests: u32) -> Result<(), Duration> {
        let mut all = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() >= MOST_ADDRESSES {
            all.retain(|_, rested_at| *rested_at > now);
            if all.len() > MOST_ADDRESSES / 2 {
                all.clear();
            }
        }
        let rested_at = all.entry(household(address)).or_insert(now);
        let (debt, credit) = (rested_at.saturating_duration_since(now), self.rate.every * (self.rate.burst - 1));
        if requests > 0 && debt > credit {
            return Err(debt - credit);
        }
        *rested_at = now + debt + self.rate.every * requests;
        Ok(())
    }
}

/// Whoever has one IPv6 address has its whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_earned_back_a_request_at_a_time() {
        let (limiter, start) = (Limiter::new(WRITES), Instant::now());
        let charge = |seconds, address: &str, requests| {
            limiter.charge_at(start + Duration::from_secs(seconds), address.parse().unwrap(), requests)
        };
        assert_eq!((0..100).filter(|_| charge(0, "2001:db8::1", 1).is_ok()).count(), 60);
        assert_eq!(charge(0, "2001:db8::2", 1), Err(Duration::from_secs(1)));
        assert_eq!(charge(0, "2001:db8:0:1::1", 1), Ok(()));
        assert_eq!(charge(1, "2001:db8::1", 100), Ok(()));
        assert_eq!(charge(1, "2001:db8::1", 1), Err(Duration::from_secs(100)));
    }
}
