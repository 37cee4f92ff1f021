//! What levels owe to those before them: one new thing at a time, and no layout twice.

use std::collections::{BTreeMap, BTreeSet};

use tilefair_core::Fault;
use tilefair_levels::new_things;

use super::layout::Layout;
use crate::files::Entry;

/// Takes the levels of one pack or folder. The first of each game sets the scene, so it may use anything.
pub(super) fn crowded_lessons<'a>(campaign: &[&'a Entry]) -> Vec<(&'a Entry, Fault)> {
    let mut games = BTreeSet::new();
    let lessons = campaign.iter().zip(new_things(campaign.iter().map(|entry| &entry.level)));
    let crowded = lessons.filter(|(entry, new)| !games.insert(entry.level.game()) && new.len() > 1);
    let fault = |names: Vec<&str>| {
        Fault::new(None, format!("this brings in {} new things at once: {}", names.len(), names.join(", ")))
    };
    crowded.map(|(&entry, new)| (entry, fault(new.iter().map(|thing| thing.name()).collect()))).collect()
}

pub(super) fn repeats(entries: &[Entry]) -> Vec<(&Entry, Fault)> {
    let (mut first_with, mut repeats) = (BTreeMap::new(), Vec::new());
    for entry @ Entry { level, label, .. } in entries {
        let first = Layout::of(level).map_or(label, |layout| *first_with.entry(layout).or_insert(label));
        if first != label {
            repeats.push((entry, level.written().fault("board", &format!("repeats the layout of {first}"))));
        }
    }
    repeats
}
