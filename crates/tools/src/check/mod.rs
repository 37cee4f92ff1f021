//! What `tilefair check` asks of levels, packs and folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
pub use tilefair_levels::check::Severity;
use tilefair_levels::check::remarks;
use tilefair_levels::{FileFault, Folder, Pack};

use crate::files::{self, Entry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub severity: Severity,
    pub fault: FileFault,
}

/// The levels that opened, and what stood in the way of the others.
#[derive(Debug, Default)]
pub struct Survey {
    pub entries: Vec<Entry>,
    refusals: Vec<FileFault>,
}

impl Survey {
    /// Opens everything, going on past bad files so that one run names them all.
    pub fn of(paths: &[PathBuf]) -> Survey {
        let mut survey = Survey::default();
        for path in paths {
            match files::list(path) {
                Ok(files) => survey.add(&files),
                Err(refusal) => survey.refusals.push(refusal),
            }
        }
        survey
    }

    /// The levels of a file that is open already.
    pub fn of_pack(path: &Path, pack: &Pack) -> Survey {
        Survey { entries: Entry::all_of(path, pack.clone()), ..Survey::default() }
    }

    /// Each folder is a pack of its own, in which no two levels may share an id.
    fn add(&mut self, files: &[PathBuf]) {
        let mut folders: BTreeMap<&Path, Folder> = BTreeMap::new();
        let opened: Vec<_> = files.par_iter().map(|file| files::open(file)).collect();
        for (file, pack) in files.iter().zip(opened) {
            let parent = file.parent().unwrap_or(file);
            let joined = pack.and_then(|pack| {
                self.entries.extend(Entry::all_of(file, pack.clone()));
                let added = folders.entry(parent).or_default().add(&files::name_within(parent, file), pack);
                added.map(drop).map_err(|fault| FileFault::new(file.display(), fault))
            });
            self.refusals.extend(joined.err());
        }
    }

    /// Checks every level on the current rayon pool, calling `on_level` after each. `strict` makes warnings faults.
    pub fn check(&self, strict: bool, on_level: &(dyn Fn() + Sync)) -> Vec<Finding> {
        let mildest = if strict { Severity::Fault } else { Severity::Warning };
        let findings = |entry: &Entry| {
            let remarks = remarks(&entry.level).unwrap_or_else(|fault| vec![(Severity::Refusal, fault)]);
            on_level();
            let finding = |(severity, fault)| Finding { severity: mildest.max(severity), fault: entry.locate(fault) };
            remarks.into_iter().map(finding).collect::<Vec<_>>()
        };
        let of_levels: Vec<Finding> = self.entries.par_iter().flat_map_iter(findings).collect();
        let refusal = |fault: &FileFault| Finding { severity: Severity::Refusal, fault: fault.clone() };
        self.refusals.iter().map(refusal).chain(of_levels).collect()
    }
}
