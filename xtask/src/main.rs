//! The chores of a checkout. Each sets up what it needs.

mod dist;
mod licences;
mod packages;
mod test;
mod toolchain;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask CHORE
  play [OPTIONS]                build the games and serve them; the options are those of `tilefair serve`
  run COMMAND [OPTIONS]         build `tilefair` and run one of its commands
  test [lint] [rust] [browser]  run every check, or only these
  dist                          make a release in target/dist
  gallery [NAME]                picture every screen and effect in target/gallery
  frames [PART]                 measure effects, hints, the dealer and memory in Chromium";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (chore, rest) = arguments.split_first().context(USAGE)?;
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent folder")?);
    match chore.as_str() {
        "play" => run(&shell, &[&["serve".to_owned()], rest].concat()),
        "run" => run(&shell, rest),
        "test" => test::run(&shell, rest),
        "dist" if rest.is_empty() => dist::run(&shell),
        "gallery" | "frames" => drive_browser(&shell, chore, rest),
        _ => bail!(USAGE),
    }
}

/// Builds the release binary with the whole site in it.
fn build(shell: &Shell) -> Result<PathBuf> {
    toolchain::activate(shell)?;
    if let Err(error) = packages::install_npm(shell) {
        eprintln!("warning: the system's typeface will stand in for ours, because {error:#}");
    }
    cmd!(shell, "cargo build --release --locked").env_remove("TILEFAIR_SKIP_SITE").run()?;
    Ok(binary_in(&target(shell).join("release")))
}

fn run(shell: &Shell, arguments: &[String]) -> Result<()> {
    let status = std::process::Command::new(build(shell)?).args(arguments).status()?;
    std::process::exit(status.code().unwrap_or(1))
}

fn drive_browser(shell: &Shell, script: &str, arguments: &[String]) -> Result<()> {
    packages::install_system(shell, packages::FOR_CHROMIUM)?;
    packages::install_npm(shell)?;
    shell.set_var("TILEFAIR", build(shell)?);
    Ok(cmd!(shell, "node e2e/{script}/main.js {arguments...}").run()?)
}

fn target(shell: &Shell) -> PathBuf {
    shell.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn binary_in(folder: &Path) -> PathBuf {
    folder.join("tilefair").with_extension(env::consts::EXE_EXTENSION)
}
