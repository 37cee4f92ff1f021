//! The ways a command can end early, and their exit statuses.

use tilefair_core::Fault;
use tilefair_levels::FileFault;

pub const EXIT_STATUS: &str =
    "Exit status: 0 done; 1 an illegal move or a failed check; 2 bad usage, or a file or level that is refused.";

#[derive(Debug)]
pub enum Failure {
    /// The input was understood, and is wrong.
    Failed(String),
    /// The input, or the way it was asked for, cannot be used.
    Refused(String),
    /// Whoever was reading the output has stopped.
    PipeClosed,
}

pub type CommandResult = Result<(), Failure>;

impl Failure {
    pub fn refused(cause: impl ToString) -> Failure {
        Failure::Refused(cause.to_string())
    }
}

impl From<FileFault> for Failure {
    fn from(fault: FileFault) -> Failure {
        Failure::Refused(fault.to_string())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Refused(fault.to_string())
    }
}
