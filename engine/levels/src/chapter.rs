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
    let mut chapters: Vec<Chapter<'_>> = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        if let Some(name) = &level.about.chapter {
            chapters.push(Chapter { name, levels: index..index });
        }
        if let Some(chapter) = chapters.last_mut() {
            chapter.levels.end += 1;
        }
    }
    chapters
}
