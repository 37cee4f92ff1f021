//! Holds what a level says of itself against how it plays. `tilefair check` and the studio both ask here.

mod fruit;
mod lines;
mod snow;

use tilefair_core::Fault;
use tilefair_games::{GameId, with_game};

use crate::Level;

/// From the mildest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level plays, but breaks the contract that a campaign's levels keep.
    Warning,
    /// The level says something of itself that is not so.
    Fault,
    /// The file cannot be opened at all.
    Refusal,
}

/// What one check has to say of one level.
pub type Remarks = Vec<(Severity, Fault)>;

/// It replays and searches, and so may take seconds.
pub fn remarks(level: &Level) -> Result<Remarks, Fault> {
    let mut remarks = with_game!(level.game(), G => lines::check::<G>(level)?);
    remarks.extend(match level.game() {
        GameId::Fruit => fruit::check(level)?,
        GameId::Snow => snow::check(level)?,
        _ => Remarks::new(),
    });
    Ok(remarks)
}
