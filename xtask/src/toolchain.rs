//! Finds or makes a Rust toolchain that can build WebAssembly.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::packages::is_on_path;

pub const WASM: &str = "wasm32-unknown-unknown";

/// Makes the shell's `cargo` one that has the WebAssembly target.
pub fn activate(shell: &Shell) -> Result<()> {
    if has_target(shell, Path::new("rustc")) {
        return Ok(());
    }
    let environment = environment_folder(shell)?;
    let programs = environment.join("bin");
    if !has_target(shell, &programs.join("rustc")) {
        if !is_on_path(shell, "micromamba") {
            let added = cmd!(shell, "rustup target add {WASM}").run();
            return added.context("Rust's WebAssembly target is needed, from rustup or through micromamba");
        }
        cmd!(shell, "micromamba create --yes --prefix {environment} --file environment.yml").run()?;
    }
    // Cargo's own folder stays on the path after it, for subcommands such as nextest.
    let path = shell.var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&path)))?);
    shell.set_var("CARGO", programs.join("cargo"));
    Ok(())
}

fn has_target(shell: &Shell, rustc: &Path) -> bool {
    let folder = cmd!(shell, "{rustc} --print target-libdir --target {WASM}").quiet().ignore_stderr().read();
    folder.is_ok_and(|folder| Path::new(&folder).is_dir())
}

/// It is in the user's cache folder, so that clones share it.
fn environment_folder(shell: &Shell) -> Result<PathBuf> {
    let wanted = shell.read_file("environment.yml")?;
    let version = wanted.lines().find_map(|line| line.trim().strip_prefix("- rust="));
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let name = format!("rust-{}", version.context("environment.yml names no version of Rust")?);
    Ok(cache.context("there is no home folder to keep a toolchain in")?.join("tilefair").join(name))
}
