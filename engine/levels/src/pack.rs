//! Levels in order, from one file or from several.

use std::collections::BTreeSet;

use tilefair_core::{Fault, Item, Keys, Value};

use crate::level::{FORMAT, check_format};
use crate::toml_read::TRANSLATIONS;
use crate::{Catalog, Level, Translations, toml_write, workload};

/// At least one level. Each has an `id` of its own, except perhaps the one of a [`PackKind::Level`].
#[derive(Clone, Debug)]
pub struct Pack {
    pub kind: PackKind,
    pub title: Option<String>,
    pub author: Option<String>,
    pub levels: Vec<Level>,
    pub translations: Translations,
    /// What an import did or assumed that the user should be told.
    pub notes: Vec<String>,
}

/// What a pack was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackKind {
    Level,
    Pack,
    Folder,
    /// Another program's file, with its format's description.
    Imported(&'static str),
}

impl PackKind {
    pub fn is_imported(self) -> bool {
        matches!(self, PackKind::Imported(_))
    }

    /// A phrase to follow "this is".
    pub fn description(self) -> &'static str {
        match self {
            PackKind::Level => "a level",
            PackKind::Pack => "a pack",
            PackKind::Folder => "a folder of levels",
            PackKind::Imported(description) => description,
        }
    }
}

/// A fault, and the file that has it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .fault.in_file(.file))]
pub struct FileFault {
    pub file: String,
    pub fault: Fault,
}

impl FileFault {
    pub fn new(file: impl ToString, fault: Fault) -> FileFault {
        FileFault { file: file.to_string(), fault }
    }
}

impl Pack {
    pub const MAX_BYTES: usize = 16 << 20;
    pub const MAX_LEVELS: usize = 10_000;

    /// Refuses a file by its size alone, so that it need not be read.
    pub fn check_size(bytes: u64) -> Result<(), Fault> {
        if bytes > Pack::MAX_BYTES as u64 {
            return Err(Fault::new(None, "this is too large: the limit is 1 MiB for a level and 16 MiB for a pack"));
        }
        Ok(())
    }

    /// Refuses a count of levels, reached on this line, that is past the limit.
    pub fn check_count(levels: usize, line: Option<u32>) -> Result<(), Fault> {
        if levels > Pack::MAX_LEVELS {
            return Err(Fault::new(line, "there are too many levels: the limit for a pack is 10,000"));
        }
        Ok(())
    }

    /// The pack as one file, with every board written out.
    pub fn to_text(&self) -> String {
        let level_keys = |(level, place): (&Level, usize)| {
            let mut about = level.about.clone();
            about.id.get_or_insert_with(|| numbered_id(place));
            level.put_keys(Keys::default(), &about)
        };
        let mut keys = Keys::default();
        keys.put("format", FORMAT);
        keys.put_some("title", self.title.as_deref());
        keys.put_some("author", self.author.as_deref());
        keys.put("level", Value::list(self.levels.iter().zip(1..).map(level_keys)));
        toml_write::write(&keys) + &self.translations.to_text()
    }

    pub(crate) fn untitled(kind: PackKind, levels: Vec<Level>) -> Pack {
        Pack { kind, title: None, author: None, levels, translations: Translations::NONE, notes: Vec::new() }
    }

    pub(crate) fn from_keys(keys: &Keys, games: &dyn Catalog) -> Result<Pack, Fault> {
        keys.refuse_unknown(&["format", "title", "author", "level", TRANSLATIONS])?;
        let (title, author) = (keys.text("title")?.map(str::to_owned), keys.text("author")?.map(str::to_owned));
        let Some(Value::List(items)) = keys.get("level").map(|item| &item.value) else {
            return Err(keys.fault("level", "is needed: start each level of a pack with `[[level]]`"));
        };
        if items.is_empty() {
            return Err(keys.fault("level", "holds no levels"));
        }
        Pack::check_count(items.len(), None)?;
        workload::check(items, games)?;
        let mut folder = Folder::default();
        for item in items {
            let at_header = |fault: Fault| Fault { line: fault.line.or(item.line), ..fault };
            member(item, games).and_then(|level| folder.push(level)).map_err(at_header)?;
        }
        Pack { title, author, ..Pack::untitled(PackKind::Pack, folder.levels) }.with_translations(keys)
    }

    /// With those among the keys of its file.
    pub(crate) fn with_translations(self, keys: &Keys) -> Result<Pack, Fault> {
        let Some(item) = keys.get(TRANSLATIONS) else { return Ok(self) };
        let (translations, note) = Translations::read(item, self.title.as_deref(), &self.levels)?;
        Ok(Pack { translations, notes: note.into_iter().collect(), ..self })
    }
}

fn member(item: &Item, games: &dyn Catalog) -> Result<Level, Fault> {
    let keys = item.table("level")?;
    if keys.get("format").is_some() {
        check_format(keys)?;
    }
    Level::from_keys(keys.clone(), games)
}

/// Gathers levels, keeping their ids apart and their count within the limit.
#[derive(Debug, Default)]
pub struct Folder {
    levels: Vec<Level>,
    ids: BTreeSet<String>,
    translations: Vec<Translations>,
    notes: Vec<String>,
}

impl Folder {
    pub fn into_pack(self) -> Pack {
        Pack {
            translations: Translations::merged(self.translations),
            notes: self.notes,
            ..Pack::untitled(PackKind::Folder, self.levels)
        }
    }

    /// Adds a file's levels, and gives them back with the ids that they have in the folder.
    pub fn add(&mut self, file_name: &str, pack: Pack) -> Result<&[Level], Fault> {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let (first, alone) = (self.levels.len(), pack.levels.len() == 1);
        self.notes.extend(pack.notes.iter().map(|note| format!("{file_name}: {note}")));
        self.translations.push(pack.translations);
        for mut level in pack.levels {
            level.about.id = Some(match level.about.id.take() {
                Some(id) if pack.kind == PackKind::Level => id,
                Some(id) if pack.kind == PackKind::Pack || !alone => format!("{stem}/{id}"),
                _ => stem.to_owned(),
            });
            self.push(level)?;
        }
        Ok(&self.levels[first..])
    }

    fn push(&mut self, level: Level) -> Result<(), Fault> {
        let fault = |complaint: &str| level.written().fault("id", complaint);
        let id = level.about.id.as_ref().filter(|id| !id.trim().is_empty());
        let id = id.ok_or_else(|| fault("is missing; each level of a pack needs one, to which progress is tied"))?;
        if !self.ids.insert(id.clone()) {
            return Err(fault(&format!("is {}, which an earlier level has too", Fault::quote(id))));
        }
        self.levels.push(level);
        Pack::check_count(self.levels.len(), None)
    }
}

/// The id of a level that has only its place, counted from 1.
pub fn numbered_id(place: usize) -> String {
    format!("{place:03}")
}

/// A key that sorts names as file managers do: whatever their letter case, and `2.toml` before `10.toml`.
pub fn name_order(name: &str) -> impl Ord + use<> {
    const WIDEST_NUMBER: usize = 20;
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + WIDEST_NUMBER.saturating_sub(run.len()), b'0');
        }
        key.extend(run.iter().map(u8::to_ascii_lowercase));
    }
    (key, name.to_owned())
}
