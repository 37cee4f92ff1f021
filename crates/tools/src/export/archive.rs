//! The site as a zip, with `index.html` at its root as game portals ask. The same site gives the same bytes.

use std::fs::File;
use std::io::{Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use tilefair_core::stable_hash;
use tilefair_levels::FileFault;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Site, in_the_way, is_vacant, put};
use crate::files::io_fault;

/// Writes `target` if its name ends in `.zip`, and otherwise `tilefair.zip` in that folder. Gives the file's path.
pub fn write_zip(site: &Site, target: &Path) -> Result<PathBuf, FileFault> {
    let names_file = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let path = if names_file { target.to_owned() } else { target.join("tilefair.zip") };
    if !is_vacant(&path) && !is_ours(&path).unwrap_or(false) {
        return Err(in_the_way(&path));
    }
    put(&path, &zipped(site).map_err(|error| io_fault(&path, "written", &error.into()))?).map(|()| path)
}

fn zipped(site: &Site) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in site {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o644))?;
        zip.write_all(bytes)?;
    }
    let mut unsealed = zip.finish_into_readable()?;
    let seal = seal(&mut unsealed)?;
    let mut zip = ZipWriter::new_append(unsealed.into_inner())?;
    zip.set_comment(seal);
    Ok(zip.finish()?.into_inner())
}

fn is_ours(path: &Path) -> ZipResult<bool> {
    let mut zip = ZipArchive::new(File::open(path)?)?;
    Ok(seal(&mut zip)?.as_bytes() == zip.comment())
}

/// The zip's comment, which stops matching once a file in it is added, removed or changed.
fn seal(zip: &mut ZipArchive<impl Read + Seek>) -> ZipResult<String> {
    let mut listing = String::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index)?;
        listing += &format!("{:08x} {}\n", file.crc32(), file.name());
    }
    Ok(format!("tilefair export, format 1, {:016x}", stable_hash(listing.bytes())))
}
