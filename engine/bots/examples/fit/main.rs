//! Fits the experts' weights by self-play on random boards, and prints them as the source of `weights.rs`.
//!
//! `cargo run --release -p tilefair-bots --example fit -- blocks 3000000`

mod blocks;
mod bubbles;
mod model;
mod stars;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let linear = |model: model::Model| format!("[i16; super::features::COUNT] = {:?}", model.rounded());
    let weights = match (arguments.first().map(String::as_str), arguments.get(1).map(|steps| steps.parse())) {
        (Some("blocks"), Some(Ok(steps))) => linear(blocks::fit(steps)),
        (Some("bubbles"), Some(Ok(steps))) => linear(bubbles::fit(steps)),
        (Some("stars"), Some(Ok(steps))) => format!("super::prices::Table = {:?}", stars::fit(steps.into())),
        _ => {
            eprintln!("usage: fit blocks|bubbles|stars STEPS");
            return ExitCode::from(2);
        }
    };
    println!("//! A weight for each feature, written by `--example fit -- {} {}`.\n", arguments[0], arguments[1]);
    println!("pub static WEIGHTS: {weights};");
    ExitCode::SUCCESS
}
