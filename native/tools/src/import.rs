//! A pack as a folder of level files.

use std::path::{Path, PathBuf};

use tilefair_core::Fault;
use tilefair_levels::{FileFault, Level, Pack, numbered_id};

use crate::{disk, level_files};

/// What to do about a file that is already there with other contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    /// Write nothing at all.
    Refuse,
    Overwrite,
}

/// Writes `001.toml`, `002.toml` and so on, and gives their paths.
pub fn write_folder(pack: &Pack, folder: &Path, on_conflict: OnConflict) -> Result<Vec<PathBuf>, FileFault> {
    let file = |(level, place): (&Level, usize)| {
        let mut level = level.clone();
        // An imported level's id is only its number, which its file's name now gives.
        level.about.id.take_if(|_| pack.kind.is_imported());
        (
            folder.join(format!("{}.toml", numbered_id(place))),
            level.to_text() + &pack.translations.of_level(&level).to_text(),
        )
    };
    let planned: Vec<(PathBuf, String)> = pack.levels.iter().zip(1..).map(file).collect();
    let differs = |path: &Path, text: &str| {
        !disk::is_vacant(path) && level_files::read(path).ok().as_deref() != Some(text.as_bytes())
    };
    if on_conflict == OnConflict::Refuse
        && let Some((path, _)) = planned.iter().find(|(path, text)| differs(path, text))
    {
        let cause = "this is already there and differs, so nothing was written; choose another folder or add --force";
        return Err(FileFault::new(path.display(), Fault::new(None, cause)));
    }
    disk::make_folder(folder)?;
    planned.into_iter().map(|(path, text)| disk::write(&path, text.as_bytes()).map(|()| path)).collect()
}
