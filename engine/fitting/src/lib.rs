//! What the programs that fit the bots' weights share. Only games' examples depend on this crate.

mod model;

use std::process::ExitCode;

pub use model::{Features, Model};

/// The `main` of the example `name`: fits for as many steps as its argument says, and prints the source of `weights.rs`.
/// `fit` gives the type and the value of the weights, as Rust.
pub fn print_weights(name: &str, fit: impl FnOnce(u32) -> String) -> ExitCode {
    let Some(steps) = std::env::args().nth(1).and_then(|steps| steps.parse().ok()) else {
        eprintln!("usage: {name} STEPS > weights.rs");
        return ExitCode::from(2);
    };
    let weights = fit(steps);
    println!("//! A weight for each feature, written by `--example {name} -- {steps}`.\n");
    println!("pub static WEIGHTS: {weights};");
    ExitCode::SUCCESS
}
