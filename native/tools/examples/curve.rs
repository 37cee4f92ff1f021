//! Prints a campaign's difficulty curve as SVG: the casual bot's losses level by level, or the par where there is one.

use std::error::Error;
use std::path::PathBuf;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tilefair_analysis::contract::BAND_RUNS;
use tilefair_bots::Unwatched;
use tilefair_chart::{Column, ColumnChart};
use tilefair_core::{Fault, Named};
use tilefair_levels::{Level, new_mechanics};
use tilefair_registry::analyzer;
use tilefair_tools::level_files;

const COLOURS: &[(&str, &str)] = &[("easy", "#56b4e9"), ("medium", "#e69f00"), ("hard", "#9b2d5f")];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: curve FOLDER > curve.svg")?;
    let levels = level_files::pack(&PathBuf::from(folder))?.levels;
    let (title, most, values) = match levels.iter().map(|level| analyzer(level.game()).par(level)).collect() {
        Some::<Vec<u32>>(pars) => ("Proved par, in moves", pars.iter().fold(1, |most, &par| par.max(most)), pars),
        None => {
            let losses = levels.par_iter().map(losses).collect::<Result<_, _>>()?;
            ("Bot-measured: the casual bot's losses, in per cent", 100, losses)
        }
    };
    let columns = levels.iter().zip(values).zip(new_mechanics(&levels)).map(|((level, value), new)| Column {
        value,
        kind: level.about.difficulty.map_or("", Named::name),
        is_marked: !new.is_empty(),
    });
    let chart = ColumnChart { title, most: most.next_multiple_of(4), kinds: COLOURS, mark: "something new" };
    println!("{}", chart.to_svg(&columns.collect::<Vec<_>>()));
    Ok(())
}

/// Losses rather than wins, so that taller is harder in every game.
fn losses(level: &Level) -> Result<u32, Fault> {
    Ok(100 - 100 * analyzer(level.game()).casual_wins(level, &Unwatched)? / BAND_RUNS)
}
