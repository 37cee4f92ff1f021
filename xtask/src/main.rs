//! The tasks of a checkout. Each sets up what it needs.

mod dist;
mod fuzz;
mod licences;
mod packages;
mod paths;
mod test;
mod toolchain;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use crate::paths::{binary_in, target_folder};

/// Serving files and checking a few replays need no optimised server, which takes longer to build than all the rest.
const QUICK_PROFILE: &str = "play";

const USAGE: &str = "usage: cargo xtask TASK
  play [OPTIONS]                build the games and serve them; the options are those of `tilefair serve`
  run COMMAND [OPTIONS]         build `tilefair` and run one of its commands
  watch [PORT]                  serve a quick build that is rebuilt, and reloads its page, when a file changes
  test [lint] [rust] [browser]  run every check, or only these
  test thorough [STEP...]       the same with the slow and exhaustive tests, on an installed release
  fuzz [TARGET]                 fuzz every parser, or one, for ten minutes each
  dist                          make a release in target/dist
  gallery [NAME]                picture every screen and effect in target/gallery; takes --language TAG
  frames [PART]                 measure effects, hints, the dealer and memory in Chromium";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (task, rest) = arguments.split_first().context(USAGE)?;
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent folder")?);
    match task.as_str() {
        "play" => run(&build(&shell, QUICK_PROFILE)?, &[&["serve".to_owned()], rest].concat()),
        "run" => run(&build(&shell, "release")?, rest),
        "watch" => watch(&shell, rest),
        "fuzz" => fuzz::run(&shell, rest),
        "test" => test::run(&shell, rest),
        "dist" if rest.is_empty() => {
            // A release is never made with the stand-in typeface.
            packages::install_npm(&shell)?;
            dist::run(&shell, &build(&shell, "release")?)
        }
        "gallery" | "frames" => drive_browser(&shell, task, rest),
        _ => bail!(USAGE),
    }
}

fn prepare_site_build(shell: &Shell) -> Result<()> {
    if let Err(error) = packages::install_npm(shell) {
        eprintln!("warning: the system's typeface will stand in for ours, because {error:#}");
    }
    toolchain::activate(shell)
}

fn watch(shell: &Shell, arguments: &[String]) -> Result<()> {
    prepare_site_build(shell)?;
    Ok(cmd!(shell, "cargo run --package tilefair-watch --example watch -- {arguments...}").run()?)
}

/// Builds the binary with the whole site in it, which is optimised whatever the profile.
fn build(shell: &Shell, profile: &str) -> Result<PathBuf> {
    prepare_site_build(shell)?;
    cmd!(shell, "cargo build --profile {profile} --locked").env_remove("TILEFAIR_SKIP_SITE").run()?;
    Ok(binary_in(&target_folder(shell).join(profile)))
}

fn run(binary: &Path, arguments: &[String]) -> Result<()> {
    let status = std::process::Command::new(binary).args(arguments).status()?;
    std::process::exit(status.code().unwrap_or(1))
}

fn drive_browser(shell: &Shell, script: &str, arguments: &[String]) -> Result<()> {
    packages::install_system(shell, packages::FOR_CHROMIUM)?;
    if arguments.iter().any(|argument| argument.starts_with("--language")) {
        packages::install_system(shell, packages::FOR_GALLERY)?;
    }
    packages::install_npm(shell)?;
    shell.set_var("TILEFAIR", build(shell, QUICK_PROFILE)?);
    Ok(cmd!(shell, "node e2e/{script}/main.js {arguments...}").run()?)
}
