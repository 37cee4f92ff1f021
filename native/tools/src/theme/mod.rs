//! Themes on disk.

mod likeness;
mod pixels;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tilefair_analysis::Severity;
use tilefair_core::Fault;
use tilefair_levels::FileFault;
use tilefair_registry::{EDITORS, GAMES};
use tilefair_standalone::{Media, Remark, Slots, Theme, ThemeFiles, ZippedTheme};

use crate::check::Finding;
use crate::disk::{self, io_fault, name_within};
use crate::export::SiteFiles;
use crate::level_files::is_theme_file;

pub static SLOTS: LazyLock<Slots> = LazyLock::new(|| Slots::of(GAMES, EDITORS));

const LARGEST_ZIP: u64 = 256 << 20;

struct ThemeFolder(PathBuf);

/// Whether a path is meant as a theme: a folder that has a `theme.toml`, that file, or a zip that has one.
pub fn is_theme(path: &Path) -> bool {
    match path.is_dir() {
        true => fs::read_dir(path).is_ok_and(|entries| entries.flatten().any(|entry| is_theme_file(&entry.path()))),
        false => is_theme_file(path) || (has_extension(path, "zip") && open_zip(path).is_ok()),
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// As much of a theme as can be read, and all that is wrong with it. `site` is ours, and has the words that it may change.
pub fn open(path: &Path, site: Option<&SiteFiles>) -> (Theme, Vec<Finding>) {
    let (files, home): (Box<dyn ThemeFiles>, _) = match files_at(path) {
        Ok(found) => found,
        Err(fault) => return (Theme::default(), vec![Finding { severity: Severity::Refusal, fault }]),
    };
    let catalogue =
        site.and_then(|site| tilefair_archive::text_of(site, &tilefair_text::catalogue_path("en", false)).ok());
    let mut reading = Theme::read(files.as_ref(), &SLOTS, catalogue);
    reading.remarks.extend(likeness::remarks(&reading.theme, &SLOTS));
    let finding = |Remark { is_fault, fault }| Finding {
        severity: if is_fault { Severity::Fault } else { Severity::Warning },
        fault: FileFault::new(home.join(&fault.file).display(), fault.fault),
    };
    (reading.theme, reading.remarks.into_iter().map(finding).collect())
}

/// With the path that their names follow in messages.
fn files_at(path: &Path) -> Result<(Box<dyn ThemeFiles>, &Path), FileFault> {
    let about = fs::metadata(path).map_err(|error| io_fault(path, "read", &error))?;
    if about.is_file() && !is_theme_file(path) {
        return Ok((Box::new(open_zip(path)?), path));
    }
    let folder = if about.is_dir() { path } else { path.parent().unwrap_or(path) };
    let whole = Path::new(".").join(folder).canonicalize().map_err(|error| io_fault(folder, "read", &error))?;
    if !is_theme(&whole) {
        let cause = "this folder holds no theme.toml; `tilefair theme new` writes one";
        return Err(FileFault::new(folder.display(), Fault::new(None, cause)));
    }
    Ok((Box::new(ThemeFolder(whole)), folder))
}

fn open_zip(path: &Path) -> Result<ZippedTheme, FileFault> {
    let refuse = |fault| FileFault::new(path.display(), fault);
    match read_up_to(path, LARGEST_ZIP).map_err(|error| io_fault(path, "read", &error))? {
        bytes if !ZippedTheme::is_zip(&bytes) => {
            Err(refuse(Fault::new(None, "this is not a theme: give its folder, its theme.toml or a zip of the folder")))
        }
        bytes if bytes.len() as u64 > LARGEST_ZIP => {
            Err(refuse(Fault::new(None, "this zip is past the limit of 256 MiB")))
        }
        bytes => ZippedTheme::open(bytes).map_err(refuse),
    }
}

/// One byte more, if there is more.
fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes).map(|_| bytes)
}

impl ThemeFiles for ThemeFolder {
    /// It passes over hidden folders, and over links to folders, which could lead in a circle.
    fn names(&self) -> Vec<String> {
        let (mut names, mut folders) = (Vec::new(), vec![self.0.clone()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    names.push(name_within(&self.0, &entry.path()));
                } else if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                    folders.push(entry.path());
                }
            }
        }
        names.sort();
        names
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        let unreadable = |error| format!("cannot be read: {error}");
        match self.0.join(name).canonicalize().map_err(unreadable)? {
            path if !path.starts_with(&self.0) => {
                Err("is a link that leads out of the theme's folder; copy it in".into())
            }
            path if !path.is_file() => Err("is not a file".to_owned()),
            path => read_up_to(&path, Media::MAX_BYTES as u64).map_err(unreadable),
        }
    }
}

/// Writes a starting folder, unless that would change any file that is there.
pub fn write_starter(files: &SiteFiles, folder: &Path) -> Result<(), FileFault> {
    let differs = |(name, bytes): &(&String, &Vec<u8>)| {
        let path = folder.join(name);
        !disk::is_vacant(&path) && !fs::read(path).is_ok_and(|old| old == **bytes)
    };
    if let Some((name, _)) = files.iter().find(differs) {
        let cause = "this is in the way, so nothing was written; move it or choose another folder";
        return Err(FileFault::new(folder.join(name).display(), Fault::new(None, cause)));
    }
    files.iter().map(|(name, bytes)| (folder.join(name), bytes)).try_for_each(|(path, bytes)| {
        disk::make_folder(path.parent().unwrap_or(folder))?;
        disk::write(&path, bytes)
    })
}
