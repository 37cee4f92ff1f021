//! The moves that a level holds: its solution and its tutorial.

use tilefair_bots::Strategy;
use tilefair_core::{Fault, Status};
use tilefair_levels::{Level, Referee, split_moves};

use crate::{Remarks, Severity};

pub(super) fn check<S: Strategy>(level: &Level) -> Result<Remarks, Fault> {
    let start = Referee::<S::Game>::start(level)?;
    let tutorial = tutorial::<S>(level, start.clone()).map(|fault| (Severity::Fault, fault));
    let hopeless = hopeless::<S>(&start).map(|fault| (Severity::Fault, fault));
    Ok(hopeless.or_else(|| solution::<S>(level, start)).into_iter().chain(tutorial).collect())
}

fn hopeless<S: Strategy>(start: &Referee<S::Game>) -> Option<Fault> {
    const NODES: u64 = 100_000;
    let is_hopeless = start.status() == Status::Lost || S::proved_lost(start.game(), NODES);
    is_hopeless.then(|| Fault::new(None, "this level cannot be won, whatever is played"))
}

/// In a level that cannot be won, any legal line will do.
fn solution<S: Strategy>(level: &Level, mut referee: Referee<S::Game>) -> Option<(Severity, Fault)> {
    let remark = |severity, complaint: &str| Some((severity, level.written().fault("solution", complaint)));
    let has_goal = S::has_goal(referee.game());
    let Some(line) = &level.about.solution else {
        return remark(Severity::Warning, "is missing; `tilefair solve --write` adds one").filter(|_| has_goal);
    };
    if let Err(bad_move) = referee.play_line(line) {
        return remark(Severity::Fault, &format!("fails at {bad_move}"));
    }
    if referee.is_boosted() {
        return remark(Severity::Fault, "uses a booster, and no level may need one");
    }
    match (referee.status(), referee.stars(level.about.stars)) {
        _ if !has_goal => None,
        (Status::Won, 3) => None,
        (Status::Won, stars) => remark(Severity::Warning, &format!("wins, but earns only {stars} of 3 stars")),
        (Status::Playing, _) => remark(Severity::Fault, "does not win: the game is still going when it ends"),
        (Status::Lost, _) => remark(Severity::Fault, "does not win: the game is lost"),
        (Status::Over, _) => remark(Severity::Warning, "ends the game with a score, but does not win"),
    }
}

/// The steps are played one after another from the start.
fn tutorial<S: Strategy>(level: &Level, mut referee: Referee<S::Game>) -> Option<Fault> {
    let written = level.written().list("tutorial").ok().flatten().unwrap_or_default();
    level.about.tutorial.iter().zip(written).zip(1..).find_map(|((step, item), number)| {
        let cause = match split_moves(&step.point_at).count() {
            1 => match referee.play_line(&step.point_at) {
                Ok(_) => referee.is_boosted().then(|| "a step cannot point at a booster".to_owned())?,
                Err(bad_move) => bad_move.cause,
            },
            _ => "a step points at exactly one move".to_owned(),
        };
        Some(item.fault("tutorial", &format!("fails at step {number}, {}: {cause}", Fault::quote(&step.point_at))))
    })
}
