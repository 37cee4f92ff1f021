//! The `tilefair` command: arguments and printing.

mod arguments;
mod commands;
mod failure;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;

/// Five fair tile puzzles, and the tools to make levels for them.
#[derive(Parser)]
#[command(name = "tilefair", version, max_term_width = 110, after_help = failure::EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
