//! Builds the web app and embeds it, so that plain `cargo run` and `cargo install` give a whole binary.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;
use tilefair_bundle::{Bundle, Profile};

fn main() {
    if let Err(error) = embed() {
        println!("cargo::error={error:#}");
    }
}

fn embed() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // Lints and work on the command line need no site, and building one takes minutes.
    println!("cargo::rerun-if-env-changed=TILEFAIR_SKIP_SITE");
    // `cargo xtask` names the typeface's folder once it has installed it.
    println!("cargo::rerun-if-env-changed=TILEFAIR_TYPEFACE");
    let bundle = match env::var_os("TILEFAIR_SKIP_SITE").filter(|value| !value.is_empty()) {
        Some(_) => Bundle::default(),
        // `OUT_DIR` is `<target>/<profile>/build/<package>/out`, and the profiles share one nested build.
        None => tilefair_bundle::build(&root, &out.ancestors().nth(4).unwrap_or(&out).join("wasm"), Profile::Release)?,
    };
    for input in &bundle.inputs {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    bundle.write_to(&out.join("site"))?;
    let mut list = String::from("&[\n");
    for path in bundle.files.keys() {
        writeln!(list, "File {{ path: {path:?}, bytes: include_bytes!({:?}) }},", out.join("site").join(path))?;
    }
    Ok(fs::write(out.join("files.rs"), list + "]")?)
}
