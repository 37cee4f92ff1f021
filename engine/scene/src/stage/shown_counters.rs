//! The score and the goals as shown, which never run ahead of the picture.

use crate::{Counter, CounterKind};

pub(super) struct ShownCounters {
    pub(super) score: Option<i64>,
    counters: Vec<Counter>,
}

impl ShownCounters {
    pub(super) fn new(score: Option<i64>, counters: Vec<Counter>) -> ShownCounters {
        ShownCounters { score, counters }
    }

    pub(super) fn add_score(&mut self, points: i64) {
        self.score = self.score.map(|score| score + points);
    }

    pub(super) fn count_towards(&mut self, label: &str, count: i64) {
        for counter in self.counters.iter_mut().filter(|counter| counter.label == label) {
            counter.value = (counter.value - count).max(0);
        }
    }

    /// Holds the goals and the round among the true counters back to what has been shown.
    pub(super) fn hold_back(&self, counters: &mut [Counter]) {
        for goal in counters.iter_mut().filter(|counter| matches!(counter.kind, CounterKind::Goal | CounterKind::Round))
        {
            goal.value =
                self.counters.iter().find(|shown| shown.label == goal.label).map_or(goal.value, |shown| shown.value);
        }
    }
}
