//! The `tilefair` command: arguments and printing.

mod arguments;
mod commands;
mod database;
mod escape;
mod failure;
mod findings;
mod output;
mod progress;
mod site;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Arguments;
use crate::failure::Failure;

fn main() -> ExitCode {
    let (status, message) = match Arguments::try_parse().map_or_else(|error| output::exit_with(&error), Arguments::run)
    {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::Refused(message)) => (2, message),
    };
    output::error(&message);
    ExitCode::from(status)
}
