//! This very site, with a maker's pack in it, as the zip that `tilefair export --zip --levels` writes.

use std::collections::BTreeMap;

use tilefair_contest::Host;
use tilefair_levels::{Pack, publish};

/// The site's own list of its files, as a JSON array.
pub const FILE_LIST: &str = "files.json";

/// The file to fetch for one of the site's. A host may add a script to a page, so the site has a copy of each as text.
pub fn source_of(name: &str) -> String {
    if name.ends_with(".html") { format!("{name}.txt") } else { name.to_owned() }
}

/// `plain_host` is [`Host::FILE`] as it was built: the copy goes to a plain file server, whatever this one's host offers.
pub fn zip_with_pack(mut files: BTreeMap<String, Vec<u8>>, pack: &Pack, plain_host: &[u8]) -> Result<Vec<u8>, String> {
    publish::restore_file(&mut files, Host::FILE, plain_host);
    publish::add_pack(&mut files, pack);
    tilefair_archive::zipped(&files).map_err(|error| error.to_string())
}
