//! The commands, a file each.

mod bench;
mod check;
mod import;
mod new;
mod play;
mod rate;
mod solve;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Print a generated level, its board written out
    New(new::New),
    /// Turn a SameGame position, Same Game IDs or a Frozen Bubble pack into level files
    Import(import::Import),
    /// Make moves in a level and print the position
    Play(play::Play),
    /// Print the best line that can be found
    Solve(solve::Solve),
    /// Measure levels' difficulty with bots that cannot see future chance
    Rate(rate::Rate),
    /// Validate levels and packs, and replay their solutions
    Check(check::Check),
    /// Measure the engines and bots
    Bench(bench::Bench),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::New(command) => command.run(),
            Command::Import(command) => command.run(),
            Command::Play(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Bench(command) => command.run(),
        }
    }
}
