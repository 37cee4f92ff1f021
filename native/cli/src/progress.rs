//! Progress bars, the clock and Ctrl-C.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilefair_bots::Watch;
use tilefair_tools::figures::whole;

/// How long a search that has been told to stop may take to finish its line.
const OVERTIME: Duration = Duration::from_millis(80);

static INTERRUPTED_AT: OnceLock<Instant> = OnceLock::new();

/// From now on the first Ctrl-C asks the work to stop and show what it has, and a second ends the program.
pub fn catch_interrupt() {
    const KILLED_BY_INTERRUPT: i32 = 130;
    // Without a handler Ctrl-C just ends the program, which is no reason to refuse the work.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED_AT.set(Instant::now()).is_err() {
            std::process::exit(KILLED_BY_INTERRUPT);
        }
    });
}

pub fn was_interrupted() -> bool {
    INTERRUPTED_AT.get().is_some()
}

/// A bar on standard error, which is drawn only on a terminal and leaves nothing behind.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:28.cyan/blue} {percent:>3}% {elapsed:>3}  {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━╸─");
    let bar = ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// Stops work on Ctrl-C alone.
pub struct Interruptible;

impl Watch for Interruptible {
    fn must_stop(&self) -> bool {
        was_interrupted()
    }
}

#[derive(Clone, Copy)]
pub enum SearchLimit {
    Time(Duration),
    Nodes(u64),
}

/// Keeps a search to its time, and shows how it is doing.
pub struct SearchWatch {
    started: Instant,
    budget: SearchLimit,
    bar: ProgressBar,
}

impl SearchWatch {
    pub fn start(budget: SearchLimit) -> SearchWatch {
        let bar = bar(match budget {
            SearchLimit::Time(time) => time.as_millis() as u64,
            SearchLimit::Nodes(nodes) => nodes,
        });
        SearchWatch { started: Instant::now(), budget, bar }
    }
}

impl Watch for SearchWatch {
    fn time_spent(&self) -> Option<f64> {
        let SearchLimit::Time(time) = self.budget else { return None };
        Some(self.started.elapsed().div_duration_f64(time).min(1.0))
    }

    fn must_stop(&self) -> bool {
        was_interrupted() || self.time_spent().is_some_and(|spent| spent >= 1.0)
    }

    fn is_overdue(&self) -> bool {
        matches!(self.budget, SearchLimit::Time(time) if self.started.elapsed() >= time + OVERTIME)
            || INTERRUPTED_AT.get().is_some_and(|at| at.elapsed() >= OVERTIME)
    }

    fn progress(&self, nodes: u64, best: Option<i64>) {
        if self.bar.is_hidden() {
            return;
        }
        self.bar.set_position(match self.budget {
            SearchLimit::Time(_) => self.started.elapsed().as_millis() as u64,
            SearchLimit::Nodes(_) => nodes,
        });
        let best = best.map_or(String::new(), |best| format!("best {}, ", whole(best)));
        self.bar.set_message(format!("{best}{} nodes", whole(nodes as i64)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_is_overdue_once_its_time_and_its_overtime_have_gone() {
        let begun_earlier = |limit| SearchWatch { started: Instant::now() - 2 * OVERTIME, ..SearchWatch::start(limit) };
        assert!(begun_earlier(SearchLimit::Time(OVERTIME)).is_overdue());
        assert!(!begun_earlier(SearchLimit::Time(Duration::from_secs(1_000_000))).is_overdue());
        assert!(!begun_earlier(SearchLimit::Nodes(1)).is_overdue());
    }
}
