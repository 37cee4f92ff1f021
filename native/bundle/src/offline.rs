//! The list of the site's files, and the service worker that keeps them all as one version.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use crate::Bundle;

const SERVICE_WORKER: &str = "offline.js";
const LIST: &str = "files.json";
/// The service worker refuses any other file that differs from the one that was built.
const HOST_MAY_CHANGE: [&str; 3] = [SERVICE_WORKER, "pack.toml", "server.json"];
/// What stands for the files in the service worker's source.
const NO_FILES: &str = "const FILES = {};";

/// It must come after every other file has been added.
pub(crate) fn add(bundle: &mut Bundle) -> Result<()> {
    bundle.files.insert(LIST.to_owned(), Vec::new());
    bundle.files.insert(LIST.to_owned(), serde_json::to_vec(&bundle.files.keys().collect::<Vec<_>>())?);

    let seal = |(name, bytes): (&String, &Vec<u8>)| {
        let is_sealed = !HOST_MAY_CHANGE.contains(&name.as_str());
        (
            name.clone(),
            if is_sealed { format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes))) } else { String::new() },
        )
    };
    let seals = serde_json::to_string(&bundle.files.iter().map(seal).collect::<BTreeMap<_, _>>())?;
    let script = bundle.files.get_mut(SERVICE_WORKER).context("there is no service worker")?;
    let (before, after) =
        str::from_utf8(script)?.split_once(NO_FILES).context("the service worker has no place for its files")?;
    let version = BASE64_STANDARD.encode(&Sha256::digest([before, &seals, after].concat())[..9]);
    *script = format!(
        "{}const FILES = {seals};{after}",
        before.replace("VERSION = \"\"", &format!("VERSION = \"{version}\""))
    )
    .into_bytes();
    Ok(())
}
