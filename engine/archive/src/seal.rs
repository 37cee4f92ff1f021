//! The lists by which a site knows its own files: the checksums in `downloads.js`, and the hashes in the service worker.
//!
//! The build seals the site, and an export that changes any file seals it again.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::SiteFiles;

pub const SERVICE_WORKER: &str = "offline.js";
/// The site's own list of its files, as a JSON array.
pub const FILE_LIST: &str = "files.json";
/// The service worker refuses any other file that differs from the one that was sealed.
pub const HOST_MAY_CHANGE: [&str; 3] = [SERVICE_WORKER, "pack.toml", "server.json"];

const DOWNLOADER: &str = "downloads.js";
/// The folders, and the one file, that the app fetches for itself.
const DOWNLOADED: [&str; 5] = ["art/", "campaigns/", "parts/", "text/", "tilefair_bg.wasm"];
/// Their checksums are in a file of their own, which a player in English never downloads.
const TRANSLATIONS: &str = "translations/";
const TRANSLATION_CHECKSUMS: &str = "text/translations.json";
const STAMP: &str = "  <meta name=\"tilefair-source\" content=\"";
const END_OF_STAMP: &str = "\" />\n  ";

/// It must come after every other change. The result does not depend on any earlier seal, nor on the site's pack.
pub fn seal(site: &mut SiteFiles) -> Result<(), String> {
    site.remove(TRANSLATION_CHECKSUMS);
    if site.keys().any(|name| name.starts_with(TRANSLATIONS)) {
        let checksums = checksums_of(site, |name| name.starts_with(TRANSLATIONS) && name.ends_with(".txt"));
        site.insert(TRANSLATION_CHECKSUMS.to_owned(), checksums.to_string().into_bytes());
    }
    let checksums = checksums_of(site, |name| DOWNLOADED.iter().any(|start| name.starts_with(start)));
    set_constant(site, DOWNLOADER, "FILES", &checksums)?;

    let page_hashes = stamp_pages(site)?;
    site.insert(FILE_LIST.to_owned(), Vec::new());
    site.insert(FILE_LIST.to_owned(), json!(site.keys().collect::<Vec<_>>()).to_string().into_bytes());
    let mut hashes: BTreeMap<_, _> = site.iter().map(|(name, bytes)| (name.clone(), hash_of(bytes))).collect();
    hashes.extend(page_hashes);
    hashes.extend(HOST_MAY_CHANGE.map(|name| (name.to_owned(), String::new())));
    set_constant(site, SERVICE_WORKER, "FILES", &json!(hashes))?;

    set_constant(site, SERVICE_WORKER, "VERSION", &json!(""))?;
    let after_pack = text_of(site, SERVICE_WORKER)?.split_once('\n').map_or("", |(_, rest)| rest);
    let version = BASE64_STANDARD.encode(&Sha256::digest(after_pack)[..9]);
    set_constant(site, SERVICE_WORKER, "VERSION", &json!(version))
}

pub fn text_of<'a>(site: &'a SiteFiles, name: &str) -> Result<&'a str, String> {
    site.get(name).and_then(|bytes| str::from_utf8(bytes).ok()).ok_or_else(|| format!("the site has no {name}"))
}

/// Gives a new value to a script's `const NAME = …;`, which must end its line.
pub fn set_constant(site: &mut SiteFiles, script: &str, name: &str, value: &serde_json::Value) -> Result<(), String> {
    let start = format!("const {name} = ");
    let (before, rest) = text_of(site, script)?.split_once(&start).ok_or_else(|| format!("{script} lacks {name}"))?;
    let after = rest.find('\n').map_or("", |end| &rest[end..]);
    site.insert(script.to_owned(), format!("{before}{start}{value};{after}").into_bytes());
    Ok(())
}

/// Some hosts add to every HTML page, which changes its hash. So each page states the hash of its source, for the
/// service worker to look for, and has a copy as `NAME.html.txt`, for the studio to put in a downloaded site.
fn stamp_pages(site: &mut SiteFiles) -> Result<BTreeMap<String, String>, String> {
    let pages: Vec<String> = site.keys().filter(|name| name.ends_with(".html")).cloned().collect();
    let mut hashes = BTreeMap::new();
    for name in pages {
        let source = without_stamp(text_of(site, &name)?);
        let (hash, (head, rest)) =
            (hash_of(source.as_bytes()), source.split_once("</head>").ok_or_else(|| format!("{name} has no head"))?);
        let page = format!("{head}{STAMP}{hash}{END_OF_STAMP}</head>{rest}").into_bytes();
        site.extend([(format!("{name}.txt"), page.clone()), (name.clone(), page)]);
        hashes.insert(name, hash);
    }
    Ok(hashes)
}

fn without_stamp(page: &str) -> String {
    let around = page.split_once(STAMP).and_then(|(before, rest)| Some([before, rest.split_once(END_OF_STAMP)?.1]));
    around.map_or_else(|| page.to_owned(), |around| around.concat())
}

/// Each with the file's size.
fn checksums_of(site: &SiteFiles, is_listed: impl Fn(&str) -> bool) -> serde_json::Value {
    let listed = site.iter().filter(|(name, _)| is_listed(name));
    json!(listed.map(|(name, bytes)| (name, (checksum_of(bytes), bytes.len()))).collect::<BTreeMap<_, _>>())
}

/// FNV-1a, as `downloads.js` computes it.
fn checksum_of(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// As Subresource Integrity writes it.
fn hash_of(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
