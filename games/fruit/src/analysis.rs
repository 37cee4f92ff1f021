//! Fruit's goals, held against what its board can supply, and its assist.

use tilefair_core::Fault;
use tilefair_games::fruit::Fruit;

use super::{Remarks, Severity};
use crate::Level;

pub(super) fn check(level: &Level) -> Result<Remarks, Fault> {
    let (keys, impossible) = (level.written(), level.setup::<Fruit>()?.impossible_goals());
    let impossible = impossible.into_iter().map(|goal| (Severity::Fault, goal.fault(keys)));
    let assist = keys.number("assist", 0..=i64::MAX)?.filter(|&assist| assist > 1);
    let assist = assist.map(|assist| keys.fault("assist", &format!("is {assist}, but no more than 1 counts")));
    Ok(impossible.chain(assist.map(|fault| (Severity::Warning, fault))).collect())
}
