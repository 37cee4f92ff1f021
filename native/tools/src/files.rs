//! Levels on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tilefair_core::{Fault, Keys};
use tilefair_levels::{FileFault, Kind, Level, Pack, name_order};

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// A level, and where it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
    /// Its place in its file, from 0.
    pub index: usize,
    /// Its path, followed by `#` and its id where the file holds several levels.
    pub label: String,
    pub level: Level,
}

impl Entry {
    pub fn all_of(path: &Path, pack: Pack) -> Vec<Entry> {
        let alone = pack.levels.len() == 1;
        let entry = |(index, level): (usize, Level)| {
            let id = level.about.id.as_ref().filter(|_| !alone).map_or(String::new(), |id| format!("#{id}"));
            Entry { path: path.to_owned(), kind: pack.kind, index, label: format!("{}{id}", path.display()), level }
        };
        pack.levels.into_iter().enumerate().map(entry).collect()
    }

    /// Places a fault in this level's file: on the level's first line, unless it has one of its own.
    pub fn locate(&self, fault: Fault) -> FileFault {
        let first_line = self.level.written().iter().find_map(|(_, item)| item.line);
        FileFault::new(self.path.display(), Fault { line: fault.line.or(first_line), ..fault })
    }
}

/// Every level of these files and folders, in order.
pub fn entries(paths: &[PathBuf]) -> Result<Vec<Entry>, FileFault> {
    let mut entries = Vec::new();
    for path in paths {
        for file in list(path)? {
            entries.extend(Entry::all_of(&file, open(&file)?));
        }
    }
    Ok(entries)
}

/// A file, or a folder with the folders inside it, as one pack.
pub fn pack(path: &Path) -> Result<Pack, FileFault> {
    if !path.is_dir() {
        return open(path);
    }
    let named = |file: &PathBuf| Ok((name_within(path, file), read(file)?));
    let files = list(path)?.iter().map(named).collect::<Result<_, FileFault>>()?;
    let pack = Pack::from_files(files).map_err(|bad| FileFault::new(path.join(bad.file).display(), bad.fault))?;
    let title = path.canonicalize().ok().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    Ok(Pack { title, ..pack })
}

/// A file's name below a folder, spelt alike on every platform.
pub(crate) fn name_within(folder: &Path, file: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

pub fn open(file: &Path) -> Result<Pack, FileFault> {
    tilefair_levels::open(&read(file)?).map_err(|fault| FileFault::new(file.display(), fault))
}

/// Reads a file, but never more of it than shows that it is too large.
pub fn read(file: &Path) -> Result<Vec<u8>, FileFault> {
    let unreadable = |error| io_fault(file, "read", &error);
    let within_limit = |bytes| Pack::check_size(bytes).map_err(|fault| FileFault::new(file.display(), fault));
    let source: Box<dyn Read> = if file == Path::new(STANDARD_INPUT) {
        Box::new(io::stdin())
    } else {
        within_limit(fs::metadata(file).map_err(unreadable)?.len())?;
        Box::new(File::open(file).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(Pack::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    within_limit(bytes.len() as u64).map(|()| bytes)
}

/// The files that a path stands for: itself, or in name order a folder's `.toml` files, or failing those its `.txt`.
pub fn list(path: &Path) -> Result<Vec<PathBuf>, FileFault> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let fault = |fault| FileFault::new(path.display(), fault);
    for extension in ["toml", "txt"] {
        let mut files = Vec::new();
        gather(path, extension, &mut files).map_err(|error| io_fault(path, "read", &error))?;
        Pack::check_count(files.len(), None).map_err(fault)?;
        let bytes = files.iter().filter_map(|file| file.metadata().ok()).map(|about| about.len());
        Pack::check_size(bytes.fold(0, u64::saturating_add)).map_err(fault)?;
        if !files.is_empty() {
            files.sort_by_cached_key(|file| name_order(&name_within(path, file)));
            return Ok(files);
        }
    }
    Err(fault(Fault::new(None, "this folder holds no level files")))
}

/// Passes over hidden files, and over links to folders, which could lead in a circle.
fn gather(folder: &Path, extension: &str, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") || files.len() > Pack::MAX_LEVELS {
            continue;
        } else if entry.file_type()?.is_dir() {
            gather(&path, extension, files)?;
        } else if path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
            files.push(path);
        }
    }
    Ok(())
}

/// Replaces a file in one step, so that a crash leaves the old or the new. Links and permissions are kept.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<(), FileFault> {
    let attempt = || {
        let target = file.canonicalize()?;
        let permissions = target.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut draft = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
        draft.write_all(bytes)?;
        draft.as_file().set_permissions(permissions)?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|error| io_fault(file, "written", &error))
}

pub fn write(file: &Path, bytes: &[u8]) -> Result<(), FileFault> {
    fs::write(file, bytes).map_err(|error| io_fault(file, "written", &error))
}

pub(crate) fn io_fault(path: &Path, done: &str, error: &io::Error) -> FileFault {
    let reason = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
        _ => error.to_string(),
    };
    FileFault::new(path.display(), Fault::new(None, format!("this cannot be {done}: {reason}")))
}

/// Stores a line as a level's `solution`, unless its file has changed so that the line no longer belongs.
pub fn store_solution(entry: &Entry, line: &str) -> Result<(), FileFault> {
    let mut changes = Keys::default();
    changes.put("solution", line);
    store_keys(entry, &changes)
}

/// Stores keys in a level's file, unless the level has changed since it was read.
pub fn store_keys(entry: &Entry, changes: &Keys) -> Result<(), FileFault> {
    let in_file = |fault| FileFault::new(entry.path.display(), fault);
    let bytes = read(&entry.path)?;
    let now = tilefair_levels::open(&bytes).map_err(in_file)?;
    if now.levels.get(entry.index).map(Level::hash) != Some(entry.level.hash()) {
        return Err(in_file(Fault::new(None, "the level changed while it was being solved, so nothing was written")));
    }
    replace(&entry.path, &tilefair_levels::with_keys(&bytes, entry.index, changes).map_err(in_file)?)
}
