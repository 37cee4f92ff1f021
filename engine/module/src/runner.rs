//! What a worker does with a job.

use tilefair_core::{GameId, Keys, Seed};
use tilefair_lazy::lazy;
use tilefair_levels::{Level, Preset};
use tilefair_review::Reviewer;
use tilefair_session::{MoveLog, NamedDaily};

use crate::bots::Advisor;
use crate::job::Attempt;
use crate::{Advice, Games, Job, JobResult};

/// The moves that one job of a review judges: few enough that a hint asked for next need not wait.
const MOVES_A_JOB: usize = 4;

/// It keeps the last game that it was asked about, so that a long one is not played again for every hint.
pub struct JobRunner {
    games: Games,
    last: Option<(Keys, MoveLog, Box<dyn Advisor>)>,
    reviewing: Option<(Keys, MoveLog, Box<dyn Reviewer>)>,
}

impl JobRunner {
    pub fn new(games: Games) -> JobRunner {
        JobRunner { games, last: None, reviewing: None }
    }

    pub fn run(&mut self, job: Job) -> JobResult {
        let answer = match job {
            Job::Advise {
                level,
                log,
                want: want @ (Advice::Hint | Advice::Nudge | Advice::Solution | Advice::Verdict),
            } => self.advisor(level, log).map(|advisor| advisor.advise(want)),
            other => run_extra(self, other),
        };
        answer.unwrap_or_else(|error| JobResult::Refused(error.to_string()))
    }

    fn advisor(&mut self, keys: Keys, log: MoveLog) -> Attempt<&dyn Advisor> {
        let (played, mut advisor) = match self.last.take() {
            Some((last, played, advisor)) if last == keys => (played, advisor),
            _ => {
                let level = Level::from_keys(keys.clone(), &self.games)?;
                (MoveLog::default(), self.games[level.game()].bots().advisor(level)?)
            }
        };
        let shared = played.moves.iter().zip(&log.moves).take_while(|(old, new)| old == new).count();
        advisor.catch_up(shared, &log)?;
        Ok(self.last.insert((keys, log, advisor)).2.as_ref())
    }

    fn review(&mut self, keys: Keys, log: MoveLog) -> Attempt<String> {
        let mut reviewer = match self.reviewing.take() {
            Some((last, played, reviewer)) if last == keys && played == log => reviewer,
            _ => {
                let level = Level::from_keys(keys.clone(), &self.games)?;
                self.games[level.game()].bots().reviewer(level, &log, "")?
            }
        };
        (0..MOVES_A_JOB).all(|_| reviewer.step());
        let review = serde_json::to_string(&reviewer.so_far())?;
        self.reviewing = Some((keys, log, reviewer));
        Ok(review)
    }

    fn game(&self, name: &str) -> Attempt<GameId> {
        Ok(self.games.find(name).ok_or_else(|| format!("there is no game {name}"))?)
    }

    fn preset(&self, game: &str, id: &str) -> Attempt<&'static Preset> {
        Ok(self.games[self.game(game)?].info.preset(id).ok_or_else(|| format!("{game} has no mode {id}"))?)
    }
}

#[lazy(jobs, extra)]
fn run_extra(runner: &mut JobRunner, job: Job) -> Attempt<JobResult> {
    let (games, dealt) = (runner.games, |level: Level| JobResult::Level(level.to_keys()));
    Ok(match job {
        Job::Deal { game, preset, round, seed } => {
            let preset = runner.preset(&game, &preset)?;
            dealt(games[preset.game()].bots().deal(preset, round, &Seed::new(seed))?)
        }
        Job::Daily { game, date } => dealt(unsolved(games.daily(runner.game(&game)?, date))),
        Job::NamedDaily { game, recipe, date } => {
            dealt(unsolved(games.named_daily(&NamedDaily { game, recipe, date })?))
        }
        Job::Weekly { game, preset, week } => dealt(runner.preset(&game, &preset)?.weekly(&games, week)),
        Job::Advise { level: keys, log, want } => {
            let level = Level::from_keys(keys.clone(), &games)?;
            match games[level.game()].bots().yardstick(level, &log, want)? {
                Some(answer) => answer,
                None => runner.advisor(keys, log)?.advise(want),
            }
        }
        Job::Review { level, log } => JobResult::Review(runner.review(level, log)?),
        Job::Audit { replay, nodes } => runner.advisor(replay.level(&games)?.to_keys(), replay.log())?.audit(nodes),
    })
}

/// A daily is ranked, so the line that proved it winnable stays out of the player's save.
fn unsolved(mut daily: Level) -> Level {
    daily.about.solution = None;
    daily
}
