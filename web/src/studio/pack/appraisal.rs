//! Has the worker prove, check and rate a pack's levels, one after another.

use std::cell::RefCell;
use std::collections::BTreeMap;

use tilefair_core::stable_hash;
use tilefair_studio::{Depth, Proof, Reply, Report, Request, Verdict};
use tilefair_text::studio as text;

use super::Binder;
use crate::storage::Local;
use crate::studio::lab;

#[derive(Clone, Default, PartialEq)]
pub struct Appraisal {
    pub verdict: Option<Verdict>,
    /// The casual bot's win rate, in a level that can be lost.
    pub percent: Option<u32>,
    pub is_unproved: bool,
    /// What `tilefair check` would fail it for.
    pub fault: Option<String>,
}

thread_local! {
    /// By the hash of a level's text, so that only a level that has changed is studied again.
    static KNOWN: RefCell<BTreeMap<u64, Appraisal>> = RefCell::default();
}

impl Appraisal {
    fn of(report: &Report) -> Appraisal {
        Appraisal {
            verdict: report.verdict(),
            percent: (report.has_goal && !report.goes_by_par()).then(|| report.casual.percent()),
            is_unproved: report.proof == Proof::NotFound,
            fault: report.fault().map(|remark| remark.cause.clone()),
        }
    }
}

/// Whether the pack may be published, and in words why.
pub fn standing(all: &[Option<Appraisal>]) -> Result<String, String> {
    let fault =
        all.iter().zip(1..).find_map(|(each, number)| Some(text::in_level(each.as_ref()?.fault.as_ref()?, number)));
    let (done, unproved) = (all.iter().flatten().count(), all.iter().flatten().filter(|each| each.is_unproved).count());
    match fault {
        Some(fault) => Err(fault),
        None if done < all.len() => Err(text::checked_so_far(all.len(), done)),
        None if unproved > 0 => Ok(text::pack_has_unproved(unproved)),
        None => Ok(text::PACK_IS_GOOD.to_owned()),
    }
}

impl Binder {
    pub(super) fn appraise_afresh(self) {
        let known = |level: &String| KNOWN.with_borrow(|known| known.get(&stable_hash(level.bytes())).cloned());
        let appraisals: Vec<_> = self.read(|pack| pack.levels.iter().map(known).collect());
        let next = appraisals.iter().position(Option::is_none);
        self.appraisals.set(appraisals);
        self.appraise(next);
    }

    fn appraise(self, place: Option<usize>) {
        let Some((place, level)) =
            place.and_then(|place| Some((place, self.read(|pack| pack.levels.get(place).cloned())?)))
        else {
            return lab::cancel();
        };
        lab::ask(Request::Study(level.clone(), Depth::Brief), move |reply| {
            let appraisal = match reply {
                Reply::Report(report) if report.is_done => {
                    let (appraisal, level) = (Appraisal::of(&report), report.amended.as_ref().unwrap_or(&level));
                    self.desk.update(|desk| desk.amend(&Local, place, level));
                    KNOWN.with_borrow_mut(|known| known.insert(stable_hash(level.bytes()), appraisal.clone()));
                    appraisal
                }
                Reply::Refused(why) => Appraisal { fault: Some(why), ..Appraisal::default() },
                _ => return,
            };
            self.appraisals.update(|all| all[place] = Some(appraisal));
            self.appraise(self.appraisals.with(|all| all.iter().position(Option::is_none)));
        });
    }
}
