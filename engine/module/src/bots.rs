//! What one game's bots do for a player: deal levels, give advice and review games.

use tilefair_analysis::daily::{Dailies, by_recipe, daily, superseded};
use tilefair_analysis::{deal, solve};
use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Chance, Fault, Game, Seed, Status};
use tilefair_levels::calendar::Date;
use tilefair_levels::{Level, Preset};
use tilefair_review::{Judge, Reason, Reviewer, reason_for, reviewer};
use tilefair_session::{DecodeError, MoveLog, Session};
use tilefair_text::Messages;

use crate::daily_advice::yardstick;
use crate::job::Attempt;
use crate::{Advice, JobResult, ShownLine};

/// For a shown solution: the positions that a search may look at, or the moves that repeated play may make.
const SEARCH_NODES: u64 = 1_500_000;
const PLAYED_MOVES: u64 = 400;
const PROOF_NODES: u64 = 150_000;

type Reviewing = Result<Box<dyn Reviewer>, DecodeError>;

/// One game's bots, with their types erased.
#[derive(Clone, Copy)]
pub struct Bots {
    advisor: fn(Level) -> Result<Box<dyn Advisor>, Fault>,
    reasons: &'static Messages,
    extra: fn() -> ExtraBots,
}

/// What a standalone site never asks of them.
pub struct ExtraBots {
    deal: fn(&Preset, u32, &Seed) -> Result<Level, Fault>,
    daily: fn(Date) -> Level,
    superseded_dailies: fn(Date) -> Vec<Level>,
    daily_by_recipe: fn(u32, Date) -> Option<Level>,
    reviewer: fn(Level, &MoveLog, &str) -> Reviewing,
    yardstick: fn(Level, &MoveLog, Advice) -> Attempt<Option<JobResult>>,
}

impl ExtraBots {
    pub fn of<S: Dailies + Judge>() -> ExtraBots {
        ExtraBots {
            deal: deal::<S>,
            daily: daily::<S>,
            superseded_dailies: superseded::<S>,
            daily_by_recipe: by_recipe::<S>,
            reviewer: reviewer::<S>,
            yardstick: yardstick::<S>,
        }
    }
}

impl Bots {
    pub fn of<S: Judge>(extra: fn() -> ExtraBots) -> Bots {
        Bots { advisor: |level| Ok(Box::new(AdvisorOf::<S>(Session::start(level)?))), reasons: S::REASONS, extra }
    }

    /// A level of a preset that is fit to offer a player.
    pub fn deal(&self, preset: &Preset, round: u32, seed: &Seed) -> Result<Level, Fault> {
        ((self.extra)().deal)(preset, round, seed)
    }

    pub fn daily(&self, date: Date) -> Level {
        ((self.extra)().daily)(date)
    }

    /// See [`superseded`].
    pub fn superseded_dailies(&self, date: Date) -> Vec<Level> {
        ((self.extra)().superseded_dailies)(date)
    }

    pub(crate) fn daily_by_recipe(&self, number: u32, date: Date) -> Option<Level> {
        ((self.extra)().daily_by_recipe)(number, date)
    }

    /// See [`reviewer`].
    pub fn reviewer(&self, level: Level, log: &MoveLog, line: &str) -> Reviewing {
        ((self.extra)().reviewer)(level, log, line)
    }

    /// The reason for a hint or a verdict, in the language in use.
    pub fn explain(&self, reason: &Reason) -> String {
        reason.words(self.reasons)
    }

    pub(crate) fn advisor(&self, level: Level) -> Result<Box<dyn Advisor>, Fault> {
        (self.advisor)(level)
    }

    /// See [`yardstick`].
    pub(crate) fn yardstick(&self, level: Level, log: &MoveLog, want: Advice) -> Attempt<Option<JobResult>> {
        ((self.extra)().yardstick)(level, log, want)
    }
}

/// A copy of a player's game, which the bots look at.
pub(crate) trait Advisor {
    /// Keeps the first `shared` moves, which it has played already, and plays the rest of the log.
    fn catch_up(&mut self, shared: usize, log: &MoveLog) -> Result<(), DecodeError>;
    fn advise(&self, want: Advice) -> JobResult;
    fn audit(&self, nodes: Option<u64>) -> JobResult;
}

struct AdvisorOf<S: Strategy>(Session<S::Game>);

impl<S: Judge> Advisor for AdvisorOf<S> {
    fn catch_up(&mut self, shared: usize, log: &MoveLog) -> Result<(), DecodeError> {
        self.0.seek(shared);
        self.0.extend(&log.moves[shared..])?;
        self.0.advance(log.clock);
        Ok(())
    }

    fn advise(&self, want: Advice) -> JobResult {
        advise::<S>(&self.0, want)
    }

    fn audit(&self, nodes: Option<u64>) -> JobResult {
        let line = nodes.map(|nodes| solve::<S>(self.0.referee(), &Effort::nodes(nodes)).line());
        JobResult::Audit { position: self.0.referee().fields(&[]).into_iter().collect(), line }
    }
}

fn advise<S: Judge>(session: &Session<S::Game>, want: Advice) -> JobResult {
    let (game, mut dice) = (session.game(), Chance::imagined(session.moves_made() as u64));
    let answer = match want {
        Advice::Hint => {
            S::hint(game, &mut dice).map(|hint| JobResult::Hint(hint.to_string(), reason_for::<S>(game, hint)))
        }
        Advice::Nudge => S::casual(game, &mut dice).map(|obvious| JobResult::Move(obvious.to_string())),
        Advice::Solution | Advice::DailySolution => Some(JobResult::Line(best_line::<S>(session))),
        Advice::Verdict => Some(JobResult::ProvedLost(S::proved_lost(game, PROOF_NODES))),
        Advice::CasualResults | Advice::ExpertResults => None,
    };
    answer.unwrap_or_else(|| JobResult::Refused("there is no move".to_owned()))
}

fn best_line<S: Strategy>(session: &Session<S::Game>) -> ShownLine {
    let onward = (!session.status().has_ended()).then(|| line_from::<S>(session));
    if let Some(line) = onward.filter(|line| !line.falls_short || line.from == 0) {
        return line;
    }
    let mut fresh = session.clone();
    fresh.seek(0);
    line_from::<S>(&fresh)
}

fn line_from<S: Strategy>(session: &Session<S::Game>) -> ShownLine {
    let nodes = if session.game().has_hidden_chance() { PLAYED_MOVES } else { SEARCH_NODES };
    let (solution, from) = (solve::<S>(session.referee(), &Effort::nodes(nodes)), session.moves_made());
    ShownLine {
        log: session.continued(from, &solution.moves),
        from,
        falls_short: S::has_goal(session.game()) && solution.status != Status::Won,
        optimal: solution.optimal,
        tries: solution.tries,
    }
}
