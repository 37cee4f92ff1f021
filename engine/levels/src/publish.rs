//! Adds a maker's own campaign to the site's files. The server, the exporter and the studio all do it here.

use std::collections::BTreeMap;

use tilefair_core::stable_hash;

use crate::Pack;

/// The site's file that holds a maker's campaign. It is empty in a site that has none.
pub const OWN_PACK: &str = "pack.toml";
/// The service worker. Browsers notice a new version of the site only by a change in this file.
pub const SERVICE_WORKER: &str = "offline.js";

/// `files` are by their path in the site. Any pack that the site had is replaced.
pub fn add_pack(files: &mut BTreeMap<String, Vec<u8>>, pack: &Pack) {
    let text = pack.to_text();
    if let Some(script) = files.get_mut(SERVICE_WORKER) {
        let first_line = script.iter().position(|&byte| byte == b'\n').unwrap_or(0);
        script.splice(..first_line, format!("const PACK = \"{:016x}\";", stable_hash(text.bytes())).into_bytes());
    }
    files.insert(OWN_PACK.to_owned(), text.into_bytes());
}

/// Replaces one of the files that a host may change, so that browsers which have the site offline fetch it again.
pub fn replace_file(files: &mut BTreeMap<String, Vec<u8>>, name: &str, text: String) {
    if let Some(script) = files.get_mut(SERVICE_WORKER) {
        script.extend(note_of(name, text.as_bytes()));
    }
    files.insert(name.to_owned(), text.into_bytes());
}

/// Undoes [`replace_file`] in a copy of a served site, given the file as it was built.
pub fn restore_file(files: &mut BTreeMap<String, Vec<u8>>, name: &str, built: &[u8]) {
    let note = note_of(name, &files.insert(name.to_owned(), built.to_vec()).unwrap_or_default());
    if let Some(script) = files.get_mut(SERVICE_WORKER).filter(|script| script.ends_with(&note)) {
        script.truncate(script.len() - note.len());
    }
}

fn note_of(name: &str, contents: &[u8]) -> Vec<u8> {
    format!("\n// {name} {:016x}\n", stable_hash(contents.iter().copied())).into_bytes()
}
