//! The measurements behind `tilefair bench`.

pub mod blocks;
pub mod bubbles;
pub mod fruit;
pub mod snow;
pub mod stars;
mod stopwatch;

use std::time::{Duration, Instant};

use serde::Serialize;
use tilefair_levels::Level;

use stopwatch::Stopwatch;

/// One named piece of work to measure.
#[derive(Clone, Copy)]
pub struct Benchmark {
    /// Its name on the command line, which starts with its game's: `stars-playouts`.
    pub name: &'static str,
    pub run: fn(&Options) -> Vec<Figure>,
}

pub struct Options {
    /// How long to keep up work whose rate is measured.
    pub sample: Duration,
    /// Whether to play as many games as the published figures do, rather than a few seconds' worth.
    pub full: bool,
    /// Levels to measure on. A benchmark takes those of its own game, and generates some if there are none.
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    /// What was measured, and on what.
    pub work: String,
    pub value: f64,
    pub unit: &'static str,
    /// The same work done by the plain engine in the same run.
    pub plain: Option<f64>,
}

/// Every benchmark, a game at a time.
pub fn all() -> Vec<Benchmark> {
    let games: &[&[Benchmark]] = &[
        stars::BENCHMARKS,
        //
        fruit::BENCHMARKS,
        //
        blocks::BENCHMARKS,
        //
        bubbles::BENCHMARKS,
        //
        snow::BENCHMARKS,
    ];
    games.concat()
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
