//! `tilefair bench`

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};
use tilefair_bench::{BenchOptions, Benchmark, Figure};
use tilefair_core::Fault;
use tilefair_tools::figures::rounded;
use tilefair_tools::level_files;

use crate::failure::{CommandResult, Failure};
use crate::output::{self, FAINT, STRONG};
use crate::{escape, progress};

#[derive(Args)]
pub struct BenchCommand {
    /// Run only the benchmarks whose names start like this, such as `stars` [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Run for as long as the published figures did, rather than a few seconds each
    #[arg(long)]
    full: bool,
    /// Measure on this level, pack, folder or another program's file; may be given more than once
    #[arg(long = "level", value_name = "FILE")]
    levels: Vec<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl BenchCommand {
    pub fn run(self) -> CommandResult {
        let chosen = self.chosen()?;
        let levels = level_files::entries(&self.levels)?.into_iter().map(|entry| entry.level).collect();
        let options =
            BenchOptions { sample: Duration::from_millis(if self.full { 3000 } else { 500 }), full: self.full, levels };
        if cfg!(debug_assertions) {
            output::warning("this is a development build; for true figures build with --release");
        }
        let (bar, mut rows) = (progress::bar(chosen.len() as u64), Vec::new());
        for benchmark in chosen {
            bar.set_message(benchmark.name);
            let figures = (benchmark.run)(&options);
            bar.inc(1);
            rows.extend(figures.iter().map(|figure| row(benchmark.name, figure)));
            if !self.json {
                let lines: String = figures.iter().map(line).collect();
                bar.suspend(|| output::say(format!("{STRONG}{}{STRONG:#}{lines}", benchmark.name)))?;
            }
        }
        drop(bar);
        if self.json { output::json(&rows.into()) } else { Ok(()) }
    }

    fn chosen(&self) -> Result<Vec<Benchmark>, Failure> {
        let mut all = [&tilefair_registry::benchmarks(), tilefair_server_bench::BENCHMARKS].concat();
        let fits = |benchmark: &Benchmark, name: &String| benchmark.name.starts_with(&name.to_ascii_lowercase());
        if let Some(name) = self.names.iter().find(|name| !all.iter().any(|benchmark| fits(benchmark, name))) {
            let known = all.iter().map(|benchmark| benchmark.name).collect::<Vec<_>>().join(", ");
            return Err(Failure::Refused(format!(
                "no benchmark starts with {}; there are {known}",
                Fault::quote(name)
            )));
        }
        all.retain(|benchmark| self.names.is_empty() || self.names.iter().any(|name| fits(benchmark, name)));
        Ok(all)
    }
}

fn ratio(figure: &Figure) -> Option<f64> {
    figure.plain.map(|plain| figure.value / plain).filter(|ratio| ratio.is_finite())
}

fn line(figure: &Figure) -> String {
    let plain = figure.plain.map_or(String::new(), |plain| format!("; plain {}", rounded(plain)));
    let ratio = ratio(figure).map_or(String::new(), |ratio| format!(", ratio {}", rounded(ratio)));
    let (value, work) = (rounded(figure.value), escape::printable(&figure.work));
    format!("\n  {value:>11} {}{FAINT}{plain}{ratio}{FAINT:#}: {work}", figure.unit)
}

fn row(name: &str, figure: &Figure) -> Value {
    let Figure { work, value, unit, plain, .. } = figure;
    json!({ "name": name, "work": work, "value": value, "unit": unit, "plain": plain, "ratio": ratio(figure) })
}
