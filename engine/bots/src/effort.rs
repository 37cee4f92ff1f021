//! How hard a search may work.

/// The limits of one search. It ends at the first that it meets, and always gives its best line so far.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// Positions to look at. With this limit alone, the result is the same on any machine and any number of threads.
    pub nodes: Option<u64>,
    /// How many threads of the current rayon pool to keep busy. A browser has one.
    pub threads: usize,
    pub watch: &'a dyn Watch,
}

impl Effort<'static> {
    /// A repeatable search on one thread.
    pub fn nodes(nodes: u64) -> Effort<'static> {
        Effort { nodes: Some(nodes), threads: 1, watch: &Unwatched }
    }
}

/// The outside world as a search sees it: a clock, a stop button and a progress bar.
pub trait Watch: Sync {
    /// The share of the allowed time that has gone, from 0 to 1, or `None` where time is no limit.
    fn time_spent(&self) -> Option<f64> {
        None
    }

    /// Whether the time is up or the user has asked to stop. A search asks every few milliseconds.
    fn must_stop(&self) -> bool {
        false
    }

    /// Whether it has been so long since `must_stop` that even a line in hand is to be cut off rather than finished.
    fn is_overdue(&self) -> bool {
        false
    }

    /// Hears the count of nodes so far, and the best score yet (in a game with no score, the fewest moves).
    fn progress(&self, _nodes: u64, _best: Option<i64>) {}
}

/// No clock and no audience.
#[derive(Clone, Copy, Debug)]
pub struct Unwatched;

impl Watch for Unwatched {}
