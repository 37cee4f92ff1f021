//! Snow's par, held against the solver and against its band.

use tilefair_bots::Effort;
use tilefair_core::{Fault, Named, Status};
use tilefair_games::snow::Snow;

use super::{Remarks, Severity};
use crate::contract::PAR_NODES;
use crate::{Difficulty, Level, Referee, solve};

pub(super) fn check(level: &Level) -> Result<Remarks, Fault> {
    let mut remarks = par(level)?;
    remarks.extend(band(level)?.map(|complaint| (Severity::Warning, level.written().fault("difficulty", &complaint))));
    Ok(remarks)
}

fn band(level: &Level) -> Result<Option<String>, Fault> {
    let setup = level.setup::<Snow>()?;
    let Some(claim) = level.about.difficulty else { return Ok(None) };
    let Some(par) = setup.par else { return Ok(Some("goes by `par`, which is missing".to_owned())) };
    let band = Difficulty::of_par(setup.mode, par.moves);
    Ok((band != claim).then(|| format!("is {}, but a par of {} is {}", claim.name(), par.moves, band.name())))
}

fn par(level: &Level) -> Result<Remarks, Fault> {
    let remark = |severity, complaint: String| Ok(vec![(severity, level.written().fault("par", &complaint))]);
    let Some(par) = level.setup::<Snow>()?.par else { return Ok(Vec::new()) };
    let best = solve(&Referee::<Snow>::start(level)?, &Effort::nodes(PAR_NODES));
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
