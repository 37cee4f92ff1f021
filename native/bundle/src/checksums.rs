//! The list by which `downloads.js` knows that a file is of its own version, and how much of it is still to come.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::bundle::Bundle;

const SCRIPT: &str = "downloads.js";
/// The folders, and the one file, that the app fetches for itself.
const LISTED: [&str; 5] = ["art/", "campaigns/", "parts/", "text/", "tilefair_bg.wasm"];

pub(crate) fn add(bundle: &mut Bundle) -> Result<()> {
    let listed = bundle.files.iter().filter(|(name, _)| LISTED.iter().any(|start| name.starts_with(start)));
    let list: BTreeMap<_, _> = listed.map(|(name, bytes)| (name, (checksum_of(bytes), bytes.len()))).collect();
    let list = serde_json::to_string(&list)?;
    bundle.fill_in(SCRIPT, "const FILES = {};", &format!("const FILES = {list};"))
}

/// FNV-1a, as the script computes it.
fn checksum_of(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
