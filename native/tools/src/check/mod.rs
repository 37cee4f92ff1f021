//! What `tilefair check` asks of levels, packs and folders.

mod order;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tilefair_analysis::{Remarks, Severity};
use tilefair_core::Fault;
use tilefair_levels::{FileFault, Folder, Level, Pack, PackKind};
use tilefair_registry::analyzer;

use crate::disk::name_within;
use crate::level_files::{self, LocatedLevel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub severity: Severity,
    pub fault: FileFault,
}

/// What is asked of levels beyond the basic checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    /// Warnings are faults.
    pub strict: bool,
    /// Skill must matter. A breach is a fault, strict or not.
    pub design: bool,
}

/// The levels that opened, and what stood in the way of the others.
#[derive(Debug, Default)]
pub struct LevelSet {
    pub entries: Vec<LocatedLevel>,
    /// The entries that each of the paths stood for.
    by_path: Vec<Range<usize>>,
    refusals: Vec<FileFault>,
}

impl LevelSet {
    /// Opens everything, going on past bad files so that one run names them all.
    pub fn of(paths: &[PathBuf]) -> LevelSet {
        let mut set = LevelSet::default();
        for path in paths {
            match level_files::list(path) {
                Ok(files) => set.add(&files),
                Err(refusal) => set.refusals.push(refusal),
            }
        }
        set
    }

    /// The levels of a file that is open already.
    pub fn of_pack(path: &Path, pack: &Pack) -> LevelSet {
        let (entries, all) = (LocatedLevel::all_of(path, pack.clone()), 0..pack.levels.len());
        LevelSet { entries, by_path: vec![all], refusals: Vec::new() }
    }

    /// Each folder is a pack of its own, in which no two levels may share an id.
    fn add(&mut self, files: &[PathBuf]) {
        let mut folders: BTreeMap<&Path, Folder> = BTreeMap::new();
        let first = self.entries.len();
        let opened: Vec<_> = files.par_iter().map(|file| level_files::open(file)).collect();
        for (file, pack) in files.iter().zip(opened) {
            let parent = file.parent().unwrap_or(file);
            let joined = pack.and_then(|pack| {
                self.entries.extend(LocatedLevel::all_of(file, pack.clone()));
                let added = folders.entry(parent).or_default().add(&name_within(parent, file), pack);
                added.map(drop).map_err(|fault| FileFault::new(file.display(), fault))
            });
            self.refusals.extend(joined.err());
        }
        self.by_path.push(first..self.entries.len());
    }

    /// The levels that are played one after another: those of a pack, and a folder's own level files.
    fn campaigns(&self) -> impl Iterator<Item = Vec<&LocatedLevel>> {
        self.by_path.iter().flat_map(|range| {
            let mut campaigns: BTreeMap<_, Vec<&LocatedLevel>> = BTreeMap::new();
            for entry in &self.entries[range.clone()] {
                let home = if entry.kind == PackKind::Level { entry.path.parent() } else { Some(entry.path.as_path()) };
                campaigns.entry(home).or_default().push(entry);
            }
            campaigns.into_values()
        })
    }

    /// Checks every level on the current rayon pool, calling `on_level` after each.
    pub fn check(&self, demands: Demands, on_level: &(dyn Fn() + Sync)) -> Vec<Finding> {
        self.check_sample(demands, &|_| true, on_level)
    }

    /// The same, but the bots, who take nearly all the time, play only the levels of a sample.
    pub fn check_sample(
        &self,
        Demands { strict, design }: Demands,
        is_in_sample: &(dyn Fn(&Level) -> bool + Sync),
        on_level: &(dyn Fn() + Sync),
    ) -> Vec<Finding> {
        let mildest = if strict { Severity::Fault } else { Severity::Warning };
        let findings = |entry: &LocatedLevel| {
            let remarks = remarks(&entry.level, design, is_in_sample(&entry.level))
                .unwrap_or_else(|fault| vec![(Severity::Refusal, fault)]);
            on_level();
            let finding = |(severity, fault)| Finding { severity: mildest.max(severity), fault: entry.locate(fault) };
            remarks.into_iter().map(finding).collect::<Vec<_>>()
        };
        let of_levels: Vec<Finding> = self.entries.par_iter().flat_map_iter(findings).collect();
        let lessons = self.campaigns().flat_map(|campaign| order::crowded_lessons(&campaign));
        let of_order = lessons.chain(order::repeats(&self.entries));
        let of_order = of_order.map(|(entry, fault)| Finding { severity: mildest, fault: entry.locate(fault) });
        let refusal = |fault: &FileFault| Finding { severity: Severity::Refusal, fault: fault.clone() };
        self.refusals.iter().map(refusal).chain(of_levels).chain(of_order).collect()
    }
}

/// The odds are not measured on a level that is already at fault.
fn remarks(level: &Level, design: bool, is_played: bool) -> Result<Remarks, Fault> {
    let analyzer = analyzer(level.game());
    let mut remarks = analyzer.remarks(level)?;
    let mut breaches = if design { analyzer.stars_and_goals(level)? } else { Vec::new() };
    if is_played && remarks.iter().all(|(severity, _)| *severity == Severity::Warning) {
        let odds = analyzer.odds(level)?;
        remarks.extend(odds.remarks);
        if design {
            breaches.extend(analyzer.blind_play(level, odds.casual_wins)?);
        }
    }
    remarks.extend(breaches.into_iter().map(|fault| (Severity::Fault, fault)));
    Ok(remarks)
}
