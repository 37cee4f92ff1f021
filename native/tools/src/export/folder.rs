//! The site as a folder, with a receipt by which a later export knows its own files.

use std::fs;
use std::path::{Component, Path};

use tilefair_core::stable_hash;
use tilefair_levels::FileFault;

use super::{SiteFiles, in_the_way, is_free, put};
use crate::disk::io_fault;

const RECEIPT: &str = ".tilefair-export";
const HEADING: &str = "tilefair export, format 1\n";

/// Writes the site, and removes what is left over from an earlier one.
pub fn write_folder(site: &SiteFiles, folder: &Path) -> Result<(), FileFault> {
    let receipt = folder.join(RECEIPT);
    let earlier = read_receipt(&receipt)?;
    let lines: String = site.iter().map(|(name, bytes)| line(name, bytes) + "\n").collect();
    let is_ours = |name: &str| {
        let is_listed = |found: String| earlier.lines().chain(lines.lines()).any(|listed| listed == found);
        let path = folder.join(name);
        path.is_file() && !path.is_symlink() && fs::read(path).is_ok_and(|bytes| is_listed(line(name, &bytes)))
    };
    if let Some(name) = site.keys().find(|name| !is_free(&folder.join(name)) && !is_ours(name)) {
        return Err(in_the_way(&folder.join(name)));
    }

    // Until the last step the receipt lists both sites, so that an export that is cut short can be run again.
    put(&receipt, format!("{HEADING}{earlier}{lines}").as_bytes())?;
    for (name, bytes) in site {
        put(&folder.join(name), bytes)?;
    }
    let listed = earlier.lines().filter_map(|line| Some(line.split_once(' ')?.1));
    for name in listed.filter(|name| !site.contains_key(*name) && stays_inside(name) && is_ours(name)) {
        let path = folder.join(name);
        fs::remove_file(&path).map_err(|error| io_fault(&path, "removed", &error))?;
    }
    put(&receipt, format!("{HEADING}{lines}").as_bytes())
}

fn read_receipt(path: &Path) -> Result<String, FileFault> {
    if is_free(path) {
        return Ok(String::new());
    }
    let text = fs::read_to_string(path).map_err(|error| io_fault(path, "read", &error))?;
    text.strip_prefix(HEADING).map(str::to_owned).ok_or_else(|| in_the_way(path))
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:016x} {name}", stable_hash(bytes.iter().copied()))
}

fn stays_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}
