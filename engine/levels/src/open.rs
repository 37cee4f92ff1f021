//! The one way in for a file of any kind.

use tilefair_core::Fault;

use crate::encoding::{decode, mend_line_ends};
use crate::import::{self, ImportCatalog};
use crate::level::check_format;
use crate::{FileFault, Folder, Level, Pack, PackKind, name_order, toml_read};

/// Opens a level, a pack or another program's file, which it tells apart by their contents.
pub fn open(bytes: &[u8], games: &dyn ImportCatalog) -> Result<Pack, Fault> {
    Pack::check_size(bytes.len() as u64)?;
    let text = mend_line_ends(&decode(bytes)?);
    if text.trim().is_empty() {
        return Err(Fault::new(1, "this file is empty"));
    }
    if !text.lines().any(is_our_own) {
        let importers = games.importers();
        if let Some(pack) = import::read(&text, &importers)? {
            return Ok(pack);
        }
        if !text.contains('=') {
            return Err(import::unrecognised(&importers));
        }
    }
    check_limits(&text)?;
    let keys = toml_read::parse(&text)?;
    check_format(&keys)?;
    let has = |name| keys.get(name).is_some();
    if !has("game") && (has("level") || has("title") || has("levels")) {
        Pack::from_keys(&keys, games)
    } else {
        Level::check_size(bytes.len(), None)?;
        Ok(Pack::untitled(PackKind::Level, vec![Level::from_keys(keys, games)?]))
    }
}

impl Pack {
    /// Makes one pack of named files, in name order. A level without an `id` takes its file's name.
    pub fn from_files(mut files: Vec<(String, Vec<u8>)>, games: &dyn ImportCatalog) -> Result<Pack, FileFault> {
        files.sort_by_cached_key(|(name, _)| name_order(name));
        let (mut folder, mut bytes_so_far) = (Folder::default(), 0);
        for (name, bytes) in &files {
            bytes_so_far += bytes.len() as u64;
            let added = Pack::check_size(bytes_so_far).and_then(|()| folder.add(name, open(bytes, games)?).map(drop));
            added.map_err(|fault| FileFault::new(name, fault))?;
        }
        if files.is_empty() {
            return Err(FileFault::new("the folder", Fault::new(None, "it holds no levels")));
        }
        Ok(folder.into_pack())
    }
}

/// Whether only a level or a pack could have this line.
fn is_our_own(line: &str) -> bool {
    let key = line.split_once('=').map_or("", |(key, _)| key.trim());
    ["format", "game", "board"].iter().any(|own| own.eq_ignore_ascii_case(key)) || starts_level(line)
}

fn starts_level(line: &str) -> bool {
    let header = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    header.is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("level"))
}

/// Refuses too many levels, or too large a one, before any time goes into parsing.
fn check_limits(text: &str) -> Result<(), Fault> {
    let (mut levels, mut level_line, mut level_bytes) = (0, None, 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if starts_level(line) {
            (levels, level_line, level_bytes) = (levels + 1, Some(number), 0);
            Pack::check_count(levels, level_line)?;
        }
        level_bytes += line.len();
        Level::check_size(level_bytes, level_line)?;
    }
    Ok(())
}
