//! The nested cargo build of the `web` crate, and its JavaScript glue.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use crate::Bundle;
use crate::compact::compact;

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

/// A build of the `web` crate: its name in the site, and its cargo features.
struct Module {
    name: &'static str,
    features: &'static str,
}

const PLAY: Module = Module { name: "tilefair", features: "" };
/// The whole app again, with the studio in it, so that players never download the studio.
const STUDIO: Module = Module { name: "studio-module", features: "studio" };
const STUDIO_AS_PLAY: &str = "export * from \"./tilefair.js\";\nexport { default } from \"./tilefair.js\";\n";

pub(crate) fn add(bundle: &mut Bundle, root: &Path, target: &Path, profile: &str) -> Result<()> {
    require_target()?;
    if is_draft(profile) {
        // Size is nothing to a draft and time is everything, so both pages share one module.
        bundle.files.insert(format!("{}.js", STUDIO.name), STUDIO_AS_PLAY.into());
        return build(bundle, root, target, profile, &Module { features: STUDIO.features, ..PLAY });
    }
    [PLAY, STUDIO].iter().try_for_each(|module| build(bundle, root, target, profile, module))
}

fn is_draft(profile: &str) -> bool {
    profile != "web"
}

fn build(bundle: &mut Bundle, root: &Path, target: &Path, profile: &str, module: &Module) -> Result<()> {
    let Module { name, features } = module;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root).args(["build", "--package", "tilefair-web", "--target", TARGET, "--profile", profile]);
    cargo.args(["--features", features]);
    for variable in NOT_INHERITED {
        cargo.env_remove(variable);
    }
    if !cargo.arg("--target-dir").arg(target).status().context("cannot run cargo")?.success() {
        bail!("the web app did not compile");
    }

    let built = target.join(TARGET).join(profile).join("tilefair_web.wasm");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&built).out_name(name).web(true)?.omit_default_module_path(false).typescript(false);
    let mut output = bindgen.generate_output()?;
    let wasm = output.wasm_mut().emit_wasm();
    bundle.files.insert(format!("{name}.js"), output.js().into());
    bundle.files.insert(format!("{name}_bg.wasm"), if is_draft(profile) { wasm } else { compact(&wasm)? });
    bundle.inputs.extend(sources(&fs::read_to_string(built.with_extension("d"))?));
    bundle.inputs.extend(["Cargo.toml", "Cargo.lock", "web/Cargo.toml"].map(|name| root.join(name)));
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
