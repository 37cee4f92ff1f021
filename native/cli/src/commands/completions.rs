//! `tilefair completions`

use clap::{Args, Command};
use clap_complete::Shell;

use crate::failure::CommandResult;
use crate::output;

#[derive(Args)]
pub struct CompletionsCommand {
    shell: Shell,
}

impl CompletionsCommand {
    pub fn run(self, mut program: Command) -> CommandResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "tilefair", &mut script);
        output::verbatim(&String::from_utf8_lossy(&script))
    }
}
