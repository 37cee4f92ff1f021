//! The commands, a file each.

mod bench;
mod check;
mod completions;
mod export;
mod generate;
mod import;
mod new;
mod play;
mod rate;
mod remove;
mod review;
mod serve;
mod solve;
mod stream;
mod theme;
mod tune;

use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::{CommandResult, EXIT_STATUS};

/// Five fair tile puzzles, and the tools to make levels for them.
#[derive(Parser)]
#[command(name = "tilefair", version, max_term_width = 110, after_help = EXIT_STATUS)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for serve, which runs when no command is named")]
    serve: serve::ServeCommand,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games and open them in a browser
    Serve(serve::ServeCommand),
    /// Write the games as a static site
    Export(export::ExportCommand),
    /// Start a theme: your own pictures, sounds, colours and words
    Theme(theme::ThemeCommand),
    /// Print a generated level, its board written out
    New(new::NewCommand),
    /// Draft a pack of varied levels, with a rising curve
    Generate(generate::GenerateCommand),
    /// Turn a SameGame position, Same Game IDs or a Frozen Bubble pack into level files
    Import(import::ImportCommand),
    /// Make moves in a level and print the position
    Play(play::PlayCommand),
    /// Show where a game turned: its mistakes, its luck and its accuracy
    Review(review::ReviewCommand),
    /// Print the best line that can be found
    Solve(solve::SolveCommand),
    /// Measure levels' difficulty with bots that cannot see future chance
    Rate(rate::RateCommand),
    /// Set levels' limits, star scores and solutions to suit a difficulty
    Tune(tune::TuneCommand),
    /// Validate levels, packs and themes, and replay their solutions
    Check(check::CheckCommand),
    /// Measure the engines, bots and leaderboards
    Bench(bench::BenchCommand),
    /// Take an entry or a name off the leaderboards
    Remove(remove::RemoveCommand),
    /// Print a shell's script for completing these commands
    Completions(completions::CompletionsCommand),
}

impl Arguments {
    pub fn run(self) -> CommandResult {
        match self.command.unwrap_or(Command::Serve(self.serve)) {
            Command::Serve(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Theme(command) => command.run(),
            Command::New(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Import(command) => command.run(),
            Command::Play(command) => command.run(),
            Command::Review(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Tune(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Bench(command) => command.run(),
            Command::Remove(command) => command.run(),
            Command::Completions(command) => command.run(Arguments::command()),
        }
    }
}
