//! Writing the site's zip.

use std::fs::File;
use std::path::{Path, PathBuf};

use tilefair_archive::{is_sealed, zipped};
use tilefair_levels::FileFault;

use super::{SiteFiles, in_the_way, is_free, put};
use crate::disk::io_fault;

/// Writes `target` if its name ends in `.zip`, and otherwise `tilefair.zip` in that folder. Gives the file's path.
pub fn write_zip(site: &SiteFiles, target: &Path) -> Result<PathBuf, FileFault> {
    let names_file = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let path = if names_file { target.to_owned() } else { target.join("tilefair.zip") };
    if !is_free(&path) && !File::open(&path).is_ok_and(is_sealed) {
        return Err(in_the_way(&path));
    }
    put(&path, &zipped(site).map_err(|error| io_fault(&path, "written", &error))?).map(|()| path)
}
