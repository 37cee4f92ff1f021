//! Measures the claims of `docs/review.md` on each game's campaign, and fits each game's `Judge::ODDS`.
//!
//! From the root of the repository: `cargo run --release -p tilefair-registry --example review_evidence -- LEVELS SEED [GAME...]`

use std::fs;
use std::process::ExitCode;

use tilefair_bots::Skill;
use tilefair_conformance::support::reviews::{after, planted, played_on, review, wins_from};
use tilefair_core::{Chance, Game, Status};
use tilefair_levels::{Level, open};
use tilefair_registry::GAMES;
use tilefair_review::{Judge, Method, ONE, Odds, Review};

const USAGE: &str = "usage: review_evidence LEVELS SEED [GAME...]";
/// The expert plays on from one position in so many of the casual and random bots' games.
const SAMPLED_STRIDE: usize = 3;
const SEARCHED_STRIDE: usize = 6;

#[derive(Default)]
struct Evidence {
    /// Each is a count, and what it is out of.
    found: (usize, usize),
    invented: (usize, usize),
    proved: (usize, usize),
    /// The sums for the expert, the casual bot and the random one.
    accuracy: [usize; 3],
    forecasts: Vec<Forecast>,
}

struct Forecast {
    chance: i64,
    signs: Option<[i64; 4]>,
    is_won: bool,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |place: usize| arguments.get(place).and_then(|text| text.parse::<u64>().ok());
    let (Some(levels @ 1..), Some(seed)) = (number(0), number(1)) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let mut forecasts = Vec::new();
    let mut run = |name: &str, measure: fn(usize, u64) -> Evidence| {
        if arguments.len() == 2 || arguments[2..].iter().any(|wanted| wanted == name) {
            let evidence = measure(levels as usize, seed);
            report(name, &evidence, levels as usize);
            forecasts.extend(evidence.forecasts);
        }
    };
    run("stars", measure::<tilefair_stars::StarsBots>);
    run("fruit", measure::<tilefair_fruit::FruitBots>);
    run("blocks", measure::<tilefair_blocks::BlocksBots>);
    run("bubbles", measure::<tilefair_bubbles::BubblesBots>);
    run("snow", measure::<tilefair_snow::SnowBots>);
    println!("all\n  expert's wins by tenth of the chance given: {}", tenths(&forecasts));
    ExitCode::SUCCESS
}

fn campaign(game: &str) -> Vec<Level> {
    let folder = format!("games/{game}/campaign");
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    files.iter().flat_map(|file| open(&fs::read(file).unwrap(), &GAMES).unwrap().levels).collect()
}

fn measure<S: Judge>(count: usize, seed: u64) -> Evidence {
    let (mut levels, mut evidence) = (campaign(S::Game::NAME), Evidence::default());
    Chance::imagined(seed).shuffle(&mut levels);
    for (level, run) in levels.iter().cycle().take(count).zip(1000 * seed..) {
        evidence.forecasts.extend(with_fewer_moves::<S>(level, run));
        for (sum, skill) in [Skill::Expert, Skill::Casual, Skill::Random].into_iter().enumerate() {
            let (line, status) = played_on::<S>(level, &[], skill, run);
            let reviewed = review::<S>(level, &line);
            evidence.accuracy[sum] += usize::from(reviewed.accuracy());
            add(
                &mut evidence.proved,
                reviewed.verdicts.iter().filter(|verdict| verdict.is_proved).count(),
                reviewed.verdicts.len(),
            );
            if skill != Skill::Expert {
                evidence.forecasts.extend(forecasts::<S>(level, &line, &reviewed, run));
            } else if status == Status::Won {
                add(&mut evidence.invented, reviewed.mistakes().count(), reviewed.verdicts.len());
                if let Some((line, place)) = planted::<S>(level, &line, run) {
                    let first = review::<S>(level, &line).turning_points().first().map(|verdict| verdict.place);
                    add(&mut evidence.found, (first == Some(place)).into(), 1);
                }
            }
        }
    }
    evidence
}

