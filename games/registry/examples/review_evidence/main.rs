//! Measures the claims of `docs/review.md` on levels drawn from each game's campaign. Run it from the repository's root.

mod calibration;
mod exactness;

use std::fs;
use std::process::ExitCode;

use tilefair_bench::Stopwatch;
use tilefair_conformance::support::evidence::{self, Forecast};
use tilefair_core::{Chance, Game};
use tilefair_levels::{Level, open};
use tilefair_registry::GAMES;
use tilefair_review::Judge;

use self::exactness::Agreement;

const USAGE: &str = "usage: review_evidence mistakes|accuracy|curve|exact LEVELS SEED [GAME...]";

#[derive(Clone, Copy)]
enum Claim {
    Mistakes,
    Accuracy,
    Curve,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if measure_all(&arguments).is_none() {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn measure_all(arguments: &[String]) -> Option<()> {
    let [claim, levels, seed, games @ ..] = arguments else { return None };
    let (levels, seed) = (levels.parse::<u16>().ok().filter(|&levels| levels > 0)?, seed.parse::<u32>().ok()?);
    let (levels, run) = (usize::from(levels), u64::from(seed) << 16);
    games.iter().all(|game| GAMES.find(game).is_some()).then_some(())?;
    let claim = match claim.as_str() {
        "mistakes" => Claim::Mistakes,
        "accuracy" => Claim::Accuracy,
        "curve" => Claim::Curve,
        "exact" => {
            for Agreement { boards, moves, exact, mistakes } in exactness::measure(run..run + levels as u64) {
                println!("{boards}: {exact} of {moves} verdicts are proved and exact; {mistakes} are mistakes");
            }
            return Some(());
        }
        _ => return None,
    };
    let mut forecasts = Vec::new();
    let mut measure_game = |name: &str, measure: fn(Claim, usize, u64) -> Vec<Forecast>| {
        if games.is_empty() || games.iter().any(|wanted| wanted == name) {
            let stopwatch = Stopwatch::start();
            println!("{name}, {levels} levels");
            forecasts.extend(measure(claim, levels, run));
            println!("  took {:.0} s", stopwatch.elapsed().as_secs_f64());
        }
    };
    measure_game("stars", measure::<tilefair_stars::StarsBots>);
    measure_game("fruit", measure::<tilefair_fruit::FruitBots>);
    measure_game("blocks", measure::<tilefair_blocks::BlocksBots>);
    measure_game("bubbles", measure::<tilefair_bubbles::BubblesBots>);
    measure_game("snow", measure::<tilefair_snow::SnowBots>);
    if !forecasts.is_empty() {
        println!("all");
        calibration::print_tenths(&forecasts);
    }
    Some(())
}

/// So many of its levels, in an order that `run` decides, and round again if there are too few.
fn campaign(game: &str, count: usize, run: u64) -> Vec<Level> {
    let folder = fs::read_dir(format!("games/{game}/campaign")).expect("this runs from the repository's root");
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    Chance::imagined(run).shuffle(&mut files);
    let levels = files.iter().cycle().flat_map(|file| open(&fs::read(file).unwrap(), &GAMES).unwrap().levels);
    let mut levels: Vec<Level> = levels.take(count).collect();
    // Every move of a bot is its own choice, and so is to be judged.
    levels.iter_mut().for_each(|level| level.about.tutorial.clear());
    levels
}

/// Prints the figures of one game, and gives any forecasts, to be pooled with the other games'.
fn measure<S: Judge>(claim: Claim, count: usize, run: u64) -> Vec<Forecast> {
    let levels = campaign(S::Game::NAME, count, run);
    match claim {
        Claim::Mistakes => {
            let tally = evidence::mistakes::<S>(&levels, run);
            println!("  planted moves that are the first turning point: {} of {}", tally.found, tally.planted);
            tally.misses.iter().for_each(|miss| println!("    {miss}"));
            println!("  mistakes in the expert's wins: {} in {} moves", tally.invented, tally.judged);
        }
        Claim::Accuracy => {
            let all = evidence::accuracies::<S>(&levels, run);
            let mean = |bot: usize| all.iter().map(|each| f64::from(each[bot])).sum::<f64>() / count as f64;
            println!("  mean accuracy: expert {:.0}, casual {:.0}, random {:.0}", mean(0), mean(1), mean(2));
        }
        Claim::Curve => {
            let forecasts = evidence::forecasts::<S>(&levels, run);
            calibration::print_tenths(&forecasts);
            calibration::fit(&forecasts).iter().for_each(|odds| println!("  these positions fit ODDS = {odds:?}"));
            return forecasts;
        }
    }
    Vec::new()
}
