//! Turning an effort into the width of a beam.

use tilefair_bots::Effort;

/// The whole of a budget, in the units that its shares are given in.
pub const WHOLE: u64 = 1000;
/// The share of the time that is planned for. The rest is a margin, so that the last pass can finish.
const TIME_PLANNED: f64 = 0.985;

/// Sixteen would give every layer equal work. Later layers have fewer pops to try, so earlier ones take more.
const EAGERNESS: u64 = 22;

/// The nodes and the time that a search has left.
pub struct Budget<'a> {
    effort: &'a Effort<'a>,
    spent: u64,
    stopped: bool,
    best: Option<i64>,
}

impl<'a> Budget<'a> {
    pub fn new(effort: &'a Effort<'a>) -> Budget<'a> {
        Budget { effort, spent: 0, stopped: false, best: None }
    }

    pub fn threads(&self) -> usize {
        self.effort.threads
    }

    pub fn nodes_spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, nodes: u64) {
        self.spent += nodes;
    }

    pub fn announce(&mut self, best: i64) {
        self.best = Some(best);
        self.effort.watch.progress(self.spent, self.best);
    }

    /// Reports progress, and asks whether to stop.
    pub fn check_stop(&mut self) -> bool {
        self.effort.watch.progress(self.spent, self.best);
        self.stopped = self.must_stop();
        self.stopped
    }

    pub fn must_stop(&self) -> bool {
        self.stopped || self.effort.watch.must_stop()
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// The nodes of the whole search, at its speed so far. `None` if only a stop will end it.
    fn total(&self) -> Option<u64> {
        let by_time =
            self.effort.watch.time_spent().map(|gone| (self.spent as f64 * TIME_PLANNED / gone.max(1e-9)) as u64);
        by_time.into_iter().chain(self.effort.nodes).min()
    }

    /// Whether a pass of this many nodes could still be finished.
    pub fn has_room_for(&mut self, nodes: u64) -> bool {
        !self.check_stop() && self.total().is_none_or(|total| self.spent + nodes <= total)
    }

    /// Plans a pass that may take `share` of the whole, or what is left if that is less. `stakes` is the sum of its layers'.
    pub fn pace(&self, share: u64, stakes: usize, branching: u64, widest: usize) -> Pace {
        Pace { began: self.spent, share, stakes: stakes as u64, branching: 16 * branching, widest: widest as u64 }
    }
}

/// Spreads a pass's nodes over its layers.
pub struct Pace {
    began: u64,
    share: u64,
    /// Of the layers still to come.
    stakes: u64,
    /// The pops from a position lately, in sixteenths.
    branching: u64,
    widest: u64,
}

impl Pace {
    /// The width of the next layer, which takes its stake's share of what is left.
    pub fn width(&mut self, budget: &Budget<'_>, stake: usize) -> usize {
        if budget.stopped {
            return 1;
        }
        // With no limit, passes grow in step with the work already done.
        let end = budget.total().map_or(self.began + self.began / 250 * self.share, |total| {
            total.min(self.began.saturating_add(total / WHOLE * self.share))
        });
        let per_layer = end.saturating_sub(budget.spent).saturating_mul(stake as u64) / self.stakes;
        self.stakes -= stake as u64;
        (per_layer.saturating_mul(EAGERNESS) / self.branching.max(16)).clamp(1, self.widest) as usize
    }

    pub fn note(&mut self, expanded: usize, nodes: u64) {
        if let Some(branching) = (16 * nodes).checked_div(expanded as u64) {
            self.branching = (self.branching + branching) / 2;
        }
    }
}
