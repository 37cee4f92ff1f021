//! The demands of `check --design`: skill must matter, and the goals must fit a phone.

use tilefair_bots::{Skill, Unwatched};
use tilefair_core::{Fault, Status};
use tilefair_levels::{Difficulty, Level, Referee};

use crate::contract::{BAND_RUNS, MOST_GOALS, STAR_GAP_PERCENT, blind_percent, highest_second_star};
use crate::{LONGEST_TRY, LevelDesign, Rater, Trial};

/// The breaches that can be told without playing.
pub fn stars_and_goals<S: LevelDesign>(level: &Level) -> Result<Vec<Fault>, Fault> {
    let start = Referee::<S::Game>::start(level)?;
    let bunched = bunched_stars(level).filter(|_| S::par_bands(start.game()).is_none());
    let goals = S::goal_count(start.game());
    let crowded = || format!("holds {goals} goals, but only {MOST_GOALS} fit a phone's counters");
    let crowded = (goals > MOST_GOALS).then(|| level.written().fault("goals", &crowded()));
    Ok(bunched.into_iter().chain(crowded).collect())
}

/// The fault of a level that the random bot wins nearly as often as the casual bot. A tutorial may be that easy.
///
/// `casual_wins` saves playing the [`band_runs`](crate::contract::band_runs) again, where they have been.
pub fn blind_play<S: LevelDesign>(level: &Level, casual_wins: Option<u32>) -> Result<Option<Fault>, Fault> {
    let start = Referee::<S::Game>::start(level)?;
    if !S::has_goal(start.game()) || !level.about.tutorial.is_empty() {
        return Ok(None);
    }
    let limit = S::good_win_within(start.game());
    let wins = |skill, enough: u32| {
        let trial = Trial { skill, max_moves: limit.unwrap_or(LONGEST_TRY), vary_seed: false, lift_limit: false };
        let rater = Rater::<S>::new(level, trial)?;
        let is_won = |&number: &u32| rater.play(number, &Unwatched).is_ok_and(|run| run.status == Status::Won);
        Ok::<_, Fault>((0..BAND_RUNS).filter(is_won).take(enough as usize).count() as u32)
    };
    let (random, percent) = (wins(Skill::Random, BAND_RUNS)?, blind_percent(level.about.difficulty));
    let enough = (100 * random).div_ceil(percent);
    let casual = casual_wins.filter(|_| limit.is_none()).map_or_else(|| wins(Skill::Casual, enough), Ok)?;
    let within = limit.map_or(String::new(), |moves| format!(" within {moves} moves"));
    let band = if level.about.difficulty.is_some_and(|band| band != Difficulty::Easy) { " above easy" } else { "" };
    let cause = format!(
        "blind play does nearly as well: the random bot wins {random} of {BAND_RUNS} runs{within} and the casual \
         bot {casual}, but the limit{band} is {percent}% as often"
    );
    Ok((casual < enough).then(|| Fault::new(None, cause)))
}

fn bunched_stars(level: &Level) -> Option<Fault> {
    let [second, third] = level.about.stars?;
    let highest = highest_second_star(third);
    let complaint = format!(
        "are bunched: {third} is less than {STAR_GAP_PERCENT}% above {second}; raise it, or lower the second to {highest}"
    );
    (second > highest).then(|| level.written().fault("stars", &complaint))
}