/// A campaign's levels can all be won from the start, so long odds with many moves to go have to be made.
fn with_fewer_moves<S: Judge>(level: &Level, run: u64) -> Vec<Forecast> {
    let is_sampled = S::scale(after::<S>(level, &[]).game()).method == Method::Sampled;
    let Some(limit) = level.move_limit().filter(|_| is_sampled) else { return Vec::new() };
    let forecast = |percent: u32| {
        let level = level.with_move_limit((limit * percent / 100).max(1)).ok()?;
        let start = after::<S>(&level, &[]);
        let first = S::casual(start.game(), &mut Chance::imagined(run))?;
        let verdict = review::<S>(&level, &[first]).verdicts.pop()?;
        let is_won = wins_from::<S>(start.game(), Skill::Expert, 1000 * run + u64::from(percent));
        Some(Forecast { chance: verdict.forecast, signs: verdict.signs, is_won })
    };
    [15, 25, 35, 45, 55, 70].into_iter().filter_map(forecast).collect()
}

fn add(tally: &mut (usize, usize), count: usize, out_of: usize) {
    *tally = (tally.0 + count, tally.1 + out_of);
}

fn forecasts<S: Judge>(level: &Level, line: &[<S::Game as Game>::Move], reviewed: &Review, run: u64) -> Vec<Forecast> {
    if reviewed.measure != tilefair_review::Measure::Chance {
        return Vec::new();
    }
    let is_searched = S::scale(after::<S>(level, &[]).game()).method == Method::Searched;
    let chosen = reviewed.verdicts.iter().skip(1).step_by(if is_searched { SEARCHED_STRIDE } else { SAMPLED_STRIDE });
    let forecast = |verdict: &tilefair_review::Verdict| {
        let position = after::<S>(level, &line[..verdict.place - 1]);
        let is_won = wins_from::<S>(position.game(), Skill::Expert, 1000 * run + verdict.place as u64);
        Forecast { chance: verdict.forecast, signs: verdict.signs, is_won }
    };
    chosen.map(forecast).collect()
}

fn report(name: &str, evidence: &Evidence, levels: usize) {
    let share = |(count, out_of): (usize, usize)| format!("{count} of {out_of}");
    println!("{name}, {levels} levels");
    println!("  planted moves that are the first turning point: {}", share(evidence.found));
    println!("  mistakes in the expert's wins: {}", share(evidence.invented));
    println!("  verdicts proved: {}", share(evidence.proved));
    println!("  accuracy of expert, casual, random: {:?}", evidence.accuracy.map(|sum| sum / levels));
    println!("  expert's wins by tenth of the chance given: {}", tenths(&evidence.forecasts));
    if let Some(odds) = fit(&evidence.forecasts) {
        println!("  fitted ODDS: {odds:?}");
    }
}

fn tenths(forecasts: &[Forecast]) -> String {
    let tenth = |tenth: i64| {
        let within = forecasts.iter().filter(move |forecast| (forecast.chance + ONE / 20) * 10 / ONE == tenth);
        let (wins, all) = (within.clone().filter(|forecast| forecast.is_won).count(), within.count());
        (all > 0).then(|| format!("{}%: {wins}/{all}", 10 * tenth))
    };
    (0..=10).filter_map(tenth).collect::<Vec<_>>().join(", ")
}

/// Logistic regression by gradient descent, with a little decay so that few positions cannot give wild weights.
fn fit(forecasts: &[Forecast]) -> Option<Odds> {
    const DECAY: f64 = 0.002;
    let row =
        |forecast: &Forecast| Some((forecast.signs?.map(|sign| sign as f64 / ONE as f64), f64::from(forecast.is_won)));
    let (rows, mut weights): (Vec<([f64; 4], f64)>, _) = (forecasts.iter().filter_map(row).collect(), [0.0; 4]);
    for _ in 0..4000 {
        let mut slopes = weights.map(|weight| DECAY * weight);
        for (signs, outcome) in &rows {
            let logit: f64 = weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum();
            let error = 1.0 / (1.0 + (-logit).exp()) - outcome;
            slopes.iter_mut().zip(signs).for_each(|(slope, sign)| *slope += error * sign / rows.len() as f64);
        }
        weights.iter_mut().zip(slopes).for_each(|(weight, slope)| *weight -= 0.3 * slope);
    }
    (!rows.is_empty()).then(|| weights.map(|weight| (weight * ONE as f64).round() as i64))
}
