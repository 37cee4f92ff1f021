//! The nested cargo build of the `web` crate, and its JavaScript glue.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use crate::Bundle;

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

pub(crate) fn add(bundle: &mut Bundle, root: &Path, target: &Path, profile: &str) -> Result<()> {
    require_target()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root).args(["build", "--package", "tilefair-web", "--target", TARGET, "--profile", profile]);
    for name in NOT_INHERITED {
        cargo.env_remove(name);
    }
    if !cargo.arg("--target-dir").arg(target).status().context("cannot run cargo")?.success() {
        bail!("the web app did not compile");
    }

    let module = target.join(TARGET).join(profile).join("tilefair_web.wasm");
    let is_draft = profile != "web";
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&module).out_name("tilefair").web(true)?.omit_default_module_path(false).typescript(false);
    let mut output = bindgen.remove_name_section(!is_draft).remove_producers_section(true).generate_output()?;
    bundle.files.insert("tilefair.js".to_owned(), output.js().into());
    bundle.files.insert("tilefair_bg.wasm".to_owned(), output.wasm_mut().emit_wasm());
    bundle.inputs.extend(sources(&fs::read_to_string(module.with_extension("d"))?));
    bundle.inputs.extend(["Cargo.toml", "Cargo.lock", "crates/web/Cargo.toml"].map(|name| root.join(name)));
    Ok(())
}

fn require_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let answer = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    if !Path::new(String::from_utf8_lossy(&answer.context("cannot run rustc")?.stdout).trim()).is_dir() {
        bail!(
            "this Rust toolchain cannot build WebAssembly. Mend it with `rustup target add {TARGET}`, \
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
