//! What a player's game of a daily can be held against: the recipe's own line, and the bots' results.

use tilefair_analysis::daily::{Dailies, by_recipe};
use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_levels::{Level, split_moves};
use tilefair_session::{MoveLog, NamedDaily, Session};

use crate::job::Attempt;
use crate::{Advice, JobResult, ShownLine};

const CASUAL_GAMES: u64 = 100;
/// The expert is slow, so it stops at its first success.
const MOST_EXPERT_GAMES: u64 = 3;
/// Several times what any daily takes.
const MOST_MOVES: u32 = 150;

/// `None` for advice that is no yardstick, and for the solution of a level that no recipe made.
pub(crate) fn yardstick<S: Dailies>(level: Level, log: &MoveLog, want: Advice) -> Attempt<Option<JobResult>> {
    let mut session = Session::<S::Game>::start(level)?;
    session.extend(&log.moves)?;
    session.advance(log.clock);
    Ok(match want {
        Advice::DailySolution => daily_solution::<S>(&session).map(JobResult::Line),
        Advice::CasualResults => Some(JobResult::Results(results::<S>(&session, Skill::Casual))),
        Advice::ExpertResults => Some(JobResult::Results(results::<S>(&session, Skill::Expert))),
        Advice::Hint | Advice::Nudge | Advice::Solution | Advice::Verdict => None,
    })
}

/// Runs the level's recipe again. `None` for a level that no recipe made.
fn daily_solution<S: Dailies>(session: &Session<S::Game>) -> Option<ShownLine> {
    let named = NamedDaily::of(session.level())?;
    let made = by_recipe::<S>(named.recipe, named.date).filter(|made| made.hash() == session.level().hash())?;
    let moves = split_moves(made.about.solution.as_deref()?).map(str::parse).collect::<Result<Vec<_>, _>>().ok()?;
    let log = Session::<S::Game>::start(made).ok()?.continued(0, &moves);
    Some(ShownLine { log, from: 0, falls_short: false, optimal: false, tries: None })
}

/// The merit of each of a bot's numbered games from this position, or `None` where it did not succeed.
fn results<S: Strategy>(session: &Session<S::Game>, skill: Skill) -> Vec<Option<i64>> {
    let play = |run| {
        let mut bot = Bot::<S>::new(skill, run);
        let line = session.referee().clone().play_out(MOST_MOVES, |game| bot.choose(game));
        // Scored on the game's clock, as a player's game is.
        let (mut timed, log) = (session.clone(), session.continued(0, &line));
        timed.seek(0);
        timed.extend(&log.moves).ok()?;
        timed.advance(log.clock);
        timed.result().is_success().then(|| timed.result().merit())
    };
    match skill {
        Skill::Expert => vec![(0..MOST_EXPERT_GAMES).find_map(play)],
        Skill::Casual | Skill::Random => (0..CASUAL_GAMES).map(play).collect(),
    }
}
