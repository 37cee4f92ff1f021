//! The tactics worth trying from a position, likeliest first.

use std::cmp::Reverse;

use crate::rules::{Mode, Scoring};
use tilefair_core::Colour;

use super::outlook::{Aim, Tactic};
use super::position::{Puzzle, Tally};
use super::prices::{JUDGED, Table};
use super::weights::WEIGHTS;

/// Which colours to save up, by their places when ranked from the commonest.
const HOARDS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (0, 3), (1, 2), (2, 0)];

pub fn for_score(puzzle: &Puzzle, tally: &Tally) -> Vec<Tactic> {
    let cautions = |aim, cautions: [i64; 3]| cautions.map(|caution| Tactic { aim, weights: &JUDGED, caution }).to_vec();
    let moves_left = puzzle.moves.map(|moves| moves - u32::from(tally.pops));
    if puzzle.mode == Mode::Challenge
        || (puzzle.mode != Mode::Clear && moves_left.is_some_and(|moves| moves < u32::from(tally.stars) / 3))
    {
        return cautions(Aim::Sprint, [100, 130, 70]);
    }
    match puzzle.scoring {
        Scoring::Combo => cautions(Aim::Chain, [100, 250, 40]),
        Scoring::Burst | Scoring::Galaxy => hoards(tally, &JUDGED, 500).collect(),
        Scoring::SameGame | Scoring::Tatham1 | Scoring::Tatham2 => {
            // The fitted weights are the better on boards like those that they were fitted on. The heats will tell.
            hoards(tally, &WEIGHTS, 100).take(5).chain(hoards(tally, &JUDGED, 100).take(3)).collect()
        }
    }
}

/// The best way to a win, where one is needed.
pub fn for_win(puzzle: &Puzzle) -> Option<Tactic> {
    let aim = if puzzle.mode == Mode::Clear { Aim::Empty } else { Aim::Sprint };
    puzzle.mode.must_be_won().then_some(Tactic { aim, weights: &JUDGED, caution: 100 })
}

fn hoards(tally: &Tally, weights: &'static Table, caution: i64) -> impl Iterator<Item = Tactic> {
    let mut ranked = Colour::ALL;
    ranked.sort_by_key(|colour| Reverse(tally.counts[colour.index()]));
    let is_present = move |rank: usize| rank <= 1 || tally.counts[ranked[rank].index()] > 0;
    let pairs = HOARDS.into_iter().filter(move |&(first, second)| is_present(first.max(second)));
    pairs.map(move |(first, second)| Tactic {
        aim: Aim::Hoard { first: ranked[first], second: ranked[second] },
        weights,
        caution,
    })
}
