//! Fits the experts' weights by self-play on random boards, and prints them as the source of `weights.rs`.
//!
//! `cargo run --release -p tilefair-bots --example fit -- blocks 3000000`

mod blocks;
mod bubbles;
mod model;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (model, game) = match (arguments.first().map(String::as_str), arguments.get(1).map(|steps| steps.parse())) {
        (Some(game @ "blocks"), Some(Ok(steps))) => (blocks::fit(steps), game),
        (Some(game @ "bubbles"), Some(Ok(steps))) => (bubbles::fit(steps), game),
        _ => {
            eprintln!("usage: fit blocks|bubbles STEPS");
            return ExitCode::from(2);
        }
    };
    println!("//! A weight for each feature, written by `--example fit -- {game} {}`.\n", arguments[1]);
    println!("pub static WEIGHTS: [i16; super::features::COUNT] = {:?};", model.rounded());
    ExitCode::SUCCESS
}
