//! The licences of the crates that a release holds.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::toolchain::WASM;

const INTRODUCTION: &str = "Tilefair is built with Rust's standard library (MIT OR Apache-2.0), SQLite (public domain) \
                            and these crates.\nThe texts of their licences follow the list.\n";

/// A list of the crates in the program and its WebAssembly, and then each distinct text once.
pub fn of_crates(shell: &Shell, host: &str) -> Result<String> {
    let linked = &linked(shell, "tilefair-cli", host)? | &linked(shell, "tilefair-web", WASM)?;
    let metadata = cmd!(shell, "cargo metadata --locked --format-version 1");
    let metadata = metadata.args(["--filter-platform", host, "--filter-platform", WASM]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if linked.contains(&title) && !package["source"].is_null() {
            let licence = package["license"].as_str().with_context(|| format!("{title} names no licence"))?;
            list += &format!("{title}: {licence}; {}\n", field("repository"));
            for text in notices(shell, &Path::new(field("manifest_path")).with_file_name(""))? {
                texts.entry(text).or_default().push(title.clone());
            }
        }
    }
    let rule = "=".repeat(79);
    let section =
        |(text, titles): (&String, &Vec<String>)| format!("\n{rule}\n{}\n{rule}\n{text}\n", titles.join("\n"));
    Ok(format!("{INTRODUCTION}\n{list}{}", texts.iter().map(section).collect::<String>()))
}

/// The names and versions of what is linked into a package, which leaves out build scripts and macros.
fn linked(shell: &Shell, package: &str, target: &str) -> Result<BTreeSet<String>> {
    let tree = cmd!(shell, "cargo tree --locked --package {package} --target {target}");
    let tree = tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]).read()?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

fn notices(shell: &Shell, folder: &Path) -> Result<Vec<String>> {
    let is_notice = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        file.is_file() && ["licen", "copying", "copyright", "notice", "unlicense"].iter().any(|it| name.starts_with(it))
    };
    let files = shell.read_dir(folder)?.into_iter().filter(|file| is_notice(file));
    files.map(|file| Ok(String::from_utf8_lossy(&shell.read_binary_file(file)?).trim_end().replace('\r', ""))).collect()
}
