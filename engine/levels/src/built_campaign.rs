//! A game's own campaign as the site's build lays it out: an index, and pages of levels that need no TOML parser.
//!
//! A map needs only the index, and a level only its page. Nothing keeps these files, so their format has no version.

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, Item, Keys, Value};

use crate::{About, Difficulty, toml_read};

pub const LEVELS_A_PAGE: usize = 20;

/// Its path, and its bytes.
pub type SiteFile = (String, Vec<u8>);

/// What a map shows of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelSummary {
    pub id: Option<String>,
    pub name: Option<String>,
    pub chapter: Option<String>,
    pub is_hard: bool,
    pub has_tutorial: bool,
}

impl LevelSummary {
    pub fn of(about: &About) -> LevelSummary {
        LevelSummary {
            id: about.id.clone(),
            name: about.name.clone(),
            chapter: about.chapter.clone(),
            is_hard: about.difficulty == Some(Difficulty::Hard),
            has_tutorial: !about.tutorial.is_empty(),
        }
    }
}

/// In the site.
pub fn index_path(game: &str) -> String {
    format!("campaigns/{game}/index.bin")
}

/// In the site. Pages are counted from 0, and their files from 1.
pub fn page_path(game: &str, page: usize) -> String {
    format!("campaigns/{game}/{}.bin", page + 1)
}

/// The site's files for these level files. A fault comes with its level's index.
pub fn write(game: &str, levels: &[String]) -> Result<Vec<SiteFile>, (usize, Fault)> {
    let read = |text: &str| {
        toml_read::parse(text).and_then(|keys| Ok((LevelSummary::of(&About::read(&keys)?), without_lines(&keys))))
    };
    let levels = levels.iter().enumerate().map(|(index, text)| read(text).map_err(|fault| (index, fault)));
    let (summaries, levels): (Vec<LevelSummary>, Vec<Keys>) = levels.collect::<Result<_, _>>()?;
    let pages = levels.chunks(LEVELS_A_PAGE).enumerate().map(|(page, levels)| (page_path(game, page), encode(&levels)));
    Ok(pages.chain([(index_path(game), encode(&summaries))]).collect())
}

/// The texts of a level file that each language translates. A level's name stays as it is.
pub fn translated_texts(level: &str) -> Result<Vec<String>, Fault> {
    let about = About::read(&toml_read::parse(level)?)?;
    Ok(about.texts_but_name().filter(|text| !text.trim().is_empty()).map(str::to_owned).collect())
}

pub fn read_index(bytes: &[u8]) -> Option<Vec<LevelSummary>> {
    postcard::from_bytes(bytes).ok()
}

pub fn read_page(bytes: &[u8]) -> Option<Vec<Keys>> {
    postcard::from_bytes(bytes).ok()
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("lists of a known length can be encoded")
}

/// Their numbers would only lengthen the download.
fn without_lines(keys: &Keys) -> Keys {
    fn bare(item: &Item) -> Item {
        Item::from(match &item.value {
            Value::Lines(text, _) => Value::Lines(text.clone(), None),
            Value::List(items) => Value::List(items.iter().map(bare).collect()),
            Value::Table(keys) => Value::Table(without_lines(keys)),
            other => other.clone(),
        })
    }
    keys.iter().map(|(name, item)| (name.to_owned(), bare(item))).collect()
}
