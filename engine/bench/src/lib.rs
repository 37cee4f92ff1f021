//! What the benchmarks of `tilefair bench` are made of. This crate is internal: its interface may change in any release.

mod stopwatch;

use std::time::{Duration, Instant};

use tilefair_levels::Level;

pub use stopwatch::Stopwatch;

/// One named piece of work to measure.
#[derive(Clone, Copy)]
pub struct Benchmark {
    /// Its name on the command line, which starts with its game's: `GAME-moves`.
    pub name: &'static str,
    pub run: fn(&BenchOptions) -> Vec<Figure>,
}

pub struct BenchOptions {
    /// How long to keep up work whose rate is measured.
    pub sample: Duration,
    /// Whether to play as many games as the published figures do, rather than a few seconds' worth.
    pub full: bool,
    /// Levels to measure on. A benchmark takes those of its own game, and generates some if there are none.
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug)]
pub struct Figure {
    /// What was measured, and on what.
    pub work: String,
    pub value: f64,
    pub unit: &'static str,
    /// The same work done by the plain engine in the same run.
    pub plain: Option<f64>,
}

impl Figure {
    pub fn new(work: impl Into<String>, value: f64, unit: &'static str) -> Figure {
        Figure { work: work.into(), value, unit, plain: None }
    }
}

/// Repeats `work`, which says how many units it did, and gives the units a second.
///
/// The sample is cut into slices and the fastest counts, because other programs can only slow a slice down. The wall
/// clock ends a slice, as it is the cheaper to read.
pub fn rate(sample: Duration, mut work: impl FnMut() -> u64) -> f64 {
    const SLICES: u32 = 10;
    let slice = |_| {
        let (start, spent, mut units) = (Instant::now(), Stopwatch::start(), 0);
        loop {
            units += work();
            if start.elapsed() >= sample / SLICES {
                return units as f64 / spent.elapsed().as_secs_f64();
            }
        }
    };
    (0..SLICES).map(slice).fold(0.0, f64::max)
}
