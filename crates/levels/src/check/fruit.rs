//! Fruit's goals, held against what its board can supply.

use tilefair_core::Fault;
use tilefair_games::fruit::Fruit;

use super::{Remarks, Severity};
use crate::Level;

pub(super) fn check(level: &Level) -> Result<Remarks, Fault> {
    let impossible = level.setup::<Fruit>()?.impossible_goals();
    Ok(impossible.into_iter().map(|goal| (Severity::Fault, goal.fault(level.written()))).collect())
}
