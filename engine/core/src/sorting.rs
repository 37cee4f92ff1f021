//! Stable sorting that costs the download little.
//!
//! The standard library compiles 4 kB of WebAssembly for each type and comparison that it sorts by. Here they all share
//! one sort of indices.

use std::cmp::Ordering;

/// For code that reaches a browser. The order is that of `sort_by`.
pub trait CompactSort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> CompactSort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(any(target_family = "wasm", test)) {
            for (place, from) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])).into_iter().enumerate() {
                self.swap(place, from);
            }
        } else {
            self.sort_by(compare);
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // What was at an earlier place has been swapped on.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;

    #[test]
    fn it_gives_the_order_of_a_stable_sort() {
        let mut chance = Chance::imagined(1);
        for length in 0..80 {
            let mut ours: Vec<_> = (0..length).map(|place| (chance.below(9), place)).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
