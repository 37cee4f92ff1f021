//! The `tilefair` command: arguments and printing.

mod arguments;
mod commands;
mod database;
mod failure;
mod output;
mod progress;
mod site;

use std::process::ExitCode;

use clap::Parser;

/// Five fair tile puzzles, and the tools to make levels for them.
#[derive(Parser)]
#[command(name = "tilefair", version, max_term_width = 110, after_help = failure::EXIT_STATUS)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[command(flatten, next_help_heading = "Options for serve, which runs when no command is named")]
    serve: commands::serve::Serve,
}

fn main() -> ExitCode {
    let Arguments { command, serve } = Arguments::parse();
    match command.unwrap_or(commands::Command::Serve(serve)).run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
