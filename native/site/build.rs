//! Builds the web app and embeds it, so that plain `cargo run` and `cargo install` give a whole binary.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use rayon::prelude::*;
use tilefair_bundle::{Bundle, HOST_MAY_CHANGE, Profile};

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
    let first_visit = bundle.files.par_iter().filter(|(path, _)| is_for_first_visit(path));
    let compressed = first_visit.map(|(path, bytes)| Ok((path.clone(), compress(bytes)?))).collect::<Result<_>>()?;
    embed_as("compressed", &Bundle { files: compressed, inputs: Vec::new() }, &out)?;
    embed_as("site", &bundle, &out)
}

/// The best brotli is a tenth smaller than what a server can make while a visitor waits, and takes too long for everything.
fn is_for_first_visit(path: &str) -> bool {
    let is_later =
        ["studio", "_bots", "parts/files", "parts/jobs", "worlds/", ".html.txt"].iter().any(|word| path.contains(word));
    let is_packed = path.ends_with(".png") || path.ends_with(".woff2");
    !(is_later || is_packed || HOST_MAY_CHANGE.contains(&path))
}

fn compress(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
    Ok(compressed)
}

/// Writes `NAME.rs`, a list that includes the files.
fn embed_as(name: &str, bundle: &Bundle, out: &Path) -> Result<()> {
    let (folder, mut list) = (out.join(name), String::from("&[\n"));
    bundle.write_to(&folder)?;
    for path in bundle.files.keys() {
        writeln!(list, "File {{ path: {path:?}, bytes: include_bytes!({:?}) }},", folder.join(path))?;
    }
    Ok(fs::write(folder.with_extension("rs"), list + "]")?)
}
