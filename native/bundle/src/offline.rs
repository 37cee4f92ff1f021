//! The list of the site's files, and the service worker that caches them all as one version.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use crate::bundle::Bundle;

pub const SERVICE_WORKER: &str = "offline.js";
const LIST: &str = "files.json";
/// The service worker refuses any other file that differs from the one that was built.
pub const HOST_MAY_CHANGE: [&str; 3] = [SERVICE_WORKER, "pack.toml", "server.json"];

/// It must come after every other file has been added.
pub(crate) fn add(bundle: &mut Bundle) -> Result<()> {
    let page_hashes = stamp_pages(bundle)?;
    bundle.files.insert(LIST.to_owned(), Vec::new());
    bundle.files.insert(LIST.to_owned(), serde_json::to_vec(&bundle.files.keys().collect::<Vec<_>>())?);

    let mut hashes: BTreeMap<_, _> = bundle.files.iter().map(|(name, bytes)| (name.clone(), hash_of(bytes))).collect();
    hashes.extend(page_hashes);
    hashes.extend(HOST_MAY_CHANGE.map(|name| (name.to_owned(), String::new())));
    let hashes = serde_json::to_string(&hashes)?;

    bundle.fill_in(SERVICE_WORKER, "const FILES = {};", &format!("const FILES = {hashes};"))?;
    let version = BASE64_STANDARD.encode(&Sha256::digest(&bundle.files[SERVICE_WORKER])[..9]);
    bundle.fill_in(SERVICE_WORKER, "VERSION = \"\"", &format!("VERSION = \"{version}\""))
}

/// Some hosts add to every HTML page, which changes its hash. So each page states the hash of its source, for the
/// service worker to look for, and has a copy as `NAME.html.txt`, for the studio to put in a downloaded site.
fn stamp_pages(bundle: &mut Bundle) -> Result<BTreeMap<String, String>> {
    let (mut hashes, mut copies) = (BTreeMap::new(), Vec::new());
    for (name, page) in bundle.files.iter_mut().filter(|(name, _)| name.ends_with(".html")) {
        let hash = hash_of(page);
        let (head, rest) =
            str::from_utf8(page)?.split_once("</head>").with_context(|| format!("{name} has no head"))?;
        *page = format!("{head}  <meta name=\"tilefair-source\" content=\"{hash}\" />\n  </head>{rest}").into_bytes();
        copies.push((format!("{name}.txt"), page.clone()));
        hashes.insert(name.clone(), hash);
    }
    bundle.files.extend(copies);
    Ok(hashes)
}

/// As Subresource Integrity writes it.
fn hash_of(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
