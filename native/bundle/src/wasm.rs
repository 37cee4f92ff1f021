//! The nested cargo build of the `web` crate.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::bindings;
use crate::bundle::Bundle;
use crate::split::split;

const TARGET: &str = "wasm32-unknown-unknown";
/// What an outer build or clippy sets for the host, and which would spoil this build.
const NOT_INHERITED: [&str; 6] = [
    "RUSTFLAGS",
    "CARGO_ENCODED_RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "CLIPPY_ARGS",
    "CARGO_BUILD_TARGET",
    "CARGO_BUILD_BUILD_DIR",
];

/// How the WebAssembly is compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// As small as it can be, and split into parts: what players download.
    Release,
    /// Quick to rebuild. The compiler's errors are returned instead of printed, so that a page can show them.
    Draft,
}

impl Profile {
    fn cargo_name(self) -> &'static str {
        match self {
            Profile::Release => "web",
            Profile::Draft => "web-draft",
        }
    }
}

/// The WebAssembly modules and their JavaScript. `target` must be no other running cargo build's folder.
pub fn build(root: &Path, target: &Path, profile: Profile) -> Result<Bundle> {
    require_target()?;
    let (mut bundle, linked) = (Bundle::default(), compile(root, target, profile)?);
    match profile {
        Profile::Release => bindings::add_split(&mut bundle, split(&linked)?)?,
        Profile::Draft => bindings::add_draft(&mut bundle, &linked)?,
    }
    bundle.inputs.extend(sources(&fs::read_to_string(linked.with_extension("d"))?));
    bundle.inputs.extend(["Cargo.toml", "Cargo.lock", "web/Cargo.toml"].map(|name| root.join(name)));
    Ok(bundle)
}

fn compile(root: &Path, target: &Path, profile: Profile) -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root).args(["rustc", "--package", "tilefair-web"]);
    cargo.args(["--target", TARGET, "--profile", profile.cargo_name(), "--target-dir"]).arg(target);
    for variable in NOT_INHERITED {
        cargo.env_remove(variable);
    }
    if profile == Profile::Release {
        cargo.args(["--", "-C", "link-arg=--emit-relocs"]).stderr(Stdio::inherit());
    } else {
        cargo.args(["--quiet", "--color", "never"]);
    }
    let output = cargo.output().context("cannot run cargo")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the web app did not compile\n{messages}");
    eprint!("{messages}");
    Ok(target.join(TARGET).join(profile.cargo_name()).join("tilefair_web.wasm"))
}

fn require_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let answer = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    if !Path::new(String::from_utf8_lossy(&answer.context("cannot run rustc")?.stdout).trim()).is_dir() {
        bail!(
            "this Rust toolchain cannot build WebAssembly. Add the target with `rustup target add {TARGET}`, \
             or run `cargo xtask play` in a checkout, which sets up a toolchain that can"
        );
    }
    Ok(())
}

/// The files that cargo's `.d` file lists, in which a space within a name is escaped.
fn sources(rule: &str) -> Vec<PathBuf> {
    let listed = rule.split_once(": ").map_or("", |(_, listed)| listed).replace("\\ ", "\0");
    listed.split_whitespace().map(|name| name.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_may_have_spaces_in_its_name() {
        assert_eq!(sources("/t/web.wasm: /my\\ games/a.rs /b.rs\n"), ["/my games/a.rs", "/b.rs"].map(PathBuf::from));
    }
}
