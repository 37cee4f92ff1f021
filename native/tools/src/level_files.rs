//! Reading levels from files and folders.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tilefair_core::Fault;
use tilefair_levels::import::ImportOptions;
use tilefair_levels::{FileFault, Folder, Level, Pack, PackKind, name_order, open_with};
use tilefair_registry::GAMES;
use tilefair_standalone::THEME_FILE;

use crate::disk::{io_fault, name_within};

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// A level, and where it came from.
#[derive(Clone, Debug)]
pub struct LocatedLevel {
    pub path: PathBuf,
    pub kind: PackKind,
    /// Its place in its file, from 0.
    pub index: usize,
    /// Its path, followed by `#` and its id where the file holds several levels.
    pub label: String,
    pub level: Level,
    /// What the reader of its file has to tell the user. Only the first level of a file has them.
    pub notes: Vec<String>,
}

impl LocatedLevel {
    pub fn all_of(path: &Path, mut pack: Pack) -> Vec<LocatedLevel> {
        let alone = pack.levels.len() == 1;
        let entry = |(index, level): (usize, Level)| {
            let id = level.about.id.as_ref().filter(|_| !alone).map_or(String::new(), |id| format!("#{id}"));
            let notes = std::mem::take(&mut pack.notes);
            LocatedLevel {
                path: path.to_owned(),
                kind: pack.kind,
                index,
                label: format!("{}{id}", path.display()),
                level,
                notes,
            }
        };
        pack.levels.into_iter().enumerate().map(entry).collect()
    }

    /// Its name, or failing that its label.
    pub fn title(&self) -> &str {
        self.level.about.name.as_deref().unwrap_or(&self.label)
    }

    /// Places a fault in this level's file: on the level's first line, unless it has one of its own.
    pub fn locate(&self, fault: Fault) -> FileFault {
        let first_line = self.level.written().iter().find_map(|(_, item)| item.line);
        FileFault::new(self.path.display(), Fault { line: fault.line.or(first_line), ..fault })
    }
}

/// Every level of these files and folders, in order.
pub fn entries(paths: &[PathBuf]) -> Result<Vec<LocatedLevel>, FileFault> {
    let mut entries = Vec::new();
    for path in paths {
        for file in list(path)? {
            entries.extend(LocatedLevel::all_of(&file, open(&file)?));
        }
    }
    Ok(entries)
}

/// A file, or a folder with the folders inside it, as one pack.
pub fn pack(path: &Path) -> Result<Pack, FileFault> {
    pack_with(path, ImportOptions::default())
}

pub fn pack_with(path: &Path, options: ImportOptions) -> Result<Pack, FileFault> {
    let in_file = |file: &Path, fault| FileFault::new(file.display(), fault);
    let open = |file: &Path| open_with(&read(file)?, &GAMES, options).map_err(|fault| in_file(file, fault));
    if !path.is_dir() {
        return open(path);
    }
    let mut folder = Folder::default();
    for file in list(path)? {
        folder.add(&name_within(path, &file), open(&file)?).map_err(|fault| in_file(&file, fault))?;
    }
    let title = path.canonicalize().ok().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    Ok(Pack { title, ..folder.into_pack() })
}

pub fn open(file: &Path) -> Result<Pack, FileFault> {
    parse(file, &read(file)?)
}

/// Opens a file that has been read already.
pub fn parse(file: &Path, bytes: &[u8]) -> Result<Pack, FileFault> {
    tilefair_levels::open(bytes, &GAMES).map_err(|fault| FileFault::new(file.display(), fault))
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

/// Whether this is a folder with any `.toml` file in it that could be a level or a pack.
pub fn has_level_files(path: &Path) -> bool {
    let mut files = Vec::new();
    gather(path, "toml", &mut files).is_ok() && !files.is_empty()
}

/// Passes over hidden files and themes, and over links to folders, which could lead in a circle.
fn gather(folder: &Path, extension: &str, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") || files.len() > Pack::MAX_LEVELS {
            continue;
        } else if entry.file_type()?.is_dir() {
            gather(&path, extension, files)?;
        } else if !is_theme_file(&path) && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
            files.push(path);
        }
    }
    Ok(())
}

pub(crate) fn is_theme_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(THEME_FILE))
}
