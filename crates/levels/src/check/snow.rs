//! Snow's par, held against the solver.

use tilefair_bots::Effort;
use tilefair_core::{Fault, Status};
use tilefair_games::snow::Snow;

use super::{Remarks, Severity};
use crate::{Level, Referee, solve};

/// Several times what `tilefair new` spends on a proof, so that any par that it proved is proved again here.
const NODES: u64 = 5_000_000;

pub(super) fn check(level: &Level) -> Result<Remarks, Fault> {
    let remark = |severity, complaint: String| Ok(vec![(severity, level.written().fault("par", &complaint))]);
    let Some(par) = level.setup::<Snow>()?.par else { return Ok(Vec::new()) };
    let best = solve(&Referee::<Snow>::start(level)?, &Effort::nodes(NODES));
    let (claimed, fewest) = (par.moves, best.moves.len() as u32);
    let if_claimed = if par.proved { Severity::Fault } else { Severity::Warning };
    if best.status == Status::Won && fewest < claimed {
        remark(if_claimed, format!("is {claimed}, but {fewest} will do: {}", best.line()))
    } else if !best.optimal {
        remark(if_claimed, format!("is {claimed}, which the solver could not prove; its best line takes {fewest}"))
    } else if fewest > claimed {
        remark(Severity::Fault, format!("is {claimed}, but the level cannot be won in fewer than {fewest}"))
    } else {
        Ok(Vec::new())
    }
}
