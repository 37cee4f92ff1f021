//! Star scores, and a line that earns all three.

use std::cmp::Reverse;
use std::fmt::Display;

use tilefair_bots::{Bot, MoveOf, Skill, Strategy, Watch};
use tilefair_core::{Fault, Game, Keys, Status, Value};
use tilefair_levels::Referee;

use crate::LONGEST_TRY;
use crate::contract::{BAND_RUNS, highest_second_star};

const EXPERT_RUNS: u32 = 5;
/// Among the casual bot's wins, the score for the second star, and the least for the third.
const GOOD_PERCENTILE: usize = 45;
const FINE_PERCENTILE: usize = 90;
/// The third star lies one part in this many of the way on from there to the expert, whom few people could match.
const TOWARDS_EXPERT: i64 = 5;

struct Win<M> {
    score: i64,
    moves: Vec<M>,
}

/// Puts `stars` and `solution` for a game that has had these opening moves, and counts the casual bot's wins.
pub(super) fn set<S: Strategy>(
    (start, opening): (Referee<S::Game>, Vec<&str>),
    changes: &mut Keys,
    watch: &dyn Watch,
) -> Result<u32, Fault> {
    let casual = wins::<S>(&start, Skill::Casual, BAND_RUNS, watch);
    let expert =
        wins::<S>(&start, Skill::Expert, if start.game().has_hidden_chance() { EXPERT_RUNS } else { 1 }, watch);
    let Some(best) = casual.iter().chain(&expert).max_by_key(|win| (win.score, Reverse(win.moves.len()))) else {
        return Err(Fault::new(None, "no bot wins after the tutorial's moves"));
    };
    let fine = percentile(&casual, FINE_PERCENTILE).unwrap_or(best.score);
    let third = fine + (percentile(&expert, 50).unwrap_or(fine) - fine).max(0) / TOWARDS_EXPERT;
    // Where the bot mostly finds one line, its middling score is nearly its best, and would leave two stars no room.
    let least = percentile(&casual, 0).unwrap_or(third);
    let second = percentile(&casual, GOOD_PERCENTILE).unwrap_or(third).min(least.midpoint(third));
    changes.put("stars", Value::list(round(least, [second, third])));
    changes.put("solution", line(&opening, &best.moves));
    Ok(casual.len() as u32)
}

/// From the lowest score.
fn wins<S: Strategy>(start: &Referee<S::Game>, skill: Skill, runs: u32, watch: &dyn Watch) -> Vec<Win<MoveOf<S>>> {
    let play = |number: u32| {
        let (mut referee, mut bot) = (start.clone(), Bot::<S>::new(skill, number.into()));
        let moves = referee.play_out(LONGEST_TRY, |game| if watch.must_stop() { None } else { bot.choose(game) });
        (referee.status() == Status::Won).then(|| Win { score: referee.game().score().unwrap_or(0), moves })
    };
    let mut wins: Vec<_> = (0..runs).filter_map(play).collect();
    wins.sort_by_key(|win| win.score);
    wins
}

fn percentile<M>(wins: &[Win<M>], percentile: usize) -> Option<i64> {
    wins.get(wins.len() * percentile / 100).map(|win| win.score)
}

/// Rounds down by a step that is small beside the gaps from the `least` winning score up, and keeps the two apart.
fn round(least: i64, [second, third]: [i64; 2]) -> [i64; 2] {
    let step = [100, 50, 10].into_iter().find(|step| 4 * step <= (third - second).min(second - least)).unwrap_or(5);
    let down = |score: i64| score - score.rem_euclid(step);
    let third = down(third);
    [down(second.min(third - step).min(highest_second_star(third))), third]
}

pub(super) fn line(opening: &[&str], rest: &[impl Display]) -> String {
    let moves = opening.iter().map(ToString::to_string).chain(rest.iter().map(ToString::to_string));
    moves.collect::<Vec<_>>().join(" ")
}
