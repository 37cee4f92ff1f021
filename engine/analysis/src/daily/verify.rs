//! Sets a draft's limit and star scores from fixed runs of a player who cannot see chance, and proves it winnable.

use std::ops::RangeInclusive;

use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_levels::{Level, Referee};

use super::DailyDraft;
use crate::contract::highest_second_star;
use crate::{LevelDesign, check};

const FEWEST_WINS_PERCENT: usize = 5;
/// The moves of one run, free ones included. With the numbers of runs and drafts, it is the recipe's node budget.
const LONGEST_RUN: u32 = 70;

/// Is shown the position and dice of its own, and nothing else.
pub type Player<G> = fn(&G, &mut Chance) -> Option<<G as Game>::Move>;

struct Run<G: Game> {
    line: Vec<G::Move>,
    end: Referee<G>,
}

impl<G: Game> Run<G> {
    fn is_won(&self) -> bool {
        self.end.status() == Status::Won
    }

    fn score(&self) -> i64 {
        self.end.game().score().unwrap_or(0)
    }
}

fn fewest_wins(draft: &DailyDraft) -> usize {
    (draft.runs * FEWEST_WINS_PERCENT).div_ceil(100)
}

/// Gives up as soon as more than `most_losses` runs have failed.
fn rehearse<G: Game>(draft: &DailyDraft, player: Player<G>, most_losses: usize) -> Option<Vec<Run<G>>> {
    let (start, mut losses) = (Referee::<G>::start(&draft.level()?).ok()?, 0);
    let run = |number: usize| {
        let (mut end, mut dice) = (start.clone(), Chance::imagined(number as u64));
        let run = Run { line: end.play_out(LONGEST_RUN, |game| player(game, &mut dice)), end };
        losses += usize::from(!run.is_won());
        (losses <= most_losses).then_some(run)
    };
    (0..draft.runs).map(run).collect()
}

/// A level that has no limit to set.
pub fn as_drafted<G: Game>(draft: &DailyDraft, player: Player<G>) -> Option<Level> {
    seal(draft, &rehearse(draft, player, draft.runs - fewest_wins(draft))?)
}

/// Sets `moves` so that the day's share of runs wins, with some to spare. `spent` counts the moves that a finished game has used.
pub fn with_moves<G: Game>(
    mut draft: DailyDraft,
    player: Player<G>,
    limits: RangeInclusive<u32>,
    spare_percent: u32,
    spent: fn(&G) -> u32,
) -> Option<Level> {
    draft.keys.put("moves", *limits.end());
    let runs = rehearse(&draft, player, draft.runs - draft.wins_wanted)?;
    let mut needed: Vec<u32> = runs.iter().filter(|run| run.is_won()).map(|run| spent(run.end.game())).collect();
    needed.sort_unstable();
    let moves = needed.get(draft.wins_wanted - 1)? * (100 + spare_percent) / 100;
    draft.keys.put("moves", limits.contains(&moves).then_some(moves)?);
    seal(&draft, &runs)
}

/// Sets `target` so that the day's share of runs reaches it.
pub fn with_target<G: Game>(mut draft: DailyDraft, player: Player<G>) -> Option<Level> {
    const OUT_OF_REACH: i64 = 1_000_000;
    draft.keys.put("target", OUT_OF_REACH);
    let runs = rehearse(&draft, player, draft.runs)?;
    let mut scores: Vec<i64> = runs.iter().map(Run::score).collect();
    scores.sort_unstable();
    draft.keys.put("target", scores[draft.runs - draft.wins_wanted] / 50 * 50);
    seal(&draft, &runs)
}

/// Holds a finished level to `check --design`: its stars are spread, and it is dropped if blind play does nearly as well.
///
/// A recipe that calls this depends on the choices of the random and casual bots, which never change either.
pub fn where_skill_matters<S: LevelDesign>(mut level: Level) -> Option<Level> {
    if let Some([second, third]) = &mut level.about.stars {
        *second = (*second).min(highest_second_star(*third).div_euclid(10) * 10);
    }
    check::blind_play::<S>(&level, None).ok()?.is_none().then_some(level)
}

/// Replays every run on the level as it will be offered. Those that win there give its stars and its solution.
fn seal<G: Game>(draft: &DailyDraft, runs: &[Run<G>]) -> Option<Level> {
    let mut level = draft.level()?;
    let start = Referee::<G>::start(&level).ok()?;
    let replay = |run: &Run<G>| {
        let mut end = start.clone();
        let line = run.line.iter().copied().take_while(|&choice| end.play(choice, &mut Quiet).is_ok()).collect();
        Run { line, end }
    };
    let wins: Vec<Run<G>> = runs.iter().map(replay).filter(Run::is_won).collect();
    let best = wins.iter().max_by_key(|run| run.score()).filter(|_| wins.len() >= fewest_wins(draft))?;
    let mut scores: Vec<i64> = wins.iter().map(Run::score).collect();
    scores.sort_unstable();
    let [second, third] = [45, 90].map(|percentile| scores[scores.len() * percentile / 100] / 10 * 10);
    level.about.stars = Some([second.min(third - 10), third]);
    level.about.solution = Some(best.line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    Some(level)
}
