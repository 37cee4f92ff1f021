//! Fits the weights of Stars' search to its own results.
//!
//! Each step searches fresh random boards. At every stage of a search, one of the positions kept led to the best score.
//! A linear discriminant finds what set those winners apart beyond their values, and the weights move that way.
//!
//! `cargo run --release -p tilefair-stars --example fit_stars -- 36`

use std::process::ExitCode;

use rayon::prelude::*;
use tilefair_core::{Chance, Game, Keys, Revision, Setup};
use tilefair_fitting::print_weights;
use tilefair_stars::bots::trial::{Contest, JUDGED, KNOTS, STRIDE, Table, Terms, Trial};
use tilefair_stars::rules::Stars;

const TERMS: usize = size_of::<Terms>() / size_of::<f64>();

const BOARDS: u64 = 100;
/// The first searches are narrow and quick. Their nodes double this many times over the whole fit.
const DOUBLINGS: u64 = 5;
const FIRST_NODES: u64 = 60_000;
/// The share of what the discriminant asks for that one step grants.
const RATE: f64 = 0.3;
/// Near the end of a game the value says little of who wins, and dividing by so little would throw the weights about.
const LEAST_TRUST: f64 = 5e-5;
/// These keep terms that are alike, or that hardly vary, from getting huge weights.
const RIDGE: f64 = 0.05;
const LEAST_SPREAD: f64 = 30.0;

fn main() -> ExitCode {
    print_weights("fit_stars", |steps| format!("super::prices::Table = {:?}", fit(steps.into())))
}

fn fit(steps: u64) -> Table {
    let mut table = JUDGED;
    for step in 0..steps {
        let nodes = FIRST_NODES << (step * (DOUBLINGS + 1) / steps);
        let seeds = (step * BOARDS..(step + 1) * BOARDS).into_par_iter();
        let trials: Vec<Trial> = seeds.filter_map(|seed| Trial::run(&board(seed), &table, nodes)).collect();
        let mean = trials.iter().map(|trial| trial.score).sum::<i64>() / BOARDS as i64;
        eprintln!("step {step}: mean score {mean} with {nodes} nodes");
        for knot in 0..KNOTS {
            let signs = discriminant(trials.iter().flat_map(|trial| &trial.contests), knot);
            for (row, sign) in table.iter_mut().zip(&signs[1..]) {
                row[knot] += (RATE * sign / signs[0].max(LEAST_TRUST)).round() as i32;
            }
        }
    }
    table
}

/// Like the standard SameGame positions, which are never used here.
fn board(seed: u64) -> Stars {
    let (mut keys, mut chance) = (Keys::default(), Chance::imagined(seed));
    keys.put("scoring", "samegame");
    keys.put("width", 15_u8);
    keys.put("height", 15_u8);
    keys.put("colours", 5_u8);
    Stars::start(&Setup::read(&keys, Revision::FIRST, &mut chance).expect("the keys are valid"), &mut chance)
}

/// How strongly each term tells of a winner, given the others, on boards with about as many stars as a knot.
fn discriminant<'a>(contests: impl Iterator<Item = &'a Contest>, knot: usize) -> Terms {
    let (mut spread, mut lead) = ([[0.0; TERMS]; TERMS], [0.0; TERMS]);
    for Contest { stars, winner, rivals } in contests {
        let nearness = 1.0 - ((f64::from(*stars) / STRIDE as f64).min((KNOTS - 1) as f64) - knot as f64).abs();
        if nearness > 0.0 {
            let count = rivals.len() as f64;
            let mean: Terms = std::array::from_fn(|term| rivals.iter().map(|rival| rival[term]).sum::<f64>() / count);
            let from_mean = |terms: &Terms| -> Terms { std::array::from_fn(|term| terms[term] - mean[term]) };
            add(&mut lead, &from_mean(winner), nearness);
            for offsets in rivals.iter().map(from_mean) {
                spread.iter_mut().zip(offsets).for_each(|(row, offset)| add(row, &offsets, offset * nearness / count));
            }
        }
    }
    for (term, row) in spread.iter_mut().enumerate() {
        row[term] = row[term] * if term == 0 { 1.0 } else { 1.0 + RIDGE } + LEAST_SPREAD;
    }
    solve(spread, lead)
}

fn add(sum: &mut Terms, terms: &Terms, times: f64) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Terms; TERMS], mut right: Terms) -> Terms {
    for pivot in 0..TERMS {
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let (pivot_row, factor) = (matrix[pivot], -matrix[row][pivot] / matrix[pivot][pivot]);
            add(&mut matrix[row], &pivot_row, factor);
            right[row] += factor * right[pivot];
        }
    }
    std::array::from_fn(|term| right[term] / matrix[term][term])
}
