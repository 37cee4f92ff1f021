//! The site as a folder or a zip. An export replaces only what an earlier export wrote and nobody has changed since.

mod archive;
mod folder;

use std::path::Path;
use std::{fs, io};

use tilefair_core::Fault;
use tilefair_levels::FileFault;

pub use archive::write_zip;
pub use folder::write_folder;
pub use tilefair_archive::SiteFiles;

use crate::disk::{self, io_fault, name_within};

/// The site that a folder holds, without its hidden files.
pub fn read_folder(folder: &Path) -> Result<SiteFiles, FileFault> {
    let mut site = SiteFiles::new();
    gather(folder, folder, &mut site).map_err(|error| io_fault(folder, "read", &error))?;
    Ok(site)
}

fn gather(root: &Path, folder: &Path, site: &mut SiteFiles) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.file_type()?.is_dir() {
            gather(root, &entry.path(), site)?;
        } else {
            site.insert(name_within(root, &entry.path()), fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn in_the_way(path: &Path) -> FileFault {
    let cause = "this is in the way, and is not as an export left it, so nothing was written; \
                 move it or export somewhere else";
    FileFault::new(path.display(), Fault::new(None, cause))
}

/// Writes a file and the folders above it.
fn put(path: &Path, bytes: &[u8]) -> Result<(), FileFault> {
    disk::make_folder(path.parent().unwrap_or(path))?;
    disk::write(path, bytes)
}

/// An export never writes through a link, which could lead out of its folder.
fn is_free(path: &Path) -> bool {
    !path.is_symlink() && disk::is_vacant(path)
}
