//! Runs of levels that share a name.

use std::ops::Range;

use crate::Level;

/// It starts with a level that has the key `chapter`, and runs to the next that has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter<'a> {
    pub name: &'a str,
    /// The indices of its levels in their pack.
    pub levels: Range<usize>,
}

/// In order. Any levels before the first belong to none.
pub fn chapters(levels: &[Level]) -> Vec<Chapter<'_>> {
    chapters_from(levels.iter().map(|level| level.about.chapter.as_deref()))
}

/// The same, given each level's key `chapter`.
pub fn chapters_from<'a>(keys: impl Iterator<Item = Option<&'a str>>) -> Vec<Chapter<'a>> {
    let mut chapters: Vec<Chapter<'_>> = Vec::new();
    for (index, key) in keys.enumerate() {
        if let Some(name) = key {
            chapters.push(Chapter { name, levels: index..index });
        }
        if let Some(chapter) = chapters.last_mut() {
            chapter.levels.end += 1;
        }
    }
    chapters
}
