//! `cargo xtask watch [PORT]`. An example, because `cargo install --git` must find only one binary in the repository.

use std::path::Path;

use anyhow::{Context, Result};

/// Not that of `tilefair serve`, so that the two share no cache and no saved games.
const DEFAULT_PORT: u16 = 8130;

fn main() -> Result<()> {
    let port = std::env::args().nth(1).map(|port| port.parse()).transpose().context("the port must be a number")?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("this is not in a checkout")?;
    let target = root.join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    tilefair_watch::run(root, &target.join("wasm"), port.unwrap_or(DEFAULT_PORT))
}
