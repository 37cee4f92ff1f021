//! The one way in for a file of any kind.

use tilefair_core::Fault;

use crate::encoding::{decode, mend_line_ends};
use crate::import::{self, ImportCatalog, ImportOptions};
use crate::level::check_format;
use crate::toml_read::TRANSLATIONS;
use crate::{Catalog, FileFault, FileType, Folder, Level, Pack, PackKind, name_order, toml_read};

/// Opens a level, a pack or another program's file, which it tells apart by their contents.
pub fn open(bytes: &[u8], games: &dyn ImportCatalog) -> Result<Pack, Fault> {
    open_with(bytes, games, ImportOptions::default())
}

/// The same, given the user's answers to what another program's file leaves open.
pub fn open_with(bytes: &[u8], games: &dyn ImportCatalog, options: ImportOptions) -> Result<Pack, Fault> {
    Pack::check_size(bytes.len() as u64)?;
    let text = decode(bytes).map_err(|fault| FileType::of_bytes(bytes).map_or(fault, |found| wrong_type(found, games)));
    open_text(&text?, games, options)
}

/// The same, for a file that has been decoded.
pub fn open_text(text: &str, games: &dyn ImportCatalog, options: ImportOptions) -> Result<Pack, Fault> {
    Pack::check_size(text.len() as u64)?;
    let text = mend_line_ends(text);
    if text.trim().is_empty() {
        return Err(Fault::new(1, "this file is empty"));
    }
    if !is_level_text(&text) {
        let importers = games.importers();
        match (import::read(&text, &importers, options), FileType::of_text(&text)) {
            (Ok(Some(pack)), _) => return Ok(pack),
            (_, Some(found)) => return Err(wrong_type(found, games)),
            (Err(fault), None) => return Err(fault),
            (Ok(None), None) => {}
        }
        if !text.contains('=') {
            return Err(Fault::new(1, format!("this is {}", import::none_of(&importers))));
        }
    }
    Pack::parse(&text, games)
}

fn wrong_type(found: FileType, games: &dyn ImportCatalog) -> Fault {
    Fault::new(None, format!("this seems to be {found}. It is {}", import::none_of(&games.importers())))
}

impl Pack {
    /// Reads the text of a level or a pack of our own format.
    pub fn parse(text: &str, games: &dyn Catalog) -> Result<Pack, Fault> {
        Pack::check_size(text.len() as u64)?;
        let text = mend_line_ends(text);
        check_limits(&text)?;
        let keys = toml_read::parse(&text)?;
        check_format(&keys)?;
        let has = |name| keys.get(name).is_some();
        if !has("game") && (has("level") || has("title") || has("levels")) {
            Pack::from_keys(&keys, games)
        } else {
            Level::check_size(text.len(), None)?;
            let own = keys.iter().filter(|(name, _)| *name != TRANSLATIONS);
            let level = Level::from_keys(own.map(|(name, item)| (name.to_owned(), item.clone())).collect(), games)?;
            Pack::untitled(PackKind::Level, vec![level]).with_translations(&keys)
        }
    }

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

/// Whether text is meant as a level or a pack, even if it has faults.
pub fn is_level_text(text: &str) -> bool {
    text.lines().any(is_our_own)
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
    let mut is_in_translations = false;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if starts_level(line) {
            (levels, level_line, level_bytes) = (levels + 1, Some(number), 0);
            Pack::check_count(levels, level_line)?;
        }
        if let Some(header) = line.trim_start().strip_prefix('[') {
            is_in_translations = header.trim_start().to_ascii_lowercase().starts_with(TRANSLATIONS);
        }
        level_bytes += if is_in_translations { 0 } else { line.len() };
        Level::check_size(level_bytes, level_line)?;
    }
    Ok(())
}
