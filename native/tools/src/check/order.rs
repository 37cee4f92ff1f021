//! What levels owe to those before them: one new mechanic at a time, and no layout twice.

use std::collections::{BTreeMap, BTreeSet};

use tilefair_core::Fault;
use tilefair_levels::new_mechanics;
use tilefair_registry::analyzer;

use crate::level_files::LocatedLevel;

/// Takes the levels of one pack or folder. The first of each game sets the scene, so it may use anything.
pub(super) fn crowded_lessons<'a>(campaign: &[&'a LocatedLevel]) -> Vec<(&'a LocatedLevel, Fault)> {
    let mut games = BTreeSet::new();
    let lessons = campaign.iter().zip(new_mechanics(campaign.iter().map(|entry| &entry.level)));
    let crowded = lessons.filter(|(entry, new)| !games.insert(entry.level.game()) && new.len() > 1);
    let fault = |names: Vec<&str>| {
        Fault::new(None, format!("this brings in {} new things at once: {}", names.len(), names.join(", ")))
    };
    crowded.map(|(&entry, new)| (entry, fault(new.iter().map(|mechanic| mechanic.name()).collect()))).collect()
}

pub(super) fn repeats(entries: &[LocatedLevel]) -> Vec<(&LocatedLevel, Fault)> {
    let (mut first_with, mut repeats) = (BTreeMap::new(), Vec::new());
    for entry @ LocatedLevel { level, label, .. } in entries {
        let first =
            analyzer(level.game()).layout(level).map_or(label, |layout| *first_with.entry(layout).or_insert(label));
        if first != label {
            repeats.push((entry, level.written().fault("board", &format!("repeats the layout of {first}"))));
        }
    }
    repeats
}
