//! The one way in which a command writes a file.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tilefair_core::Fault;
use tilefair_levels::FileFault;

/// Makes or replaces a file in one step, so that a crash or a full disk leaves the old or the new, and nothing else.
/// Links and permissions are kept.
pub fn write(file: &Path, bytes: &[u8]) -> Result<(), FileFault> {
    let written = match fs::metadata(file) {
        Ok(old) if is_stream(&old) => fs::write(file, bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(old) => replace(&link_target(file), Some(old), bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => replace(&link_target(file), None, bytes),
        Err(error) => Err(error),
    };
    written.map_err(|error| io_fault(file, "written", &error))
}

fn replace(file: &Path, old: Option<Metadata>, bytes: &[u8]) -> io::Result<()> {
    // Opened as any new file is, so that it has the usual permissions and not a temporary file's private ones.
    let folder = file.parent().unwrap_or(file);
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(file).map(drop).map_err(|failure| failure.error)
}

/// Where a chain of symbolic links ends, whether or not there is a file there.
fn link_target(file: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(file.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// A pipe or a device, such as `/dev/stdout`, which can be written to but not replaced.
fn is_stream(about: &Metadata) -> bool {
    !about.is_file() && !about.is_dir()
}

/// Whether writing to a path could lose nothing.
pub(crate) fn is_vacant(path: &Path) -> bool {
    match fs::metadata(path) {
        Ok(about) => is_stream(&about) || about.is_file() && about.len() == 0,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    }
}

pub(crate) fn make_folder(folder: &Path) -> Result<(), FileFault> {
    fs::create_dir_all(folder).map_err(|error| io_fault(folder, "made a folder", &error))
}

/// A file's name below a folder, spelt alike on every platform.
pub(crate) fn name_within(folder: &Path, file: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

pub(crate) fn io_fault(path: &Path, done: &str, error: &io::Error) -> FileFault {
    let reason = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
        _ => error.to_string(),
    };
    FileFault::new(path.display(), Fault::new(None, format!("this cannot be {done}: {reason}")))
}
