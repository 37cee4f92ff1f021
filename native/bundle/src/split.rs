//! Splits the WebAssembly into a main module and one for each part.
//!
//! The splitter makes a module for each part, and one more for each set of parts that share some code: nearly 200 in all.
//! So that a part is one request, and calls its own code directly, it is given a copy of all those that it needs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tilefair_lazy::EXTRA;
use wasm_split_cli_support::{Options, transform};

use crate::files::read;
use crate::merge::{Piece, merge};

pub(crate) struct Split {
    /// It has yet to go through `wasm-bindgen`.
    pub main: PathBuf,
    /// The first values of the parts' variables, by address. The main module must set them.
    pub variables: Vec<(i32, Vec<u8>)>,
    /// By their path in the site.
    pub parts: BTreeMap<String, Vec<u8>>,
}

/// `linked` must have its relocations. Work files go beside it.
pub(crate) fn split(linked: &Path) -> Result<Split> {
    let (input, folder) = (read(linked)?, linked.with_file_name("split"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let (main, mut options) = (folder.join("main.wasm"), Options::new(&input));
    (options.output_dir, options.main_out_path) = (&folder, &main);
    let output = transform(options).map_err(|error| anyhow!("cannot split the WebAssembly: {error:#}"))?;

    let files = output.split_modules.iter().map(|file| Ok((file.file_stem().unwrap_or_default(), read(file)?)));
    let files = files.collect::<Result<BTreeMap<_, _>>>()?;
    let pieces = files.iter().map(|(name, wasm)| Ok((name.to_string_lossy(), Piece::read(wasm)?)));
    let pieces = pieces.collect::<Result<BTreeMap<_, _>>>()?;
    // The linker puts the constants first.
    let &(start, bytes) = Piece::read(&input)?.data.first().context("the WebAssembly has no data")?;
    let constants = start..start + i32::try_from(bytes.len())?;

    let mut parts = BTreeMap::new();
    for (part, names) in output.prefetch_map.iter().filter(|(part, _)| !part.ends_with(EXTRA)) {
        let of_extras = output.prefetch_map.get(&format!("{part}{EXTRA}")).into_iter().flatten();
        let all = names.iter().chain(of_extras.filter(|name| !names.contains(name)));
        let needed: Vec<&Piece> = all.map(|name| &pieces[name.as_str()]).collect();
        parts.insert(format!("parts/{part}.wasm"), merge(&needed, names.len(), &constants)?);
    }
    let data = pieces.values().flat_map(|piece| &piece.data).filter(|(address, _)| !constants.contains(address));
    Ok(Split { main, variables: data.map(|(address, bytes)| (*address, bytes.to_vec())).collect(), parts })
}
