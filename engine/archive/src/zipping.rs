//! A site as a zip, with `index.html` at its root as game portals ask.
//!
//! The same site gives the same bytes, whether the command line or the studio packs it.

use std::io::{self, Cursor, Read, Seek, Write};

use tilefair_core::stable_hash;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::SiteFiles;

pub fn zipped(site: &SiteFiles) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in site {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o644))?;
        zip.write_all(bytes)?;
    }
    let mut unsealed = zip.finish_into_readable()?;
    let comment = comment_for(&mut unsealed)?;
    let mut zip = ZipWriter::new_append(unsealed.into_inner())?;
    zip.set_comment(comment);
    Ok(zip.finish()?.into_inner())
}

/// Whether a file is a zip that [`zipped`] made and nobody has changed since.
pub fn is_sealed(file: impl Read + Seek) -> bool {
    ZipArchive::new(file).is_ok_and(|mut zip| comment_for(&mut zip).is_ok_and(|due| due.as_bytes() == zip.comment()))
}

/// The zip's comment, which stops matching once a file in it is added, removed or changed.
fn comment_for(zip: &mut ZipArchive<impl Read + Seek>) -> ZipResult<String> {
    let mut listing = String::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index)?;
        listing += &format!("{:08x} {}\n", file.crc32(), file.name());
    }
    Ok(format!("tilefair export, format 1, {:016x}", stable_hash(listing.bytes())))
}
